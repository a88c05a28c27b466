"""The two games of zombies in a line: Teeth, Thumbs, Toes, and For on the deathrow."""

from games import View
from games.grid import Grid, column_name
from games.madness import fourrow, teeth
from games.madness.teeth import Placings
from rendering.boards.madness.duel import KINDS, Plot, side_of, stage, standing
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
    held = [
        f"{side_of(view, seat).name} has {', '.join(map(str, view.position.held_by(seat))) or 'nothing'}."
        for seat in (0, 1)
    ]
    return Drawing(canvas, f"Teeth, Thumbs, Toes, a1 to c3. {' '.join(held)} {_latest(view)}")


@paints("fourrow")
def paint_fourrow(view: View[Placings], _focus: str) -> Drawing:
    canvas, plot = stage(view, 730), Plot(fourrow.GRID, 94, 50, 112, SLATE)
    left, top, right, bottom = plot.box
    canvas.panel((left - 5, top - 5, right + 5, bottom + 5), SLATE)
    for square in plot.grid.squares():
        plot.tile(canvas, square, darker(SLATE, 3))
    _draw_pieces(canvas, plot, view, 4, darker(SLATE, 3))
    columns = "; ".join(_stack(view, plot.grid, column) for column in range(plot.grid.columns))
    return Drawing(canvas, f"For on the deathrow. Columns, from the bottom up: {columns}. {_latest(view)}")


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


def _stack(view: View[Placings], grid: Grid, column: int) -> str:
    placed = enumerate(view.position.squares)
    sides = [side_of(view, number % 2).name for number, square in placed if square.column == column]
    return f"{column_name(column)}: {' '.join(sides) or 'empty'}{' (full)' * (len(sides) == grid.rows)}"


def _latest(view: View[Placings]) -> str:
    squares = view.position.squares
    return f"{f'Last move: {squares[-1]}. ' if squares else ''}{standing(view)}."
