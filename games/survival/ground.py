"""Maps, steps and lines of fire.

A square is a number in board order. A set of squares is a bit mask, so that a few shifts take a step from
all of them at once. Masks stay inside these rules: everything else asks `survey`, which answers in lists.
"""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from pydantic import TypeAdapter

from games.grid import Grid, Square, column_name

Squares = int
Edge = tuple[int, int]  # the squares on either side of a wall or door, lower first

BLOOD_SPOTS = 12
FAR = 999  # the distance to where no path leads


def mask(squares: Iterable[int]) -> Squares:
    found = 0
    for square in squares:
        found |= 1 << square
    return found


def each(squares: Squares) -> Iterator[int]:
    """In board order."""
    while squares:
        lowest = squares & -squares
        yield lowest.bit_length() - 1
        squares ^= lowest


def among(square: int, squares: Squares) -> bool:
    return (squares >> square) & 1 == 1


def ring_of(rings: Sequence[Squares], squares: Squares) -> int:
    """The first ring that holds any of these squares."""
    for steps, ring in enumerate(rings):
        if ring & squares:
            return steps
    return FAR


class Plan:
    """A map's picture, read. `maps.toml` has the legend."""

    def __init__(self, picture: str) -> None:
        lines = picture.strip("\n").splitlines()[::-1]
        columns = (len(lines[0]) + 1) // 2
        self.marks = ""
        edges: list[tuple[Edge, str]] = []
        for line in lines:
            first = len(self.marks)
            if set(line) <= set("-= "):
                edges += (((first + n - columns, first + n), mark) for n, mark in enumerate(line[::2]))
            elif (
                len(line) == 2 * columns - 1
                and set(line[::2]) <= set(".~#*TE")
                and set(line[1::2]) <= set(" |:")
            ):
                self.marks += line[::2]
                edges += (((first + n, first + n + 1), mark) for n, mark in enumerate(line[1::2]))
            else:
                raise ValueError(f"This is not a row of {columns} squares: {line}")
        self.grid = Grid(columns, len(self.marks) // columns)
        self.squares = self.grid.squares()
        self.names = [str(square) for square in self.squares]
        self.walls = tuple(edge for edge, mark in edges if mark in "-|")
        self.doorways = tuple(edge for edge, mark in edges if mark in "=:")
        self.marked = {
            mark: mask(n for n, here in enumerate(self.marks) if here == mark) for mark in ".~#*TE"
        }
        self.exits = self.marked["E"] & self.rows(self.grid.rows - 1, self.grid.rows)

    def rows(self, first: int, stop: int) -> Squares:
        return (1 << stop * self.grid.columns) - (1 << first * self.grid.columns)

    def square(self, text: str) -> int:
        return self.number(self.grid.parse(text))

    def number(self, square: Square) -> int:
        return square.row * self.grid.columns + square.column

    def column_of(self, square: int) -> str:
        return column_name(square % self.grid.columns)

    def offset(self, start: int, end: int) -> tuple[int, int]:
        """Columns to the right, and rows up."""
        columns = self.grid.columns
        return end % columns - start % columns, end // columns - start // columns

    def apart(self, start: int, end: int) -> int:
        """As the crow flies, for range."""
        return max(map(abs, self.offset(start, end)))


plan_of = lru_cache(maxsize=32)(Plan)


class Ground:
    """A plan with its closed doors: where one step leads. Squares a step apart are adjacent."""

    def __init__(self, picture: str, doors: tuple[Edge, ...]) -> None:
        self.plan = plan = plan_of(picture)
        wide, walls = plan.grid.columns, plan.walls + doors
        self.floor = floor = plan.rows(0, plan.grid.rows) & ~plan.marked["#"]
        last_column = mask(range(wide - 1, len(plan.marks), wide))
        east = floor & floor >> 1 & ~last_column & ~mask(low for low, high in walls if high - low != wide)
        north = floor & floor >> wide & ~mask(low for low, high in walls if high - low == wide)
        west = east << 1
        # A diagonal needs one of the two ways round its corner to be open.
        north_east = east & north >> 1 | north & east >> wide
        north_west = west & north << 1 | north & west >> wide
        self._steps = ((1, east), (wide, north), (wide + 1, north_east), (wide - 1, north_west))

    def beside(self, squares: Squares) -> Squares:
        found = 0
        for shift, open_from in self._steps:
            found |= (squares & open_from) << shift | squares >> shift & open_from
        return found

    def adjacent(self, square: int, other: int) -> bool:
        return among(other, self.beside(1 << square))

    def rings(self, start: Squares, barred: Squares = 0, limit: int = FAR) -> list[Squares]:
        """The squares 0, 1, 2 and more steps away."""
        rings, seen = [start], start | barred
        while len(rings) <= limit and (ring := self.beside(rings[-1]) & ~seen):
            rings.append(ring)
            seen |= ring
        return rings

    def path(self, rings: Sequence[Squares], end: int) -> tuple[int, ...]:
        """The straightest of the shortest ways from the rings' centre, with both its ends."""
        path, start = [end], next(each(rings[0]))
        right, up = self.plan.offset(start, end)

        def astray(square: int) -> int:
            across, along = self.plan.offset(start, square)
            return abs(across * up - along * right)

        for ring in reversed(rings[: ring_of(rings, self.beside(1 << end)) + 1]):
            path.append(min(each(ring & self.beside(1 << path[-1])), key=astray))
        return tuple(reversed(path))

    def line(self, start: int, end: int) -> Squares | None:
        """The squares between two centres, or None if a wall or blocking terrain is in the way."""
        return _line(self, start, end)

    def changed(self, other: "Ground") -> Squares:
        """The squares from which a step is open here and shut there, or the reverse."""
        found = 0
        for (shift, mine), (_, theirs) in zip(self._steps, other._steps, strict=True):
            found |= mine ^ theirs | (mine ^ theirs) << shift
        return found


ground_of = lru_cache(maxsize=256)(Ground)


@lru_cache(maxsize=4096)  # the computer asks for the same lines at each of a turn's actions
def _line(ground: Ground, start: int, end: int) -> Squares | None:
    crossed = [start + x + y * ground.plan.grid.columns for x, y in _ray(*ground.plan.offset(start, end))]
    return mask(crossed[1:-1]) if all(ground.adjacent(*step) for step in pairwise(crossed)) else None


@lru_cache(maxsize=1024)
def _ray(right: int, up: int) -> tuple[tuple[int, int], ...]:
    """The squares whose insides a line from centre to centre crosses, as offsets."""
    ray, x, y = [(0, 0)], 0, 0
    while (x, y) != (abs(right), abs(up)):
        lead = (2 * x + 1) * abs(up) - (2 * y + 1) * abs(right)  # 0 at a corner
        if lead <= 0:
            x += 1
        if lead >= 0:
            y += 1
        ray.append((x if right > 0 else -x, y if up > 0 else -y))
    return tuple(ray)


@dataclass(frozen=True, slots=True)
class Map:
    title: str
    indoors: bool
    picture: str

    def __post_init__(self) -> None:
        ground = ground_of(self.picture, ())
        plan = ground.plan
        if plan.marks.count("*") != BLOOD_SPOTS or len(plan.doorways) < 2 or not plan.exits:
            raise ValueError(f"{self.title} needs {BLOOD_SPOTS} blood spots, two doorways and an exit.")
        if ground.beside(plan.marked["T"]) & plan.marked["*"]:
            raise ValueError(f"{self.title} has a blood spot beside the team's start.")
        if sum(ground.rings(plan.marked["T"])) != ground.floor:
            raise ValueError(f"Part of {self.title} cannot be reached from the team's start.")


MAPS = TypeAdapter(dict[str, Map]).validate_python(
    tomllib.loads(files("games.survival").joinpath("maps.toml").read_text(encoding="utf-8"))
)
