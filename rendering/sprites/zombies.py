"""Zombies, from the waist up with their arms out."""

from collections.abc import Callable
from functools import lru_cache

from rendering.pen import Pen, Sprite
from rendering.theme import (
    BLOOD,
    BLUE,
    BONE,
    BRAIN,
    INK,
    MIST,
    ORANGE,
    RED,
    ROT,
    SKY,
    SOIL,
    STONE,
    TEAL,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    Side,
    darker,
)

ORDINARY = "Shambler"  # untranslated: a key of `_KINDS`


@lru_cache(maxsize=256)
def zombie(size: int, kind: str = ORDINARY, shirt: Colour | None = None, skin: Colour = ROT) -> Sprite:
    pen = Pen(size)
    draw_zombie(pen, kind, shirt, skin)
    return pen.sprite()


def draw_zombie(pen: Pen, kind: str = ORDINARY, shirt: Colour | None = None, skin: Colour = ROT) -> None:
    own_shirt, headgear = _KINDS[kind]
    if kind == "Bride":
        pen.shape([(32, 14), (68, 14), (86, 66), (74, 61), (68, 70), (30, 70), (24, 61), (14, 66)], MIST)
    _body(pen, shirt or own_shirt, skin)
    _face(pen, skin)
    headgear(pen)


@lru_cache(maxsize=128)
def piece(size: int, side: Side, kind: str = ORDINARY) -> Sprite:
    """A player's zombie, on a plate of that side's colour and shape."""
    sprite = plate(size, side).copy()
    figure = zombie(round(size * 0.8), kind, darker(side.colour, 3))
    sprite.alpha_composite(figure, ((size - figure.width) // 2, round(size * 0.07)))
    return sprite


@lru_cache(maxsize=32)
def plate(size: int, side: Side) -> Sprite:
    pen = Pen(size)
    if side.round:
        pen.oval((1, 1, 99, 99), side.colour)
    else:
        pen.box((4, 4, 96, 96), side.colour, radius=10)
    return pen.sprite()


def _body(pen: Pen, shirt: Colour, skin: Colour) -> None:
    hem = [(71, 96), (63, 90), (57, 97), (49, 91), (41, 97), (35, 91), (29, 96)]
    pen.shape([(32, 64), (68, 64), *hem], shirt)
    pen.shape([(55, 76), (63, 78), (60, 86), (54, 83)], darker(skin), None)
    for shoulder, elbow, hand in (((33, 71), (20, 78), (13, 64)), ((67, 71), (81, 74), (87, 58))):
        pen.limb([elbow, hand], skin, 7)
        pen.limb([shoulder, elbow], shirt, 9)
        x, y = hand
        fingers = [[(x, y), (x + spread, y - 9 + abs(spread) / 2)] for spread in (-6.5, 0, 6.5)]
        for colour, width in ((INK, 8.4), (skin, 3.8)):
            for finger in fingers:
                pen.line(finger, colour, width)
        pen.disc(x, y + 1, 4.4, skin)


def _face(pen: Pen, skin: Colour) -> None:
    pen.box((33, 42, 68, 73), skin, radius=11)
    pen.oval((23, 12, 77, 63), skin)
    pen.box((35.6, 48, 65.4, 69), skin, None, radius=9)
    pen.disc(39, 40, 11, darker(skin, 2))
    pen.disc(62, 41, 8.5, darker(skin, 2))
    pen.disc(39, 39, 8.6, BONE, INK)
    pen.disc(62, 40, 6.4, YELLOW, INK)
    pen.disc(40.5, 40, 2.4, INK)
    pen.disc(61.5, 39.5, 1.6, INK)
    pen.shape([(51, 46), (48.5, 51), (53.5, 51)], INK, None)
    pen.shape([(39, 57), (61, 54.5), (60, 65), (42, 67)], darker(BLOOD, 2))
    for left, top in ((42.5, 57.4), (52, 56.4)):
        pen.box((left, top, left + 5, top + 4.6), BONE, None)
    pen.line([(58, 66), (58, 72)], RED, 2.8)


def _open_skull(pen: Pen) -> None:
    for x, y, radius in ((52, 15, 8.5), (70, 22, 7.5), (62, 15, 8.5)):
        pen.disc(x, y, radius, BRAIN, INK)
    pen.shape([(47, 17), (54, 11), (66, 12), (74, 23), (68, 26), (62, 22), (56, 25)], BRAIN, None)
    pen.line([(45, 18), (55, 26), (61, 22), (68, 28), (75, 26)])
    pen.arc((54, 12, 66, 22), 180, 340, darker(BRAIN, 2), 1.8)
    pen.line([(30, 27), (42, 21)], width=1.8)
    for stitch in ([(31.7, 23), (34.3, 28)], [(36.7, 20.4), (39.3, 25.6)]):
        pen.line(stitch, width=1.6)


def _police_cap(pen: Pen) -> None:
    pen.shape([(19, 14), (50, 3), (81, 14), (74, 25), (26, 25)], WATER)
    pen.slice((24, 16, 76, 33), 0, 180, INK)
    pen.disc(50, 15, 6, YELLOW, INK)


def _nurse_cap(pen: Pen) -> None:
    pen.slice((22, 11, 78, 52), 190, 350, ORANGE)
    pen.shape([(29, 4), (71, 4), (66, 24), (34, 24)], WHITE)
    pen.box((47.6, 7.5, 52.4, 21), TEAL, None)
    pen.box((43, 12, 57, 16.6), TEAL, None)


def _toque(pen: Pen) -> None:
    for x, y in ((31, 13), (69, 13), (50, 11)):
        pen.oval((x - 14, y - 10, x + 14, y + 10), WHITE)
    pen.box((28, 17, 72, 28), WHITE, radius=3)


def _hard_hat(pen: Pen) -> None:
    pen.slice((23, 4, 77, 48), 180, 360, ORANGE)
    pen.box((17, 22, 83, 30), ORANGE, radius=4)
    pen.disc(50, 15, 8, WHITE, INK)


def _garland(pen: Pen) -> None:
    pen.slice((22, 10, 78, 54), 188, 352, SOIL)
    for x, y in ((30, 19), (70, 19), (43, 12), (57, 12)):
        pen.disc(x, y, 7, BRAIN, INK)
        pen.disc(x, y, 2, WHITE)


_KINDS: dict[str, tuple[Colour, Callable[[Pen], None]]] = {
    ORDINARY: (STONE, _open_skull),
    "Cop": (BLUE, _police_cap),
    "Nurse": (SKY, _nurse_cap),
    "Chef": (BONE, _toque),
    "Miner": (WOOD, _hard_hat),
    "Bride": (WHITE, _garland),
}
