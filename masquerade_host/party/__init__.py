"""Guests, tables, the game clock and the store. Knows nothing of HTTP."""
