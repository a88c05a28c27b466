"""The arena: a tournament with no rounds, in which whoever is free is paired at once."""
