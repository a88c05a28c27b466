"""One player in a band: a figure, a name, and a line such as a score with its gain."""

from collections.abc import Mapping
from typing import NamedTuple

from games import View
from games.party.position import Position
from rendering.boards.party import people
from rendering.canvas import Canvas, text_width
from rendering.sprites.party import crown
from rendering.theme import BODY, BONE, BRAIN, INK, MIST, SLIME, SMALL, YELLOW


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

    def draw(self, seat: int, left: float, top: float, width: float) -> None:
        cell = self._cell
        if seat in self._crowned:
            self._canvas.panel((left + 2, top, left + width - 2, top + cell.height), INK, YELLOW, width=2)
        if cell.upright:
            self._figure(seat, left + width / 2, top + 10 + cell.figure / 2)
            self._words(seat, left + 8, top + cell.figure + 42, width - 16)
        else:
            self._figure(seat, left + 6 + cell.figure / 2, top + cell.height / 2)
            self._words(seat, left + cell.figure + 9, top + cell.height / 2, width - cell.figure - 13)

    def _figure(self, seat: int, x: float, y: float) -> None:
        canvas, size = self._canvas, self._cell.figure
        canvas.stamp(people.figure(self._view, seat, size), x, y)
        if seat in self._crowned:
            canvas.stamp(crown(round(size * 0.6)), x, y - size * 0.42)
        left, low = x - size / 2 - 4, y + (size - self._cell.mark) / 2 + 2
        if seat in self._prizes:
            prize_tag(canvas, left, low, str(self._prizes[seat]))
        elif seat in self._marks:
            canvas.stamp(self._marks[seat], left + self._cell.mark / 2, low)

    def _words(self, seat: int, left: float, y: float, width: float) -> None:
        canvas, size = self._canvas, self._cell.type_size
        if width not in self._names:
            self._names[width] = people.cut(self._whole_names, size, width)
        name, colour = self._names[width][seat], BONE
        if seat in self._crowned:
            colour = YELLOW
        elif people.on_break(self._view, seat):
            colour = MIST

        def start(*texts: str) -> float:
            spare = width - text_width(" ".join(texts).strip(), size)
            return left + max(0, spare / 2) if self._cell.upright else left

        if seat not in self._lines:
            canvas.text(start(name), y, name, size, colour, anchor="lm")
            return
        text, gain = self._lines[seat]
        gained = people.signed(gain) if gain else ""
        canvas.text(start(name), y - size / 2, name, size, colour, anchor="lm")
        x, y = start(text, gained), y + size / 2 + 1
        canvas.text(x, y, text, size, YELLOW if seat in self._crowned else MIST, anchor="lm", fit=width)
        if gain:  # on a tag, or the two numbers would read as a sum
            x += text_width(text, size) + 5
            box = x, y - size / 2 + 1, x + text_width(gained, size) + 6, y + size / 2 - 1
            canvas.panel(box, SLIME if gain > 0 else BRAIN, radius=6)
            canvas.text(x + 3, y, gained, size, INK, anchor="lm")
