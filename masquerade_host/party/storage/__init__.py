"""The save file: its schema, transactions, and every SQL statement."""
