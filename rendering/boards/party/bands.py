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
from rendering.boards.party.scene import Band, Tone
from rendering.canvas import Canvas, text_width
from rendering.parts import remembered
from rendering.pen import Box, Sprite
from rendering.theme import SMALL, WIDTH

MARGIN, GAP = 6, 6
BAR, PADDING = 32, 4
ICON = 28
ACROSS = WIDTH - 2 * MARGIN
COMFORTABLE = 390  # the height up to which larger figures are worth their room


class Need(NamedTuple):
    """All that a band's place depends on."""

    players: int
    title: float  # its width


class Plot(NamedTuple):
    box: Box
    columns: int


class Placed(NamedTuple):
    band: Band
    box: Box  # from the top of the first band
    columns: int


class Layout(NamedTuple):
    cell: Cell
    places: Sequence[Placed]

    @property
    def height(self) -> int:
        return _height(self.places)


def arrange(bands: Sequence[Band], room: int) -> Layout:
    """It goes by the bands alone, so a choice never moves anybody."""
    cell, plots = _arranged(
        tuple(Need(len(band.seats), _title_width(band.title, band.icon)) for band in bands), room
    )
    return Layout(cell, [Placed(band, *plot) for band, plot in zip(bands, plots, strict=True)])


def rows(bands: Sequence[Band], spans: Sequence[int]) -> int:
    return _rows([len(band.seats) for band in bands], spans)


def shelf(bands: Sequence[Band], spans: Sequence[int], cell: Cell, top: float = 0) -> list[Placed]:
    """Bands side by side, each with that many columns of players."""
    plots = _shelf([len(band.seats) for band in bands], spans, cell, top)
    return [Placed(band, *plot) for band, plot in zip(bands, plots, strict=True)]


def draw(canvas: Canvas, top: int, view: View[Position], layout: Layout, lines: cells.Lines) -> None:
    crew = cells.Crew(canvas, view, layout.cell, lines)
    for band, (left, upper, right, lower), columns in layout.places:
        _draw_empty(
            canvas, (left, top + upper, right, top + lower), band.title, band.tone, band.note, band.icon
        )
        width = (right - left) // columns
        for place, seat in enumerate(band.seats):
            row, column = divmod(place, columns)
            x = left + width * column
            if layout.cell.upright:  # a short row is centred
                x += width * (columns - len(band.seats[row * columns :][:columns])) / 2
            y = top + upper + BAR + PADDING / 2 + row * layout.cell.height
            crew.draw(seat, x, y, width, band.tone.floor)


@lru_cache(maxsize=512)
def _arranged(needs: tuple[Need, ...], room: int) -> tuple[Cell, list[Plot]]:
    for cell, most in ((LARGE, COMFORTABLE), (ROOMY, COMFORTABLE), (SNUG, room)):
        if _height(plots := _stacked(needs, cell)) <= most:
            return cell, plots
    return DENSE, _stacked(needs, DENSE)


def _stacked(needs: Sequence[Need], cell: Cell, top: float = 0) -> list[Plot]:
    """The shortest way to stack them in order. Bands share a shelf only where that saves height."""
    ways = []
    for count in range(1, len(needs) + 1):
        if not (spans := _spans(needs[:count], cell)):
            break
        first = _shelf([need.players for need in needs[:count]], spans, cell, top)
        ways.append(first + _stacked(needs[count:], cell, first[0].box[3] + GAP))
    return min(ways, key=_height, default=[])


def _shelf(counts: Sequence[int], spans: Sequence[int], cell: Cell, top: float) -> list[Plot]:
    bottom = top + BAR + PADDING + _rows(counts, spans) * cell.height
    plots, left = [], float(MARGIN)
    for count, span in zip(counts, spans, strict=True):
        right = left + ACROSS * span / sum(spans)
        box = round(left) + GAP / 2, top, round(right) - GAP / 2, bottom
        plots.append(Plot(box, max(1, min(span, count))))
        left = right
    return plots


def _spans(needs: Sequence[Need], cell: Cell) -> Sequence[int]:
    """The columns for each band of a shelf that make the fewest rows. Empty, if the titles do not fit."""
    for_titles = [ceil((need.title + 20 + GAP) * cell.columns / ACROSS) for need in needs]
    choices = [range(min(fewest, cell.columns), cell.columns + 1) for fewest in for_titles]
    fitting = [spans for spans in product(*choices) if sum(spans) <= cell.columns]
    counts = [need.players for need in needs]
    return min(fitting, key=lambda spans: (_rows(counts, spans), sum(spans)), default=())


def _height(plots: Sequence[Plot | Placed]) -> int:
    return max((round(plot.box[3]) + GAP for plot in plots), default=0)


def _rows(counts: Sequence[int], spans: Sequence[int]) -> int:
    return max(ceil(count / span) for count, span in zip(counts, spans, strict=True))


def _title_width(title: str, icon: Sprite | None) -> float:
    return text_width(title, SMALL) + (ICON + 4 if icon else 0)


@remembered
def _draw_empty(canvas: Canvas, box: Box, title: str, tone: Tone, note: str, icon: Sprite | None) -> None:
    """A band's floor and its bar."""
    left, top, right, _bottom = box
    canvas.panel(box, tone.floor, radius=10)
    canvas.panel((left, top, right, top + BAR), tone.bar, radius=10)
    canvas.fill((left, top + BAR - 10, right, top + BAR), tone.bar)
    x, y = left + 10, top + BAR / 2
    if text_width(note, SMALL) + _title_width(title, icon) + 36 <= right - left:
        canvas.text(right - 10, y, note, SMALL, tone.ink, anchor="rm")
    if icon:
        canvas.stamp(icon, x + ICON / 2 - 2, y)
        x += ICON + 4
    canvas.text(x, y, title, SMALL, tone.ink, anchor="lm", fit=right - x - 6)
