"""The Horde's cards, read from `cards.toml` and checked."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from importlib.resources import files
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Tally = tuple[tuple[str, int], ...]  # card keys, each with a count


class Kind(StrEnum):
    """In the order that the Horde casts them."""

    ENCHANTMENT = auto()
    SORCERY = auto()
    CREATURE = auto()
    TOKEN = auto()


class Keyword(StrEnum):
    COUNTS_ZOMBIES = auto()
    DEATHTOUCH = auto()
    FEAR = auto()
    FLASHBACK = auto()
    NEEDS_CREATURES = auto()
    REAPS = auto()
    REGENERATE = auto()
    UNBREATHING = auto()
    UNEARTH = auto()


class Trigger(StrEnum):
    ARRIVES = auto()  # a permanent enters, or a sorcery resolves
    ATTACKS = auto()
    DAMAGED = auto()
    DIES = auto()
    UPKEEP = auto()
    SURVIVORS_UPKEEP = auto()
    ZOMBIE_ENTERS = auto()
    ANOTHER_ZOMBIE_DIES = auto()


class EffectKind(StrEnum):
    DISCARD = auto()
    DRAIN = auto()
    DRAIN_ONE = auto()
    MILL = auto()
    RAISE_ALL = auto()
    RAISE_ONE = auto()
    SACRIFICE = auto()
    SACRIFICE_NON_ZOMBIE = auto()
    SYPHON = auto()
    SYPHON_BY_DEVOTION = auto()
    TAPPED_ZOMBIES = auto()
    TASK = auto()
    TASK_FOR_ONE = auto()
    WITHER = auto()
    ZOMBIES = auto()
    ZOMBIES_BY_HALF = auto()
    ZOMBIES_BY_SACRIFICE = auto()


class TaskKind(StrEnum):
    """What a card has the survivors do on their own boards."""

    DESTROY_CREATURES = auto()
    DESTROY_HUMANS = auto()
    DISCARD = auto()
    GROW_BLACK = auto()
    ONE_SACRIFICES = auto()
    SACRIFICE = auto()
    SACRIFICE_NON_ZOMBIE = auto()
    SHRINK_NON_ZOMBIES = auto()


class Effect(NamedTuple):
    kind: EffectKind
    amount: int = 1


class Lord(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    power: int
    toughness: int
    deathtouch: bool = False
    over: Literal["other zombies", "zombies", "creatures"] = "other zombies"  # untranslated


class Card(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    short: str = ""  # where the name does not fit a tile
    aliases: tuple[str, ...] = ()
    copies: int = Field(default=1, ge=0)
    kind: Kind = Kind.CREATURE
    cost: str = Field(default="", pattern=r"^\d*[WUBRG]*$")
    size: tuple[int, int] | None = None
    zombie: bool = True
    text: str = ""
    keywords: tuple[Keyword, ...] = ()
    lord: Lord | None = None
    on: dict[Trigger, tuple[Annotated[Effect, BeforeValidator(lambda text: text.split())], ...]] = {}
    task: TaskKind | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.is_creature != (self.kind in (Kind.CREATURE, Kind.TOKEN)):
            raise ValueError(f"{self.name}: creatures have a size, and nothing else does.")
        if bool(self.task) != (self.does(EffectKind.TASK) or self.does(EffectKind.TASK_FOR_ONE)):
            raise ValueError(f"{self.name}: a task needs both its kind and an effect that sets it.")
        return self

    @property
    def key(self) -> str:
        """Its name in moves and saved games, such as `chainers-edict`."""
        return re.sub("[^a-z ]", "", self.name.lower()).replace(" ", "-")

    @property
    def is_creature(self) -> bool:
        return self.size is not None

    @property
    def is_zombie(self) -> bool:
        return self.zombie and self.size is not None

    def does(self, kind: EffectKind) -> bool:
        return any(effect.kind is kind for effects in self.on.values() for effect in effects)


def read_cards(text: str) -> dict[str, Card]:
    cards = (Card(name=name, **facts) for name, facts in tomllib.loads(text).items())
    return {card.key: card for card in cards}


def standard_deck(cards: Mapping[str, Card]) -> dict[str, int]:
    """A card with no copies is left out, so that adding one changes no game's options."""
    return {key: card.copies for key, card in cards.items() if card.copies}


def tally(cards: Iterable[str]) -> Tally:
    return tuple(Counter(cards).items())


def total(cards: Tally) -> int:
    return sum(count for _card, count in cards)


CARDS = read_cards(files("games.horde").joinpath("cards.toml").read_text(encoding="utf-8"))
STANDARD_DECK = standard_deck(CARDS)
ZOMBIE, GIANT = "zombie", "zombie-giant"
