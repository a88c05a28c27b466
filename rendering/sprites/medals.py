"""A medal for each achievement."""

from collections.abc import Callable
from functools import lru_cache, partial

from PIL import Image

from games.feats import Feat
from rendering.pen import Pen, Sprite
from rendering.sprites.haunts import coffin
from rendering.sprites.monsters import monster
from rendering.sprites.party import crown, spade, tick
from rendering.sprites.props import badge, brain, die, headstone, heart, hourglass, skull
from rendering.sprites.signs import sorcerer, token, trooper
from rendering.sprites.victims import victim
from rendering.sprites.zombies import zombie
from rendering.theme import (
    BLOOD,
    BONE,
    MIST,
    MOSS,
    ORANGE,
    PINE,
    PLUM,
    RED,
    SKY,
    WATER,
    YELLOW,
    Colour,
    darker,
)


def _cup(size: int) -> Sprite:
    pen = Pen(size)
    for left in (6, 60):
        pen.oval((left, 18, left + 34, 52), None, YELLOW, 7)
    pen.shape(
        [(24, 10), (76, 10), (70, 48), (56, 62), (56, 78), (72, 90), (28, 90), (44, 78), (44, 62), (30, 48)],
        YELLOW,
    )
    return pen.sprite()


def _flame(size: int) -> Sprite:
    pen = Pen(size)
    pen.shape(
        [(52, 4), (66, 34), (78, 24), (86, 64), (70, 92), (30, 92), (14, 64), (28, 30), (36, 44)], ORANGE
    )
    pen.shape([(50, 46), (66, 74), (58, 90), (42, 90), (34, 74)], YELLOW, None)
    return pen.sprite()


def _moon(size: int) -> Sprite:
    pen = Pen(size)
    pen.disc(50, 50, 42, BONE)
    pen.disc(70, 40, 34, WATER)
    return pen.sprite()


_FACES: dict[Feat, tuple[Colour, Callable[[int], Sprite]]] = {
    Feat.FIRST_BLOOD: (BLOOD, zombie),
    Feat.HOT_STREAK: (BLOOD, _flame),
    Feat.GIANT_KILLER: (BLOOD, partial(monster, kind="Werewolf")),  # untranslated
    Feat.CLEAN_SWEEP: (BLOOD, tick),
    Feat.GRAVE_ROBBER: (BLOOD, spade),
    Feat.MIND_READER: (BLOOD, partial(brain, colour=SKY)),
    Feat.GLUTTON: (BLOOD, partial(die, face=6)),
    Feat.BRAINIAC: (BLOOD, brain),
    Feat.UNBITTEN: (MOSS, trooper),
    Feat.NIGHTMARE: (MOSS, skull),
    Feat.UNTOUCHABLE: (MOSS, partial(heart, colour=RED)),
    Feat.GRIM_REAPER: (MOSS, coffin),
    Feat.PROPHET: (MOSS, sorcerer),
    Feat.HORDEBREAKER: (MOSS, partial(headstone, colour=MIST)),
    Feat.PARTY_ANIMAL: (PLUM, partial(victim, name="Clown")),  # untranslated
    Feat.NIGHT_KING: (WATER, _moon),
    Feat.CUP_WINNER: (PLUM, _cup),
    Feat.CHAMPION: (PLUM, crown),
    Feat.UNDER_PAR: (WATER, hourglass),
    Feat.TOP_OF_THE_DAY: (WATER, partial(badge, text="1", fill=YELLOW)),
    Feat.FULL_WEEK: (WATER, partial(badge, text="7", fill=SKY)),
    Feat.RARE_FIND: (PLUM, partial(token, thing="amulet")),
}


@lru_cache(maxsize=64)
def medal(size: int, feat: Feat, *, held: bool) -> Sprite:
    """One that is yet to be won shows only its shadow."""
    ground, draw = _FACES[feat]
    pen, face = Pen(size), draw(round(0.66 * size))
    pen.oval((2, 2, 98, 98), ground if held else darker(PINE, 2), YELLOW if held else MOSS, 6 if held else 3)
    if not held:
        face = Image.composite(Image.new("RGBA", face.size, MOSS), Image.new("RGBA", face.size), face)
    sprite, corner = pen.sprite(), (size - face.width) // 2
    sprite.alpha_composite(face, (corner, corner))
    return sprite
