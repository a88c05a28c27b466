"""A figure as a playing piece, and the sheets that show figures off the map."""

from collections.abc import Sequence
from functools import lru_cache

from games.dials import Rank
from games.survival.bestiary import KINDS, MONSTERS
from games.survival.night import Figure
from rendering.canvas import Canvas
from rendering.dial import SLOTS, draw_click
from rendering.pen import Pen, Sprite
from rendering.scenery import graveyard
from rendering.sprites.monsters import monster
from rendering.sprites.props import cross
from rendering.theme import (
    BODY,
    BONE,
    DUSK,
    INK,
    MIST,
    ORANGE,
    PURPLE,
    RANK_COLOURS,
    SLIME,
    SMALL,
    WIDTH,
    darker,
)

SLOT, CLICK_X = 52, 140

_STRIPES = {Rank.ROOKIE: 1, Rank.EXPERIENCED: 2, Rank.VETERAN: 3}
_STAR = ((0, -17), (5, -6), (17, -5), (8, 4), (11, 16), (0, 10), (-11, 16), (-8, 4), (-17, -5), (-5, -6))


@lru_cache(maxsize=256)
def piece(size: int, key: str, *, hostile: bool, spent: bool = False) -> Sprite:
    """The team stands on orange discs and the enemy on purple squares. Stripes or a star give the rank."""
    pen, rank = Pen(size), MONSTERS[key].rank
    colour = darker(PURPLE if hostile else ORANGE, 3 * spent)
    pen.box((1, 1, 99, 99), colour, width=3, radius=10 if hostile else 49)
    sprite, figure = pen.sprite(), monster(round(size * 0.96), MONSTERS[key].kind)
    sprite.alpha_composite(figure, ((size - figure.width) // 2, 0))
    pen = Pen(size)
    if rank is Rank.UNIQUE:
        pen.shape([(82 + x, 18 + y) for x, y in _STAR], BONE, width=3)
    elif KINDS[key].family != "minion":
        for stripe in range(_STRIPES[rank]):
            pen.box((76, 1 + 12 * stripe, 99, 16 + 12 * stripe), RANK_COLOURS[rank], width=3.4, radius=3)
    sprite.alpha_composite(pen.sprite())
    return sprite


def lineup(title: str, keys: Sequence[str], *, hostile: bool) -> Canvas:
    """A team or a deck being chosen."""
    across = 4 if hostile else 3
    canvas = graveyard(116 + 190 * max(1, -(-len(keys) // across)))
    canvas.text(WIDTH / 2, 42, title, 36, halo=INK)
    for place, key in enumerate(keys):
        x, y = WIDTH * (place % across + 0.5) / across, 170 + 190 * (place // across)
        canvas.stamp(piece(112, key, hostile=hostile), x, y)
        canvas.text(x, y + 76, MONSTERS[key].kind, 28, halo=INK)
        canvas.text(x, y + 106, f"{MONSTERS[key].points} points", SMALL, MIST, bold=False)
    return canvas


def dial(figure: Figure) -> Canvas:
    """Every click, with the one showing marked."""
    clicks = figure.monster.dial
    canvas = Canvas(194 + 68 * len(clicks))
    canvas.stamp(piece(112, figure.key, hostile=figure.hostile), 76, 72)
    canvas.text(152, 50, f"{figure.monster.name} {figure.tag.upper()}", 38, anchor="lm")
    shoots = f" · range {figure.monster.range}" if figure.monster.range else ""
    canvas.text(152, 98, f"{figure.monster.points} points{shoots}", BODY, MIST, anchor="lm", bold=False)
    for place, (label, (_, colour)) in enumerate(zip(("Spd", "Atk", "Def", "Dmg"), SLOTS, strict=True)):
        canvas.text(CLICK_X + 1.1 * SLOT * (place - 1.5), 162, label, SMALL, colour)
    for index, click in enumerate(clicks):
        y = 216 + 68 * index
        canvas.panel((12, y - 33, WIDTH - 12, y + 33), DUSK, SLIME if index == figure.wounds else None)
        draw_click(canvas, CLICK_X, y, click, SLOT)
        powers = ", ".join(sorted(map(str.title, click.powers)))
        canvas.text(280, y, powers, BODY, anchor="lm")
        if index < figure.wounds:
            canvas.stamp(cross(40), WIDTH - 48, y)
    return canvas
