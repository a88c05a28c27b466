"""A figure as a playing piece, and the sheets that show figures off the map."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, cos, sin, tau

from PIL import Image

from games.dials import POWER_NAMES, Rank
from games.i18n import shown, tr, trc, trn
from games.survival.bestiary import MONSTERS
from games.survival.figures import Figure
from games.victims import Victim
from rendering.boards.survival.alt import RANK_WORDS
from rendering.canvas import Canvas
from rendering.dial import SLOTS, draw_click
from rendering.pen import Pen, Point, Sprite
from rendering.scenery import graveyard
from rendering.sprites.monsters import monster
from rendering.sprites.props import cross, heart
from rendering.sprites.victims import victim
from rendering.theme import (
    BLOOD,
    BODY,
    DUSK,
    INK,
    MIST,
    ORANGE,
    PURPLE,
    RANK_COLOURS,
    SLIME,
    SMALL,
    WHITE,
    WIDTH,
    darker,
)

SLOT, CLICK_X = 52, 140
FACE = 1.2  # a figure's size on its plate, which crops it to the head

_SHIELDS: dict[Rank, list[Point]] = {
    Rank.EXPERIENCED: [(9, 9), (91, 9), (91, 91), (9, 91)],
    Rank.VETERAN: [(50, 1), (98, 38), (81, 95), (19, 95), (2, 38)],
    Rank.UNIQUE: [
        (50 + (39 if n % 2 else 50) * sin(n * tau / 16), 51 - (39 if n % 2 else 50) * cos(n * tau / 16))
        for n in range(16)
    ],
}


@lru_cache(maxsize=256)
def piece(size: int, kind: str, *, hostile: bool, spent: bool = False) -> Sprite:
    """The team's faces are on orange discs, and the enemy's on purple squares."""
    colour, radius = darker(PURPLE if hostile else ORANGE, 2 if spent else 0), 10 if hostile else 49
    plate, rim, figure = Pen(size), Pen(size), monster(round(size * FACE), kind)
    plate.box((1, 1, 99, 99), darker(colour), None, radius=radius)
    rim.box((1, 1, 99, 99), None, colour, 8, radius)
    rim.box((1, 1, 99, 99), None, INK, 2, radius)
    left, top = (figure.width - size) // 2, -round(size * 0.04)
    sprite = Image.alpha_composite(plate.sprite(), figure.crop((left, top, left + size, top + size)))
    sprite.alpha_composite(rim.sprite())
    sprite.putalpha(plate.sprite().getchannel("A"))
    return sprite


@lru_cache(maxsize=256)
def shield(size: int, rank: Rank, tag: str = "") -> Sprite:
    """A figure's letter or number, on the shape and colour of its rank."""
    pen, fill = Pen(size), WHITE if rank is Rank.UNIQUE else RANK_COLOURS[rank]
    if rank is Rank.ROOKIE:
        pen.oval((2, 2, 98, 98), fill, width=6)
    else:
        pen.shape(_SHIELDS[rank], fill, width=5)
    pen.text(50, 53, tag, 72 if len(tag) < 2 else 56, INK if rank in (Rank.ROOKIE, Rank.UNIQUE) else WHITE)
    return pen.sprite()


@lru_cache(maxsize=32)
def health(size: int, clicks: int) -> Sprite:
    pen = Pen(size)
    pen.text(50, 46, str(clicks), 70, WHITE)
    return Image.alpha_composite(heart(size, BLOOD), pen.sprite())


def lineup(title: str, keys: Sequence[str], *, hostile: bool, saved: Sequence[Victim] = ()) -> Canvas:
    """A team or a deck being chosen, and below a team in camp the victims that it brought out."""
    across = 3 if len(keys) in (5, 6) and not hostile else 4
    rows = max(1, ceil(len(keys) / across))
    canvas = graveyard(124 + 210 * rows + (90 if saved else 0))
    for place, person in enumerate(saved):
        x = WIDTH / 2 + min(80, (WIDTH - 60) / len(saved)) * (place - (len(saved) - 1) / 2)
        canvas.stamp(victim(72, person.name), x, canvas.height - 54)
    canvas.text(WIDTH / 2, 42, title, 36, halo=INK)
    for place, member in enumerate(MONSTERS[key] for key in keys):
        row, column = divmod(place, across)
        gaps = across - min(across, len(keys) - row * across)  # a short row is centred
        x, y = WIDTH * (column + (1 + gaps) / 2) / across, 180 + 210 * row
        canvas.stamp(piece(124, member.kind, hostile=hostile), x, y)
        canvas.stamp(shield(44, member.rank), x - 48, y + 42)
        canvas.stamp(health(48, len(member.dial)), x + 48, y + 44)
        canvas.text(x, y + 84, tr(member.kind), BODY, halo=INK)
        canvas.text(x, y + 114, RANK_WORDS[member.rank], 28, MIST, bold=False)
    return canvas


def dial(figure: Figure) -> Canvas:
    """Every click, with the one showing marked."""
    clicks = figure.monster.dial
    canvas = Canvas(194 + 68 * len(clicks))
    canvas.stamp(piece(112, figure.monster.kind, hostile=figure.hostile), 76, 72)
    canvas.stamp(shield(44, figure.monster.rank, figure.tag.upper()), 34, 112)
    canvas.text(152, 50, f"{shown(figure.monster.name)} {figure.tag.upper()}", 38, anchor="lm")
    facts = [trn("{n} point", "{n} points", figure.monster.points)]
    if figure.monster.range:
        facts.append(tr("range {value}", value=figure.monster.range))
    canvas.text(152, 98, " · ".join(facts), BODY, MIST, anchor="lm", bold=False)
    # Translators: speed, attack, defense and damage, each in three letters.
    labels = trc("dial", "Spd"), trc("dial", "Atk"), trc("dial", "Def"), trc("dial", "Dmg")
    for place, (label, (_, colour)) in enumerate(zip(labels, SLOTS, strict=True)):
        canvas.text(CLICK_X + 1.1 * SLOT * (place - 1.5), 162, label, SMALL, colour)
    for index, click in enumerate(clicks):
        y = 216 + 68 * index
        canvas.panel((12, y - 33, WIDTH - 12, y + 33), DUSK, SLIME if index == figure.wounds else None)
        draw_click(canvas, CLICK_X, y, click, SLOT)
        powers = ", ".join(sorted(POWER_NAMES[power] for power in click.powers))
        canvas.text(280, y, powers, BODY, anchor="lm")
        if index < figure.wounds:
            canvas.stamp(cross(40), WIDTH - 48, y)
    return canvas
