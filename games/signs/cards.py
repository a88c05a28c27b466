"""The event deck, read from `cards.toml` and checked."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from games.signs.tiles import TILES

Slot = Literal["page", "magic", "weapon"]

LIMITS: dict[Slot, int] = {"page": 3, "magic": 1, "weapon": 1}  # on the table, for each pawn
MASTER = "master"
HIDDEN = "?"


class Card(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    text: str
    effect: str = ""
    definite: str = ""
    indefinite: str = ""
    another: str = ""
    count: int = Field(default=2, gt=0)
    slot: Slot | None = None
    aim: Literal["rival", "tile", "square"] | None = None
    places: tuple[str, ...] = ()
    gear: bool = False
    fight: bool = False
    rare: bool = False


def read_cards(text: str) -> dict[str, Card]:
    cards = TypeAdapter(dict[str, Card]).validate_python(tomllib.loads(text))
    named = [place for card in cards.values() for place in card.places if place not in TILES]
    named += [find for tile in TILES.values() for find in tile.finds if find not in (*cards, "page")]
    if named:
        raise ValueError(f"There is no tile or card called {named[0]}.")
    return cards


CARDS = read_cards(files("games.signs").joinpath("cards.toml").read_text(encoding="utf-8"))


def in_slot(cards: Iterable[str], slot: Slot) -> list[str]:
    return [card for card in cards if CARDS[card].slot == slot]


def find_name(card: str) -> str:
    """What a search asks for: any page is just a page."""
    return "page" if CARDS[card].slot == "page" else card
