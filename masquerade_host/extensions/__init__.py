"""What a game adds outside its rules. See registry.py."""
