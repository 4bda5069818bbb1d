"""Tables: what all of them share, and the table games in the lobby."""
