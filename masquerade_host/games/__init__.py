"""The rules of each game: they touch no file or socket, and are handed the time and the dice."""
