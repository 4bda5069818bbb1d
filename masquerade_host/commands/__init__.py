"""The subcommands of `masquerade-host`, one module each."""
