"""The game's terms, events and rules in words."""

from cogs.signs.wording.rules import rules_card
from cogs.signs.wording.stories import story, word
from cogs.signs.wording.terms import card_name, card_text, find, hearts, pawn, place, things, wants

__all__ = [
    "card_name",
    "card_text",
    "find",
    "hearts",
    "pawn",
    "place",
    "rules_card",
    "story",
    "things",
    "wants",
    "word",
]
