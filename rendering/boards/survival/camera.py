"""Which part of the map a picture shows, and where each square falls in it."""

from collections.abc import Sequence
from typing import NamedTuple

from games.survival.position import Position
from games.survival.survey import strikes_of
from rendering.pen import Box, Point

LEFT, ACROSS, DOWN = 34, 684, 912  # the map's place in the picture, and the height of a whole one
WHOLE, CLOSE_UPS = 57, (114, 76)  # a square's size in pixels: 12, 6 and 9 squares across
NEAR = 3  # an enemy this many squares from the team is part of the fight


class Camera(NamedTuple):
    stride: int  # the map's columns
    cell: int = WHOLE
    column: int = 0  # of the bottom left square
    row: int = 0
    depth: int = DOWN // WHOLE  # in rows
    top: int = 0  # in pixels, from the top of the picture

    @property
    def columns(self) -> range:
        return range(self.column, self.column + ACROSS // self.cell)

    @property
    def rows(self) -> range:
        return range(self.row, self.row + self.depth)

    @property
    def bottom(self) -> int:
        return self.top + self.cell * self.depth

    def shows(self, square: int) -> bool:
        return square // self.stride in self.rows and square % self.stride in self.columns

    def bearing(self, square: int) -> tuple[int, int]:
        """Which way a square that is out of view lies, as a step to the right and a step down."""
        row, column = divmod(square, self.stride)
        if row not in self.rows:
            return 0, 1 if row < self.row else -1
        return -1 if column < self.column else 1, 0

    def centre(self, square: int) -> Point:
        row, column = divmod(square, self.stride)
        x = LEFT + self.cell * (column - self.column + 0.5)
        return x, self.bottom - self.cell * (row - self.row + 0.5)

    def around(self, square: int, inset: float = 0) -> Box:
        (x, y), half = self.centre(square), self.cell / 2 - inset
        return x - half, y - half, x + half, y + half


def overview(
    position: Position, picked: int | None = None, room: int = DOWN, ends: Sequence[int] = ()
) -> Camera:
    """As many whole rows as `room` pixels hold, around what is picked and where it can go, or the team."""
    if picked is not None:
        return _framing(position, WHOLE, room, [picked, *ends, *_awake(position, picked)])
    ready = [figure.square for figure in position.ready(hostile=False)]
    team = [*ready, *(figure.square for figure in position.mine)] or [0]
    return _framing(position, WHOLE, room, [*team, *_awake(position, team[0])])


def one_map(position: Position, index: int) -> Camera:
    grid = position.plan.grid
    depth = grid.rows // len(position.layout.maps)
    return Camera(grid.columns, row=index * depth, depth=depth)


def close_up(position: Position, room: int = DOWN) -> Camera | None:
    """The nearest view of the team, all that it can attack and any enemy close by. None with no attack."""
    ready = position.ready(hostile=False)
    targets = [strike.target.square for figure in ready for strike in strikes_of(position, figure)]
    team = [figure.square for figure in position.mine]
    near = [
        f.square for f in position.figures if any(position.plan.apart(f.square, at) <= NEAR for at in team)
    ]
    cameras = (_framing(position, cell, room, targets + near) for cell in CLOSE_UPS if targets)
    return next((camera for camera in cameras if all(map(camera.shows, targets + near))), None)


def _awake(position: Position, start: int) -> list[int]:
    """The squares of the figures that are in play, nearest first."""
    squares = (figure.square for figure in position.figures if not position.sleeps(figure.square))
    return sorted(squares, key=lambda square: position.plan.apart(start, square))


def _framing(position: Position, cell: int, room: int, squares: list[int]) -> Camera:
    """The squares come in order of importance. The view keeps off a sleeping map unless one is on it."""
    grid = position.plan.grid
    rows = grid.rows
    if position.asleep and not position.sleeps(max(squares)):
        rows //= len(position.layout.maps)
    depth = min(rows, room // cell)
    column = _first([square % grid.columns for square in squares], ACROSS // cell, grid.columns)
    row = _first([square // grid.columns for square in squares], depth, rows)
    return Camera(grid.columns, cell, column, row, depth)


def _first(places: list[int], shown: int, total: int) -> int:
    """Where to begin, so as to be centred on each of the places that fits with those before it."""
    low = high = places[0]
    for place in places:
        if max(high, place) - min(low, place) < shown:
            low, high = min(low, place), max(high, place)
    return max(0, min(total - shown, (low + high + 2 - shown) // 2))
