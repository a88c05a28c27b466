"""The Horde's spells and permanents: as big tiles, or as rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.horde.blocking import blocking
from games.horde.board import FIRST_WALKER, Board, Zone
from games.horde.cards import tally
from games.horde.custom import card_of
from games.horde.packs import Pack, Size
from games.i18n import tr, trc, trn
from rendering.boards.horde import words
from rendering.canvas import Canvas, text_width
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
TILE, ROW = 156, 64  # heights, with the gap


@dataclass(frozen=True, slots=True)
class Tile:
    card: str
    name: str
    count: int
    letter: str
    stats: str
    note: str
    fill: Colour
    edge: Colour
    shorter: tuple[str, ...] = ()  # forms of the note, for where it does not fit
    rank: int = 0  # where there is not room for every pack, the lowest stay
    threat: int = 0  # the power of them all; within a rank, the highest stay

    def fitted_note(self, width: int) -> str:
        forms = self.note, *self.shorter
        return next((form for form in forms if text_width(form, SMALL, bold=False) <= width), forms[-1])


def tiles_of(board: Board) -> list[Tile]:
    return _spells(board) + _permanents(board)


def _spells(board: Board) -> list[Tile]:
    spells = tally(board.cards_in(Zone.STACK))
    sizes = {card: "/".join(map(str, size)) for card, _ in spells if any(size := card_of(card).size or ())}
    note = tr("being cast")
    return [
        Tile(card, words.drawn_name(board, card), n, "", sizes.get(card, ""), note, darker(PLUM), PURPLE)
        for card, n in spells
    ]


def _permanents(board: Board) -> list[Tile]:
    sizes = board.sizes()
    return [_tile(board, pack, sizes.get(pack.number)) for pack in board.lettered()]


def _tile(board: Board, pack: Pack, size: Size | None) -> Tile:
    state = pack.permanent
    if size is None:
        colours = darker(WATER), SKY
    elif blocking(state, size):
        colours = DUSK, YELLOW
    elif state.attacking:
        colours = darker(BLOOD, 2), RED
    else:
        colours = (NIGHT, SLATE) if state.tapped or state.pacified else (darker(MOSS), MOSS)
    note, *shorter = _notes(board, pack, size) if size else [words.kind_name(pack.card)]
    stats, threat = words.stats(size), pack.count * size.power if size else 0
    name = words.drawn_name(board, state.card)
    return Tile(
        state.card, name, pack.count, pack.letter, stats, note, *colours, (*shorter,), _rank(pack), threat
    )


def _rank(pack: Pack) -> int:
    state = pack.permanent
    if state.attacking:
        return 2 if state.blockers else 1
    if state.damage:
        return 3
    return 5 if pack.is_creature else 4


def _notes(board: Board, pack: Pack, size: Size) -> list[str]:
    """Its note, in ever shorter forms. Even the last says that it is blocked, and what damage it has."""
    state, marks = pack.permanent, words.marks(pack, size)
    if blocking(state, size) != state.blockers:
        wordings = [marks]
    elif state.blockers:
        leads = [marks[0], words.blocked(state.blockers, keywords=False), trc("Magic creature", "blocked")]
        wordings = [[lead, *marks[1:]] for lead in leads]
    elif state.attacking:
        leads = [_aim(board, pack), trc("Magic creature", "attacks")]
        wordings = [[lead, *marks] for lead in leads]
    else:
        wordings = [marks]
    fewest = 2 if state.attacking and state.damage else 1
    forms = [", ".join(parts) for parts in wordings]
    for count in range(len(wordings[0]) - 1, fewest - 1, -1):
        forms += [", ".join(parts[:count]) + "…" for parts in wordings]
    if state.damage and state.attacking:
        # Translators: a creature's damage, as short as can be.
        forms.append(", ".join([wordings[-1][0], tr("{damage} dmg", damage=state.damage)]))
    return forms


def _aim(board: Board, pack: Pack) -> str:
    if len(board.defenders) == 1:
        return trc("Magic creature", "attacks")
    walker = trc("short for planeswalker", "PW")
    aims = dict.fromkeys(f"#{n + 1}" if n < FIRST_WALKER else walker for n in board.aims(pack))
    # Translators: whom a creature attacks, by the numbers on the survivors, as in "attacks #1 #3".
    return tr("attacks {defenders}", defenders=" ".join(aims))


def draw_tiles(canvas: Canvas, tiles: Sequence[Tile], top: int) -> None:
    for place, tile in enumerate(tiles):
        left, y = MARGIN + 236 * (place % 3), top + TILE * (place // 3)
        face = _face(tile.card, tile.name, min(tile.count, 3), tile.fill, tile.edge, sized=bool(tile.stats))
        canvas.lay(face, left, y)
        if tile.letter:
            canvas.stamp(badge(42, tile.letter, BONE), left + 22, y + 22)
        figures = [(tile.stats, BONE)]
        if tile.count > 1:
            figures.insert(0, (f"×{tile.count}", YELLOW))
        for line, (text, colour) in enumerate(figures):
            middle = y + 48 + 40 * line - 20 * (len(figures) - 1)
            size = 38 if len(text) <= 4 else BODY if len(text) <= 5 else SMALL
            canvas.text(left + 218, middle, text, size, colour, anchor="rm", halo=INK)
        canvas.text(left + 114, y + 129, tile.fitted_note(216), SMALL, MIST, bold=False, fit=216)


@lru_cache(maxsize=96)
def _face(card: str, name: str, figures: int, fill: Colour, edge: Colour, *, sized: bool) -> Canvas:
    """The part of a tile that seldom changes."""
    canvas = Canvas(TILE - GAP, 228, ground=PINE)
    canvas.panel((0, 0, canvas.width, canvas.height), fill, edge, width=3)
    for behind in range(figures - 1, 0, -1):
        canvas.stamp(figure(62, card), 106 if behind == 1 else 38, 56)
    canvas.stamp(figure(84, card), 72 if sized or figures > 1 else 114, 47)
    canvas.text(114, 103, name, SMALL, fit=216)
    return canvas.bake()


def draw_rows(canvas: Canvas, tiles: Sequence[Tile], top: int, places: int) -> None:
    """What has no place is counted in the last."""
    kept = set(tiles)
    if len(tiles) > places:
        kept = set(sorted(tiles, key=lambda tile: (tile.rank, -tile.threat, -tile.count))[: places - 1])
    for place, tile in enumerate(tile for tile in tiles if tile in kept):
        _row(canvas, tile, *_corner(place, top))
    if rest := sum(tile.count for tile in tiles if tile not in kept):
        left, y = _corner(places - 1, top)
        more = trn("{n} more: press Cards", "{n} more: press Cards", rest)
        canvas.text(left + 173, y + 30, more, SMALL, halo=INK, fit=346)


def _corner(place: int, top: int) -> tuple[int, int]:
    return MARGIN + 354 * (place % 2), top + ROW * (place // 2)


def _row(canvas: Canvas, tile: Tile, left: int, top: int) -> None:
    canvas.panel((left, top, left + 346, top + ROW - 4), tile.fill, tile.edge, radius=10, width=2)
    canvas.stamp(badge(38, tile.letter, BONE) if tile.letter else figure(40, tile.card), left + 24, top + 30)
    line, name = top + (18 if tile.note else 30), tile.name
    canvas.text(left + 338, line, tile.stats, 26, YELLOW, anchor="rm")
    name = f"{tile.count}× {name}" if tile.count > 1 else name
    canvas.text(left + 48, line, name, SMALL, anchor="lm", fit=284 - text_width(tile.stats, 26))
    canvas.text(left + 48, top + 43, tile.fitted_note(292), SMALL, MIST, anchor="lm", bold=False, fit=292)
