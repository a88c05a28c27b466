"""Victims: the living, and frightened."""

from functools import lru_cache

from games.victims import CAST, HOBBY_GAMER
from rendering.pen import Pen, Sprite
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
    PLUM,
    PURPLE,
    RED,
    SAND,
    SKY,
    SOIL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    darker,
    lighter,
)

# Shirt, hair, and what they wear.
_LOOKS: dict[str, tuple[Colour, Colour, tuple[str, ...]]] = {
    "Granny": (PURPLE, MIST, ("bun", "glasses")),
    "Professor": (WOOD, WHITE, ("glasses",)),
    "Mayor": (BLOOD, INK, ("hat",)),
    "Tourist": (TEAL, YELLOW, ("hat",)),
    "Librarian": (GRASS, SOIL, ("bun", "glasses")),
    "Plumber": (BLUE, SOIL, ("cap",)),
    "Babysitter": (BRAIN, ORANGE, ("bun",)),
    "Busker": (ORANGE, PLUM, ()),
    "Farmer": (RED, SAND, ("hat",)),
    "Courier": (YELLOW, INK, ("cap",)),
    "Jogger": (SKY, SOIL, ("band",)),
    "Skater": (PLUM, YELLOW, ("cap",)),
    HOBBY_GAMER.name: (GRASS, ORANGE, ("band", "glasses")),
}
_SKINS = (FLESH, darker(FLESH), lighter(WOOD))


@lru_cache(maxsize=128)
def victim(size: int, name: str = CAST[0].name) -> Sprite:
    shirt, hair, wears = _LOOKS[name]
    skin = _SKINS[list(_LOOKS).index(name) % len(_SKINS)]
    pen = Pen(size)
    pen.slice((18, 66, 82, 128), 180, 360, shirt)
    if "bun" in wears:
        pen.disc(50, 13, 11, hair, INK)
    pen.oval((25, 16, 75, 73), skin)
    pen.slice((24, 14, 76, 62), 192, 348, hair)
    for x in (39.5, 60.5):
        if "glasses" in wears:
            pen.disc(x, 45, 10.5, SKY, INK)
        pen.disc(x, 45, 6.4, WHITE, None if "glasses" in wears else INK)
        pen.disc(x, 45, 2.2, INK)
    pen.oval((44, 55, 56, 68), darker(BLOOD, 2))
    for elbow, hand in (((20, 86), (27, 62)), ((80, 86), (73, 62))):
        pen.limb([elbow, hand], shirt, 9)
        pen.disc(*hand, 7.5, skin, INK)
    if "hat" in wears:
        pen.box((31, 4, 69, 28), hair, darker(hair, 3) if hair != INK else MIST, radius=6)
        pen.limb([(19, 28), (81, 28)], shirt, 4)
    if "cap" in wears:
        pen.slice((24, 11, 76, 51), 180, 360, shirt)
        pen.limb([(27, 31), (87, 31)], darker(shirt), 4)
    if "band" in wears:
        pen.limb([(28, 31), (72, 31)], RED, 5)
    return pen.sprite()


@lru_cache(maxsize=16)
def face_down(size: int, colour: Colour = BLOOD) -> Sprite:
    pen = Pen(size)
    pen.oval((2, 2, 98, 98), colour, width=5)
    pen.oval((13, 13, 87, 87), None, lighter(colour), 3)
    pen.text(50, 51, "?", 62, BONE)
    return pen.sprite()
