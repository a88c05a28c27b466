"""The Hougan in words: `terms`, `news` in full and as a `digest`, `hints`, `tips`, `rules` and `endings`."""

from cogs.hougan.wording.digest import headlines
from cogs.hougan.wording.endings import debrief
from cogs.hougan.wording.hints import describe
from cogs.hougan.wording.news import word
from cogs.hougan.wording.rules import rules_for, rules_now, unusual_options

__all__ = ["debrief", "describe", "headlines", "rules_for", "rules_now", "unusual_options", "word"]
