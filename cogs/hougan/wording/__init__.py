"""The Hougan in words: its `terms`, the `news` of events, `hints` for moves, and its `rules`."""

from cogs.hougan.wording.hints import describe
from cogs.hougan.wording.news import debrief, word
from cogs.hougan.wording.rules import rules_card, unusual_options

__all__ = ["debrief", "describe", "rules_card", "unusual_options", "word"]
