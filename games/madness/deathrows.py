"""Deathrows: take zombies from one row, and do not take the last."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Self

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.madness.minigame import CARE, Minigame, swapped_in
from games.records import Options, View
from games.turn import Turn

FULL_ROWS = (1, 3, 5, 7)

UNREADABLE = Message(
    "deathrows.unreadable", "Name a row from 1 to 4 and how many zombies to take, such as 4 2."
)
TOO_FEW = Message("deathrows.too_few", "Take at least one zombie.")
TOO_MANY = Message("deathrows.too_many", "Row {row} has only {n} left.", "Row {row} has only {n} left.")
EMPTY_ROW = Message("deathrows.empty_row", "Row {row} is empty.")
TOOK_THE_LAST = Message("deathrows.ended.took_the_last", "the other side took the last zombie")


@dataclass(frozen=True, slots=True)
class Take:
    """The move, written `4 2`."""

    row: int  # 1 to 4
    count: int

    def __str__(self) -> str:
        return f"{self.row} {self.count}"

    @classmethod
    def read(cls, text: str) -> Self:
        if not (found := re.fullmatch(r"([1-4]) ([0-9]{1,3})", text)):
            raise IllegalMove(UNREADABLE())
        return cls(int(found[1]), int(found[2]))

    def leaves(self, rows: tuple[int, ...]) -> tuple[int, ...]:
        return swapped_in(rows, self.row - 1, rows[self.row - 1] - self.count)


@event("deathrows.took")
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
        take = Take.read(move)
        standing = position.left[take.row - 1]
        if take.count == 0:
            raise IllegalMove(TOO_FEW())
        if take.count > standing:
            raise IllegalMove(TOO_MANY(row=take.row, n=standing) if standing else EMPTY_ROW(row=take.row))
        left = take.leaves(position.left)
        took = Took(seat, take.row, take.count)
        turn.tell(took)
        if not any(left):
            turn.win([1 - seat], TOOK_THE_LAST())
        return Rows(left, 1 - seat, took)

    def choose(self, view: View[Rows], moves: list[str], level: Level, rng: Random) -> str:
        left = _takes(view.position.left)
        winning = [move for move in moves if not _mover_wins(left[move])]
        if winning and (rng.random() < CARE[level] or (level == "normal" and len(moves) <= 5)):
            return rng.choice(winning)
        return rng.choice([move for move in moves if any(left[move])] or moves)


@cache
def _takes(left: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
    """Each legal move, with the rows that it leaves."""
    takes = (Take(row, count) for row, standing in enumerate(left, 1) for count in range(1, standing + 1))
    return {str(take): take.leaves(left) for take in takes}


@cache
def _mover_wins(left: tuple[int, ...]) -> bool:
    return not any(left) or any(not _mover_wins(after) for after in _takes(left).values())
