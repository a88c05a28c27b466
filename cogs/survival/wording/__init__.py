"""Events, moves and the game's terms in words."""

from cogs.survival.wording.news import word

__all__ = ["word"]
