"""Deathrows: take zombies from one row, and do not take the last."""

import re
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import xor
from random import Random
from typing import Self

from pydantic import field_validator

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.madness.minigame import CARE, Minigame, swapped_in
from games.records import Options, View
from games.turn import Turn

FULL_ROWS = (1, 3, 5, 7)
MOST_ROWS, LONGEST_ROW, FEWEST_ZOMBIES = 5, 9, 6

UNREADABLE = Message(
    "deathrows.unreadable", "Name a row by its number and how many zombies to take, such as 2 1."
)
BAD_ROWS = Message(
    "deathrows.bad_rows",
    "give 2 to {rows} numbers from 1 to {longest} that add up to at least {fewest}, such as 1 3 5 7",
)
TOO_FEW = Message("deathrows.too_few", "Take at least one zombie.")
TOO_MANY = Message("deathrows.too_many", "Row {row} has only {n} left.", "Row {row} has only {n} left.")
EMPTY_ROW = Message("deathrows.empty_row", "Row {row} is empty.")
TOOK_THE_LAST = Message("deathrows.ended.took_the_last", "the other side took the last zombie")


class DeathrowsOptions(Options):
    rows: tuple[int, ...] = FULL_ROWS

    @field_validator("rows", mode="before")
    @classmethod
    def _playable(cls, given: object) -> tuple[int, ...]:
        """As a list, or typed with spaces, commas, dashes, slashes or "and" between the numbers."""
        typed = " ".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
        words = re.findall(r"[^\s,;/+–-]+", typed.lower().replace(" and ", " "))
        rows = tuple(int(word) if re.fullmatch(r"[0-9]{1,3}", word) else 0 for word in words)
        fit = 2 <= len(rows) <= MOST_ROWS and all(1 <= row <= LONGEST_ROW for row in rows)
        if not fit or sum(rows) < FEWEST_ZOMBIES:
            raise ValueError(BAD_ROWS(rows=MOST_ROWS, longest=LONGEST_ROW, fewest=FEWEST_ZOMBIES))
        return rows


@dataclass(frozen=True, slots=True)
class Take:
    """The move, written `4 2`."""

    row: int  # from 1
    count: int

    def __str__(self) -> str:
        return f"{self.row} {self.count}"

    @classmethod
    def read(cls, text: str) -> Self:
        if not (found := re.fullmatch(r"([1-9]) ([0-9]{1,3})", text)):
            raise IllegalMove(UNREADABLE())
        return cls(int(found[1]), int(found[2]))

    def leaves(self, rows: tuple[int, ...]) -> tuple[int, ...]:
        return swapped_in(rows, self.row - 1, rows[self.row - 1] - self.count)


@event("deathrows.took")
class Took(Event):
    seat: int
    row: int  # from 1
    count: int


@dataclass(frozen=True, slots=True)
class Rows:
    left: tuple[int, ...] = FULL_ROWS
    mover: int = 0
    last: Took | None = None
    full: tuple[int, ...] = FULL_ROWS


class Deathrows(Minigame[Rows, DeathrowsOptions]):
    name = "deathrows"
    position_type = Rows
    options_type = DeathrowsOptions

    def setup(self, options: DeathrowsOptions, turn: Turn) -> Rows:
        return Rows(options.rows, full=options.rows)

    def movers(self, position: Rows) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Rows, seat: int) -> list[str]:
        return list(_takes(position.left))

    def apply(self, position: Rows, seat: int, move: str, turn: Turn) -> Rows:
        take = Take.read(move)
        if take.row > len(position.left):
            raise IllegalMove(UNREADABLE())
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
        return Rows(left, 1 - seat, took, position.full)

    def choose(self, view: View[Rows], moves: list[str], level: Level, rng: Random) -> str:
        left = _takes(view.position.left)
        winning = [move for move in moves if not _mover_wins(left[move])]
        if winning and (rng.random() < CARE[level] or (level == "normal" and len(moves) <= 5)):
            return rng.choice(winning)
        return rng.choice([move for move in moves if any(left[move])] or moves)


@lru_cache(maxsize=1024)
def _takes(left: tuple[int, ...]) -> dict[str, tuple[int, ...]]:
    """Each legal move, with the rows that it leaves."""
    takes = (Take(row, count) for row, standing in enumerate(left, 1) for count in range(1, standing + 1))
    return {str(take): take.leaves(left) for take in takes}


def _mover_wins(left: tuple[int, ...]) -> bool:
    """Bouton's rule for Nim in which the last piece loses."""
    if max(left) <= 1:
        return sum(left) % 2 == 0
    return reduce(xor, left) != 0
