"""The humans' units and cards, and the levels of difficulty: house rules, read from `house.toml`."""

import tomllib
from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

Difficulty = Literal["easy", "normal", "hard", "nightmare"]

# A group of units is a string of these initials, in this order.
ASSAULT, ENGINEER, SUPPORT, RECON = "aesr"
CLASSES = {ASSAULT: "Assault", ENGINEER: "Engineer", SUPPORT: "Support", RECON: "Recon"}

FULL = 6  # units in a squad, and zombies in a horde
PACE = 2  # zones in a move, for squads, hordes and aircraft alike
RECON_RANGE = 2
HAND = 7
CARDS_A_FIGHT = 3
RECRUITS = 2
BRACE_BLOCKS = 2


class Card(StrEnum):
    RECRUIT = "recruit"
    AIM = "aim"
    BRACE = "brace"
    VOLLEY = "volley"
    DASH = "dash"
    TANK = "tank"
    AIR = "air"


class Tier(BaseModel):
    lairs: NonNegativeInt
    cards: tuple[PositiveInt, PositiveInt, PositiveInt, PositiveInt]
    hurried: tuple[PositiveInt, ...] = ()


class Garrison(BaseModel):
    regulars: NonNegativeInt
    ubers: NonNegativeInt


class House(BaseModel):
    model_config = ConfigDict(extra="forbid")

    squads: list[Annotated[str, Field(pattern="^a*e*s*r*$", min_length=1, max_length=FULL)]]
    reserve: str = Field(pattern="^a*e*s*r*$")
    garrison: Garrison
    deck: dict[Card, PositiveInt]
    difficulties: dict[Difficulty, Tier]


HOUSE = House.model_validate(tomllib.loads(files(__package__).joinpath("house.toml").read_text("utf-8")))
DECK = tuple(card for card, copies in HOUSE.deck.items() for _ in range(copies))


def mustered(units: str) -> str:
    return "".join(initial * units.count(initial) for initial in CLASSES)


def without(units: str, leaving: str) -> str:
    for unit in leaving:
        units = units.replace(unit, "", 1)
    return units
