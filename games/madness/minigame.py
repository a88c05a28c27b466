"""What the minigames share: two seats, forfeits and the roll-off."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from games.events import Event, event
from games.game import Game, Level, Opts, P
from games.turn import Turn

T = TypeVar("T")

# How often each level plays its best move in a game that the computer has solved.
CARE: dict[Level, float] = {"easy": 0.25, "normal": 0.7, "hard": 1.0}


class Minigame(Game[P, P, Opts]):
    """A game for two, to be played alone or in a match. Its view is its position, with any secret blanked.

    End it with `turn.win([seat], reason)`. In a match, its own options keep their defaults, and an ending
    without a single winner is rolled off.
    """

    seats = range(2, 3)

    def forfeit(self, position: P, seat: int, reason: str, turn: Turn) -> P:
        """The other seat wins."""
        turn.win([1 - seat], reason)
        return position

    def show(self, position: P, seat: int | None) -> P:
        """The whole position. A minigame with secrets overrides this, and `reimagine`."""
        return position


@event("madness.rolled_off")
class RolledOff(Event):
    """One round of a roll-off. `Duel` words it."""

    undoable = False
    dice: tuple[tuple[int, int], tuple[int, int]]  # by seat
    bonus: int  # added to seat 1's roll


def roll_off(turn: Turn, *, bonus: int = 0) -> int:
    """The seat that rolls higher on 2d6, with `bonus` added for seat 1. Ruling: a tie is rolled again."""
    while True:
        first, second = turn.dice.pair(), turn.dice.pair()
        turn.tell(RolledOff((first, second), bonus))
        if lead := sum(second) + bonus - sum(first):
            return 1 if lead > 0 else 0


def swapped_in(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple, with another item at that index.

    >>> swapped_in((1, 3, 5, 7), 2, 0)
    (1, 3, 0, 7)
    """
    return (*items[:index], item, *items[index + 1 :])


def best_of(scores: Mapping[T, float], rng: Random) -> T:
    """One of the choices with the top score, at random.

    >>> best_of({"a1": 0.2, "b2": 0.9}, Random())
    'b2'
    """
    top = max(scores.values())
    return rng.choice([choice for choice, score in scores.items() if score >= top - 1e-9])
