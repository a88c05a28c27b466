"""A figure for each of the Horde's cards."""

from collections.abc import Callable
from functools import lru_cache

from games.horde.abilities import Keyword
from games.horde.cards import Card, Kind
from games.horde.custom import card_of
from rendering.pen import Pen, Sprite
from rendering.sprites.creatures import draw_creature, wings
from rendering.sprites.zombies import draw_zombie
from rendering.theme import (
    BLOOD,
    BONE,
    BRAIN,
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
    SOIL,
    STONE,
    TEAL,
    WATER,
    WOOD,
    YELLOW,
    Colour,
    darker,
)

_Look = tuple[Colour, Colour, Callable[[Pen, Colour], None] | None]  # shirt, skin and gear


@lru_cache(maxsize=128)
def figure(size: int, card: str) -> Sprite:
    pen, facts = Pen(size), card_of(card)
    if Keyword.FLYING in facts.keywords and facts.is_creature:
        wings(pen)
    if facts.unanswered:
        _unknown(pen)
    elif facts.kind in _THINGS:
        _THINGS[facts.kind](pen)
    elif card == "rotting-fensnake" or (facts.is_zombie and facts.is_a("wurm")):
        _snake(pen)
    elif facts.is_zombie or card in _LOOKS:
        shirt, skin, gear = _LOOKS.get(card) or _look_of(facts)
        draw_zombie(pen, shirt=shirt, skin=skin)
        if gear:
            gear(pen, shirt)
    else:
        draw_creature(pen, facts)
    return pen.sprite()


def _look_of(card: Card) -> _Look:
    """Its gear goes by its types, and its colours by its name, so that neighbours seldom look alike."""
    if not card.types and card.kind is Kind.TOKEN:
        return STONE, ROT, None
    number = sum(card.name.encode())
    gear = next((gear for among, gear in _GEAR.items() if card.is_a(among)), None)
    return _SHIRTS[number % len(_SHIRTS)], _SKINS[number % len(_SKINS)], gear


@lru_cache(maxsize=4)
def library(size: int) -> Sprite:
    pen = Pen(size)
    for step in (0, 8, 16):
        pen.box((14 + step, 22 - step, 70 + step, 94 - step), PLUM, BONE, 3.5, radius=7)
    pen.disc(58, 42, 13, SLIME)
    pen.disc(63, 38, 11, PLUM)
    return pen.sprite()


def _moon(pen: Pen) -> None:
    pen.disc(50, 48, 38, RED, INK)
    for x, y, radius in ((36, 34, 8), (64, 44, 11), (44, 60, 6)):
        pen.disc(x, y, radius, darker(RED))
    pen.limb([(10, 76), (58, 76)], STONE, 9)
    pen.limb([(40, 86), (90, 86)], MIST, 8)


def _relic(pen: Pen) -> None:
    pen.box((26, 80, 74, 94), STONE, radius=4)
    pen.shape([(50, 6), (78, 40), (50, 82), (22, 40)], SKY)
    pen.shape([(50, 6), (61, 40), (50, 82), (39, 40)], MIST, width=2)


def _unknown(pen: Pen) -> None:
    pen.box((20, 6, 80, 94), PLUM, BONE, 3.5, radius=8)
    pen.text(50, 50, "?", 60, YELLOW)


def _flame(pen: Pen) -> None:
    pen.shape([(18, 66), (22, 30), (37, 42), (50, 4), (64, 38), (79, 22), (82, 66)], PURPLE)
    pen.slice((18, 36, 82, 96), 0, 180, PURPLE)
    pen.box((21, 60, 79, 70), PURPLE, None)
    pen.box((40, 68, 60, 86), BONE, radius=4)
    pen.oval((32, 44, 68, 78), BONE)
    for x in (43, 57):
        pen.disc(x, 62, 5, INK)


def _snake(pen: Pen) -> None:
    pen.limb([(92, 72), (80, 87), (28, 88), (16, 76), (30, 65), (60, 64), (70, 48), (56, 28)], GRASS, 14)
    for x in (36, 46, 56):
        pen.line([(x, 83), (x + 2, 92)], BONE, 3.5)
    pen.line([(24, 32), (10, 40), (4, 37)], RED, 3)
    pen.oval((18, 8, 68, 42), ROT)
    pen.shape([(29, 36), (33, 50), (38, 38)], BONE, width=1.8)
    pen.disc(42, 21, 7, YELLOW, INK)
    pen.disc(41, 21, 2, INK)


def _crown(pen: Pen, _colour: Colour) -> None:
    pen.shape([(25, 27), (21, 4), (37, 14), (50, 2), (63, 14), (79, 4), (75, 27)], YELLOW)
    pen.disc(50, 19, 3.6, RED)


def _horns(pen: Pen, _colour: Colour) -> None:
    for side in (-1, 1):
        pen.shape([(50 + side * x, y) for x, y in ((17, 19), (29, 14), (36, 2), (39, 20), (25, 32))], BONE)


def _hood(pen: Pen, colour: Colour) -> None:
    outside = [(19, 60), (18, 26), (34, 7), (58, 1), (78, 14), (82, 30), (81, 60)]
    pen.shape([*outside, (73, 34), (50, 22), (27, 34)], colour)


def _helmet(pen: Pen, _colour: Colour) -> None:
    pen.slice((21, 5, 79, 53), 180, 360, MIST)
    pen.box((46.5, 3, 53.5, 38), STONE, radius=2)


def _maggots(pen: Pen, _colour: Colour) -> None:
    for x, y in ((26, 16), (40, 82), (70, 50), (58, 88)):
        pen.limb([(x, y), (x + 4, y - 5), (x + 9, y - 2)], BONE, 3.6)


def _second_head(pen: Pen, _colour: Colour) -> None:
    pen.oval((2, 14, 34, 50), ROT)
    for x in (12, 24):
        pen.disc(x, 29, 5, BONE, INK)
    pen.line([(12, 41), (24, 40)], darker(BLOOD, 2), 4)


_THINGS = {Kind.ENCHANTMENT: _moon, Kind.PERMANENT: _relic, Kind.SORCERY: _flame}
_SHIRTS = (BLOOD, PLUM, SOIL, TEAL, WATER, WOOD, SLATE)
_SKINS = (ROT, MIST, SLIME, SAND, BONE)
_GEAR = {
    "knight": _helmet,
    "warrior": _helmet,
    "cleric": _hood,
    "wizard": _hood,
    "spirit": _hood,
    "beast": _horns,
    "elephant": _horns,
    "dog": _horns,
    "horror": _maggots,
    "plant": _maggots,
    "rat": _maggots,
}
_LOOKS: dict[str, _Look] = {
    "zombie-giant": (SOIL, GRASS, _horns),
    "cackling-fiend": (RED, SLIME, _horns),
    "cemetery-reaper": (PLUM, BONE, _hood),
    "death-baron": (BLOOD, MIST, _crown),
    "diregraf-captain": (WATER, SKY, _crown),
    "fleshbag-marauder": (WOOD, BRAIN, None),
    "ghoulraiser": (WOOD, ROT, _hood),
    "grave-titan": (SLATE, BONE, _horns),
    "gray-merchant-of-asphodel": (STONE, MIST, _hood),
    "infectious-horror": (BLOOD, SLIME, _maggots),
    "maalfeld-twins": (ORANGE, ROT, _second_head),
    "maggot-carrier": (SAND, ROT, _maggots),
    "nested-ghoul": (PLUM, SAND, _maggots),
    "noxious-ghoul": (TEAL, SLIME, None),
    "severed-legion": (BLOOD, ROT, _helmet),
    "soulless-one": (WATER, SKY, _hood),
    "twisted-abomination": (PLUM, PURPLE, _horns),
    "unbreathing-horde": (WATER, ROT, _second_head),
    "undead-warchief": (SOIL, ROT, _crown),
    "vengeful-dead": (RED, MIST, _helmet),
    "viscera-dragger": (BLOOD, SAND, None),
    "walking-dead": (SAND, MIST, None),
    "erebos-god-of-the-dead": (INK, STONE, _horns),
    "mikaeus-the-unhallowed": (INK, BONE, _crown),
    "sedris-the-traitor-king": (RED, SKY, _crown),
    "sutured-ghoul": (BLOOD, BRAIN, _second_head),
}
