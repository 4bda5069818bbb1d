"""Parties, with their guests, rounds and tables, in memory and on disk. Knows nothing of HTTP."""
