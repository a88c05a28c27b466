"""The monsters that are not zombies, from the waist up like them; and the minions."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from rendering.pen import Pen, Point, Sprite
from rendering.sprites.zombies import zombie
from rendering.theme import (
    BLOOD,
    BONE,
    FLESH,
    GRASS,
    INK,
    MIST,
    MOSS,
    NIGHT,
    ORANGE,
    PLUM,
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
    WHITE,
    WOOD,
    YELLOW,
    Colour,
    darker,
    lighter,
)


@lru_cache(maxsize=128)
def monster(size: int, kind: str) -> Sprite:
    """Any kind, zombies included."""
    if kind not in _KINDS:
        return zombie(size, kind)
    pen = Pen(size)
    _KINDS[kind](pen)
    return pen.sprite()


def _mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def _torso(pen: Pen, colour: Colour) -> None:
    pen.slice((16, 62, 84, 132), 180, 360, colour)


def _eyes(pen: Pen, y: float, colour: Colour, *, glare: bool = True) -> None:
    for x, inward in ((39, 1), (61, -1)):
        pen.disc(x, y, 6.5, colour, INK)
        pen.disc(x + inward, y, 2, INK)
        if glare:
            pen.line([(x - 8 * inward, y - 9), (x + 7 * inward, y - 4)], width=3.6)


def _fangs(pen: Pen, y: float) -> None:
    pen.slice((37, y - 9, 63, y + 9), 0, 180, darker(BLOOD, 2))
    for x in (43, 57):
        pen.shape([(x - 3.4, y), (x + 3.4, y), (x, y + 11)], WHITE, INK, 1.2)


def _vampire(pen: Pen, *, countess: bool = False) -> None:
    pen.shape(_mirrored([(34, 84), (18, 66), (4, 30), (34, 48)]), PLUM if countess else RED)
    if countess:
        pen.box((19, 8, 81, 80), RED, radius=26)
    _torso(pen, BLOOD if countess else NIGHT)
    pen.shape([(38, 66), (62, 66), (50, 94)], WHITE)
    pen.oval((25, 10, 75, 74), lighter(SKY, 2))
    hair = [(50, 31), (39, 20), (25, 36), (25, 20), (36, 8), (50, 5)]
    pen.shape(_mirrored(hair), RED if countess else INK)
    if countess:
        pen.shape([(34, 15), (31, 2), (42, 8), (50, 1), (58, 8), (69, 2), (66, 15)], YELLOW)
    _eyes(pen, 43, RED)
    _fangs(pen, 58)


def _werewolf(pen: Pen, fur: Colour = WOOD, eyes: Colour = YELLOW) -> None:
    _torso(pen, darker(fur))
    head = [(40, 18), (20, 2), (19, 32), (10, 48), (20, 50), (14, 63), (30, 66), (40, 82)]
    pen.shape(_mirrored(head), fur)
    for x in (25, 75):
        pen.shape([(x, 13), (x, 28), (x + (10 if x < 50 else -10), 22)], BLOOD, None)
    pen.oval((33, 45, 67, 78), lighter(fur, 2))
    _eyes(pen, 39, eyes)
    _fangs(pen, 65)
    pen.oval((42, 48, 58, 59), INK)


def _slasher(pen: Pen) -> None:
    _torso(pen, MOSS)
    pen.limb([(86, 84), (86, 50)], SOIL, 6)
    pen.box((76, 14, 98, 56), MIST, radius=3)
    pen.line([(94, 20), (94, 50)], RED, 4)
    pen.disc(86, 72, 7.5, FLESH, INK)
    pen.box((22, 8, 72, 74), BONE, radius=21)
    pen.shape([(47, 10), (70, 24), (70, 56), (60, 71), (47, 72)], RED, None)
    pen.box((22, 8, 72, 74), None, radius=21)
    for x in (36, 58):
        pen.disc(x, 36, 7.5, INK)
        pen.disc(x, 36, 2, WHITE)
    pen.line([(34, 58), (60, 58)])
    for x in (38, 47, 56):
        pen.line([(x, 53), (x, 63)], width=2.2)


def _witch(pen: Pen) -> None:
    pen.shape(_mirrored([(28, 36), (14, 78), (34, 72)]), STONE)
    _torso(pen, PLUM)
    pen.oval((27, 24, 73, 80), SLIME)
    _eyes(pen, 51, WHITE, glare=False)
    pen.shape([(50, 53), (61, 65), (47, 63)], GRASS)
    pen.arc((37, 56, 63, 74), 30, 150)
    pen.shape([(29, 36), (46, 6), (74, 2), (61, 13), (71, 36)], PLUM)
    pen.line([(35, 29), (66, 29)], YELLOW, 5)
    pen.oval((5, 31, 95, 44), PLUM)


def _wraith(pen: Pen) -> None:
    shroud = [(50, 3), (31, 12), (22, 40), (4, 48), (10, 68), (22, 64), (20, 96), (35, 84), (50, 97)]
    pen.shape(_mirrored(shroud), lighter(SKY))
    pen.oval((31, 18, 69, 66), NIGHT)
    for x in (41, 59):
        pen.oval((x - 5, 31, x + 5, 45), TEAL, None)
    pen.oval((45, 49, 55, 61), WATER, None)


def _hunter(pen: Pen) -> None:
    _torso(pen, SOIL)
    pen.oval((27, 18, 73, 72), FLESH)
    pen.slice((27, 36, 73, 76), 0, 180, RED)
    _eyes(pen, 45, WHITE)
    pen.box((30, 4, 70, 32), SAND, radius=9)
    pen.oval((6, 23, 94, 36), SAND)
    pen.limb([(18, 91), (34, 82), (66, 82), (82, 91)], MIST, 4)
    pen.limb([(50, 74), (50, 94)], WOOD, 6)


def _nun(pen: Pen) -> None:
    pen.shape(_mirrored([(50, 3), (30, 8), (19, 30), (10, 96)]), WATER)
    pen.slice((26, 42, 74, 90), 0, 180, WHITE)
    pen.oval((24, 14, 76, 76), WHITE)
    pen.oval((30, 28, 70, 72), darker(FLESH))
    _eyes(pen, 47, WHITE, glare=False)
    pen.line([(44, 62), (56, 62)])
    pen.limb([(82, 56), (82, 92)], YELLOW, 5)
    pen.limb([(71, 67), (93, 67)], YELLOW, 5)


def _harvester(pen: Pen) -> None:
    _torso(pen, WATER)
    pen.shape([(26, 68), (20, 84), (38, 78), (50, 90), (62, 78), (80, 84), (74, 68)], YELLOW)
    pen.limb([(90, 95), (90, 10)], WOOD, 4)
    pen.shape([(92, 4), (60, 2), (36, 14), (64, 12), (92, 17)], MIST)
    pen.oval((16, 18, 82, 76), ORANGE)
    for x in (36, 62):
        pen.shape([(x - 9, 47), (x + 9, 47), (x, 32)], INK, None)
    pen.shape([(28, 54), (39, 59), (49, 54), (59, 59), (70, 54), (62, 68), (49, 64), (36, 68)], INK, None)


def _bone_king(pen: Pen) -> None:
    _torso(pen, BLOOD)
    pen.box((35, 54, 65, 82), BONE, radius=7)
    pen.oval((23, 16, 77, 68), BONE)
    for x in (38, 62):
        pen.disc(x, 46, 9, INK)
        pen.disc(x, 46, 3.4, SLIME)
    for x in (43, 50, 57):
        pen.line([(x, 68), (x, 79)], width=2.2)
    pen.shape([(25, 31), (20, 5), (37, 17), (50, 2), (63, 17), (80, 5), (75, 31)], YELLOW)


def _crawler(pen: Pen) -> None:
    pen.limb([(50, 88), (50, 60)], ROT, 20)
    for knuckle, tip in (
        ((24, 56), (16, 42)),
        ((35, 36), (30, 20)),
        ((53, 32), (53, 14)),
        ((70, 38), (78, 24)),
    ):
        pen.limb([(50, 58), knuckle, tip], ROT, 9)
    pen.disc(50, 57, 16, ROT)
    pen.slice((16, 78, 84, 116), 180, 360, SOIL)


def _bat(pen: Pen) -> None:
    pen.shape(_mirrored([(44, 44), (22, 24), (2, 44), (5, 70), (18, 58), (28, 74), (42, 64)]), SLATE)
    pen.shape(_mirrored([(45, 32), (33, 18), (30, 52), (42, 78)]), STONE)
    _eyes(pen, 46, RED, glare=False)
    _fangs(pen, 60)


def _imp(pen: Pen) -> None:
    pen.slice((28, 68, 72, 120), 180, 360, BLOOD)
    pen.shape(_mirrored([(42, 34), (22, 10), (27, 46)]), BONE)
    pen.oval((24, 26, 76, 78), RED)
    _eyes(pen, 50, YELLOW)
    _fangs(pen, 63)


_KINDS: dict[str, Callable[[Pen], None]] = {
    "Vampire": _vampire,
    "Werewolf": _werewolf,
    "Slasher": _slasher,
    "Witch": _witch,
    "Wraith": _wraith,
    "Hunter": _hunter,
    "Nun": _nun,
    "Countess": partial(_vampire, countess=True),
    "Greyback": partial(_werewolf, fur=MIST, eyes=RED),
    "Harvester": _harvester,
    "Bone King": _bone_king,
    "Crawler": _crawler,
    "Bat": _bat,
    "Imp": _imp,
}
