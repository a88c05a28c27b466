"""The Hougan: the town, who stands where, and what just happened."""

import math
from functools import lru_cache
from itertools import pairwise, product

from games import View
from games.grid import Square
from games.hougan.position import Position, Trail
from games.hougan.town import Ground, Town, label
from games.i18n import tr, trc
from rendering.boards.hougan import alt, key
from rendering.boards.hougan.figures import TEAMS, aircraft
from rendering.boards.hougan.streets import (
    HEIGHT,
    Layout,
    block,
    bullseye,
    flag,
    frame,
    layout_of,
    look_of,
    streets,
)
from rendering.boards.hougan.tiles import (
    FOOT,
    caption,
    caption_box,
    captive_tile,
    horde_tile,
    lay_tile,
    named_foot,
    squad_tile,
)
from rendering.canvas import Canvas, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Box, Point
from rendering.sprites.props import badge
from rendering.theme import (
    BONE,
    INK,
    MIST,
    RED,
    SKY,
    SLIME,
    SMALL,
    WHITE,
    WIDTH,
    YELLOW,
    Colour,
    darker,
    lighter,
)

_TRAILS = {"march": SKY, "shot": YELLOW, "shamble": SLIME, "bite": RED}
_HEAD = 24  # pixels of an arrow that show past a group in its way
_BARB = 17  # the most pixels that an arrow strays from its line
_OVERHANG = 12  # pixels that the outline of a caption might add to its width
_NAME_COLOURS = {Ground.LAIR: lighter(RED, 2), Ground.POINT: YELLOW}


@paints("hougan")
def paint(view: View[Position], focus: str) -> Drawing:
    """`focus` lists zones: the one picked, then those that it can reach."""
    position, town = view.position, view.position.town
    layout, won = layout_of(town.grid), bool(view.outcome and view.outcome.winners)
    names = _names(town)
    canvas = Canvas(HEIGHT)
    canvas.lay(_deserted(town, tuple(names.values()), key.words()), 0, 0)
    for zone in position.cleared:
        canvas.stamp(block(layout.size, Ground.LAIR, bare=False), *layout.at(zone))
        caption(canvas, layout, *layout.at(zone, 0.5, 1), trc("a zone on the map", "Cleared"), SLIME)
    tiles = _tiles(layout, position, names, won=won)
    for zone, tile in tiles.items():
        lay_tile(canvas, layout, zone, tile)
    if not focus:
        _trails(canvas, layout, position, tiles, names)
    _markers(canvas, layout, position)
    if zones := [town.grid.parse(word) for word in focus.split()]:
        _rings(canvas, layout, zones[0], zones[1:])
    canvas.text(32, 25, alt.standing(view), 32, SLIME if won else BONE, anchor="lm")
    canvas.text(WIDTH - 10, 25, _progress(position), 28, MIST, anchor="rm")
    if not view.outcome:
        canvas.lay(_hand(alt.hand(position), TEAMS[position.seat].colour), 0, round(layout.line(1) - 17))
    return Drawing(canvas, alt.alt_text(view))


@lru_cache(maxsize=64)
def _deserted(town: Town, names: tuple[str, ...], words: key.Words) -> Canvas:
    """The streets, names and key. It is given its words, so that each language is cached apart."""
    canvas, layout = streets(town), layout_of(town.grid)
    long = []
    for zone, name in zip(town.beside, names, strict=True):
        colour = _NAME_COLOURS.get(town.ground(zone), MIST)
        if text_width(name, SMALL) + _OVERHANG <= layout.cell:
            left, bottom = map(round, layout.at(zone, 0, 1))
            canvas.place(named_foot(layout, look_of(town, zone), name, colour), left, bottom - FOOT)
        else:
            long.append((*layout.at(zone, 0.5, 1), name, colour))
    for each in long:  # these may reach into the next zone
        caption(canvas, layout, *each)
    key.draw(canvas, layout, words)
    return canvas


def _names(town: Town) -> dict[Square, str]:
    """Of each zone of dry land. Only landing zones have none of their own."""
    landing = trc("a zone on the map", "Landing")
    return {zone: tr(town.name(zone)) or landing for zone in town.beside}


def _tiles(
    layout: Layout, position: Position, names: dict[Square, str], *, won: bool
) -> dict[Square, Canvas]:
    town, tiles = position.town, {}
    for zone, horde in position.horde_at.items():
        colour = _NAME_COLOURS.get(town.ground(zone), MIST)
        tiles[zone] = horde_tile(layout, look_of(town, zone), horde, names[zone], colour)
    for zone, squad in position.squad_at.items():
        number = str(squad.seat + 1) if len(position.players) > 1 else ""
        tiles[zone] = squad_tile(layout, look_of(town, zone), squad, number, alt.initials(squad.units))
    if won:
        tiles[position.cleared[-1]] = captive_tile(layout, Ground.LAIR, position.seat)
    return tiles


def _markers(canvas: Canvas, layout: Layout, position: Position) -> None:
    for lair in position.objectives:
        canvas.stamp(bullseye(32), *layout.at(lair, 0.08, 0.12))
    for point in position.town.points:
        holder = position.holder(point)
        if holder is None:
            sprite = flag(42, WHITE)
        else:
            sprite = flag(42, TEAMS[holder].colour, str(holder + 1) if len(position.players) > 1 else "+")
        canvas.stamp(sprite, *layout.at(point, 0.14, 0.2))
    for seat, player in enumerate(position.players):
        if player.aircraft:
            canvas.stamp(
                aircraft(50, TEAMS[seat].colour), *layout.at(player.aircraft, 0.46 - 0.06 * seat, 0.18)
            )


def _trails(
    canvas: Canvas, layout: Layout, position: Position, tiles: dict[Square, Canvas], names: dict[Square, str]
) -> None:
    """An arrow passes under any group or caption in its way, so that they can still be read."""
    trails = position.trails
    courses = {trail: _course(layout, trail) for trail in trails}
    passed = {zone: names[zone] for trail in trails for zone in _passed(trail) if zone in names}
    steps = [step for points in courses.values() for step in pairwise(points)]
    boxes = [
        box for box in caption_boxes(layout, position, passed) if any(_nears(*step, box) for step in steps)
    ]
    captions = [(canvas.part(box), box) for box in boxes]
    for trail in sorted(trails, key=lambda trail: _crossed(trail) not in tiles):
        points, colour = courses[trail], _TRAILS[trail.kind]
        for start, end in pairwise(points):
            canvas.line(start, end, colour, 8, arrow=end == points[-1])
        if (zone := _crossed(trail)) and zone in tiles:
            lay_tile(canvas, layout, zone, tiles[zone])
            (x, y), tip = points[-2:]
            share = 1 - _HEAD / math.dist((x, y), tip)
            canvas.line((x + (tip[0] - x) * share, y + (tip[1] - y) * share), tip, colour, 8, arrow=True)
    for strip, box in captions:
        canvas.lay(strip, *box[:2])
    for trail in trails:
        if trail.losses:
            losses = badge(38, f"-{trail.losses}", _TRAILS[trail.kind])
            canvas.stamp(losses, *layout.at(trail.path[-1], 0.38, 0.26))


def caption_boxes(
    layout: Layout, position: Position, names: dict[Square, str] | None = None
) -> list[tuple[int, int, int, int]]:
    """Those of the zones in `names`, or else of all."""
    names = _names(position.town) if names is None else names
    words = names | {zone: trc("a zone on the map", "Cleared") for zone in position.cleared}
    words |= {zone: alt.initials(squad.units) for zone, squad in position.squad_at.items() if zone in names}
    bare = set() if layout.roomy else {*position.squad_at, *position.horde_at}
    return [caption_box(layout, zone, words[zone]) for zone in names if zone not in bare]


def _passed(trail: Trail) -> list[Square]:
    """The zones whose captions an arrow might touch: those round its path, and the row above them."""
    columns, rows = zip(*trail.path, strict=True)
    spans = range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 2)
    return [Square(column, row) for column, row in product(*spans)]


def _nears(start: Point, end: Point, box: Box) -> bool:
    (west, east), (north, south) = sorted((start[0], end[0])), sorted((start[1], end[1]))
    return (
        west - _BARB < box[2] and box[0] < east + _BARB and north - _BARB < box[3] and box[1] < south + _BARB
    )


def _crossed(trail: Trail) -> Square | None:
    """The zone in the middle of a long walk, or of a long, straight shot."""
    start, *via, end = trail.path
    if via:
        return via[0]
    if {abs(start.column - end.column), abs(start.row - end.row)} == {0, 2}:
        return Square((start.column + end.column) // 2, (start.row + end.row) // 2)
    return None


def _course(layout: Layout, trail: Trail) -> list[Point]:
    """Arrows stop short of the figures. A fight's keeps to its right, so that a shot and a bite both show."""
    aside = 0.14 if trail.kind in ("shot", "bite") else 0

    def toward(zone: Square, other: Square, side: float) -> Point:
        across, down = other.column - zone.column, zone.row - other.row
        length = math.hypot(across, down) or 1
        if across and down:  # corner to corner
            return layout.at(zone, 0.5 + 0.41 * across, 0.84 if down > 0 else 0.06)
        if down > 0:  # the caption is that way, so stop below it
            return layout.at(zone, 0.5 - side, 0.96)
        reach = 0.28 if down else 0.4
        return layout.at(
            zone, 0.5 + (reach * across - side * down) / length, 0.5 + (reach * down + side * across) / length
        )

    path = trail.path
    return [
        toward(path[0], path[1], aside),
        *map(layout.at, path[1:-1]),
        toward(path[-1], path[-2], -aside),
    ]


def _rings(canvas: Canvas, layout: Layout, picked: Square, reachable: list[Square]) -> None:
    canvas.stamp(frame(layout.size, WHITE), *layout.at(picked))
    for zone in reachable:
        canvas.stamp(frame(layout.size, YELLOW), *layout.at(zone))
        left, _top, right, bottom = layout.box(zone)
        canvas.panel((left + 4, bottom - 30, right - 4, bottom - 2), YELLOW, radius=8)
        canvas.text((left + right) / 2, bottom - 16, label(zone), 28, INK)


def _progress(position: Position) -> str:
    if position.guards_left:
        return tr("Guards left: {guards}", guards=position.guards_left)
    return tr("Cleared {cleared} of {total}", cleared=len(position.cleared), total=len(position.town.lairs))


def _hand(words: str, team: Colour) -> Canvas:
    strip, room = Canvas(34), WIDTH - 32
    strip.panel((6, 0, WIDTH - 6, 34), darker(team, 3), radius=8)
    strip.text(16, 17, words, 28 if text_width(words, 28) <= room else SMALL, BONE, anchor="lm", fit=room)
    return strip
