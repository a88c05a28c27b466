"""The two games of zombies in a line: Teeth, Thumbs, Toes, and For on the deathrow."""

from games import View
from games.grid import Grid, column_name
from games.i18n import tr
from games.madness import fourrow, teeth
from games.madness.teeth import Placings
from rendering.boards.madness.duel import (
    KINDS,
    Plot,
    side_name,
    side_of,
    stage,
    standing_sentence,
)
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.sprites.props import ring
from rendering.sprites.zombies import piece
from rendering.theme import BONE, INK, SLATE, SLIME, SOIL, Colour, darker


@paints("teeth")
def paint_teeth(view: View[Placings], _focus: str) -> Drawing:
    canvas, plot = stage(view, 650), Plot(teeth.GRID, 162, 117, 112)
    for square in plot.grid.squares():
        plot.tile(canvas, square, SOIL, INK)
    _draw_pieces(canvas, plot, view, 3, SOIL)
    sentences = [tr("Teeth, Thumbs, Toes, a1 to c3."), _held(view, 0), _held(view, 1), _latest(view)]
    return Drawing(canvas, " ".join(sentences))


@paints("fourrow")
def paint_fourrow(view: View[Placings], _focus: str) -> Drawing:
    canvas, plot = stage(view, 730), Plot(fourrow.GRID, 94, 50, 112, SLATE)
    left, top, right, bottom = plot.box
    canvas.panel((left - 5, top - 5, right + 5, bottom + 5), SLATE)
    plot.tiles(canvas, darker(SLATE, 3))
    _draw_pieces(canvas, plot, view, 4, darker(SLATE, 3))
    columns = "; ".join(_stack(view, plot.grid, column) for column in range(plot.grid.columns))
    alt = tr("For on the deathrow. Columns, from the bottom up: {columns}.", columns=columns)
    return Drawing(canvas, f"{alt} {_latest(view)}")


def _draw_pieces(canvas: Canvas, plot: Plot, view: View[Placings], length: int, floor: Colour) -> None:
    squares, line = view.position.squares, view.position.line(plot.grid, length)
    for square in line:
        plot.tile(canvas, square, SLIME)
    for number, square in enumerate(squares):
        side = side_of(view, number % 2)
        canvas.stamp(
            piece(round(plot.cell * 0.86), side, KINDS[side]),
            *plot.centre(square),
            on=SLIME if square in line else floor,
        )
    if squares and not line:
        canvas.stamp(ring(plot.cell, BONE, square=True), *plot.centre(squares[-1]))
    plot.label(canvas)


def _held(view: View[Placings], seat: int) -> str:
    if squares := view.position.held_by(seat):
        return tr("{side} has {squares}.", side=side_name(view, seat), squares=", ".join(map(str, squares)))
    return tr("{side} has nothing.", side=side_name(view, seat))


def _stack(view: View[Placings], grid: Grid, column: int) -> str:
    placed, letter = enumerate(view.position.squares), column_name(column)
    sides = [side_name(view, number % 2) for number, square in placed if square.column == column]
    if not sides:
        return tr("{column}: empty", column=letter)
    if len(sides) == grid.rows:
        return tr("{column}: {sides} (full)", column=letter, sides=" ".join(sides))
    return f"{letter}: {' '.join(sides)}"


def _latest(view: View[Placings]) -> str:
    if squares := view.position.squares:
        return f"{tr('Last move: {square}.', square=squares[-1])} {standing_sentence(view)}"
    return standing_sentence(view)
