"""Events, reports, tasks and the game's terms, in words."""

from cogs.horde.wording.news import word
from cogs.horde.wording.summary import headlines

__all__ = ["headlines", "word"]
