"""The rules of each game: pure, with no I/O, clock or global randomness."""
