"""SWAT, Cultists, the Zombie Master and his dogs, and the things that they fight over."""

from collections.abc import Callable
from functools import lru_cache

from rendering.pen import Pen, Sprite
from rendering.sprites.zombies import draw_zombie
from rendering.theme import (
    BLOOD,
    BLUE,
    BONE,
    FLESH,
    GRASS,
    INK,
    MIST,
    ORANGE,
    PLUM,
    PURPLE,
    RED,
    ROT,
    SAND,
    SKY,
    SLATE,
    SLIME,
    TEAL,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    darker,
    lighter,
)


@lru_cache(maxsize=16)
def trooper(size: int) -> Sprite:
    pen = Pen(size)
    pen.slice((10, 58, 90, 138), 180, 360, BLUE)
    pen.box((33, 64, 67, 97), WATER, radius=5)
    pen.oval((27, 20, 73, 70), FLESH)
    pen.slice((20, 3, 80, 69), 175, 365, BLUE)
    pen.box((26, 31, 74, 48), SKY, radius=7)
    pen.line([(34, 42), (40, 36)], WHITE, 3)
    pen.line([(44, 59), (56, 59)])
    pen.disc(50, 17, 5.5, WHITE)
    return pen.sprite()


@lru_cache(maxsize=16)
def cultist(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape([(30, 54), (70, 54), (90, 97), (10, 97)], darker(RED))
    pen.shape([(50, 2), (72, 24), (80, 52), (66, 70), (34, 70), (20, 52), (28, 24)], RED)
    pen.oval((32, 26, 68, 65), INK, None)
    for x in (42, 58):
        pen.disc(x, 45, 4.4, YELLOW)
    pen.line([(38, 71), (50, 84), (62, 71)], YELLOW, 3)
    return pen.sprite()


@lru_cache(maxsize=16)
def sorcerer(size: int) -> Sprite:
    pen = Pen(size)
    pen.disc(50, 52, 47, SLIME, INK)
    pen.disc(50, 52, 41, PLUM)
    for side in (-1, 1):
        pen.shape([(50 + side * 12, 20), (50 + side * 26, 30), (50 + side * 37, 3)], BONE)
    draw_zombie(pen, shirt=PURPLE, skin=SLIME)
    pen.shape([(29, 27), (27, 6), (40, 16), (50, 2), (60, 16), (73, 6), (71, 27)], YELLOW)
    return pen.sprite()


@lru_cache(maxsize=16)
def dog(size: int) -> Sprite:
    pen = Pen(size)
    pen.limb([(80, 54), (92, 34)], darker(ROT), 5)
    for hip, paw in ((46, 40), (54, 57), (72, 68), (78, 86)):
        pen.limb([(hip, 64), (paw, 90)], darker(ROT), 7)
    pen.oval((32, 44, 86, 76), ROT)
    for x in (56, 63, 70):
        pen.line([(x, 53), (x - 1, 66)], BONE, 3)
    pen.shape([(32, 30), (48, 8), (52, 38)], darker(ROT))
    pen.shape([(10, 62), (36, 48), (40, 62), (14, 70)], BLOOD)
    pen.oval((18, 24, 54, 60), ROT)
    pen.box((3, 40, 32, 55), ROT, radius=6)
    pen.disc(7, 43, 4.5, INK)
    pen.disc(34, 38, 6, RED, INK)
    for x in (12, 21):
        pen.shape([(x - 3, 55), (x + 3, 55), (x, 62)], WHITE, None)
    return pen.sprite()


@lru_cache(maxsize=128)
def token(size: int, thing: str) -> Sprite:
    """A bullet, a jeep, a duct, a page, the key, the amulet, a weapon, or else a pack of gear."""
    pen = Pen(size)
    _TOKENS.get(thing, _pack)(pen)
    return pen.sprite()


def _bullet(pen: Pen) -> None:
    pen.oval((30, 3, 70, 80), ORANGE, width=6)
    pen.box((28, 40, 72, 96), YELLOW, width=6, radius=4)


def _page(pen: Pen) -> None:
    pen.shape([(18, 6), (66, 6), (84, 24), (84, 94), (62, 88), (40, 95), (18, 89)], BONE, width=5)
    pen.line([(51, 26), (66, 72), (29, 44), (73, 44), (36, 72), (51, 26)], BLOOD, 5)


def _key(pen: Pen) -> None:
    for stroke in ([(64, 64), (54, 76)], [(84, 82), (73, 93)], [(36, 36), (86, 82)]):
        pen.limb(stroke, YELLOW, 11)
    pen.oval((4, 4, 56, 56), YELLOW, width=4)
    pen.disc(29, 29, 10, PURPLE, INK)


def _amulet(pen: Pen) -> None:
    pen.limb([(20, 8), (50, 44), (80, 8)], YELLOW, 6)
    pen.oval((18, 32, 82, 96), YELLOW, width=4)
    pen.shape([(50, 41), (70, 64), (50, 87), (30, 64)], PURPLE, width=4)


def _weapon(pen: Pen) -> None:
    pen.line([(52, 36), (58, 18), (74, 16)], BONE, 5)
    for left in (18, 58, 38):
        pen.box((left, 32, left + 24, 96), RED, width=4, radius=6)
    pen.box((16, 56, 84, 70), SAND, width=4)
    pen.disc(80, 15, 12, ORANGE, INK)
    pen.disc(80, 15, 5, YELLOW)


def _jeep(pen: Pen) -> None:
    pen.shape([(4, 70), (4, 42), (52, 42), (56, 20), (66, 42), (96, 46), (96, 70)], GRASS, width=5)
    for x in (26, 74):
        pen.disc(x, 72, 16, INK)
        pen.disc(x, 72, 7, MIST)


def _duct(pen: Pen) -> None:
    pen.box((8, 8, 92, 92), MIST, width=5, radius=8)
    for y in (30, 50, 70):
        pen.line([(24, y), (76, y)], SLATE, 9)


def _pack(pen: Pen) -> None:
    pen.arc((32, 8, 68, 48), 180, 360, TEAL, 8)
    pen.box((12, 26, 88, 92), WOOD, width=5, radius=14)
    pen.box((30, 54, 70, 82), lighter(WOOD), width=4, radius=6)


_TOKENS: dict[str, Callable[[Pen], None]] = {
    "bullet": _bullet,
    "page": _page,
    "key": _key,
    "amulet": _amulet,
    "weapon": _weapon,
    "jeep": _jeep,
    "duct": _duct,
}
