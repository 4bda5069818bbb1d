"""The masquerade: assassins, magistrates and nobles until midnight."""
