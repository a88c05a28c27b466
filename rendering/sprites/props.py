"""Dice, graves, brains and the other small things on a board."""

from functools import lru_cache

from rendering.pen import Pen, Sprite
from rendering.theme import BONE, BRAIN, INK, MIST, RED, SAND, SOIL, STONE, WOOD, Colour, darker

_PIPS = {
    1: [(50, 50)],
    2: [(29, 71), (71, 29)],
    3: [(28, 72), (50, 50), (72, 28)],
    4: [(30, 30), (70, 30), (30, 70), (70, 70)],
    5: [(28, 28), (72, 28), (50, 50), (28, 72), (72, 72)],
    6: [(x, y) for x in (31, 69) for y in (26, 50, 74)],
}


@lru_cache(maxsize=128)
def die(size: int, face: int, colour: Colour = BONE) -> Sprite:
    pen = Pen(size)
    pen.box((2, 2, 98, 98), darker(colour), radius=20)
    pen.box((5, 5, 95, 90), colour, None, radius=17)
    for x, y in _PIPS[face]:
        pen.disc(x, y - 2, 9, INK)
    return pen.sprite()


@lru_cache(maxsize=256)
def badge(size: int, text: str, fill: Colour, ink: Colour = INK) -> Sprite:
    """A letter or a small number on a disc."""
    pen = Pen(size)
    pen.oval((2, 2, 98, 98), fill, width=7)
    pen.text(50, 51, text, 70 if len(text) < 2 else 112 / len(text), ink)
    return pen.sprite()


@lru_cache(maxsize=64)
def ring(size: int, colour: Colour, *, square: bool = False) -> Sprite:
    """Marks the last move, or a choice."""
    pen = Pen(size)
    pen.box((1, 1, 99, 99), None, colour, width=500 / size, radius=12 if square else 49)
    return pen.sprite()


@lru_cache(maxsize=32)
def headstone(size: int, colour: Colour = STONE, text: str = "") -> Sprite:
    pen = Pen(size)
    pen.box((22, 10, 78, 92), darker(colour), radius=24)
    pen.box((25, 13, 70, 89), colour, None, radius=21)
    if text:
        pen.text(48, 48, text, 46, darker(colour, 3))
    else:
        pen.line([(48, 28), (48, 62)], darker(colour, 2), 5)
        pen.line([(37, 40), (59, 40)], darker(colour, 2), 5)
    pen.slice((8, 76, 92, 118), 180, 360, SOIL)
    return pen.sprite()


@lru_cache(maxsize=16)
def mound(size: int) -> Sprite:
    """Where a zombie was."""
    pen = Pen(size)
    pen.slice((12, 66, 88, 122), 180, 360, SOIL)
    for x, y in ((34, 83), (52, 76), (66, 85)):
        pen.disc(x, y, 2.6, WOOD)
    return pen.sprite()


@lru_cache(maxsize=16)
def cross(size: int, colour: Colour = RED) -> Sprite:
    pen = Pen(size)
    for ink, width in ((INK, 18), (colour, 11)):
        pen.line([(16, 16), (84, 84)], ink, width)
        pen.line([(84, 16), (16, 84)], ink, width)
    return pen.sprite()


@lru_cache(maxsize=16)
def brain(size: int, colour: Colour = BRAIN) -> Sprite:
    pen = Pen(size)
    pen.limb([(60, 66), (65, 84)], darker(colour), 10)
    lobes = ((22, 54, 16), (32, 36, 17), (53, 30, 17), (72, 39, 17), (79, 57, 15), (58, 62, 15), (39, 61, 14))
    for ink, extra in ((INK, 4), (colour, 0)):
        for x, y, radius in lobes:
            pen.disc(x, y, radius + extra, ink)
    pen.disc(50, 48, 16, colour)
    for fold in (
        [(20, 52), (34, 47), (44, 56)],
        [(42, 28), (48, 40), (62, 36)],
        [(58, 58), (68, 50), (80, 54)],
    ):
        pen.line(fold, darker(colour, 2), 4.5)
    return pen.sprite()


@lru_cache(maxsize=16)
def skull(size: int, colour: Colour = BONE) -> Sprite:
    pen = Pen(size)
    pen.box((29, 55, 71, 94), colour, width=5, radius=9)
    pen.oval((10, 6, 90, 78), colour, width=5)
    pen.box((34, 60, 66, 84), colour, None)
    for x in (34, 66):
        pen.disc(x, 46, 11.5, INK)
    pen.shape([(50, 58), (44, 69), (56, 69)], INK, None)
    for gap in (43.5, 56.5):
        pen.line([(gap, 79), (gap, 90)], width=4)
    return pen.sprite()


@lru_cache(maxsize=16)
def hourglass(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape([(24, 12), (76, 12), (56, 50), (76, 88), (24, 88), (44, 50)], MIST, width=5)
    pen.shape([(50, 56), (68, 85), (32, 85)], SAND, None)
    pen.shape([(38, 30), (62, 30), (50, 50)], SAND, None)
    for y in (10, 90):
        pen.limb([(20, y), (80, y)], SAND, 8)
    return pen.sprite()


@lru_cache(maxsize=32)
def heart(size: int, colour: Colour = RED) -> Sprite:
    pen = Pen(size)
    for ink, extra in ((INK, 6), (colour, 0)):
        for x in (31, 69):
            pen.disc(x, 36, 22 + extra, ink)
        pen.shape([(14, 50), (50, 32), (86, 50), (50, 88)], ink, ink, width=0.1 + 2 * extra)
    return pen.sprite()
