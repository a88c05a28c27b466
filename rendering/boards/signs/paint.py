"""The streets round the pawn in play, or the whole map, over each team's checklist."""

from functools import lru_cache

from games import View
from games.grid import Square
from games.i18n import tr, trc
from games.signs.cards import CARDS, in_slot
from games.signs.growth import places
from games.signs.position import HEART, SETS, TEAMS, Phase, Position
from games.signs.routes import reach
from games.signs.tiles import FACINGS
from rendering.boards.signs import alt
from rendering.boards.signs.ground import thumbnail, tile_sprite
from rendering.boards.signs.labels import facing_name
from rendering.boards.signs.plan import SIDES, Plan, extent, figure, icon, tag
from rendering.canvas import Canvas, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Sprite
from rendering.sprites.props import badge, die, ring
from rendering.sprites.signs import sorcerer
from rendering.sprites.zombies import plate
from rendering.theme import BODY, BONE, DUSK, INK, MIST, SLATE, SLIME, SMALL, WIDTH, YELLOW, lighter

WHOLE_MAP = "map"  # a focus

_COLUMNS, _ROWS, _SQUARE = 11, 9, 62
_LEFT, _TOP, _FOOT = 36, 58, 236
_MAP_SIZES = (62, 44, 36, 32, 28, 25, 22, 20, 18, 16)  # few, so that cached tiles are used again
_INSET = 228


@paints("signs")
def paint(view: View[Position], focus: str) -> Drawing:
    position = view.position
    laying = position.go.phase is Phase.LAY
    spots = list(dict.fromkeys(laid.centre for laid in places(position))) if laying else []
    whole = laying or focus == WHOLE_MAP
    plan = _whole(position, spots) if whole else _close_up(position)
    free = position.go.phase is Phase.ACT and not (
        whole or view.outcome or position.go.miss or position.go.theft
    )
    drawn = plan.draw(
        position, [(to, route.zombies > 0) for to, route in reach(position).items()] if free else ()
    )
    for spot in spots:
        colour = YELLOW if focus == str(spot) else SLIME
        drawn.stamp(ring(3 * plan.size - 4, colour, square=True), *plan.centre(spot))
        drawn.text(*plan.centre(spot), str(spot), SMALL, colour, halo=INK)
    foot = _TOP + drawn.height + 34
    canvas, standing = Canvas(foot + _FOOT), alt.standing(view)
    plan.frame(canvas, drawn, _LEFT + (_COLUMNS * _SQUARE - drawn.width) // 2, _TOP)
    _heading(canvas, view, standing)
    if laying:
        _facings(canvas, position, foot)
    else:
        if whole:
            _legend(canvas, foot)
        else:
            _inset(canvas, position, plan, foot)
        for team in range(len(TEAMS)):
            _checklist(canvas, position, team, foot + 116 * team)
    return Drawing(canvas, alt.alt_text(view))


def _close_up(position: Position) -> Plan:
    """Centred on the pawn, but slid to show as little as it can of what is beyond the map."""
    corner, columns, rows = extent([laid.centre for laid in position.tiles])

    def start(here: int, first: int, length: int, shown: int) -> int:
        if length <= shown:
            return max(0, first - (shown - length) // 2)
        return max(0, min(max(here - shown // 2, first - 1), first + length + 1 - shown))

    here = position.pawn.square
    left, bottom = (
        start(here.column, corner.column, columns, _COLUMNS),
        start(here.row, corner.row, rows, _ROWS),
    )
    return Plan(Square(left, bottom), _COLUMNS, _ROWS, _SQUARE)


def _whole(position: Position, spots: list[Square]) -> Plan:
    corner, columns, rows = extent([*(laid.centre for laid in position.tiles), *spots])
    size = next(size for size in _MAP_SIZES if size * columns <= _COLUMNS * _SQUARE and size * rows <= 750)
    return Plan(corner, columns, rows, size)


def _heading(canvas: Canvas, view: View[Position], standing: str) -> None:
    position, team = view.position, alt.winners(view)
    canvas.stamp(figure(48, position.decider.team if team is None else team), 36, 29)
    canvas.text(68, 30, standing, 34, SLIME if view.outcome else BONE, anchor="lm")
    if position.go.die and not view.outcome:
        canvas.stamp(die(42, position.go.die), max(270, 96 + text_width(standing, 34)), 29)
    rounds = tr("Round {number} of {last}", number=position.round, last=position.rules.last_round)
    canvas.text(WIDTH - 12, 30, rounds, SMALL, MIST, anchor="rm")


def _inset(canvas: Canvas, position: Position, shown: Plan, top: int) -> None:
    corner, columns, rows = extent([laid.centre for laid in position.tiles])
    plan = Plan(corner, columns, rows, min(12, (_INSET - 12) // max(columns, rows)))
    small, half = Canvas(_INSET, _INSET, ground=INK), plan.size / 2
    margin = (_INSET - columns * plan.size) // 2, (_INSET - rows * plan.size) // 2

    def centre(square: Square) -> tuple[float, float]:
        x, y = plan.centre(square)
        return x + margin[0], y + margin[1]

    for laid in position.tiles:
        small.stamp(thumbnail(plan.size, laid.kind, laid.turns), *centre(laid.centre))
    (left, low), (right, high) = centre(shown.corner), centre(shown.corner.shifted(shown.columns, shown.rows))
    left, low, right, high = left - half, low + half, right - half, high + half
    for edge in (
        (left, high, right, high),
        (left, low, right, low),
        (left, high, left, low),
        (right, high, right, low),
    ):
        small.fill((edge[0] - 1, edge[1] - 1, edge[2] + 1, edge[3] + 1), MIST)
    if position.master:
        small.stamp(sorcerer(32), *centre(position.master))
    for pawn in position.pawns:
        small.stamp(plate(17, SIDES[pawn.team]), *centre(pawn.square))
    small.stamp(ring(26, YELLOW), *centre(position.pawn.square))
    canvas.image.paste(small.image, (6, top))


def _legend(canvas: Canvas, top: int) -> None:
    entries = (
        ("tithe", trc("of a spell book", "Page")),
        ("key", tr(CARDS["key"].name)),
        ("amulet", tr(CARDS["amulet"].name)),
        ("grenade", tr("Weapon")),
        ("", trc("the Zombie Master", "Master")),
    )
    for place, (card, name) in enumerate(entries):
        y = top + 26 + 44 * place
        canvas.stamp(icon(36, card) if card else sorcerer(42), 40, y)
        canvas.text(72, y, name, SMALL, MIST, anchor="lm")


def _checklist(canvas: Canvas, position: Position, team: int, top: int) -> None:
    """The team's set, ticked where it is held, and under it each pawn's hearts and bullets."""
    left, pawns = _INSET + 12, position.team(team)
    tabled = [card for pawn in pawns for card in pawn.table]
    panel = _set_panel(team, tr(TEAMS[team]), tuple(tuple(in_slot(tabled, slot)) for slot in SETS[team]))
    canvas.stamp(panel, left + panel.width / 2, top + panel.height / 2)
    roomy = len(pawns) <= 4
    across = 2 if roomy else 3
    for place, pawn in enumerate(pawns):
        x, y = (
            left + 28 + 468 // across * (place % across),
            top + (82 if len(pawns) <= 2 else 67 + 29 * (place // across)),
        )
        tag(canvas, x, y, pawn.name, team, lit=pawn is position.pawn)
        canvas.stamp(icon(22, "heart"), x + 35, y)
        canvas.text(x + 47, y, _life(pawn.life), SMALL, anchor="lm")
        canvas.stamp(icon(22, "bullet"), x + 88, y)
        canvas.text(x + 97, y, str(pawn.bullets), SMALL, anchor="lm")
        for index, card in enumerate(pawn.items if roomy else ()):
            canvas.stamp(icon(26, card), x + 132 + 15 * index, y)


def _life(life: int) -> str:
    hearts, half = divmod(life, HEART)
    return f"{hearts or ''}½" if half else str(hearts)


@lru_cache(maxsize=24)
def _set_panel(team: int, name: str, holdings: tuple[tuple[str, ...], ...]) -> Sprite:
    canvas, x = Canvas(112, WIDTH - _INSET - 18), 190
    canvas.panel((0, 0, canvas.width, canvas.height), DUSK)
    canvas.text(12, 27, name, BODY, lighter(SIDES[team].colour), anchor="lm")
    for (slot, count), held in zip(SETS[team].items(), holdings, strict=True):
        for place in range(count):
            box = x - 32, 4, x + 34, 50
            if place < len(held):
                canvas.panel(box, SLATE, SLIME, radius=10, width=3)
                canvas.stamp(icon(34, held[place]), x - 10, 27)
                canvas.line((x + 11, 28), (x + 16, 35), SLIME, 4)
                canvas.line((x + 16, 35), (x + 26, 18), SLIME, 4)
            else:
                canvas.panel(box, INK, radius=10, width=3)
                canvas.stamp(icon(34, "key" if slot == "magic" else slot), x - 10, 27)
                canvas.stamp(badge(26, "?", MIST), x + 19, 27)
            x += 72
    return canvas.image


def _facings(canvas: Canvas, position: Position, top: int) -> None:
    for turns in range(len(FACINGS)):
        x = 96 + 176 * turns
        canvas.stamp(tile_sprite(50, position.go.drawn, turns), x, top + 90)
        canvas.text(x, top + 194, facing_name(turns), BODY)
