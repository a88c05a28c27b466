"""Squares, their names and paths. Columns are letters from the left, rows numbers from the bottom."""

import re
import unicodedata
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache
from typing import NamedTuple, TypeVar

from games.game import IllegalMove
from games.refusals import NO_SUCH_SQUARE

Place = TypeVar("Place", bound=Hashable)

STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))

_SQUARE = re.compile(r"([a-z]{1,2})[ ,-]*([0-9]{1,3})|([0-9]{1,3})[ ,-]*([a-z]{1,2})")


class Square(NamedTuple):
    """Both count from 0: `Square(0, 0)` is a1."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    def shifted(self, right: int, up: int) -> "Square":
        return Square(self.column + right, self.row + up)

    def reach(self, other: "Square") -> int:
        """Steps to another square on open ground, diagonals included."""
        return max(abs(self.column - other.column), abs(self.row - other.row))


class Grid(NamedTuple):
    columns: int
    rows: int

    def holds(self, square: Square) -> bool:
        return 0 <= square.column < self.columns and 0 <= square.row < self.rows

    def squares(self) -> list[Square]:
        """In board order: a1, b1 and on, row by row."""
        return [Square(column, row) for row in range(self.rows) for column in range(self.columns)]

    def neighbours(self, square: Square, steps: Iterable[tuple[int, int]] = STRAIGHT) -> Iterator[Square]:
        return filter(self.holds, (square.shifted(*step) for step in steps))

    def parse(self, text: str) -> Square:
        """Read a square as people type it: `c4`, `C 4`, `4c`."""
        if found := _SQUARE.fullmatch(unicodedata.normalize("NFKC", text).lower().strip(" .")):
            column = 0
            for letter in found[1] or found[4]:
                column = column * 26 + ord(letter) - ord("a") + 1
            square = Square(column - 1, int(found[2] or found[3]) - 1)
            if self.holds(square):
                return square
        raise IllegalMove(NO_SUCH_SQUARE(last=Square(self.columns - 1, self.rows - 1)))


def column_name(column: int) -> str:
    """a to z, then aa."""
    wraps, letter = divmod(column, 26)
    return (column_name(wraps - 1) if wraps else "") + chr(ord("a") + letter)


@cache
def lines(grid: Grid, length: int) -> tuple[tuple[Square, ...], ...]:
    """Every run of that many touching squares, diagonals included."""
    runs = (
        tuple(start.shifted(right * step, up * step) for step in range(length))
        for start in grid.squares()
        for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
    return tuple(run for run in runs if grid.holds(run[-1]))


def distances(
    starts: Iterable[Place], exits: Callable[[Place], Iterable[Place]], limit: int | None = None
) -> dict[Place, int]:
    """The fewest steps to every place within `limit` of a start, nearest first."""
    steps = dict.fromkeys(starts, 0)
    frontier = deque(steps)
    while frontier and steps[frontier[0]] != limit:
        here = frontier.popleft()
        for there in exits(here):
            if there not in steps:
                steps[there] = steps[here] + 1
                frontier.append(there)
    return steps
