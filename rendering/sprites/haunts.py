"""What stands about in haunted houses and grounds. Each fills one square."""

from functools import lru_cache

from rendering.pen import Pen, Sprite
from rendering.theme import (
    BLOOD,
    BONE,
    GRASS,
    MIST,
    MOSS,
    RED,
    SAND,
    SKY,
    SLATE,
    SOIL,
    STONE,
    TEAL,
    WATER,
    WOOD,
    YELLOW,
    darker,
)


@lru_cache(maxsize=4)
def bookcase(size: int) -> Sprite:
    pen = Pen(size)
    pen.box((6, 4, 94, 96), WOOD, radius=4)
    for shelf, top in enumerate((12, 54)):
        pen.box((13, top, 87, top + 34), darker(SOIL, 2), None)
        for place, colour in enumerate((BLOOD, TEAL, SAND, WATER, GRASS)[:: 1 - 2 * shelf]):
            pen.box(
                (16 + 14 * place, top + 4 + place % 3 * 4, 28 + 14 * place, top + 34), darker(colour), None
            )
    return pen.sprite()


@lru_cache(maxsize=4)
def coffin(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape([(35, 4), (65, 4), (82, 30), (66, 96), (34, 96), (18, 30)], WOOD, width=4)
    pen.line([(50, 22), (50, 62)], darker(YELLOW), 6)
    pen.line([(37, 35), (63, 35)], darker(YELLOW), 6)
    return pen.sprite()


@lru_cache(maxsize=4)
def cot(size: int) -> Sprite:
    pen = Pen(size)
    pen.box((14, 4, 86, 96), STONE, radius=7)
    pen.box((20, 36, 80, 90), darker(SKY, 2), None)
    pen.box((26, 12, 74, 32), MIST, radius=7)
    for y in (54, 74):
        pen.line([(16, y), (84, y)], SOIL, 6)
    return pen.sprite()


@lru_cache(maxsize=4)
def pine(size: int) -> Sprite:
    pen = Pen(size)
    pen.box((42, 76, 58, 98), WOOD)
    for top, half in ((34, 44), (18, 34), (2, 24)):
        pen.shape([(50, top), (50 + half, top + half + 6), (50 - half, top + half + 6)], GRASS, width=3.4)
    return pen.sprite()


@lru_cache(maxsize=4)
def cobweb(size: int) -> Sprite:
    pen = Pen(size)
    tips = [(50, 4), (92, 14), (96, 54), (84, 94), (46, 96), (8, 86), (4, 46), (14, 8)]
    for tip in tips:
        pen.line([(50, 50), tip], STONE, 2.4)
    for share in (0.35, 0.7):
        pen.line([(50 + (x - 50) * share, 50 + (y - 50) * share) for x, y in (*tips, tips[0])], MIST, 2)
    return pen.sprite()


@lru_cache(maxsize=4)
def brambles(size: int) -> Sprite:
    pen = Pen(size)
    for x, y in ((28, 36), (70, 32), (50, 56), (24, 72), (74, 72)):
        pen.disc(x, y, 18, MOSS, darker(MOSS, 2))
        pen.disc(x + 4, y - 4, 3.4, darker(RED))
    return pen.sprite()


@lru_cache(maxsize=4)
def marsh(size: int) -> Sprite:
    pen = Pen(size)
    pen.box((0, 0, 100, 100), WATER, None, radius=18)
    for x, y in ((14, 26), (50, 52), (20, 76)):
        pen.arc((x, y - 12, x + 34, y + 4), 30, 150, darker(SKY, 2), 3.4)
    return pen.sprite()


@lru_cache(maxsize=4)
def bones(size: int) -> Sprite:
    pen = Pen(size)
    pen.oval((4, 22, 96, 92), SLATE, None)
    for start, end in (((22, 40), (72, 74)), ((26, 76), (78, 42))):
        pen.limb([start, end], darker(BONE), 6)
        for x, y in (start, end):
            for aside in (-4, 4):
                pen.disc(x, y + aside, 5, darker(BONE))
    return pen.sprite()


@lru_cache(maxsize=4)
def stain(size: int) -> Sprite:
    pen = Pen(size)
    for x, y, radius in ((46, 52, 20), (64, 42, 12), (32, 68, 9), (80, 70, 5), (24, 28, 4), (62, 80, 3)):
        pen.disc(x, y, radius, darker(BLOOD))
    return pen.sprite()
