"""Zombie Madness, by Weyoun's Last Clone: ten minigames, and a match made of them."""

from games.madness.game import GAMES

__all__ = ["GAMES"]
