"""What the minigames share: two seats, forfeits and the roll-off."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from games.game import Game, Level, Opts, P
from games.records import Event
from games.turn import Turn

T = TypeVar("T")

# How often each level plays its best move in a game that the computer has solved.
CARE: dict[Level, float] = {"easy": 0.25, "normal": 0.7, "hard": 1.0}


class Minigame(Game[P, P, Opts]):
    """A game for two. Its view is its position, with any secret blanked."""

    seats = range(2, 3)

    def forfeit(self, position: P, seat: int, reason: str, turn: Turn) -> P:
        turn.win([1 - seat], reason)
        return position

    def show(self, position: P, seat: int | None) -> P:
        return position


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    undoable = False
    dice: tuple[tuple[int, int], tuple[int, int]]  # by seat
    bonus: int  # added to seat 1's roll


def roll_off(turn: Turn, *, bonus: int = 0) -> int:
    """The seat that rolls higher on 2d6. Ruling: a tie is rolled again, bonus included."""
    while True:
        first, second = turn.dice.pair(), turn.dice.pair()
        turn.tell(RolledOff((first, second), bonus))
        if lead := sum(second) + bonus - sum(first):
            return int(lead > 0)


def swapped_in(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def best_of(scores: Mapping[T, float], rng: Random) -> T:
    """One of the choices with the top score."""
    top = max(scores.values())
    return rng.choice([choice for choice, score in scores.items() if score >= top - 1e-9])
