"""Zombie Horde, a cooperative variant of Magic: The Gathering."""

from games.horde.game import GAMES

__all__ = ["GAMES"]
