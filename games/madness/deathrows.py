"""Deathrows: take zombies from one row, and do not take the last."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

from games.game import IllegalMove, Level
from games.madness.minigame import CARE, Minigame, swapped_in
from games.records import Event, Options, View
from games.turn import Turn

FULL_ROWS = (1, 3, 5, 7)


@dataclass(frozen=True, slots=True)
class Took(Event):
    seat: int
    row: int  # 1 to 4
    count: int


@dataclass(frozen=True, slots=True)
class Rows:
    left: tuple[int, ...] = FULL_ROWS
    mover: int = 0
    last: Took | None = None


class Deathrows(Minigame[Rows, Options]):
    name = "deathrows"
    position_type = Rows
    options_type = Options

    def setup(self, options: Options, turn: Turn) -> Rows:
        return Rows()

    def movers(self, position: Rows) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Rows, seat: int) -> list[str]:
        return list(_takes(position.left))

    def apply(self, position: Rows, seat: int, move: str, turn: Turn) -> Rows:
        if not (found := re.fullmatch(r"([1-4]) ([0-9]{1,3})", move)):
            raise IllegalMove("Name a row from 1 to 4 and how many zombies to take, such as 4 2.")
        row, count = int(found[1]), int(found[2])
        standing = position.left[row - 1]
        if count == 0:
            raise IllegalMove("Take at least one zombie.")
        if count > standing:
            raise IllegalMove(f"Row {row} has only {standing} left." if standing else f"Row {row} is empty.")
        left = swapped_in(position.left, row - 1, standing - count)
        took = Took(seat, row, count)
        turn.tell(took)
        if not any(left):
            turn.win([1 - seat], "the other side took the last zombie")
        return Rows(left, 1 - seat, took)

    def choose(self, view: View[Rows], moves: list[str], level: Level, rng: Random) -> str:
        takes = _takes(view.position.left)
        winning = [move for move in moves if not _mover_wins(takes[move])]
        if winning and (rng.random() < CARE[level] or (level == "normal" and len(moves) <= 5)):
            return rng.choice(winning)
        return rng.choice([move for move in moves if any(takes[move])] or moves)


def _takes(left: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
    """Each legal move, with the rows that it leaves."""
    return {
        f"{index + 1} {count}": swapped_in(left, index, standing - count)
        for index, standing in enumerate(left)
        for count in range(1, standing + 1)
    }


@cache
def _mover_wins(left: tuple[int, ...]) -> bool:
    return not any(left) or any(not _mover_wins(after) for after in _takes(left).values())
