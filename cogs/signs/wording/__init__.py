"""The game's terms, events and rules in words."""

from cogs.signs.wording.news import headlines
from cogs.signs.wording.outcomes import team_verdict, warning
from cogs.signs.wording.rules import rules_card
from cogs.signs.wording.stories import story, word
from cogs.signs.wording.terms import (
    card_name,
    card_text,
    find,
    hearts,
    holdings,
    kinds,
    pawn,
    percent,
    place,
    things,
    wants,
)
from rendering.boards.signs.labels import pawn_title

__all__ = [
    "card_name",
    "card_text",
    "find",
    "headlines",
    "hearts",
    "holdings",
    "kinds",
    "pawn",
    "pawn_title",
    "percent",
    "place",
    "rules_card",
    "story",
    "team_verdict",
    "things",
    "wants",
    "warning",
    "word",
]
