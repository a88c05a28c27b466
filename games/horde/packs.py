"""The Horde's permanents, which are kept in packs of the identical."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from games.horde.abilities import Keyword
from games.horde.cards import Card, Tally
from games.horde.custom import card_of


@dataclass(frozen=True, slots=True)
class Blocker:
    power: int
    first_strike: bool = False
    deathtouch: bool = False
    toughness: int | None = None  # asked only where it matters; at 0 the blocker is dead

    def __str__(self) -> str:
        """A lot ranks it by this, which for a blocker with no toughness must never change."""
        return repr(self).replace(", toughness=None", "")  # untranslated


@dataclass(frozen=True, slots=True)
class Permanent:
    """All that tells one permanent from another of its name."""

    card: str
    tapped: bool = False
    frozen: bool = False  # skips its next untap
    pacified: bool = False  # cannot attack
    unearthed: bool = False
    doomed: bool = False  # to be destroyed, as soon as the board settles
    counters: int = 0  # +1/+1, or below zero -1/-1
    shrunk: int = 0  # this turn
    damage: int = 0
    attacking: bool = False
    blockers: tuple[Blocker, ...] = ()
    pumped: int = 0  # power, this turn
    disarmed: bool = False  # it deals no combat damage this turn
    charges: int = 0  # or, with vanishing, time counters
    stitched: tuple[int, int] = (0, 0)  # the size of the cards that it exiled
    dormant: bool = False  # a god that lacks the devotion to be a creature


@dataclass(frozen=True, slots=True)
class Pack:
    """Identical permanents, counted and not listed. Packs of equal permanents share a number."""

    permanent: Permanent
    count: int = 1
    made: bool = False  # tokens that an effect made, which are none of the deck's cards
    defender: int | None = None
    number: int = -1

    @property
    def card(self) -> Card:
        return card_of(self.permanent.card)

    @property
    def is_creature(self) -> bool:
        return self.card.is_creature and not self.permanent.dormant

    @property
    def letter(self) -> str:
        """A to Z, then AA."""
        letters, rest = "", self.number + 1
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = ascii_uppercase[last] + letters
        return letters


class Size(NamedTuple):
    power: int
    toughness: int
    deathtouch: bool
    keywords: tuple[Keyword, ...] = ()  # its own and those that it is given

    def has(self, *keywords: Keyword) -> bool:
        """Any of them."""
        return any(keyword in self.keywords for keyword in keywords)


def headcount(packs: Iterable[Pack]) -> int:
    return sum(pack.count for pack in packs)


def roll_call(packs: Iterable[Pack]) -> Tally:
    counts = Counter[str]()
    for pack in packs:
        counts[pack.permanent.card] += pack.count
    return tuple(counts.items())
