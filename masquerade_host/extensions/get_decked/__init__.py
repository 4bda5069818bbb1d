"""Get Decked away from its tables: card packs, guests' decks and printed cards."""
