"""What a table may choose before the game."""

# untranslated: the formats are saved values, and a cog has their names

from typing import Literal

from pydantic import Field, field_validator

from games.horde import refusals
from games.horde.cards import CARDS, STANDARD_DECK
from games.records import Options

Format = Literal[
    "Casual", "Commander", "Standard", "Pioneer", "Modern", "Legacy", "Vintage", "Pauper", "Limited", "Other"
]

DECK_SIZES = range(10, 501)


class HordeOptions(Options):
    """Life and free turns are differences, since what they differ from depends on who joins."""

    format: Format = "Casual"
    extra_life: int = Field(default=0, ge=-69, le=500)
    extra_turns: int = Field(default=0, ge=-5, le=10)
    emblems: int = Field(default=1, ge=1, le=10)
    buries_tokens: bool = False
    drains_each: bool = False
    deck: dict[str, int] = STANDARD_DECK

    @field_validator("deck")
    @classmethod
    def _is_playable(cls, deck: dict[str, int]) -> dict[str, int]:
        if unknown := [key for key, copies in deck.items() if key not in CARDS or copies < 1]:
            raise ValueError(refusals.UNPLAYABLE(cards=", ".join(unknown)))
        if (size := sum(deck.values())) not in DECK_SIZES:
            raise ValueError(refusals.BAD_DECK_SIZE(fewest=DECK_SIZES[0], most=DECK_SIZES[-1], size=size))
        return deck

    def life(self, survivors: int) -> int:
        return max(1, 80 - 10 * survivors + self.extra_life)

    def free_turns(self, survivors: int) -> int:
        return max(0, 6 - survivors + self.extra_turns)
