"""Marbles: a race round a wooden board, driven by cards."""
