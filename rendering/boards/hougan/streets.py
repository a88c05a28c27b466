"""The town under the figures: city blocks between streets, and the bay."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from PIL import Image

from games.grid import Grid, Square, column_name
from games.hougan.town import ATLAS, Ground, Town
from rendering.canvas import Canvas
from rendering.pen import Box, Pen, Point, Sprite
from rendering.theme import (
    BLOOD,
    BLUE,
    BONE,
    DUSK,
    GRASS,
    INK,
    MIST,
    MOSS,
    PINE,
    PLUM,
    RED,
    SAND,
    SKY,
    SLATE,
    SLIME,
    SOIL,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WIDTH,
    WOOD,
    YELLOW,
    Colour,
    darker,
)

Size = tuple[int, int]

LEFT, TOP = 32, 48
HEIGHT = 776  # whatever the town, so that the controls fit on a phone's screen below it
LINE = 37  # of the lines under the map: its columns' letters, the hand, and the key
MOST_ROOMY_ROWS = 6

_kind_of = lru_cache(maxsize=256)(ATLAS.kind_of)


@dataclass(frozen=True)
class Layout:
    grid: Grid

    @cached_property
    def cell(self) -> int:
        """A zone's width."""
        return (WIDTH - LEFT - 4) // self.grid.columns

    @cached_property
    def roomy(self) -> bool:
        """Whether a zone has room for a line of text under its figure, which the key then explains."""
        return self.grid.rows <= MOST_ROOMY_ROWS

    @cached_property
    def depth(self) -> int:
        """A zone's height."""
        return min(self.cell, (HEIGHT - TOP - LINE * (4 if self.roomy else 3)) // self.grid.rows)

    @cached_property
    def size(self) -> Size:
        return self.cell, self.depth

    @cached_property
    def bottom(self) -> int:
        return TOP + self.depth * self.grid.rows

    def line(self, number: int) -> float:
        """The middle of a line under the map, from 0."""
        return self.bottom + LINE * (number + 0.45)

    def at(self, zone: Square, across: float = 0.5, down: float = 0.5) -> Point:
        """A point in a zone, as shares of its width and height."""
        return LEFT + self.cell * (zone.column + across), self.bottom - self.depth * (zone.row + 1 - down)

    def box(self, zone: Square, inset: float = 0) -> Box:
        return *self.at(zone, inset, inset), *self.at(zone, 1 - inset, 1 - inset)


layout_of = lru_cache(maxsize=8)(Layout)


def streets(town: Town) -> Canvas:
    """The town with nobody in it."""
    layout, canvas = layout_of(town.grid), Canvas(HEIGHT)
    for zone in town.grid.squares():
        canvas.stamp(block(layout.size, look_of(town, zone), bare=False), *layout.at(zone))
    for column in range(town.grid.columns):
        canvas.text(layout.at(Square(column, 0))[0], layout.line(0), column_name(column).upper(), 28, BONE)
    for row in range(town.grid.rows):
        canvas.text(LEFT / 2, layout.at(Square(0, row))[1], str(row + 1), 28, BONE)
    return canvas


def look_of(town: Town, zone: Square) -> str:
    ground = town.ground(zone)
    return _kind_of(town.name(zone)) if ground is Ground.OPEN else ground


@lru_cache(maxsize=16)
def flag(size: int, colour: Colour, text: str = "") -> Sprite:
    pen = Pen(size)
    pen.limb([(20, 94), (20, 8)], MIST, 6)
    pen.shape([(24, 8), (94, 12), (82, 35), (94, 60), (24, 58)], colour, width=5)
    pen.text(52, 35, text, 56, INK)
    return pen.sprite()


@lru_cache(maxsize=4)
def bullseye(size: int) -> Sprite:
    """Marks a lair that is yet to be cleared."""
    pen = Pen(size)
    pen.oval((2, 2, 98, 98), WHITE, width=7)
    for radius, colour in ((34, RED), (22, WHITE), (11, RED)):
        pen.disc(50, 50, radius, colour)
    return pen.sprite()


@lru_cache(maxsize=4)
def sandbags(size: int) -> Sprite:
    pen = Pen(size)
    for left, top in ((2, 50), (48, 50), (25, 22)):
        pen.box((left, top, left + 50, top + 32), SAND, width=5, radius=14)
    return pen.sprite()


def block(size: Size, look: str, *, bare: bool, edge: Colour | None = None) -> Sprite:
    """A zone with figures in it is drawn bare, so that they stand out, and edged in their colour."""
    return (_bare_block if bare else _built_block)(size, look, bare, edge)


def _block(size: Size, look: str, bare: bool, edge: Colour | None) -> Sprite:
    (width, depth), (lawn, scenery) = size, _LOOKS[look]
    pen = Pen(width, depth, units=width)
    pen.box((-1, -1, width + 1, depth + 1), WATER if look == Ground.WATER else darker(DUSK), None)
    if look != Ground.WATER:
        pen.box((3, 3, width - 3, depth - 3), lawn, edge or SLATE, 5 if edge else 2, radius=9)
    if look == Ground.COVER:
        bag = (width - 16) / 5
        for place in range(5):
            pen.box((8 + place * bag, 6, 9 + (place + 1) * bag, 20), SAND, width=2, radius=6)
    empty = pen.sprite()
    if bare:
        return empty.convert("RGB")
    scenery(square := Pen(depth))
    built = empty.copy()
    built.alpha_composite(square.sprite(), ((width - depth) // 2, 0))
    return Image.blend(empty, built, 0.62).convert("RGB")  # dimmed, to stay behind the figures


# Cached towns hold on to the built ones, so all of those must fit, or copies of them would pile up.
_built_block, _bare_block = lru_cache(maxsize=40)(_block), lru_cache(maxsize=64)(_block)


@lru_cache(maxsize=8)
def frame(size: Size, colour: Colour) -> Sprite:
    """Picks a zone out."""
    pen = Pen(*size, units=size[0])
    pen.box((1, 1, size[0] - 1, size[1] - 1), None, colour, 5, radius=11)
    return pen.sprite()


def _palm(pen: Pen, x: float, y: float) -> None:
    pen.line([(x - 3, y + 26), (x - 2, y + 12), (x, y)], WOOD, 3.6)
    for across, down in ((14, 7), (12, -5), (-14, 7), (-12, -5), (1, -11)):
        pen.line([(x, y), (x + across * 0.6, y + down * 0.3 - 3), (x + across, y + down)], GRASS, 4)


def _park(pen: Pen) -> None:
    pen.oval((30, 54, 66, 70), MOSS, None)
    for x, y in ((26, 38), (52, 24), (76, 40)):
        _palm(pen, x, y)


def _homes(pen: Pen) -> None:
    for left, top, roof in ((50, 28, darker(TEAL, 2)), (16, 46, WOOD)):
        pen.box((left, top, left + 32, top + 22), STONE, width=1.6)
        pen.shape([(left - 4, top + 1), (left + 16, top - 14), (left + 36, top + 1)], roof, width=1.6)
        pen.box((left + 5, top + 9, left + 12, top + 21), DUSK, None)
        pen.box((left + 19, top + 7, left + 27, top + 14), darker(YELLOW), None)


def _shops(pen: Pen) -> None:
    pen.box((16, 16, 84, 48), STONE, width=1.6)
    for x in range(20, 80, 21):
        pen.box((x, 32, x + 17, 44), darker(SKY, 3), None)
    for stripe, x in enumerate(range(14, 86, 9)):
        pen.box((x, 22, x + 9, 31), darker(BONE) if stripe % 2 else darker(RED, 2), None, radius=2)
    pen.box((41, 53, 61, 64), darker(SKY, 2), width=1.6, radius=5)
    pen.box((32, 59, 70, 68), darker(BLUE, 2), width=1.6, radius=4)
    for x in (41, 61):
        pen.disc(x, 68, 3.6, INK)


def _waves(pen: Pen) -> None:
    for x, y in ((16, 20), (56, 34), (24, 58), (58, 76)):
        for crest in (x, x + 13):
            pen.arc((crest, y - 6, crest + 14, y + 6), 20, 160, darker(BLUE), 2.2)


def _stronghold(pen: Pen) -> None:
    pen.box((22, 34, 78, 70), WOOD, width=1.6)
    pen.box((18, 28, 82, 36), darker(SAND), width=1.6)
    for x in (29, 45, 61):
        for y in (41, 55):
            pen.box((x, y, x + 10, y + 10), darker(SOIL), None)


def _mast(pen: Pen) -> None:
    pen.line([(36, 70), (50, 24), (64, 70), (41, 55), (56, 43)], MIST, 2.6)
    pen.disc(50, 23, 4.5, RED)
    for reach in (11, 17):
        for start in (-35, 145):
            pen.arc((50 - reach, 23 - reach, 50 + reach, 23 + reach), start, start + 70, YELLOW, 2)


def _funeral_home(pen: Pen) -> None:
    pen.box((22, 36, 78, 72), SLATE, width=1.6)
    pen.shape([(15, 37), (50, 12), (85, 37)], darker(BLOOD), width=1.6)
    pen.box((42, 46, 58, 72), SLIME, width=1.6, radius=5)
    for x in (27, 66):
        pen.box((x, 39, x + 7, 71), MIST, None)


def _helipad(pen: Pen) -> None:
    pen.oval((22, 13, 78, 69), None, darker(YELLOW), 3)
    pen.text(50, 41, "H", 38, darker(BONE))


_LOOKS: dict[str, tuple[Colour, Callable[[Pen], None]]] = {
    "park": (PINE, _park),
    "homes": (darker(MOSS), _homes),
    "shops": (DUSK, _shops),
    Ground.WATER: (WATER, _waves),
    Ground.COVER: (SOIL, _stronghold),
    Ground.POINT: (darker(YELLOW, 4), _mast),
    Ground.LAIR: (PLUM, _funeral_home),
    Ground.LANDING: (darker(SLATE), _helipad),
}
