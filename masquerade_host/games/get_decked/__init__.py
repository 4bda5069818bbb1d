"""Get Decked: dress your creature, and be the last one standing."""
