"""A figure as a playing piece. Only its name is written: health is a bar, and rank is stripes."""

from functools import lru_cache
from math import cos, sin, tau

from PIL import Image

from games.dials import Rank
from rendering.pen import Pen, Sprite
from rendering.sprites.monsters import monster
from rendering.sprites.props import badge, heart
from rendering.sprites.victims import victim
from rendering.theme import (
    BLOOD,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
    darker,
    lighter,
)

FACE = 1.2  # a figure's size on its plate, which crops it to the head

_STRIPES = {Rank.ROOKIE: 1, Rank.EXPERIENCED: 2, Rank.VETERAN: 3}
_STAR = [
    (50 + (21 if n % 2 else 48) * sin(n * tau / 10), 54 - (21 if n % 2 else 48) * cos(n * tau / 10))
    for n in range(10)
]


@lru_cache(maxsize=256)
def piece(size: int, kind: str, *, hostile: bool, spent: bool = False) -> Sprite:
    """The team's faces are on orange discs, and the enemy's on purple squares."""
    colour, radius = darker(PURPLE if hostile else ORANGE, 2 if spent else 0), 10 if hostile else 49
    plate, rim, figure = Pen(size), Pen(size), monster(round(size * FACE), kind)
    plate.box((0, 0, 100, 100), darker(colour), None, radius=radius)
    rim.box((0, 0, 100, 100), None, colour, 8, radius)
    rim.box((0, 0, 100, 100), None, INK, 2, radius)
    left, top = (figure.width - size) // 2, -round(size * 0.04)
    sprite = Image.alpha_composite(plate.sprite(), figure.crop((left, top, left + size, top + size)))
    sprite.alpha_composite(rim.sprite())
    sprite.putalpha(plate.sprite().getchannel("A"))
    return sprite


@lru_cache(maxsize=64)
def bystander(size: int, name: str) -> Sprite:
    """A victim who is that tall, whatever they have on their head."""
    whole = victim(2 * size, name)
    seen = whole.crop(whole.getchannel("A").point(lambda alpha: 255 if alpha >= 128 else 0).getbbox())
    return seen.resize((round(size * seen.width / seen.height), size), Image.Resampling.LANCZOS)


@lru_cache(maxsize=256)
def name_tag(size: int, tag: str, *, hostile: bool) -> Sprite:
    """A figure's letter or number, on its side's shape. It is `size` high, and as wide as it needs."""
    wide = max(size, round(size * (0.2 + 0.52 * len(tag))))
    pen, radius = Pen(wide, size, units=wide), size / 8 if hostile else size / 2
    pen.box((0, 0, wide, size), lighter(PURPLE if hostile else ORANGE, 2), INK, 1.5, radius)
    pen.text(wide / 2, size * 0.52, tag, size * 0.9, INK)
    return pen.sprite()


@lru_cache(maxsize=32)
def shield(size: int, rank: Rank) -> Sprite:
    """One to three stripes, or a unique's star."""
    pen = Pen(size)
    if rank is Rank.UNIQUE:
        pen.shape(_STAR, WHITE, width=6)
        return pen.sprite()
    stripes = [[(24, y + 18), (54, y), (84, y + 18)] for y in range(16, 16 + 25 * _STRIPES[rank], 25)]
    for stripe in stripes:
        pen.line(stripe, INK, 30)
    for stripe in stripes:
        pen.line(stripe, YELLOW, 13)
    return pen.sprite()


@lru_cache(maxsize=256)
def health_bar(width: int, left: int, full: int) -> Sprite:
    """A bright block for each point of health that is left, and a dark one for each that is lost."""
    high = 6 + width // 7
    pen, block = Pen(width, high, units=width), (width - 2) / full
    pen.box((0, 0, width, high), INK, None, radius=3)
    for place in range(full):
        box = 2 + block * place, 2, block * (place + 1) - 0.25, high - 2.25
        pen.box(box, lighter(RED) if place < left else SLATE, None)
    return pen.sprite()


def affliction(size: int, *, turned: bool) -> Sprite:
    """The mark of a monster that fights for the enemy, or else of one that loses a turn."""
    return badge(size, "!" if turned else "Z", SKY)


@lru_cache(maxsize=8)
def way_across(size: int) -> Sprite:
    """Where two maps meet."""
    pen = Pen(size)
    half = [(50, 3), (82, 36), (62, 36), (62, 64), (82, 64), (50, 97)]
    pen.shape([*half, *((100 - x, y) for x, y in reversed(half))], SKY, width=5)
    return pen.sprite()


@lru_cache(maxsize=32)
def health(size: int, clicks: int) -> Sprite:
    pen = Pen(size)
    pen.text(50, 46, str(clicks), 70, WHITE)
    return Image.alpha_composite(heart(size, BLOOD), pen.sprite())
