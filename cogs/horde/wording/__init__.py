"""Events, reports, tasks and the game's terms, in words."""

from cogs.horde.wording.news import word

__all__ = ["word"]
