"""Figures for a Horde's creatures that are not Zombies. Shape goes by type, and paint by colour."""

from games.horde.cards import Card
from rendering.pen import Pen
from rendering.theme import (
    BLOOD,
    BONE,
    GRASS,
    INK,
    MIST,
    PURPLE,
    RED,
    SAND,
    SKY,
    SLATE,
    STONE,
    WOOD,
    YELLOW,
    Colour,
    darker,
)

_PAINTS = {"W": BONE, "U": SKY, "B": PURPLE, "R": RED, "G": GRASS, "": STONE}
_FOLK = ("human", "soldier", "knight", "warrior", "elf", "goblin", "vampire", "wizard", "giant", "angel")


def draw_creature(pen: Pen, card: Card) -> None:
    paint = _PAINTS.get(card.colours, YELLOW)  # gold, for several
    if card.is_a("sliver"):
        _sliver(pen, paint)
    elif card.is_a("eldrazi"):
        _eldrazi(pen, paint)
    elif any(map(card.is_a, _FOLK)):
        _warrior(pen, paint)
    else:
        _beast(pen, paint)


def wings(pen: Pen) -> None:
    """Behind whatever is drawn next."""
    for side in (-1, 1):
        edge = ((12, 62), (30, 22), (49, 8), (48, 44), (40, 40), (40, 62), (30, 56), (26, 74))
        pen.shape([(50 + side * x, y) for x, y in edge], MIST)


def _sliver(pen: Pen, paint: Colour) -> None:
    pen.limb([(52, 62), (66, 80), (90, 72)], darker(paint), 7)
    pen.limb([(52, 62), (54, 88), (80, 93)], darker(paint), 7)
    pen.limb([(50, 34), (60, 48), (52, 64)], paint, 17)
    pen.limb([(50, 52), (30, 56)], paint, 8)
    pen.shape([(32, 50), (16, 58), (10, 88), (24, 68), (34, 61)], BONE)
    pen.shape([(8, 36), (42, 14), (90, 4), (68, 32), (44, 40)], paint)
    pen.line([(34, 28), (70, 15)], darker(paint, 2), 3)


def _eldrazi(pen: Pen, paint: Colour) -> None:
    for start, bend, tip in ((34, 16, 8), (44, 36, 32), (56, 64, 66), (66, 84, 92)):
        pen.limb([(start, 52), (bend, 70), ((start + tip) / 2, 82), (tip, 92)], BLOOD, 7)
    pen.oval((18, 22, 82, 64), paint)
    pen.shape([(50, 3), (68, 20), (62, 50), (50, 60), (38, 50), (32, 20)], BONE)
    pen.line([(50, 14), (50, 48)], SLATE, 4)


def _warrior(pen: Pen, paint: Colour) -> None:
    pen.limb([(84, 94), (84, 24)], WOOD, 4)
    pen.shape([(84, 3), (92, 26), (76, 26)], MIST)
    pen.box((26, 56, 72, 95), paint, radius=14)
    pen.oval((27, 14, 71, 62), SAND)
    pen.slice((25, 8, 73, 56), 180, 360, MIST)
    for x in (40, 58):
        pen.disc(x, 41, 3, INK)
    pen.line([(43, 52), (55, 52)], INK, 3)
    pen.shape([(8, 58), (40, 58), (40, 80), (24, 95), (8, 80)], darker(paint))


def _beast(pen: Pen, paint: Colour) -> None:
    for side in (-1, 1):
        pen.shape([(50 + side * x, y) for x, y in ((14, 28), (32, 6), (34, 40))], BONE)
        pen.limb([(50 + side * 18, 72), (50 + side * 22, 90)], darker(paint), 13)
    pen.oval((16, 20, 84, 82), paint)
    for x in (37, 63):
        pen.disc(x, 44, 7, YELLOW, INK)
        pen.disc(x, 44, 2.5, INK)
    pen.box((34, 60, 66, 72), darker(BLOOD, 2), radius=5)
    for x in (41, 59):
        pen.shape([(x - 4, 60), (x, 71), (x + 4, 60)], BONE, width=1.5)
