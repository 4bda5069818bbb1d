"""Royal Family: two houses raid each other with one pack of cards."""
