"""The words of a report: its number, its flags, and the picks with which it names cards."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final, Literal, Self

from games.game import IllegalMove
from games.horde import refusals
from games.horde.cards import Kind
from games.horde.packs import Pack

LARGEST = 9999
EVERY: Final = "all"  # as a count

Count = int | Literal["all"] | None  # None is one, unsaid

_NAMED = re.compile(r"([a-z-]+)(?:@(0|[1-9][0-9]{0,5}))?(?:\*([0-9]{1,4}|all))?")


class Flag(StrEnum):
    """A word that may stand anywhere after the verb."""

    FIRST_STRIKE = "first-strike"
    DEATHTOUCH = auto()
    GIANT = auto()
    ABLE = auto()  # the blocker can block a creature with that evasion


class Group(StrEnum):
    ALL = auto()  # on the battlefield, every creature
    TOKENS = auto()
    ATTACKERS = auto()
    ENCHANTMENTS = auto()

    def holds(self, pack: Pack) -> bool:
        match self:
            case Group.ALL:
                return pack.is_creature
            case Group.TOKENS:
                return pack.card.kind is Kind.TOKEN
            case Group.ATTACKERS:
                return pack.permanent.attacking
            case Group.ENCHANTMENTS:
                return pack.card.is_a(Kind.ENCHANTMENT)


@dataclass(frozen=True, slots=True)
class Named:
    """`a` is one of pack A, `a*3` three and `a*all` all; `a@10` attacks defender 10."""

    name: str  # a pack's letter, or a card's word
    count: Count = None
    defender: int | None = None

    @classmethod
    def of(cls, pack: Pack, count: Count = None, defender: int | None = None) -> Self:
        return cls(pack.letter.lower(), count, defender)

    def __str__(self) -> str:
        word = self.name if self.defender is None else f"{self.name}@{self.defender}"
        return word if self.count is None else f"{word}*{self.count}"


@dataclass(frozen=True, slots=True)
class Garbled:
    """A word that could name no card. It is refused in its turn, so that a report's first fault is told."""

    word: str

    def __str__(self) -> str:
        return self.word


Pick = Group | Named | Garbled
Picks = tuple[Pick, ...]

GROUPS = tuple(Group)


def read_pick(word: str) -> Pick:
    """
    >>> read_pick("a@10*3")
    Named(name='a', count=3, defender=10)
    """
    if word in GROUPS:
        return Group(word)
    if not (found := _NAMED.fullmatch(word)):
        return Garbled(word)
    name, defender, count = found.groups()
    aim = None if defender is None else int(defender)
    if count == EVERY:
        return Named(name, EVERY, aim)
    return Named(name, None if count is None else int(count), aim)


def read_picks(words: Sequence[str]) -> Picks:
    return tuple(map(read_pick, words))


def with_count(pick: Pick, count: str) -> Pick:
    """The pick with a count as somebody typed it."""
    return read_pick(f"{pick}*{count}")


def read_amount(word: str, least: int = 1, most: int = LARGEST) -> int:
    """Raises IllegalMove."""
    if not (re.fullmatch(r"[+-]?[0-9]{1,9}", word) and least <= int(word) <= most):
        raise IllegalMove(refusals.BAD_AMOUNT(least=least, most=most))
    return int(word)


def without(words: Sequence[str], *flags: Flag) -> list[str]:
    return [word for word in words if word not in flags]
