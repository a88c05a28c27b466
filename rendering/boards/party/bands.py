"""Laying out bands of players. The fewer they are, the larger each is drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from typing import NamedTuple

from games import View
from games.party.position import Position
from rendering.boards.party import cells
from rendering.boards.party.cells import DENSE, LARGE, ROOMY, SNUG, Cell
from rendering.boards.party.scene import Band
from rendering.canvas import Canvas, text_width
from rendering.pen import Box
from rendering.theme import SMALL, WIDTH

MARGIN, GAP = 6, 6
BAR, PADDING = 32, 4
ICON = 28
ACROSS = WIDTH - 2 * MARGIN
COMFORTABLE = 390  # the height up to which larger figures are worth their room


class Placed(NamedTuple):
    band: Band
    box: Box  # from the top of the first band
    columns: int


class Layout(NamedTuple):
    cell: Cell
    places: Sequence[Placed]

    @property
    def height(self) -> int:
        return max((round(placed.box[3]) + GAP for placed in self.places), default=0)


def arrange(bands: Sequence[Band], room: int) -> Layout:
    """It goes by the bands alone, so a choice never moves anybody."""
    for cell, most in ((LARGE, COMFORTABLE), (ROOMY, COMFORTABLE), (SNUG, room)):
        if (layout := _stacked(bands, cell)).height <= most:
            return layout
    return _stacked(bands, DENSE)


def rows(bands: Sequence[Band], spans: Sequence[int]) -> int:
    return _rows([len(band.seats) for band in bands], spans)


def shelf(bands: Sequence[Band], spans: Sequence[int], cell: Cell, top: float = 0) -> list[Placed]:
    """Bands side by side, each with that many columns of players."""
    bottom = top + BAR + PADDING + rows(bands, spans) * cell.height
    places, left = [], float(MARGIN)
    for band, span in zip(bands, spans, strict=True):
        right = left + ACROSS * span / sum(spans)
        box = round(left) + GAP / 2, top, round(right) - GAP / 2, bottom
        places.append(Placed(band, box, max(1, min(span, len(band.seats)))))
        left = right
    return places


def draw(canvas: Canvas, top: int, view: View[Position], layout: Layout, lines: cells.Lines) -> None:
    crew = cells.Crew(canvas, view, layout.cell, lines)
    for band, (left, upper, right, lower), columns in layout.places:
        canvas.panel((left, top + upper, right, top + lower), band.tone.floor, radius=10)
        _draw_bar(canvas, (left, top + upper, right, top + upper + BAR), band)
        width = (right - left) // columns
        for place, seat in enumerate(band.seats):
            row, column = divmod(place, columns)
            x = left + width * column
            if layout.cell.upright:  # a short row is centred
                x += width * (columns - len(band.seats[row * columns :][:columns])) / 2
            crew.draw(seat, x, top + upper + BAR + PADDING / 2 + row * layout.cell.height, width)


def _stacked(bands: Sequence[Band], cell: Cell, top: float = 0) -> Layout:
    """The shortest way to stack them in order. Bands share a shelf only where that saves height."""
    ways = []
    for count in range(1, len(bands) + 1):
        if not (spans := _spans(bands[:count], cell)):
            break
        first = shelf(bands[:count], spans, cell, top)
        rest = _stacked(bands[count:], cell, first[0].box[3] + GAP)
        ways.append(Layout(cell, [*first, *rest.places]))
    return min(ways, key=lambda way: way.height, default=Layout(cell, []))


def _spans(bands: Sequence[Band], cell: Cell) -> Sequence[int]:
    """The columns for each band of a shelf that make the fewest rows. Empty, if the titles do not fit."""
    for_titles = tuple(ceil((_title_width(band) + 20 + GAP) * cell.columns / ACROSS) for band in bands)
    return _best_spans(tuple(len(band.seats) for band in bands), for_titles, cell.columns)


@lru_cache(maxsize=1024)
def _best_spans(counts: tuple[int, ...], for_titles: tuple[int, ...], columns: int) -> Sequence[int]:
    choices = [range(min(fewest, columns), columns + 1) for fewest in for_titles]
    fitting = [spans for spans in product(*choices) if sum(spans) <= columns]
    return min(fitting, key=lambda spans: (_rows(counts, spans), sum(spans)), default=())


def _rows(counts: Sequence[int], spans: Sequence[int]) -> int:
    return max(ceil(count / span) for count, span in zip(counts, spans, strict=True))


def _title_width(band: Band) -> float:
    return text_width(band.title, SMALL) + (ICON + 4 if band.icon else 0)


def _draw_bar(canvas: Canvas, box: Box, band: Band) -> None:
    left, top, right, bottom = box
    canvas.panel(box, band.tone.bar, radius=10)
    canvas.fill((left, bottom - 10, right, bottom), band.tone.bar)
    x, y = left + 10, top + BAR / 2
    if text_width(band.note, SMALL) + _title_width(band) + 36 <= right - left:
        canvas.text(right - 10, y, band.note, SMALL, band.tone.ink, anchor="rm")
    if band.icon:
        canvas.stamp(band.icon, x + ICON / 2 - 2, y)
        x += ICON + 4
    canvas.text(x, y, band.title, SMALL, band.tone.ink, anchor="lm", fit=right - x - 6)
