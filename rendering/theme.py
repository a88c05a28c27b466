"""The colours and the type that every picture shares."""

from functools import lru_cache
from typing import NamedTuple

import fontpkg
from PIL import ImageFont

from games.dials import Rank
from games.i18n import mark

Colour = tuple[int, int, int]

WIDTH = 720  # twice a phone's 360 px
SMALL, BODY, LARGE = 24, 30, 42  # type sizes; SMALL is 12 px on a phone
FIGURE = 58  # the least for a figure on a map, which is 24 px in a chat on a 390 px phone

INK = (14, 13, 22)
NIGHT = (27, 27, 44)
DUSK = (40, 41, 64)
SLATE = (59, 61, 88)
STONE = (104, 108, 134)
MIST = (168, 173, 196)
BONE = (243, 237, 218)
WHITE = (255, 255, 255)
PINE = (30, 54, 47)
MOSS = (47, 80, 58)
GRASS = (78, 118, 70)
ROT = (140, 186, 108)
SLIME = (184, 232, 92)
SOIL = (62, 45, 40)
WOOD = (118, 82, 56)
SAND = (196, 168, 120)
FLESH = (240, 190, 152)
BRAIN = (240, 142, 164)
BLOOD = (142, 30, 44)
RED = (228, 62, 62)
ORANGE = (247, 144, 42)
YELLOW = (250, 214, 72)
TEAL = (56, 178, 168)
WATER = (34, 72, 112)
BLUE = (66, 132, 236)
SKY = (150, 206, 246)
PLUM = (84, 50, 112)
PURPLE = (164, 108, 232)

# Every PNG uses one palette, made of these and their blends. Another colour turns into the nearest of them.
COLOURS = (
    *(INK, NIGHT, DUSK, SLATE, STONE, MIST, BONE, WHITE, PINE, MOSS, GRASS, ROT, SLIME, SOIL, WOOD),
    *(SAND, FLESH, BRAIN, BLOOD, RED, ORANGE, YELLOW, TEAL, WATER, BLUE, SKY, PLUM, PURPLE),
)

RANK_COLOURS = {Rank.ROOKIE: YELLOW, Rank.EXPERIENCED: BLUE, Rank.VETERAN: RED, Rank.UNIQUE: MIST}


class Side(NamedTuple):
    """A player's colour, with a shape for those who cannot tell colours apart and an emoji to match."""

    name: str  # show it with `tr`
    colour: Colour
    round: bool
    emoji: str


SIDES = (Side(mark("Orange"), ORANGE, True, "🟠"), Side(mark("Purple"), PURPLE, False, "🟪"))


def blend(colour: Colour, other: Colour, share: float) -> Colour:
    """The colour that is `share` of the way to the other, from 0 to 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


@lru_cache(maxsize=512)
def darker(colour: Colour, steps: int = 1) -> Colour:
    """A shade that is in the palette, for `steps` from 1 to 4."""
    return blend(colour, INK, steps / 5)


def lighter(colour: Colour, steps: int = 1) -> Colour:
    """A tint that is in the palette, for `steps` of 1 or 2."""
    return blend(colour, BONE, steps / 3)


@lru_cache(maxsize=64)
def font(size: int, bold: bool = True) -> ImageFont.FreeTypeFont:
    """The one typeface, at a size in pixels."""
    path = fontpkg.path("Atkinson Hyperlegible", weight=700 if bold else 400)  # untranslated
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
