"""One player in a band: a figure, a name, and a line such as a score with its gain."""

from collections.abc import Mapping
from typing import NamedTuple

from games import View
from games.party.position import Position
from rendering.boards.party import people
from rendering.canvas import Canvas, text_width
from rendering.parts import remembered
from rendering.pen import Point
from rendering.sprites.party import crown
from rendering.theme import BODY, BONE, BRAIN, INK, MIST, SLIME, SMALL, YELLOW, Colour


class Cell(NamedTuple):
    columns: int  # across the picture
    height: int
    figure: int
    type_size: int
    mark: int
    upright: bool = False  # the words are under the figure, and not beside it


LARGE = Cell(3, 172, 96, BODY, 38, upright=True)
ROOMY = Cell(3, 68, 60, 26, 28)
SNUG = Cell(4, 52, 46, SMALL, 25)
DENSE = Cell(5, 52, 36, SMALL, 22)  # only where nothing else would fit
NAME_ONLY = Cell(4, 38, 36, SMALL, 22)


class Line(NamedTuple):
    """What is written under a name."""

    text: str
    gain: int = 0


Lines = Mapping[int, Line]  # by seat


def prize_tag(canvas: Canvas, left: float, y: float, points: str) -> None:
    right = left + max(24, text_width(points, SMALL) + 6)
    canvas.panel((left, y - 13, right, y + 13), YELLOW, INK, radius=7, width=1)
    canvas.text((left + right) / 2, y, points, SMALL, INK)


class Crew:
    """Draws the players of one picture."""

    def __init__(self, canvas: Canvas, view: View[Position], cell: Cell, lines: Lines) -> None:
        self._canvas, self._view, self._cell, self._lines = canvas, view, cell, lines
        self._marks = people.marks(view, cell.mark)
        self._prizes = people.prizes(view)
        # A team wins as one, so none of its members stands out.
        self._crowned = () if view.position.open_tally else people.crowned(view)
        self._whole_names = people.names(view)
        self._names: dict[float, dict[int, str]] = {}  # by the width that they are cut to

    def draw(self, seat: int, left: float, top: float, width: float, floor: Colour) -> None:
        canvas, cell, crowned = self._canvas, self._cell, seat in self._crowned
        size = cell.figure
        if cell.upright:
            x, y = left + width / 2, top + 10 + size / 2
            start, level, room = left + 8, top + size + 42, width - 16
        else:
            x, y = left + 6 + size / 2, top + cell.height / 2
            start, level, room = left + size + 9, y, width - size - 13
        figure = people.figure(self._view, seat, size)
        if crowned:
            canvas.panel((left + 2, top, left + width - 2, top + cell.height), INK, YELLOW, width=2)
            floor = INK
        canvas.stamp(figure, x, y, on=floor if cell.upright else None)  # a smaller cell leaves no clear space
        if crowned:
            canvas.stamp(crown(round(size * 0.6)), x, y - size * 0.42)
        self._mark(seat, x - size / 2 - 4, y + (size - cell.mark) / 2 + 2)
        self._words(seat, start, level, room)

    def _mark(self, seat: int, left: float, y: float) -> None:
        if seat in self._prizes:
            prize_tag(self._canvas, left, y, str(self._prizes[seat]))
        elif seat in self._marks:
            self._canvas.stamp(self._marks[seat], left + self._cell.mark / 2, y)

    def _words(self, seat: int, left: float, y: float, width: float) -> None:
        if width not in self._names:
            self._names[width] = people.cut(self._whole_names, self._cell.type_size, width)
        inks = BONE, MIST
        if seat in self._crowned:
            inks = YELLOW, YELLOW
        elif people.on_break(self._view, seat):
            inks = MIST, MIST
        _write(
            self._canvas, self._cell, (left, y), width, self._names[width][seat], self._lines.get(seat), inks
        )


@remembered
def _write(
    canvas: Canvas,
    cell: Cell,
    at: Point,
    width: float,
    name: str,
    line: Line | None,
    inks: tuple[Colour, Colour],
) -> None:
    """`inks` are for the name and for its line."""
    (left, y), size = at, cell.type_size

    def start(*texts: str) -> float:
        spare = width - text_width(" ".join(texts).strip(), size)
        return left + max(0, spare / 2) if cell.upright else left

    if line is None:
        canvas.text(start(name), y, name, size, inks[0], anchor="lm")
        return
    text, gain = line
    gained = people.signed(gain) if gain else ""
    canvas.text(start(name), y - size / 2, name, size, inks[0], anchor="lm")
    x, y = start(text, gained), y + size / 2 + 1
    canvas.text(x, y, text, size, inks[1], anchor="lm", fit=width)
    if gain:  # on a tag, or the two numbers would read as a sum
        x += text_width(text, size) + 5
        box = x, y - size / 2 + 1, x + text_width(gained, size) + 6, y + size / 2 - 1
        canvas.panel(box, SLIME if gain > 0 else BRAIN, radius=6)
        canvas.text(x + 3, y, gained, size, INK, anchor="lm")
