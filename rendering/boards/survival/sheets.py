"""Figures off the map: a team or a deck being chosen, and one figure's dial."""

from collections.abc import Sequence
from math import ceil

from games.dials import POWER_NAMES
from games.i18n import shown, tr, trc, trn
from games.survival.bestiary import MONSTERS
from games.survival.figures import Figure
from games.victims import Victim
from rendering.boards.survival.alt import RANK_WORDS
from rendering.boards.survival.margins import LINE, Entry, draw_key, in_lines
from rendering.boards.survival.pieces import health, name_tag, piece, shield
from rendering.canvas import Canvas
from rendering.dial import SLOTS, draw_click
from rendering.scenery import graveyard
from rendering.sprites.props import cross
from rendering.sprites.victims import victim
from rendering.theme import BODY, DUSK, INK, MIST, NIGHT, SLIME, SMALL, WIDTH

ACROSS, ROW = 6, 140  # of a lineup
SLOT, CLICK_X = 52, 204


def lineup(title: str, keys: Sequence[str], *, hostile: bool, saved: Sequence[Victim] = ()) -> Canvas:
    """A team or a deck being chosen, and below a team in camp the victims that it brought out."""
    key = in_lines([Entry(shield(26, rank), word) for rank, word in RANK_WORDS.items()])
    bottom = 84 + ROW * max(1, ceil(len(keys) / ACROSS)) + (84 if saved else 0)
    canvas = graveyard(bottom + LINE * len(key) + 8)
    for place, person in enumerate(saved):
        x = WIDTH / 2 + min(80, (WIDTH - 60) / len(saved)) * (place - (len(saved) - 1) / 2)
        canvas.stamp(victim(72, person.name), x, bottom - 46)
    canvas.text(WIDTH / 2, 38, title, 36, halo=INK, fit=WIDTH - 20)
    for place, member in enumerate(MONSTERS[key] for key in keys):
        row, column = divmod(place, ACROSS)
        gaps = ACROSS - min(ACROSS, len(keys) - row * ACROSS)  # a short row is centred
        x, y = WIDTH * (column + (1 + gaps) / 2) / ACROSS, 128 + ROW * row
        canvas.stamp(piece(96, member.kind, hostile=hostile), x, y)
        canvas.stamp(shield(34, member.rank), x + 36, y - 34)
        canvas.stamp(health(42, len(member.dial)), x - 36, y + 32)
        canvas.text(x, y + 66, tr(member.kind), SMALL, halo=INK, fit=WIDTH / ACROSS)
    canvas.fill((0, bottom, WIDTH, canvas.height), NIGHT)
    draw_key(canvas, key, bottom + LINE / 2 + 4)
    return canvas


def dial(figure: Figure) -> Canvas:
    """Its numbers at each health, with the present ones marked."""
    clicks = figure.monster.dial
    canvas = Canvas(184 + 64 * len(clicks))
    canvas.stamp(piece(112, figure.monster.kind, hostile=figure.hostile), 76, 72)
    canvas.stamp(name_tag(40, figure.tag.upper(), hostile=figure.hostile), 34, 32)
    canvas.stamp(shield(40, figure.monster.rank), 118, 32)
    canvas.text(152, 50, f"{shown(figure.monster.name)} {figure.tag.upper()}", 38, anchor="lm")
    facts = [trn("{n} point", "{n} points", figure.monster.points)]
    if figure.monster.range:
        facts.append(tr("range {value}", value=figure.monster.range))
    canvas.text(152, 98, " · ".join(facts), BODY, MIST, anchor="lm", bold=False)
    # Translators: speed, attack, defense and damage, each in three letters.
    labels = trc("dial", "Spd"), trc("dial", "Atk"), trc("dial", "Def"), trc("dial", "Dmg")
    for place, (label, (_, colour)) in enumerate(zip(labels, SLOTS, strict=True)):
        canvas.text(CLICK_X + 1.1 * SLOT * (place - 1.5), 158, label, SMALL, colour)
    for index, click in enumerate(clicks):
        y = 208 + 64 * index
        canvas.panel((12, y - 31, WIDTH - 12, y + 31), DUSK, SLIME if index == figure.wounds else None)
        canvas.stamp(cross(40) if index < figure.wounds else health(52, len(clicks) - index), 48, y)
        draw_click(canvas, CLICK_X, y, click, SLOT)
        powers = ", ".join(sorted(POWER_NAMES[power] for power in click.powers))
        canvas.text(332, y, powers, BODY, anchor="lm", fit=WIDTH - 350)
    return canvas
