"""The Horde's cards, read from `cards.toml` and checked."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from games.horde.abilities import (
    DIGGING,
    DIGGING_KEYWORDS,
    SETTING_TASKS,
    Effect,
    EffectKind,
    Keyword,
    Reply,
    TaskKind,
    Trigger,
    effect_fields,
)

Tally = tuple[tuple[str, int], ...]  # card keys, each with a count

COLOURS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}


class Kind(StrEnum):
    """In the order that the Horde casts them."""

    ENCHANTMENT = auto()
    PERMANENT = auto()  # any other that is no creature
    SORCERY = auto()  # or an instant
    CREATURE = auto()
    TOKEN = auto()
    UNKNOWN = auto()


class Lord(BaseModel):
    """What a permanent gives to the Horde's creatures."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    power: int = 0
    toughness: int = 0
    deathtouch: bool = False
    keywords: tuple[Keyword, ...] = ()
    over: str = "other zombies"  # untranslated: as `Card.is_a` takes it, after any "other"

    @property
    def spares_itself(self) -> bool:
        return self.over.startswith("other ")

    @property
    def among(self) -> str:
        return self.over.removeprefix("other ")


class Card(BaseModel):
    """`cards.toml` explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    short: str = ""
    aliases: tuple[str, ...] = ()
    copies: int = Field(default=1, ge=0)
    kind: Kind = Kind.CREATURE
    cost: str = Field(default="", pattern=r"^\d*[WUBRG]*$")
    also: str = Field(default="", pattern=r"^[WUBRG]*$")
    size: tuple[int, int] | None = None
    zombie: bool = True
    types: tuple[str, ...] = ()
    text: str = ""
    keywords: tuple[Keyword, ...] = ()
    lord: Lord | None = None
    on: dict[Trigger, tuple[Annotated[Effect, BeforeValidator(effect_fields)], ...]] = {}
    task: TaskKind | None = None
    todo: str = ""
    standing: bool = False
    reply: Reply | None = None
    devotion: int = 0
    vanishing: int = 0
    recurs: int = 0

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.is_creature != (self.kind in (Kind.CREATURE, Kind.TOKEN)) and not self.unanswered:
            raise ValueError(f"{self.name}: creatures have a size, and nothing else does.")
        if bool(self.task or self.todo) != any(map(self.does, SETTING_TASKS)):
            raise ValueError(f"{self.name}: a task needs both its kind and an effect that sets it.")
        return self

    @cached_property
    def key(self) -> str:
        """Its name in saved games and events, such as `chainers-edict`."""
        return hyphenated(self.name)

    @property
    def word(self) -> str:
        """Its name in moves."""
        return self.key

    @property
    def bare_name(self) -> str:
        """With no character that could be markup, for a refusal."""
        return " ".join(re.sub(r"[^\w,'-]|_|(?<!\w)-", " ", self.name).split())

    @property
    def unanswered(self) -> bool:
        """Whether the table has yet to say what it is."""
        return False

    @property
    def by_hand(self) -> bool:
        """Whether the table carries out some of what it does."""
        return self.task is TaskKind.BY_HAND

    @property
    def is_creature(self) -> bool:
        return self.size is not None

    @property
    def is_zombie(self) -> bool:
        return self.zombie and self.size is not None

    @property
    def colours(self) -> str:
        return "".join(letter for letter in COLOURS if letter in self.cost + self.also)

    @cached_property
    def _traits(self) -> frozenset[str]:
        words = [self.kind, *self.types, *(COLOURS[letter] for letter in self.colours)]
        if self.is_creature:
            words += ["creature", "zombie"] if self.zombie else ["creature"]
        return frozenset(word.lower() + plural for word in words for plural in ("", "s"))

    @cached_property
    def digs(self) -> bool:
        """Whether it looks at the Horde's graveyard."""
        return any(map(self.does, DIGGING)) or any(keyword in self.keywords for keyword in DIGGING_KEYWORDS)

    def is_a(self, among: str) -> bool:
        """By kind, type or colour.

        >>> [CARDS["grave-titan"].is_a(each) for each in ("black", "non-zombies", "elves or giants", "token")]
        [True, True, True, False]
        """
        return among in self._traits or any(
            (word.removeprefix("non-") in self._traits) != word.startswith("non-")
            for word in among.split(" or ")
        )

    def sets_task(self, trigger: Trigger) -> bool:
        return any(effect.kind in SETTING_TASKS for effect in self.on.get(trigger, ()))

    def does(self, kind: EffectKind) -> bool:
        return any(effect.kind is kind for effects in self.on.values() for effect in effects)


def hyphenated(name: str) -> str:
    return re.sub("[^a-z -]", "", name.lower()).replace(" ", "-")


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
