"""The humans' units and cards, and the levels of difficulty: house rules, read from `house.toml`."""

import tomllib
from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from games.first_rules import FIRST_DEFAULTS
from games.i18n import mark

Difficulty = Literal["easy", "normal", "hard", "nightmare"]

# A group of units is a string of these initials, in this order.
ASSAULT, ENGINEER, SUPPORT, RECON = "aesr"
CLASSES = {
    # Translators: a class of soldier, as are Engineer, Support and Recon.
    ASSAULT: mark("Assault"),
    ENGINEER: mark("Engineer"),
    SUPPORT: mark("Support"),
    RECON: mark("Recon"),
}

FULL = 6  # units in a squad, and zombies in a horde
PACE = 2  # zones in a move, for squads, hordes and aircraft alike
RECON_RANGE = 2
HAND = 7
CARDS_A_FIGHT = 3
RECRUITS = 2
BRACE_BLOCKS = 2
HOPELESS = 4  # zombies to each unit left; the computer wins fewer than one such mission in ten


class Card(StrEnum):
    RECRUIT = "recruit"
    AIM = "aim"
    BRACE = "brace"
    VOLLEY = "volley"
    DASH = "dash"
    TANK = "tank"
    AIR = "air"


CARD_NAMES = {
    # Translators: a card that brings new soldiers.
    Card.RECRUIT: mark("Recruit"),
    # Translators: a card that improves a shot.
    Card.AIM: mark("Aim"),
    # Translators: a card that readies a squad for an attack.
    Card.BRACE: mark("Brace"),
    # Translators: a card that gives another shot.
    Card.VOLLEY: mark("Volley"),
    # Translators: a card that gives another move.
    Card.DASH: mark("Dash"),
    # Translators: a card that brings an armoured vehicle.
    Card.TANK: mark("Tank"),
    # Translators: a card that calls air support.
    Card.AIR: mark("Air"),
}

Count = Annotated[int, Field(ge=1, le=100)]
Units = Annotated[str, Field(pattern="^a*e*s*r*$", min_length=1, max_length=FULL)]


class Tier(BaseModel):
    """A level of difficulty. `house.toml` explains its numbers."""

    lairs: int = Field(ge=0, le=2)  # the largest town has room for two more than its four players'
    cards: tuple[Count, Count, Count, Count]
    hurried: tuple[PositiveInt, ...] = ()


class Garrison(BaseModel):
    regulars: int = Field(ge=0, le=FULL)
    ubers: int = Field(ge=0, le=FULL)


class House(BaseModel):
    """A mission keeps the numbers that it began with, so an edit to the file changes new missions only."""

    model_config = ConfigDict(extra="forbid")

    squads: tuple[Units, Units]
    reserve: str = Field(pattern="^a*e*s*r*$", max_length=100)
    garrison: Garrison
    deck: dict[Card, Count] = Field(min_length=2)
    difficulties: dict[Difficulty, Tier] = Field(min_length=4)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in Card for _ in range(self.deck.get(card, 0)))


HOUSE = House.model_validate(tomllib.loads(files(__package__).joinpath("house.toml").read_text("utf-8")))
DECK = HOUSE.cards
FIRST_HOUSE = House.model_validate(FIRST_DEFAULTS["hougan"]["house"])


def mustered(units: str) -> str:
    """The units in the order of their classes.

    >>> mustered("rsaa")
    'aasr'
    """
    return "".join(initial * units.count(initial) for initial in CLASSES)


def without(units: str, leaving: str) -> str:
    """The units that stay.

    >>> without("aasr", "ar")
    'as'
    """
    for unit in leaving:
        units = units.replace(unit, "", 1)
    return units
