"""Zombie Horde: the Horde's zones on top, its battlefield in the middle, and the survivors below."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from games import View
from games.horde.board import Board, leavers, unblocked
from games.horde.packs import headcount
from games.horde.position import Visible
from games.i18n import tr, trc, trn
from games.victims import CAST
from rendering.boards.horde import alt, words
from rendering.boards.horde.tiles import GAP, MARGIN, ROW, TILE, draw_rows, draw_tiles, tiles_of
from rendering.canvas import Canvas, shortened, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Sprite
from rendering.scenery import graveyard
from rendering.sprites.horde import library
from rendering.sprites.props import badge, headstone, heart, mound, skull
from rendering.sprites.victims import victim
from rendering.theme import (
    BLOOD,
    BODY,
    INK,
    LARGE,
    MIST,
    NIGHT,
    PINE,
    PLUM,
    RED,
    SKY,
    SLATE,
    SLIME,
    SMALL,
    WATER,
    WIDTH,
    YELLOW,
    Colour,
)

TALLEST = 1000
ZONES_TOP, ZONES_END = 68, 160
AT_EASE, UNDER_ATTACK = 104, 142  # the survivors' heights, with the gap
ZONE = 177  # wide, with the gap
CHIP = 46  # high, with the gap
CHIP_SIDE, TAKES, SHORTEST_NAME = 24, 130, 190  # widths in a planeswalker's chip
FEWEST_ROWS = 3  # of cards, however little room there is
ROWS_FOR_ATTACKERS = 5  # the most that they take where there is no room
NO_CARDS = 112  # the height of an empty battlefield


class Chip(NamedTuple):
    text: str
    colour: Colour


@paints("horde")
def paint(view: View[Visible], focus: str) -> Drawing:
    """Big tiles while they fit, and then rows. `focus` is the height that the board's text leaves, if any."""
    board, tallest = view.position.board, min(TALLEST, int(focus)) if focus.isdecimal() else TALLEST
    threats = board.threats()
    incoming = board.incoming() if threats else 0
    tiles, team = tiles_of(board), UNDER_ATTACK if incoming else AT_EASE
    rows = ceil(len(tiles) / 2)
    waiting = [] if view.outcome else _waiting(board)
    theirs = [*_poison(board), *_walkers(board, threats)]
    for chip_rows in (3, 2, 1):  # the chips give way before the cards do
        above, below = _flowed(waiting, chip_rows), _flowed(theirs, chip_rows)
        top, foot = ZONES_END + CHIP * len(above), team + CHIP * len(below)
        if (room := tallest - top - foot) >= max(rows * ROW, NO_CARDS):
            break
    field = ceil(len(tiles) / 3) * TILE or NO_CARDS
    if crowded := bool(tiles) and field > room:
        field = min(rows, max(_fewest_rows(board), room // ROW)) * ROW
    canvas = graveyard(top + field + foot)
    canvas.text(WIDTH / 2, 32, _ending(view) or words.title(board), 38, SLIME, halo=INK, fit=WIDTH - MARGIN)
    _zones(canvas, board)
    _chips(canvas, above, ZONES_END)
    if not tiles:
        for place in range(5):
            canvas.stamp(mound(96), 136 + 112 * place, top + 2)
        canvas.text(WIDTH / 2, top + 78, tr("The Horde has nothing in play."), BODY, MIST, halo=INK)
    elif crowded:
        draw_rows(canvas, tiles, top, 2 * field // ROW)
    else:
        draw_tiles(canvas, tiles, top)
    _survivors(canvas, board, top + field, incoming, threats)
    _chips(canvas, below, top + field + team)
    return Drawing(canvas, alt.alt_text(view))


def _fewest_rows(board: Board) -> int:
    """Blocks are chosen from the picture, so each attacker has a place, besides the count of the rest."""
    places = len({pack.number for pack in board.attackers}) + 1
    return max(FEWEST_ROWS, min(ROWS_FOR_ATTACKERS, ceil(places / 2)))


def _ending(view: View[Visible]) -> str:
    if view.outcome is None:
        return ""
    if view.outcome.winners:
        return tr("The Horde is beaten")
    return tr("All fall") if view.outcome.drawn else tr("Overrun")


def _zones(canvas: Canvas, board: Board) -> None:
    names = trc("Magic zone", "Library"), trc("Magic zone", "Graveyard")
    canvas.stamp(_zone_panels(names), WIDTH / 2, (ZONES_TOP + ZONES_END) / 2)
    for place, count in enumerate((len(board.library), len(board.graveyard))):
        canvas.text(MARGIN + ZONE * place + 116, 97, str(count), LARGE)
    now, later = words.pace(board)
    canvas.text(MARGIN + 2 * ZONE + 204, 96, now, 28, fit=272)
    canvas.text(MARGIN + 2 * ZONE + 204, 131, later, SMALL, MIST, fit=272)


@lru_cache(maxsize=16)
def _zone_panels(names: tuple[str, str]) -> Sprite:
    canvas = graveyard(ZONES_END)
    for place, (name, icon) in enumerate(zip(names, (library(50), headstone(50, MIST)), strict=True)):
        left = MARGIN + ZONE * place
        canvas.panel((left, ZONES_TOP, left + ZONE - GAP, ZONES_END - GAP), NIGHT, SLATE, width=2)
        canvas.stamp(icon, left + 44, 97)
        canvas.text(left + 85, 135, name, SMALL, MIST)
    canvas.panel((MARGIN + 2 * ZONE, ZONES_TOP, WIDTH - MARGIN, ZONES_END - GAP), NIGHT, SLATE, width=2)
    canvas.stamp(skull(50, SLIME), MARGIN + 2 * ZONE + 38, 110)
    return canvas.image.crop((0, ZONES_TOP, WIDTH, ZONES_END))


def _waiting(board: Board) -> list[Chip]:
    chips = [Chip(tr("Fog: no combat damage"), SLATE)] if board.fog else []
    for each in board.suspended:
        card = words.drawn_name(board, each.card)
        # Translators: the card is cast in so many turns.
        chips.append(Chip(trn("{card} in {n} turn", "{card} in {n} turns", each.time, card=card), PLUM))
    if board.hand:
        chips.append(Chip(tr("Hand: {cards}", cards=len(board.hand)), SLATE))
    return chips


def _poison(board: Board) -> list[Chip]:
    text = words.poison(board)
    return [Chip(text, BLOOD if board.incoming_poison() else PLUM)] if text else []


def _walkers(board: Board, threats: Mapping[int, int]) -> list[Chip]:
    """Those under attack come first, as there may not be room for all."""
    attacked, safe = [], []
    for place, walker in enumerate(board.walkers, 1):
        if max(walker.name) <= "ÿ":  # the font is Latin
            share = WIDTH // len(board.walkers) - (TAKES if threats.get(walker.number) else 0) - 2 * CHIP_SIDE
            name = shortened(walker.name, SMALL, max(SHORTEST_NAME, share))
        else:
            name = tr("Planeswalker {number}", number=place)
        name = words.walker_name(name, walker.loyalty)
        if damage := threats.get(walker.number):
            attacked.append(
                Chip(tr("{planeswalker} takes {damage}", planeswalker=name, damage=damage), BLOOD)
            )
        else:
            safe.append(Chip(name, WATER))
    return attacked + safe


def _flowed(chips: Sequence[Chip], most_rows: int) -> list[list[Chip]]:
    rows: list[list[Chip]] = []
    for place, chip in enumerate(chips):
        spare = 76 if len(rows) == most_rows else 0  # for the count of those left over
        if rows and sum(map(_width, [*rows[-1], chip])) <= WIDTH - MARGIN - spare:
            rows[-1].append(chip)
        elif len(rows) < most_rows:
            rows.append([chip])
        else:
            rows[-1].append(Chip(f"+{len(chips) - place}", SLATE))
            break
    return rows


def _width(chip: Chip) -> float:
    return text_width(chip.text, SMALL) + 24 + GAP


def _chips(canvas: Canvas, rows: Sequence[Sequence[Chip]], top: int) -> None:
    for number, row in enumerate(rows):
        x, y = float(MARGIN), top + CHIP * number
        for chip in row:
            canvas.panel((x, y, x + _width(chip) - GAP, y + CHIP - GAP), chip.colour, radius=19)
            canvas.text(x + 12, y + 19, chip.text, SMALL, anchor="lm")
            x += _width(chip)


def _survivors(canvas: Canvas, board: Board, top: int, incoming: int, threats: Mapping[int, int]) -> None:
    gone = tuple(leavers(board)) if threats else ()
    seats = tuple(sorted((*board.survivors, *gone)))
    team = _team(seats, gone, trc("a survivor who has left", "gone"), attacked=incoming > 0)
    canvas.stamp(team, WIDTH / 2, top + team.height / 2)
    life = str(max(0, board.life))
    canvas.text(80, top + (50 if incoming else 45), life, LARGE if len(life) < 3 else BODY, halo=INK)
    if incoming:
        canvas.text(80, top + 114, f"−{incoming}", BODY, YELLOW)
    for seat, x in _places(seats) if incoming else ():
        if seat in threats:
            count = str(headcount(unblocked(board, seat)))
            canvas.line((x - 30, top + 6), (x - 30, top + 38), RED, 8, arrow=True)
            canvas.text(x - 16, top + 20, f"×{count}", SMALL, anchor="lm")
            canvas.text(x, top + 118, f"−{threats[seat]}", 26, YELLOW)


@lru_cache(maxsize=16)
def _team(seats: tuple[int, ...], gone: tuple[int, ...], gone_label: str, *, attacked: bool) -> Sprite:
    canvas = Canvas((UNDER_ATTACK if attacked else AT_EASE) - GAP, ground=PINE)
    box, middle = (MARGIN, 0, WIDTH - MARGIN, canvas.height), 70 if attacked else 46
    canvas.panel(box, NIGHT, SLATE, width=2)
    canvas.stamp(heart(108), 80, 54 if attacked else 49)
    for seat, x in _places(seats):
        if seat in gone:
            canvas.text(x, middle - 14, gone_label, SMALL, MIST)
        else:
            name = CAST[(3 + 4 * seat + seat // 3) % len(CAST)].name
            canvas.stamp(victim(72, name), x, middle)
        canvas.stamp(badge(34, str(seat + 1), MIST if seat in gone else SKY), x - 28, middle + 18)
    return canvas.image.crop(box)


def _places(seats: Sequence[int]) -> list[tuple[int, float]]:
    return [(seat, 146 + 560 * (place + 0.5) / len(seats)) for place, seat in enumerate(seats)]
