"""Coffin Nails, a minigame for Graveyard Shift."""
