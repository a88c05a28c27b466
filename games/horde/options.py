"""What a table may choose before the game."""

# untranslated: the formats are saved values, and a cog has their names

from collections import Counter
from typing import Literal

from pydantic import Field, ValidationInfo, field_validator

from games.horde import refusals
from games.horde.cards import CARDS, STANDARD_DECK
from games.horde.custom import BAR, LONGEST_NAME, card_of, is_custom, tidy_name
from games.records import Options

Format = Literal[
    "Casual", "Commander", "Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper", "Limited", "Other"
]

DECK_SIZES = range(10, 501)
LONGEST_DECK_NAME = 32
CUSTOM_SINCE = 4  # the first version of the rules that can ask about a card


class HordeOptions(Options):
    """Life and free turns are differences, since what they differ from depends on who joins."""

    format: Format = "Casual"
    extra_life: int = Field(default=0, ge=-69, le=500)
    extra_turns: int = Field(default=0, ge=-5, le=10)
    emblems: int = Field(default=1, ge=1, le=10)
    buries_tokens: bool = False
    drains_each: bool = False
    deck: dict[str, int] = STANDARD_DECK  # copies, by key
    deck_name: str = Field(default="", max_length=LONGEST_DECK_NAME)  # if it is a saved list,
    deck_id: int = Field(default=0, ge=0)  # with which the answers about its cards are then kept

    @field_validator("deck")
    @classmethod
    def _is_playable(cls, given: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        asks = (info.context or {}).get("rules_version", CUSTOM_SINCE) >= CUSTOM_SINCE
        if unknown := [k for k, n in given.items() if n < 1 or not (k in CARDS or (asks and _is_named(k)))]:
            raise ValueError(refusals.UNPLAYABLE(cards=", ".join(unknown)))
        deck = Counter[str]()
        for key, copies in given.items():
            deck[card_of(key).key] += copies
        words = Counter(card_of(key).word for key in deck)
        if twins := [card_of(key).bare_name for key in deck if words[card_of(key).word] > 1]:
            raise ValueError(refusals.TWO_OF_A_NAME(card=twins[0]))
        if (size := sum(deck.values())) not in DECK_SIZES:
            raise ValueError(refusals.BAD_DECK_SIZE(fewest=DECK_SIZES[0], most=DECK_SIZES[-1], size=size))
        return dict(deck)

    def life(self, survivors: int) -> int:
        return max(1, 80 - 10 * survivors + self.extra_life)

    def free_turns(self, survivors: int) -> int:
        return max(0, 6 - survivors + self.extra_turns)


def _is_named(key: str) -> bool:
    name = key.partition(BAR)[0]
    return is_custom(key) and name == tidy_name(name) and 0 < len(name) <= LONGEST_NAME
