"""The streets round the pawn in play, or the whole map, over each team's checklist."""

from contextlib import suppress
from functools import lru_cache

from games import IllegalMove, View
from games.grid import Square
from games.i18n import tr, trc, trn
from games.signs.cards import CARDS
from games.signs.growth import places
from games.signs.position import TEAMS, Phase, Position
from games.signs.routes import Route, reach
from games.signs.tiles import FACINGS, Laid
from rendering.boards.signs import alt
from rendering.boards.signs.ground import thumbnail, tile_sprite
from rendering.boards.signs.labels import facing_name
from rendering.boards.signs.plan import CLOSE_UP, SIDES, Plan, extent, figure, icon, tag, zombie_dot
from rendering.boards.signs.teams import PANEL_HEIGHT, PANEL_WIDTH, checklist
from rendering.canvas import Canvas, text_width
from rendering.painters import Drawing, paints
from rendering.sprites.props import die, ring
from rendering.sprites.signs import sorcerer
from rendering.sprites.zombies import plate
from rendering.theme import BONE, INK, MIST, ORANGE, SKY, SLIME, SMALL, WIDTH, YELLOW

WHOLE_MAP = "map"  # a focus; any other is a square, to lay the tile on or to show the way to

_COLUMNS, _ROWS = 11, 7
_LEFT, _TOP, _AXIS = 36, 54, 30
_KEY, _TEAMS, _FACINGS = 34, 2 * PANEL_HEIGHT + 8, 146  # the heights of what may stand under the map
_MAP_SIZES = (CLOSE_UP, 44, 36, 32, 28, 25, 22, 20, 18, 16)  # few, so that cached tiles are used again
_TALLEST_MAP = 672
_INSET = WIDTH - PANEL_WIDTH - 18


@paints("signs")
def paint(view: View[Position], focus: str) -> Drawing:
    near = reach(view.position)
    if view.position.go.phase is Phase.LAY:
        canvas = _laying(view.position, focus)
    elif focus == WHOLE_MAP:
        canvas = _overview(view.position)
    else:
        canvas = _streets(view, focus, near)
    _heading(canvas, view)
    return Drawing(canvas, alt.in_words(view, near))


def _streets(view: View[Position], focus: str, near: dict[Square, Route]) -> Canvas:
    position, go = view.position, view.position.go
    free = go.phase is Phase.ACT and not (view.outcome or go.miss or go.theft)
    near = near if free else {}
    way = _way_to(position, focus, near)
    plan = _close_up(position, way[-1] if way else position.pawn.square)
    drawn = plan.draw(position, [(to, route.zombies > 0) for to, route in near.items()], way)
    canvas, foot = _framed(plan, drawn, _KEY + _TEAMS)
    _key(canvas, position, plan, foot + _KEY // 2 - 2, marks=bool(near), way=bool(way))
    _inset(canvas, position, plan, foot + _KEY)
    _teams(canvas, position, foot + _KEY)
    return canvas


def _overview(position: Position) -> Canvas:
    plan = _whole(position, [])
    canvas, foot = _framed(plan, plan.draw(position), _TEAMS)
    _legend(canvas, foot)
    _teams(canvas, position, foot)
    return canvas


def _laying(position: Position, focus: str) -> Canvas:
    spots = list(dict.fromkeys(laid.centre for laid in places(position)))
    plan = _whole(position, spots)
    drawn = plan.draw(position)
    for spot in spots:
        colour = YELLOW if focus == str(spot) else SLIME
        drawn.stamp(ring(3 * plan.size - 4, colour, square=True), *plan.centre(spot))
        drawn.text(*plan.centre(spot), str(spot), SMALL, colour, halo=INK)
    canvas, foot = _framed(plan, drawn, _FACINGS)
    for turns in range(len(FACINGS)):
        x = 96 + 176 * turns
        canvas.stamp(tile_sprite(36, position.go.drawn, turns), x, foot + 56)
        canvas.text(x, foot + 128, facing_name(turns), SMALL)
    return canvas


def _framed(plan: Plan, drawn: Canvas, below: int) -> tuple[Canvas, int]:
    """A picture with the map on it, and where the room below the map begins."""
    foot = _TOP + drawn.height + _AXIS
    canvas = Canvas(foot + below)
    plan.frame(canvas, drawn, _LEFT + (_COLUMNS * CLOSE_UP - drawn.width) // 2, _TOP)
    return canvas, foot


def _way_to(position: Position, focus: str, near: dict[Square, Route]) -> tuple[Square, ...]:
    with suppress(IllegalMove, KeyError):
        return near[position.rules.squares.parse(focus)].path if focus else ()
    return ()


def _close_up(position: Position, bound_for: Square) -> Plan:
    """Round the pawn and its way, but slid to show as little as it can of what is beyond the map."""
    corner, columns, rows = _extent(position.tiles)

    def start(here: int, there: int, first: int, length: int, shown: int) -> int:
        if length <= shown:
            return max(0, first - (shown - length) // 2)
        between = here + int((there - here) / 2) - shown // 2
        keeping_the_pawn = min(max(between, here - shown + 1), here)
        return min(max(keeping_the_pawn, first), first + length - shown)

    here = position.pawn.square
    left = start(here.column, bound_for.column, corner.column, columns, _COLUMNS)
    bottom = start(here.row, bound_for.row, corner.row, rows, _ROWS)
    return Plan(Square(left, bottom), _COLUMNS, _ROWS, CLOSE_UP)


def _whole(position: Position, spots: list[Square]) -> Plan:
    corner, columns, rows = extent([*(laid.centre for laid in position.tiles), *spots])
    size = next(
        size for size in _MAP_SIZES if size * columns <= _COLUMNS * CLOSE_UP and size * rows <= _TALLEST_MAP
    )
    return Plan(corner, columns, rows, size)


def _heading(canvas: Canvas, view: View[Position]) -> None:
    """The pawn's label stands beside its name, which says what the labels on the map mean."""
    position, team, standing = view.position, alt.winners(view), alt.standing(view)
    pawn = position.decider
    if view.outcome:
        canvas.stamp(figure(48, pawn.team if team is None else team), 36, 28)
    else:
        tag(canvas, 36, 28, pawn.name, pawn.team, lit=True)
    canvas.text(68, 28, standing, 34, SLIME if view.outcome else BONE, anchor="lm", fit=390)
    if position.go.die and not view.outcome:
        canvas.stamp(die(42, position.go.die), 100 + min(390, text_width(standing, 34)), 28)
    rounds = tr("Round {number} of {last}", number=position.round, last=position.rules.last_round)
    canvas.text(WIDTH - 12, 28, rounds, SMALL, MIST, anchor="rm")


def _key(canvas: Canvas, position: Position, shown: Plan, y: int, *, marks: bool, way: bool) -> None:
    """What the marks on the map mean, and who is beyond its edges."""
    x = 8.0
    entries = [
        (ring(24, SLIME, square=True), trc("a square that can be reached", "safe")),
        (ring(24, ORANGE), trc("a square that can be reached", "fight")),
    ]
    for sprite, meaning in entries if marks else ():
        canvas.stamp(sprite, x + 12, y)
        canvas.text(x + 30, y, meaning, SMALL, MIST, anchor="lm")
        x += 44 + text_width(meaning, SMALL)
    if way:
        meaning = trc("the walk that the blue button makes", "suggested")
        canvas.line((x, y), (x + 26, y), SKY, 6, arrow=True)
        canvas.text(x + 32, y, meaning, SMALL, MIST, anchor="lm")
        x += 44 + text_width(meaning, SMALL)
    canvas.text(WIDTH - 8, y, _out_of_view(position, shown), SMALL, BONE, anchor="rm", fit=WIDTH - 8 - x)


def _out_of_view(position: Position, shown: Plan) -> str:
    pawns = sum(not shown.shows(pawn.square) for pawn in position.pawns)
    if position.master is None or shown.shows(position.master):
        return trn("Out of view: {n} pawn", "Out of view: {n} pawns", pawns) if pawns else ""
    if pawns:
        return trn("Out of view: Master, {n} pawn", "Out of view: Master, {n} pawns", pawns)
    return tr("Out of view: Master")


def _teams(canvas: Canvas, position: Position, top: int) -> None:
    for team in range(len(TEAMS)):
        checklist(canvas, position, team, _INSET + 12, top + (PANEL_HEIGHT + 4) * team)


def _inset(canvas: Canvas, position: Position, shown: Plan, top: int) -> None:
    plan, across, down = _inset_plan(position.tiles)
    small, half = Canvas(_TEAMS - 4, _INSET, ground=INK), plan.size / 2
    small.lay(_from_afar(position.tiles), 0, 0)

    def centre(square: Square) -> tuple[float, float]:
        x, y = plan.centre(square)
        return x + across, y + down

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
    canvas.lay(small, 6, top)


def _inset_plan(tiles: tuple[Laid, ...]) -> tuple[Plan, int, int]:
    """With the margins to its left and above it."""
    corner, columns, rows = _extent(tiles)
    size = min(12, (_INSET - 12) // max(columns, rows))
    return Plan(corner, columns, rows, size), (_INSET - columns * size) // 2, (_TEAMS - 4 - rows * size) // 2


@lru_cache(maxsize=32)
def _from_afar(tiles: tuple[Laid, ...]) -> Canvas:
    (plan, across, down), small = _inset_plan(tiles), Canvas(_TEAMS - 4, _INSET, ground=INK)
    for laid in tiles:
        x, y = plan.centre(laid.centre)
        small.stamp(thumbnail(plan.size, laid.kind, laid.turns), x + across, y + down)
    return small


@lru_cache(maxsize=128)
def _extent(tiles: tuple[Laid, ...]) -> tuple[Square, int, int]:
    return extent([laid.centre for laid in tiles])


def _legend(canvas: Canvas, top: int) -> None:
    entries = (
        (icon(32, "tithe"), trc("of a spell book", "Page")),
        (icon(32, "key"), tr(CARDS["key"].name)),
        (icon(32, "amulet"), tr(CARDS["amulet"].name)),
        (icon(32, "grenade"), tr("Weapon")),
        (sorcerer(36), trc("the Zombie Master", "Master")),
        (zombie_dot(18), trc("on the map's key", "Zombie")),
    )
    for place, (sprite, name) in enumerate(entries):
        y = top + 20 + 37 * place
        canvas.stamp(sprite, 36, y)
        canvas.text(66, y, name, SMALL, MIST, anchor="lm")
