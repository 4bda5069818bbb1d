"""Who is at the party: names, personas, links, and importing a list."""
