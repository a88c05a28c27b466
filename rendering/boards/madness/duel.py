"""What the minigames' boards share: the heading that says who is to move, and ruled squares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from games import View
from games.grid import Grid, Square, column_name
from games.i18n import tr
from rendering.canvas import Canvas, text_width
from rendering.parts import remembered
from rendering.pen import Box, Point, Sprite
from rendering.scenery import graveyard
from rendering.sprites.zombies import plate
from rendering.theme import BLUE, BODY, BONE, INK, MIST, PINE, RED, SIDES, SLIME, WIDTH, YELLOW, Colour, Side

LETTER_COLOURS = {"Y": YELLOW, "B": BLUE, "R": RED}
KINDS = dict(zip(SIDES, ("Shambler", "Cop"), strict=True))  # untranslated: sprites, for looks


def side_of(view: View[Any], seat: int) -> Side:
    return SIDES[view.sides[seat]]


def side_name(view: View[Any], seat: int) -> str:
    return tr(side_of(view, seat).name)


def by_side(view: View[Any], numbers: Sequence[int]) -> str:
    """A number for each seat, as in "Orange 2, Purple 0"."""
    return ", ".join(f"{side_name(view, seat)} {number}" for seat, number in enumerate(numbers))


def standing(view: View[Any]) -> str:
    """Who is to move or has won, for the heading."""
    if view.outcome:
        if view.outcome.winners:
            return tr("{side} wins", side=side_name(view, view.outcome.winners[0]))
        return tr("A draw") if view.outcome.drawn else tr("No winner")
    if len(view.to_move) == 1:
        return tr("{side} to move", side=side_name(view, view.to_move[0]))
    return tr("Both to move")


def standing_sentence(view: View[Any]) -> str:
    """The same, for the alt text."""
    return f"{standing(view)}."


def stage(view: View[Any], height: int) -> Canvas:
    """A graveyard under the heading."""
    canvas = graveyard(height)
    seats = view.outcome.winners if view.outcome else view.to_move
    words = standing(view)
    left = (WIDTH - text_width(words, 36) - 46 * len(seats)) / 2
    for place, seat in enumerate(seats):
        canvas.stamp(plate(38, side_of(view, seat)), left + 19 + 46 * place, 42)
    canvas.text(left + 46 * len(seats), 42, words, 36, SLIME if view.outcome else BONE, anchor="lm", halo=INK)
    return canvas


@dataclass(frozen=True, slots=True)
class Plot:
    """Where a grid lies on the canvas."""

    grid: Grid
    cell: int
    left: int
    top: int
    ground: Colour = PINE  # between the tiles

    @property
    def box(self) -> Box:
        width, height = self.cell * self.grid.columns, self.cell * self.grid.rows
        return self.left, self.top, self.left + width, self.top + height

    def centre(self, square: Square) -> Point:
        return self.left + self.cell * (square.column + 0.5), self.box[3] - self.cell * (square.row + 0.5)

    def tile(self, canvas: Canvas, square: Square, fill: Colour, edge: Colour | None = None) -> None:
        canvas.stamp(_tile(self.cell - 6, fill, edge, self.ground), *self.centre(square))

    def tiles(self, canvas: Canvas, fill: Colour, edge: Colour | None = None) -> None:
        """The same tile on every square, and the ground between them."""
        canvas.lay(_tiled(self, fill, edge), self.left, self.top)

    def label(self, canvas: Canvas) -> None:
        """Letters below, numbers on the left."""
        _label(canvas, self)


@remembered
def _label(canvas: Canvas, plot: Plot) -> None:
    for column in range(plot.grid.columns):
        x, _ = plot.centre(Square(column, 0))
        canvas.text(x, plot.box[3] + 26, column_name(column).upper(), BODY, MIST)
    for row in range(plot.grid.rows):
        canvas.text(plot.left - 24, plot.centre(Square(0, row))[1], str(row + 1), BODY, MIST)


@lru_cache(maxsize=8)
def _tiled(plot: Plot, fill: Colour, edge: Colour | None) -> Canvas:
    alone = replace(plot, left=0, top=0)
    canvas = Canvas(plot.cell * plot.grid.rows, plot.cell * plot.grid.columns, ground=plot.ground)
    for square in plot.grid.squares():
        alone.tile(canvas, square, fill, edge)
    return canvas


@cache
def _tile(size: int, fill: Colour, edge: Colour | None, ground: Colour) -> Sprite:
    canvas = Canvas(size, size, ground=ground)
    canvas.panel((0, 0, size, size), fill, edge, radius=12)
    return canvas.image
