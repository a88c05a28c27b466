"""Which part of the map a picture shows, and where each square falls in it."""

from typing import NamedTuple

from games.survival.position import Position
from games.survival.survey import strikes_of
from rendering.pen import Box, Point

LEFT, TOP, ACROSS, DOWN = 34, 52, 684, 912  # the map's place in the picture
WHOLE, CLOSE_UPS = 57, (114, 76)  # a square's size in pixels: 12 by 16 squares, 6 by 8 and 9 by 12
NEAR = 3  # an enemy this many squares from the team is part of the fight


class Camera(NamedTuple):
    stride: int  # the map's columns
    cell: int = WHOLE
    column: int = 0  # of the bottom left square
    row: int = 0

    @property
    def columns(self) -> range:
        return range(self.column, self.column + ACROSS // self.cell)

    @property
    def rows(self) -> range:
        return range(self.row, self.row + DOWN // self.cell)

    def shows(self, square: int) -> bool:
        return square // self.stride in self.rows and square % self.stride in self.columns

    def centre(self, square: int) -> Point:
        row, column = divmod(square, self.stride)
        return LEFT + self.cell * (column - self.column + 0.5), TOP + DOWN - self.cell * (
            row - self.row + 0.5
        )

    def around(self, square: int, inset: float = 0) -> Box:
        (x, y), half = self.centre(square), self.cell / 2 - inset
        return x - half, y - half, x + half, y + half


def overview(position: Position, picked: int | None = None) -> Camera:
    """A whole map. Across two, it follows what is picked, or else the team."""
    squares = [figure.square for figure in position.mine] if picked is None else [picked]
    return _centred(position, WHOLE, squares or [0])


def close_up(position: Position) -> Camera | None:
    """The nearest view of the team, all that it can attack and any enemy close by. None with no attack."""
    ready = position.ready(hostile=False)
    targets = [strike.target.square for figure in ready for strike in strikes_of(position, figure)]
    team = [figure.square for figure in position.mine]
    near = [
        f.square for f in position.figures if any(position.plan.apart(f.square, at) <= NEAR for at in team)
    ]
    cameras = (_centred(position, cell, targets + near) for cell in CLOSE_UPS if targets)
    return next((camera for camera in cameras if all(map(camera.shows, targets + near))), None)


def _centred(position: Position, cell: int, squares: list[int]) -> Camera:
    def first(places: list[int], shown: int, total: int) -> int:
        return max(0, min(total - shown, (min(places) + max(places) + 2 - shown) // 2))

    grid = position.plan.grid
    column = first([square % grid.columns for square in squares], ACROSS // cell, grid.columns)
    row = first([square // grid.columns for square in squares], DOWN // cell, grid.rows)
    return Camera(grid.columns, cell, column, row)
