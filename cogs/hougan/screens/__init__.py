"""The controls of a turn."""
