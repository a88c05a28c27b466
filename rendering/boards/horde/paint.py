"""Zombie Horde: the Horde's zones on top, its battlefield in the middle, and the survivors below."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games import View
from games.horde.board import SURGE_PER_EMBLEM, Board, leavers, unblocked
from games.horde.cards import CARDS
from games.horde.packs import headcount
from games.horde.position import Visible
from games.i18n import tr, trc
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

TALLEST = 1080
ZONES_TOP, ZONES_END, SURVIVORS_HEIGHT = 90, 194, 150
ZONE = 177  # wide, with the gap
CHIP = 46  # high, with the gap


class Chip(NamedTuple):
    text: str
    colour: Colour


@paints("horde")
def paint(view: View[Visible], focus: str) -> Drawing:
    """Big tiles while they fit, and then rows. What fits neither way is counted in the last row."""
    board = view.position.board
    above, below = _flowed(_waiting(board), 2), _flowed(_walkers(board), 3)
    tiles = tiles_of(board)
    top, foot = ZONES_END + CHIP * len(above), SURVIVORS_HEIGHT + CHIP * len(below)
    room = TALLEST - top - foot
    roomy = -(-len(tiles) // 3) * TILE <= room
    field = max(1, -(-len(tiles) // 3)) * TILE if roomy else min(-(-len(tiles) // 2), room // ROW) * ROW
    canvas = graveyard(top + field + foot)
    canvas.text(WIDTH / 2, 42, _ending(view) or words.title(board), 40, SLIME, halo=INK)
    _zones(canvas, board)
    _chips(canvas, above, ZONES_END)
    if not tiles:
        for place in range(5):
            canvas.stamp(mound(96), 136 + 112 * place, top + 24)
        canvas.text(WIDTH / 2, top + 108, tr("Nothing stirs."), BODY, MIST, halo=INK)
    elif roomy:
        draw_tiles(canvas, tiles, top)
    else:
        draw_rows(canvas, tiles, top, 2 * field // ROW)
    _survivors(canvas, board, top + field)
    _chips(canvas, below, top + field + SURVIVORS_HEIGHT)
    return Drawing(canvas, alt.alt_text(view))


def _ending(view: View[Visible]) -> str:
    if view.outcome is None:
        return ""
    if view.outcome.winners:
        return tr("The Horde is beaten")
    return tr("All fall") if view.outcome.drawn else tr("Overrun")


def _zones(canvas: Canvas, board: Board) -> None:
    first = trc("Magic zone", "Library") if board.has_mana else tr("No mana")
    names = first, trc("Magic zone", "Graveyard"), tr("Emblems"), trc("the Horde’s counters", "Surge")
    canvas.stamp(_zone_panels(names), WIDTH / 2, (ZONES_TOP + ZONES_END) / 2)
    for place, count in enumerate((len(board.library), len(board.graveyard), board.emblems)):
        canvas.text(MARGIN + ZONE * place + 116, 125, str(count), LARGE)
    canvas.text(MARGIN + ZONE * 3 + 85, 116, f"{board.surge}/{SURGE_PER_EMBLEM}", 34)
    _pips(canvas, board.surge, SLIME)


@lru_cache(maxsize=16)
def _zone_panels(names: tuple[str, ...]) -> Sprite:
    canvas = graveyard(ZONES_END)
    for place, name in enumerate(names):
        left = MARGIN + ZONE * place
        canvas.panel((left, ZONES_TOP, left + ZONE - GAP, ZONES_END - GAP), NIGHT, SLATE, width=2)
        canvas.text(left + 85, 168, name, SMALL, MIST)
    for place, icon in enumerate((library(56), headstone(56, MIST), skull(50, SLIME))):
        canvas.stamp(icon, MARGIN + ZONE * place + 44, 124)
    _pips(canvas, SURGE_PER_EMBLEM, SLATE)
    return canvas.image.crop((0, ZONES_TOP, WIDTH, ZONES_END))


def _pips(canvas: Canvas, count: int, colour: Colour) -> None:
    for pip in range(count):
        x = MARGIN + ZONE * 3 + 16 + 14 * pip
        canvas.fill((x, 138, x + 11, 150), colour)


def _waiting(board: Board) -> list[Chip]:
    chips = [Chip(tr("Fog: no combat damage"), SLATE)] if board.fog else []
    for each in board.suspended:
        # Translators: the card is cast in so many turns.
        text = tr("{card} in {turns}", card=CARDS[each.card].name, turns=each.time)
        chips.append(Chip(text, PLUM))
    if board.hand:
        chips.append(Chip(tr("Hand: {cards}", cards=len(board.hand)), SLATE))
    return chips


def _walkers(board: Board) -> list[Chip]:
    threats, chips = board.threats(), []
    for place, walker in enumerate(board.walkers, 1):
        if max(walker.name) <= "ÿ":  # the font is Latin
            name = shortened(walker.name, SMALL, 190)
        else:
            name = tr("Planeswalker {number}", number=place)
        if damage := threats.get(walker.number):
            chips.append(Chip(tr("{planeswalker} takes {damage}", planeswalker=name, damage=damage), BLOOD))
        else:
            chips.append(Chip(name, WATER))
    return chips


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


def _survivors(canvas: Canvas, board: Board, top: int) -> None:
    incoming, threats = board.incoming(), board.threats()
    gone = tuple(leavers(board))
    seats = tuple(sorted((*board.survivors, *gone)))
    team = _team(seats, gone, trc("a survivor who has left", "gone"), attacked=incoming > 0)
    canvas.stamp(team, WIDTH / 2, top + team.height / 2)
    life = str(max(0, board.life))
    canvas.text(80, top + (52 if incoming else 70), life, LARGE if len(life) < 4 else BODY, halo=INK)
    if incoming:
        canvas.text(80, top + 122, f"−{incoming}", BODY, YELLOW)
    for seat, x in _places(seats):
        if seat in threats:
            count = str(headcount(unblocked(board, seat)))
            canvas.line((x - 26, top + 6), (x - 26, top + 42), RED, 8, arrow=True)
            canvas.text(x - 10, top + 22, f"×{count}", SMALL, anchor="lm")
            canvas.text(x, top + 126, f"−{threats[seat]}", 26, YELLOW)


@lru_cache(maxsize=16)
def _team(seats: tuple[int, ...], gone: tuple[int, ...], gone_label: str, *, attacked: bool) -> Sprite:
    canvas = Canvas(SURVIVORS_HEIGHT - GAP, ground=PINE)
    box = MARGIN, 0, WIDTH - MARGIN, canvas.height
    canvas.panel(box, NIGHT, SLATE, width=2)
    canvas.stamp(heart(124), 80, 56 if attacked else 74)
    for seat, x in _places(seats):
        if seat in gone:
            canvas.text(x, 62, gone_label, SMALL, MIST)
        else:
            name = CAST[(3 + 4 * seat + seat // 3) % len(CAST)].name
            canvas.stamp(victim(72, name), x, 76 if attacked else 70)
        canvas.stamp(badge(34, str(seat + 1), MIST if seat in gone else SKY), x - 28, 96)
    return canvas.image.crop(box)


def _places(seats: Sequence[int]) -> list[tuple[int, float]]:
    return [(seat, 146 + 560 * (place + 0.5) / len(seats)) for place, seat in enumerate(seats)]
