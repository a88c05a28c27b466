"""The small signs on a party game's board. The font has no tick, crown or arrows."""

from functools import lru_cache

from rendering.pen import Pen, Sprite
from rendering.theme import BONE, INK, MIST, RED, SKY, WATER, WOOD, YELLOW, Colour


@lru_cache(maxsize=16)
def crown(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape([(16, 78), (6, 26), (32, 48), (50, 14), (68, 48), (94, 26), (84, 78)], YELLOW, width=7)
    pen.disc(50, 60, 7, RED)
    return pen.sprite()


@lru_cache(maxsize=8)
def tick(size: int) -> Sprite:
    """Not green, since it says that somebody has chosen and not that they were right."""
    pen = Pen(size)
    pen.oval((1, 1, 99, 99), BONE, width=6)
    pen.line([(28, 52), (44, 68), (72, 34)], INK, 14)
    return pen.sprite()


@lru_cache(maxsize=8)
def waiting(size: int) -> Sprite:
    """An hourglass on a dark disc, plain enough to tell from `tick` at 13 px."""
    pen = Pen(size)
    pen.oval((1, 1, 99, 99), INK, MIST, 5)
    pen.shape([(28, 22), (72, 22), (54, 50), (72, 78), (28, 78), (46, 50)], BONE, None)
    return pen.sprite()


@lru_cache(maxsize=8)
def paused(size: int) -> Sprite:
    pen = Pen(size)
    pen.box((3, 3, 97, 97), WATER, width=6, radius=20)
    for left in (28, 56):
        pen.box((left, 26, left + 16, 74), SKY, None)
    return pen.sprite()


@lru_cache(maxsize=16)
def trend(size: int, sign: int, colour: Colour) -> Sprite:
    """Up for 1, down for -1, and an equals sign for 0."""
    pen = Pen(size)
    if sign:
        pen.shape([(50, 50 - 38 * sign), (94, 50 + 36 * sign), (6, 50 + 36 * sign)], colour, None)
    else:
        for top in (22, 58):
            pen.box((10, top, 90, top + 20), colour, None)
    return pen.sprite()


@lru_cache(maxsize=8)
def spade(size: int) -> Sprite:
    pen = Pen(size)
    pen.limb([(82, 18), (44, 56)], WOOD, 11)
    pen.limb([(72, 9), (91, 28)], WOOD, 10)
    pen.shape([(34, 38), (62, 66), (38, 90), (6, 94), (10, 62)], BONE, width=6)
    return pen.sprite()
