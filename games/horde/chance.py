"""The Horde's random choices, made so that an undo never buys a second try."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeVar

from games.dice import Dice
from games.horde.custom import card_of, is_custom
from games.horde.packs import Pack

T = TypeVar("T")

LOT_NUMBERS = 2**64


class Purpose(StrEnum):
    LIBRARY = auto()
    DISCARD = auto()
    SACRIFICE = auto()
    RAISE = auto()
    REAP = auto()
    SURVIVOR = auto()
    ATTACK = auto()
    BLOCKERS = auto()
    STITCH = auto()


@dataclass(frozen=True, slots=True, order=True)
class Lot:
    """One secret number from the dice, which puts any candidates in an order."""

    drawn_at: int  # the dice's counter
    purpose: Purpose
    number: int

    def rank(self, *candidate: object) -> bytes:
        return hashlib.sha256(" ".join(map(str, (self.number, *candidate))).encode()).digest()


class Chance:
    """Version 1 of the rules: every choice is rolled afresh."""

    def __init__(self, dice: Dice, spare: Iterable[Lot] = ()) -> None:
        self.dice = dice
        self.spare = list(spare)
        self.used: list[Lot] = []

    def shuffled(self, purpose: Purpose, things: Iterable[T]) -> tuple[T, ...]:
        return self.dice.shuffled(things)

    def pick(self, purpose: Purpose, things: Sequence[T]) -> T:
        return self.dice.pick(things)

    def sacrifices(self, creatures: Sequence[Pack], count: int) -> list[Pack]:
        left = list(creatures)
        return [left.pop(self.dice.below(len(left))) for _ in range(min(count, len(left)))]

    def aims(self, attackers: Sequence[Pack], defenders: Sequence[int]) -> list[Counter[int]]:
        """For each pack, how many of it attack each defender."""
        if len(defenders) == 1:
            return [Counter({defenders[0]: pack.count}) for pack in attackers]
        return [Counter(self.dice.pick(defenders) for _ in range(pack.count)) for pack in attackers]


class Lots(Chance):
    """Each choice takes a lot, and a spare one before any new one.

    A candidate's rank depends on the lot and its own name alone. So with the same lot a choice comes out
    the same, even among more or fewer candidates, unless its winner has gone or a newcomer outranks it.
    """

    def shuffled(self, purpose: Purpose, things: Iterable[T]) -> tuple[T, ...]:
        return tuple(self._ranked(purpose, list(things), _name))

    def pick(self, purpose: Purpose, things: Sequence[T]) -> T:
        return self.shuffled(purpose, things)[0]

    def sacrifices(self, creatures: Sequence[Pack], count: int) -> list[Pack]:
        return self._ranked(Purpose.SACRIFICE, creatures, lambda pack: pack.card.word)[:count]

    def aims(self, attackers: Sequence[Pack], defenders: Sequence[int]) -> list[Counter[int]]:
        if len(defenders) == 1:
            return super().aims(attackers, defenders)
        lot, copies = self._take(Purpose.ATTACK), Counter[str]()

        def aim(card: str) -> int:
            copies[card] += 1
            attacker = f"{card} {copies[card]}"
            return min(defenders, key=lambda defender: lot.rank(attacker, defender))

        return [Counter(aim(pack.card.word) for _ in range(pack.count)) for pack in attackers]

    def _ranked(self, purpose: Purpose, things: Sequence[T], name_of: Callable[[T], str]) -> list[T]:
        if len(things) < 2:
            return list(things)
        lot, copies = self._take(purpose), Counter[str]()

        def rank(thing: T) -> bytes:
            name = name_of(thing)
            copies[name] += 1
            return lot.rank(name, copies[name])

        return sorted(things, key=rank)

    def _take(self, purpose: Purpose) -> Lot:
        lot = next((each for each in self.spare if each.purpose is purpose), None)
        if lot is None:
            lot = Lot(self.dice.used, purpose, self.dice.below(LOT_NUMBERS))
        else:
            self.spare.remove(lot)
        self.used.append(lot)
        return lot


def _name(thing: object) -> str:
    """A custom card keeps its rank however it is described."""
    return card_of(thing).word if isinstance(thing, str) and is_custom(thing) else str(thing)
