"""Soldiers, Ubers, their machines and the Hougan himself."""

from functools import lru_cache

from rendering.pen import Pen, Sprite
from rendering.sprites.zombies import draw_zombie
from rendering.theme import (
    BLOOD,
    BLUE,
    BONE,
    BRAIN,
    FLESH,
    GRASS,
    INK,
    MIST,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    SLATE,
    SLIME,
    STONE,
    TEAL,
    WHITE,
    Colour,
    Side,
    lighter,
)

TEAMS = (  # players go by their numbers, so these names are never shown
    Side("blue", BLUE, False, "🟦"),
    Side("orange", ORANGE, False, "🟧"),
    Side("green", TEAL, False, "🟩"),
    Side("purple", PURPLE, False, "🟪"),
)


@lru_cache(maxsize=32)
def soldier(size: int, vest: Colour, number: str = "") -> Sprite:
    """Stands for a whole squad. In a team, the vest bears its player's number."""
    pen = Pen(size)
    pen.limb([(84, 84), (90, 26)], SLATE, 6)
    pen.box((14, 44, 82, 99), vest, width=4, radius=17)
    pen.oval((28, 8, 68, 51), FLESH, width=4)
    pen.slice((24, 1, 72, 47), 180, 360, GRASS)
    pen.line([(22, 24), (74, 24)], width=5)
    for x in (40, 56):
        pen.disc(x, 33, 3.4, INK)
    pen.text(48, 74, number, 48, INK)
    return pen.sprite()


@lru_cache(maxsize=16)
def uber(size: int) -> Sprite:
    """Red and horned, so that colour is not needed to tell it from a Regular."""
    pen = Pen(size)
    for root, tip in ((30, 8), (70, 92)):
        pen.shape([(root, 34), (tip, 24), (tip, 3), (root, 16)], BONE)
    draw_zombie(pen, shirt=BLOOD, skin=lighter(RED))
    return pen.sprite()


@lru_cache(maxsize=32)
def horns(size: int, text: str = "") -> Sprite:
    """A horned badge, for how many of a horde are Ubers."""
    pen = Pen(size)
    for root, tip in ((34, 4), (66, 96)):
        pen.shape([(root, 56), (tip, 38), (tip, 3), (root, 26)], BONE, width=4)
    pen.oval((12, 20, 88, 98), BLOOD, width=4)
    pen.text(50, 60, text, 68, WHITE)
    return pen.sprite()


@lru_cache(maxsize=16)
def tank(size: int, text: str = "") -> Sprite:
    pen = Pen(size)
    pen.limb([(50, 36), (93, 30)], lighter(GRASS), 7)
    pen.box((24, 24, 64, 54), lighter(GRASS), width=4, radius=12)
    pen.box((8, 44, 86, 66), lighter(GRASS), width=4, radius=8)
    pen.box((3, 60, 91, 86), SLATE, width=4, radius=12)
    for x in (19, 38, 57, 76):
        pen.disc(x, 73, 6, MIST)
    if text:
        pen.disc(47, 62, 30, INK)
        pen.text(47, 62, text, 62, WHITE)
    return pen.sprite()


@lru_cache(maxsize=32)
def shield(size: int, text: str) -> Sprite:
    pen = Pen(size)
    pen.shape([(50, 5), (90, 16), (86, 62), (50, 95), (14, 62), (10, 16)], SKY, width=7)
    pen.text(50, 47, text, 66, INK)
    return pen.sprite()


@lru_cache(maxsize=16)
def aircraft(size: int, colour: Colour) -> Sprite:
    pen = Pen(size)
    pen.limb([(34, 80), (80, 80)], MIST, 3)
    pen.limb([(44, 52), (9, 46), (7, 34)], colour, 8)
    pen.limb([(60, 40), (60, 22)], MIST, 4)
    pen.oval((32, 32, 94, 76), colour, width=4)
    pen.oval((66, 39, 88, 58), WHITE)
    pen.limb([(24, 21), (95, 21)], BONE, 4)
    return pen.sprite()


@lru_cache(maxsize=4)
def chemist(size: int) -> Sprite:
    """The Hougan, with his hands up."""
    pen = Pen(size)
    for shoulder, elbow, hand in (((34, 66), (15, 62), (13, 38)), ((66, 66), (85, 62), (87, 38))):
        pen.limb([shoulder, elbow, hand], WHITE, 9)
        pen.disc(hand[0], hand[1] - 5, 7, BRAIN, INK)
    pen.shape([(31, 58), (69, 58), (75, 98), (25, 98)], WHITE)
    pen.line([(50, 62), (50, 97)])
    pen.oval((28, 8, 72, 58), STONE)
    for x in (40, 60):
        pen.disc(x, 29, 9, SLIME, INK)
        pen.disc(x + (x - 50) * 0.6, 53, 8, SLATE, INK)
    pen.disc(50, 49, 9, MIST, INK)
    return pen.sprite()
