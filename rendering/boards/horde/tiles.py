"""The Horde's spells and permanents: as big tiles, or as rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.horde.board import FIRST_WALKER, Board, Zone
from games.horde.cards import CARDS, tally
from games.horde.packs import Pack, Size
from games.i18n import tr, trc
from rendering.boards.horde import words
from rendering.canvas import Canvas, text_width
from rendering.pen import Sprite
from rendering.sprites.horde import figure
from rendering.sprites.props import badge
from rendering.theme import (
    BLOOD,
    BODY,
    BONE,
    DUSK,
    INK,
    MIST,
    MOSS,
    NIGHT,
    PINE,
    PLUM,
    PURPLE,
    RED,
    SKY,
    SLATE,
    SMALL,
    WATER,
    YELLOW,
    Colour,
    darker,
)

MARGIN, GAP = 10, 8
TILE, ROW = 156, 52  # heights, with the gap


@dataclass(frozen=True, slots=True)
class Tile:
    card: str
    count: int
    letter: str
    stats: str
    note: str
    fill: Colour
    edge: Colour


def tiles_of(board: Board) -> list[Tile]:
    return _spells(board) + _permanents(board)


def _spells(board: Board) -> list[Tile]:
    spells = tally(board.cards_in(Zone.STACK))
    sizes = {card: "/".join(map(str, size)) for card, _ in spells if any(size := CARDS[card].size or ())}
    note = tr("being cast")
    return [Tile(card, n, "", sizes.get(card, ""), note, darker(PLUM), PURPLE) for card, n in spells]


def _permanents(board: Board) -> list[Tile]:
    sizes = board.sizes()
    return [_tile(board, pack, sizes.get(pack.number)) for pack in board.lettered()]


def _tile(board: Board, pack: Pack, size: Size | None) -> Tile:
    state, notes = pack.permanent, words.marks(pack, size)
    if size is None:
        notes, colours = [tr("enchantment")], (darker(WATER), SKY)
    elif state.blockers:
        colours = DUSK, YELLOW
    elif state.attacking:
        colours = darker(BLOOD, 2), RED
        if len(board.defenders) > 1:
            walker = trc("short for planeswalker", "PW")
            aims = dict.fromkeys(f"#{n + 1}" if n < FIRST_WALKER else walker for n in board.aims(pack))
            # Translators: whom a creature attacks, as in "at #1 #3".
            notes.insert(0, tr("at {defenders}", defenders=" ".join(aims)))
    else:
        colours = (NIGHT, SLATE) if state.tapped or state.pacified else (darker(MOSS), MOSS)
    return Tile(state.card, pack.count, pack.letter, words.stats(size), ", ".join(notes), *colours)


def draw_tiles(canvas: Canvas, tiles: Sequence[Tile], top: int) -> None:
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


def draw_rows(canvas: Canvas, tiles: Sequence[Tile], top: int, places: int) -> None:
    if len(tiles) > places:  # spells and enchantments, and then the largest packs
        tiles = sorted(tiles, key=lambda tile: (bool(tile.letter and tile.stats), -tile.count))
    shown = tiles if len(tiles) <= places else tiles[: places - 1]
    for place in range(min(len(tiles), places)):
        left, y = MARGIN + 354 * (place % 2), top + ROW * (place // 2)
        if place == len(shown):
            rest = sum(tile.count for tile in tiles[place:])
            canvas.text(left + 173, y + 24, tr("and {count} more: see Cards", count=rest), SMALL, halo=INK)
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
