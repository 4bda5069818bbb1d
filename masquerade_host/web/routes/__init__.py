"""One Flask blueprint a module."""
