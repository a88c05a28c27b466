"""A tile from above: its ground, roads, walls and doors."""

from functools import lru_cache

from games.grid import STRAIGHT, Square
from games.signs.tiles import INDOORS, TILES, Tile, inner_ways, layout
from rendering.canvas import Canvas
from rendering.pen import Box, Pen, Point, Sprite
from rendering.theme import (
    BLUE,
    BONE,
    DUSK,
    GRASS,
    INK,
    MIST,
    MOSS,
    NIGHT,
    PINE,
    PLUM,
    RED,
    SAND,
    SOIL,
    STONE,
    TEAL,
    WATER,
    WOOD,
    YELLOW,
    Colour,
    darker,
)

# What cannot be walked on, and what can.
GROUNDS: dict[str, tuple[Colour, Colour]] = {
    "town": (darker(PINE), darker(STONE)),
    "base": (darker(SOIL), darker(SAND, 2)),
    "mall": (NIGHT, darker(TEAL, 2)),
    "woods": (WATER, MOSS),
}
_SIDE = 30  # a square, in the pen's units


def floor(tile: Tile) -> Colour:
    """The Master's lairs are purple, places to search are wooden, and other buildings are blue."""
    return PLUM if tile.lair else WOOD if tile.finds else WATER


@lru_cache(maxsize=96)
def tile_sprite(square: int, kind: str, turns: int) -> Sprite:
    """`square` is the side of one of its nine squares, in pixels."""
    tile, pen = TILES[kind], Pen(3 * square, units=3 * _SIDE)
    marks, (closed, road) = layout(tile.shape, turns), GROUNDS[tile.zone]
    pen.box((0, 0, 90, 90), closed, None)
    for at, mark in marks.items():
        if mark in INDOORS or (mark == "o" and tile.lair):
            pen.box(_box(at), floor(tile), darker(floor(tile)), 0.6)
        elif mark in "ro":
            fill = WOOD if mark == "r" and tile.zone == "woods" else road
            pen.box(_box(at), fill, darker(fill), 0.6)
        _decorate(pen, at, mark, tile)
    if tile.zone in ("town", "base"):
        _road_marks(pen, kind, marks)
    _walls(pen, marks, inner_ways(tile.shape, turns))
    return pen.sprite().convert("RGB")


@lru_cache(maxsize=1024)
def thumbnail(square: int, kind: str, turns: int) -> Sprite:
    """The same tile from afar: just a colour for each square that can be walked on."""
    tile, canvas = TILES[kind], Canvas(3 * square, 3 * square, ground=INK)
    marks = layout(tile.shape, turns)
    for at in inner_ways(tile.shape, turns):
        left, top = (at.column + 1) * square, (1 - at.row) * square
        colour = floor(tile) if marks[at] in INDOORS else GROUNDS[tile.zone][1]
        canvas.fill((left, top, left + square, top + square), colour)
    return canvas.image


def _centre(at: Square) -> Point:
    return 45 + _SIDE * at.column, 45 - _SIDE * at.row


def _box(at: Square) -> Box:
    x, y = _centre(at)
    return x - 15, y - 15, x + 15, y + 15


def _decorate(pen: Pen, at: Square, mark: str, tile: Tile) -> None:
    x, y = _centre(at)
    if mark == "~":
        for left, top in ((x - 9, y - 5), (x - 1, y + 5)):
            pen.line(
                [(left, top), (left + 3, top - 2), (left + 6, top), (left + 9, top - 2)], darker(BLUE), 1
            )
    elif mark == "o" and (at.column + at.row) % 2 == 0:
        pen.line(
            [(x + 5, y + 7), (x + 7, y + 11), (x + 8, y + 5), (x + 9, y + 11), (x + 12, y + 7)], GRASS, 0.9
        )
    elif mark == "." and tile.zone == "town":
        for right, down, radius in ((-4, 3, 7), (5, 2, 6), (0, -4, 6.5)):
            pen.disc(x + right, y + down, radius, PINE)
        pen.disc(x - 1, y - 5, 2.5, darker(MOSS))
    elif mark == ".":
        pen.box((x - 7, y - 7, x + 7, y + 7), SOIL if tile.zone == "base" else DUSK, None, radius=2)


def _road_marks(pen: Pen, kind: str, marks: dict[Square, str]) -> None:
    if kind == "helipad":
        pen.oval((9, 9, 81, 81), None, BLUE, 3)
        pen.text(45, 45, "H", 44, MIST)
    elif kind == "square":
        pen.oval((31, 31, 59, 59), None, RED, 2)
        pen.line([(45, 33), (52, 55), (34, 41), (56, 41), (38, 55), (45, 33)], RED, 1.2)
    for right, up in STRAIGHT if kind != "helipad" else ():
        if marks[Square(right, up)] == "r":
            pen.line([(45 + right * far, 45 - up * far) for far in (24, 36)], darker(MIST), 1.2)


def _walls(pen: Pen, marks: dict[Square, str], ways: dict[Square, list[Square]]) -> None:
    for at in (at for at, mark in marks.items() if mark in INDOORS):
        x, y = _centre(at)
        for right, up in STRAIGHT:
            beyond = at.shifted(right, up)
            if marks.get(beyond, ".") in INDOORS:
                continue
            middle, ends = (x + 14 * right, y - 14 * up), (-14, 14)
            wall = [(middle[0] + up * end, middle[1] + right * end) for end in ends]
            if beyond in ways[at]:
                for end in wall:
                    pen.disc(*end, 2.4, YELLOW)
            else:
                pen.line(wall, INK, 3.4)
                pen.line(wall, darker(BONE), 1.8)
