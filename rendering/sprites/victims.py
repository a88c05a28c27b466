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
    "Astronaut": (WHITE, SOIL, ("bubble",)),
    "Pirate": (BLOOD, INK, ("band", "patch")),
    "Princess": (BRAIN, YELLOW, ("crown",)),
    "Viking": (WOOD, ORANGE, ("helmet", "horns")),
    "Chef": (WHITE, SOIL, ("toque",)),
    "Magician": (RED, INK, ("hat", "tie")),
    "Angel": (WHITE, YELLOW, ("halo",)),
    "Burglar": (MIST, INK, ("mask", "cap")),
    "Clown": (YELLOW, TEAL, ("cone", "nose")),
    "Knight": (BLUE, SOIL, ("helmet",)),
    "Rock Star": (INK, PURPLE, ("spikes",)),
    "Diver": (ORANGE, INK, ("bubble", "glasses")),
    "Wizard": (BLUE, WHITE, ("cone",)),
    "Cowboy": (WOOD, WOOD, ("hat", "tie")),
    "Emperor": (PURPLE, MIST, ("crown",)),
    "Ninja": (INK, INK, ("mask", "band")),
    "Baker": (SAND, ORANGE, ("toque", "glasses")),
    "Pilot": (WOOD, SOIL, ("helmet", "glasses")),
    "Elf": (GRASS, YELLOW, ("cone",)),
    "Wrestler": (RED, YELLOW, ("mask", "spikes")),
    "Captain": (BLUE, WHITE, ("cap", "patch")),
    "Beekeeper": (YELLOW, SAND, ("hat", "bubble")),
    "Jester": (PURPLE, RED, ("horns", "nose")),
    "Spy": (SAND, SOIL, ("hat", "mask")),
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
    if "mask" in wears:
        pen.box((24, 36, 76, 54), shirt if shirt == RED else INK, radius=8)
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
    _costume(pen, wears, shirt, hair)
    return pen.sprite()


def _costume(pen: Pen, wears: tuple[str, ...], shirt: Colour, hair: Colour) -> None:
    """What only rare victims wear."""
    if "horns" in wears:
        for base, tip in ((30, 10), (70, 90)):
            pen.shape([(base, 18), (base, 32), (tip, 22), (tip, 3)], BONE)
    for thing, (points, colour) in {
        "crown": ([(29, 27), (26, 4), (39, 15), (50, 2), (61, 15), (74, 4), (71, 27)], YELLOW),
        "cone": ([(22, 31), (54, 2), (78, 31)], shirt),
        "spikes": (
            [(25, 32), (18, 10), (36, 17), (42, 2), (52, 15), (66, 3), (66, 18), (83, 13), (75, 32)],
            hair,
        ),
        "toque": ([(31, 29), (22, 12), (36, 3), (64, 3), (78, 12), (69, 29)], WHITE),
        "tie": ([(38, 74), (62, 88), (62, 74), (38, 88)], WHITE),
    }.items():
        if thing in wears:
            pen.shape(points, colour)
    if "helmet" in wears:
        pen.slice((23, 9, 77, 59), 180, 360, MIST)
    if "halo" in wears:
        pen.oval((28, 2, 72, 14), None, YELLOW, 4)
    if "patch" in wears:
        pen.disc(60.5, 45, 8.5, INK)
    if "nose" in wears:
        pen.disc(50, 52, 6, RED, INK)
    if "bubble" in wears:
        pen.oval((13, 5, 87, 80), None, SKY, 5)


@lru_cache(maxsize=16)
def face_down(size: int, colour: Colour = BLOOD) -> Sprite:
    pen = Pen(size)
    pen.oval((2, 2, 98, 98), colour, width=5)
    pen.oval((13, 13, 87, 87), None, lighter(colour), 3)
    pen.text(50, 51, "?", 62, BONE)
    return pen.sprite()
