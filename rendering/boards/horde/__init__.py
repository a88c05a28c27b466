"""Zombie Horde: the Horde's zones on top, its battlefield in the middle, and the survivors below."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from games import View
from games.horde.board import FIRST_WALKER, SURGE_PER_EMBLEM, Board, Pack, Size, Zone, headcount
from games.horde.cards import CARDS, tally
from games.horde.game import Scene
from games.victims import CAST
from rendering.boards.horde import words
from rendering.canvas import Canvas, shortened, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Sprite
from rendering.scenery import graveyard
from rendering.sprites.horde import figure, library
from rendering.sprites.props import badge, headstone, heart, mound, skull
from rendering.sprites.victims import victim
from rendering.theme import (
    BLOOD,
    BODY,
    BONE,
    DUSK,
    INK,
    LARGE,
    MIST,
    MOSS,
    NIGHT,
    PINE,
    PLUM,
    PURPLE,
    RED,
    SKY,
    SLATE,
    SLIME,
    SMALL,
    WATER,
    WIDTH,
    YELLOW,
    Colour,
    darker,
)

TALLEST, MARGIN, GAP = 1080, 10, 8
ZONES_TOP, ZONES_END, SURVIVORS_HEIGHT = 90, 194, 150
ZONE = 177  # wide, with the gap
CHIP, TILE, ROW = 46, 156, 52  # heights, with the gap


class Chip(NamedTuple):
    text: str
    colour: Colour


@dataclass(frozen=True, slots=True)
class Tile:
    card: str
    count: int
    letter: str
    stats: str
    note: str
    fill: Colour
    edge: Colour


@paints("horde")
def paint(view: View[Scene], focus: str) -> Drawing:
    """Big tiles while they fit, and then rows. What fits neither way is counted in the last row."""
    board = view.position.board
    above, below = _flowed(_waiting(board), 2), _flowed(_walkers(board), 3)
    tiles = _spells(board) + _permanents(board)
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
        canvas.text(WIDTH / 2, top + 108, "Nothing stirs.", BODY, MIST, halo=INK)
    elif roomy:
        _tiles(canvas, tiles, top)
    else:
        _rows(canvas, tiles, top, 2 * field // ROW)
    _survivors(canvas, board, top + field)
    _chips(canvas, below, top + field + SURVIVORS_HEIGHT)
    return Drawing(canvas, words.alt_text(board))


def _ending(view: View[Scene]) -> str:
    if view.outcome is None:
        return ""
    return "The Horde is beaten" if view.outcome.winners else "All fall" if view.outcome.drawn else "Overrun"


def _zones(canvas: Canvas, board: Board) -> None:
    canvas.stamp(_zone_panels(has_mana=board.has_mana), WIDTH / 2, (ZONES_TOP + ZONES_END) / 2)
    for place, count in enumerate((len(board.library), len(board.graveyard), board.emblems)):
        canvas.text(MARGIN + ZONE * place + 116, 125, str(count), LARGE)
    canvas.text(MARGIN + ZONE * 3 + 85, 116, f"{board.surge}/{SURGE_PER_EMBLEM}", 34)
    _pips(canvas, board.surge, SLIME)


@cache
def _zone_panels(*, has_mana: bool) -> Sprite:
    canvas = graveyard(ZONES_END)
    for place, name in enumerate(("Library" if has_mana else "No mana", "Graveyard", "Emblems", "Surge")):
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
    chips = [Chip("Fog: no combat damage", SLATE)] if board.fog else []
    chips += [Chip(f"{CARDS[each.card].name} in {each.time}", PLUM) for each in board.suspended]
    if board.hand:
        chips.append(Chip(f"Hand: {len(board.hand)}", SLATE))
    return chips


def _walkers(board: Board) -> list[Chip]:
    threats, chips = board.threats(), []
    for place, walker in enumerate(board.walkers, 1):
        name = (
            shortened(walker.name, SMALL, 190) if max(walker.name) <= "ÿ" else f"Planeswalker {place}"
        )  # the font is Latin
        damage = threats.get(walker.number)
        chips.append(Chip(f"{name} takes {damage}", BLOOD) if damage else Chip(name, WATER))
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


def _spells(board: Board) -> list[Tile]:
    spells = tally(board.cards_in(Zone.STACK))
    sizes = {card: "/".join(map(str, size)) for card, _ in spells if any(size := CARDS[card].size or ())}
    return [Tile(card, n, "", sizes.get(card, ""), "being cast", darker(PLUM), PURPLE) for card, n in spells]


def _permanents(board: Board) -> list[Tile]:
    sizes = board.sizes()
    return [_tile(board, pack, sizes.get(pack.number)) for pack in board.lettered()]


def _tile(board: Board, pack: Pack, size: Size | None) -> Tile:
    state, notes = pack.permanent, words.marks(pack, size)
    if size is None:
        notes, colours = ["enchantment"], (darker(WATER), SKY)
    elif state.blockers:
        colours = DUSK, YELLOW
    elif state.attacking:
        colours = darker(BLOOD, 2), RED
        if len(board.defenders) > 1:
            aims = dict.fromkeys(f"#{n + 1}" if n < FIRST_WALKER else "PW" for n in board.aims(pack))
            notes.insert(0, f"at {' '.join(aims)}")
    else:
        colours = (NIGHT, SLATE) if state.tapped or state.pacified else (darker(MOSS), MOSS)
    return Tile(state.card, pack.count, pack.letter, words.stats(size), ", ".join(notes), *colours)


def _tiles(canvas: Canvas, tiles: Sequence[Tile], top: int) -> None:
    for place, tile in enumerate(tiles):
        left, y = MARGIN + 236 * (place % 3), top + TILE * (place // 3)
        face = _face(tile.card, min(tile.count, 3), tile.fill, tile.edge, sized=bool(tile.stats))
        canvas.stamp(face, left + face.width / 2, y + face.height / 2)
        if tile.letter:
            canvas.stamp(badge(42, tile.letter, BONE), left + 22, y + 22)
        figures = [(tile.stats, BONE)]
        if tile.count > 1:
            figures.insert(0, (f"×{tile.count}", YELLOW))
        for line, (text, colour) in enumerate(figures):
            middle = y + 48 + 40 * line - 20 * (len(figures) - 1)
            size = 38 if len(text) <= 4 else BODY if len(text) <= 5 else SMALL
            canvas.text(left + 218, middle, text, size, colour, anchor="rm", halo=INK)
        canvas.text(left + 114, y + 129, tile.note, SMALL, MIST, bold=False, fit=212)


@lru_cache(maxsize=96)
def _face(card: str, figures: int, fill: Colour, edge: Colour, *, sized: bool) -> Sprite:
    """The part of a tile that seldom changes."""
    canvas = Canvas(TILE - GAP, 228, ground=PINE)
    canvas.panel((0, 0, canvas.width, canvas.height), fill, edge, width=3)
    for behind in range(figures - 1, 0, -1):
        canvas.stamp(figure(62, card), 106 if behind == 1 else 38, 56)
    canvas.stamp(figure(84, card), 72 if sized or figures > 1 else 114, 47)
    canvas.text(114, 103, _name(card), SMALL, fit=216)
    return canvas.image


def _name(card: str) -> str:
    return CARDS[card].short or CARDS[card].name


def _rows(canvas: Canvas, tiles: Sequence[Tile], top: int, places: int) -> None:
    if len(tiles) > places:  # spells and enchantments, and then the largest packs
        tiles = sorted(tiles, key=lambda tile: (bool(tile.letter and tile.stats), -tile.count))
    shown = tiles if len(tiles) <= places else tiles[: places - 1]
    for place in range(min(len(tiles), places)):
        left, y = MARGIN + 354 * (place % 2), top + ROW * (place // 2)
        if place == len(shown):
            rest = sum(tile.count for tile in tiles[place:])
            canvas.text(left + 173, y + 24, f"and {rest} more: see Cards", SMALL, halo=INK)
            return
        tile = shown[place]
        canvas.panel((left, y, left + 346, y + ROW - 4), tile.fill, tile.edge, radius=10, width=2)
        canvas.stamp(
            badge(38, tile.letter, BONE) if tile.letter else figure(40, tile.card), left + 24, y + 24
        )
        canvas.text(left + 338, y + 24, tile.stats, 28, YELLOW, anchor="rm")
        fit = 284 - text_width(tile.stats, 28)
        name = f"{tile.count}× {_name(tile.card)}" if tile.count > 1 else _name(tile.card)
        canvas.text(left + 48, y + 24, name, SMALL, anchor="lm", fit=fit)


def _survivors(canvas: Canvas, board: Board, top: int) -> None:
    incoming, threats = board.incoming(), board.threats()
    gone = tuple(words.leavers(board))
    seats = tuple(sorted((*board.survivors, *gone)))
    team = _team(seats, gone, attacked=incoming > 0)
    canvas.stamp(team, WIDTH / 2, top + team.height / 2)
    life = str(max(0, board.life))
    canvas.text(80, top + (52 if incoming else 70), life, LARGE if len(life) < 4 else BODY, halo=INK)
    if incoming:
        canvas.text(80, top + 122, f"−{incoming}", BODY, YELLOW)
    for seat, x in _places(seats):
        if seat in threats:
            count = str(headcount(words.unblocked(board, seat)))
            canvas.line((x - 26, top + 6), (x - 26, top + 42), RED, 8, arrow=True)
            canvas.text(x - 10, top + 22, f"×{count}", SMALL, anchor="lm")
            canvas.text(x, top + 126, f"−{threats[seat]}", 26, YELLOW)


@lru_cache(maxsize=16)
def _team(seats: tuple[int, ...], gone: tuple[int, ...], *, attacked: bool) -> Sprite:
    canvas = Canvas(SURVIVORS_HEIGHT - GAP, ground=PINE)
    box = MARGIN, 0, WIDTH - MARGIN, canvas.height
    canvas.panel(box, NIGHT, SLATE, width=2)
    canvas.stamp(heart(124), 80, 56 if attacked else 74)
    for seat, x in _places(seats):
        if seat in gone:
            canvas.text(x, 62, "gone", SMALL, MIST)
        else:
            name = CAST[(3 + 4 * seat + seat // 3) % len(CAST)].name
            canvas.stamp(victim(72, name), x, 76 if attacked else 70)
        canvas.stamp(badge(34, str(seat + 1), MIST if seat in gone else SKY), x - 28, 96)
    return canvas.image.crop(box)


def _places(seats: Sequence[int]) -> list[tuple[int, float]]:
    return [(seat, 146 + 560 * (place + 0.5) / len(seats)) for place, seat in enumerate(seats)]
