"""Events, moves and the game's terms in words."""

from cogs.survival.wording.news import word
from cogs.survival.wording.summary import headlines

__all__ = ["headlines", "word"]
