"""The Hougan: the town, who stands where, and what just happened."""

import math
from functools import lru_cache
from itertools import pairwise

from games import View
from games.grid import Square
from games.hougan.house import CLASSES
from games.hougan.position import Position, Squad, Trail
from games.hougan.town import Ground, Town, label
from games.i18n import tr, trc
from rendering.boards.hougan import alt
from rendering.boards.hougan.figures import TEAMS, aircraft, chemist, shield, soldier, tank, uber
from rendering.boards.hougan.streets import Layout, block, flag, look_of, streets
from rendering.canvas import Canvas, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Point, Sprite
from rendering.sprites.props import badge, ring
from rendering.sprites.zombies import zombie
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
_NAME_COLOURS = {Ground.LAIR: lighter(RED, 2), Ground.POINT: YELLOW}
_FIGURES = {"U": uber, "Z": zombie, "H": chemist}  # any other letter is a soldier's class


@paints("hougan")
def paint(view: View[Position], focus: str) -> Drawing:
    """`focus` lists zones: the one picked, then those that it can reach."""
    position, town = view.position, view.position.town
    layout, won = Layout(town.grid), bool(view.outcome and view.outcome.winners)
    names = tuple(_building(town, zone) for zone in town.beside)
    ground = _deserted(town, names, tuple(tr(name) for name in CLASSES.values()), tr("Uber"))
    canvas = Canvas(ground.height, ground=ground)
    for horde in position.hordes:
        figures = "U" * horde.ubers + "Z" * horde.regulars
        canvas.stamp(
            _crowd(layout.cell, look_of(town, horde.zone), darker(RED), figures), *layout.at(horde.zone)
        )
        _name(canvas, layout, position, horde.zone)
    for squad in position.squads:
        _squad(canvas, layout, position, squad, captive=won and squad.zone == position.cleared[-1])
    for zone in position.cleared:
        if zone not in position.squad_at:
            canvas.stamp(block(layout.cell, Ground.LAIR, bare=False), *layout.at(zone))
            _name(canvas, layout, position, zone)
    _flags(canvas, layout, position)
    if not focus:
        for trail in position.trails:
            _trail(canvas, layout, trail)
    for seat, player in enumerate(position.players):
        if player.aircraft:
            canvas.stamp(
                aircraft(58, TEAMS[seat].colour), *layout.at(player.aircraft, 0.27 + 0.15 * seat, 0.1)
            )
    if zones := [town.grid.parse(word) for word in focus.split()]:
        _rings(canvas, layout, zones[0], zones[1:])
    canvas.text(32, 32, alt.standing(view), 34, SLIME if won else BONE, anchor="lm")
    canvas.text(WIDTH - 10, 32, _progress(position), 28, MIST, anchor="rm")
    return Drawing(canvas, alt.alt_text(view))


@lru_cache(maxsize=3)
def _deserted(town: Town, names: tuple[str, ...], classes: tuple[str, ...], uber_name: str) -> Sprite:
    """The streets, names and legend. It is given its words, so that each language is cached apart."""
    canvas, layout = streets(town), Layout(town.grid)
    for zone, name in zip(town.beside, names, strict=True):
        _caption(canvas, layout, zone, name, _NAME_COLOURS.get(town.ground(zone), MIST))
    soldiers = [(soldier(38, unit), name) for unit, name in zip(CLASSES, classes, strict=True)]
    _legend(canvas, [*soldiers, (uber(40), uber_name)])
    return canvas.image


def _building(town: Town, zone: Square) -> str:
    if town.ground(zone) is Ground.LANDING:
        return trc("a zone on the map", "Landing")
    return tr(town.name(zone))


def _name(canvas: Canvas, layout: Layout, position: Position, zone: Square) -> None:
    """Names a zone again, after it has been painted over."""
    town = position.town
    if zone in position.cleared:
        _caption(canvas, layout, zone, trc("a zone on the map", "Cleared"), SLIME)
    else:
        _caption(canvas, layout, zone, _building(town, zone), _NAME_COLOURS.get(town.ground(zone), MIST))


def _caption(canvas: Canvas, layout: Layout, zone: Square, words: str, colour: Colour) -> None:
    canvas.text(*layout.at(zone, 0.5, 0.84), words, SMALL, colour, halo=INK, fit=layout.cell)


def _squad(canvas: Canvas, layout: Layout, position: Position, squad: Squad, *, captive: bool) -> None:
    zone, figures = squad.zone, "H" if captive else squad.units
    crowd = _crowd(layout.cell, look_of(position.town, zone), TEAMS[squad.seat].colour, figures)
    canvas.stamp(crowd, *layout.at(zone))
    gear = [] if captive else _gear(position, squad)
    for place, sprite in enumerate(gear):
        across = 0.5 + (place - (len(gear) - 1) / 2) * 0.8 / max(3, len(gear))
        canvas.stamp(sprite, *layout.at(zone, across, 0.84))
    if not gear:
        _name(canvas, layout, position, zone)


def _gear(position: Position, squad: Squad) -> list[Sprite]:
    gear = []
    if len(position.players) > 1:
        gear.append(badge(34, str(squad.seat + 1), TEAMS[squad.seat].colour))
    gear += [tank(42)] * squad.tanks
    if squad.braces:
        gear.append(shield(34, str(squad.braces)))
    return gear


@lru_cache(maxsize=128)
def _crowd(cell: int, look: str, edge: Colour, figures: str) -> Sprite:
    """A zone with up to six figures in it, as large as their number allows."""
    canvas = Canvas(cell, cell, ground=block(cell, look, bare=True))
    canvas.stamp(ring(cell - 6, edge, square=True), cell / 2, cell / 2)
    width = 2 if len(figures) == 4 else 3
    rows = [figures[start : start + width] for start in range(0, len(figures), width)]
    size = round(cell * {1: 0.6, 2: 0.46}.get(len(figures), 0.36))
    pitch = 0.29 if len(rows[0]) == 3 else 0.4
    for row, down in zip(rows, (0.24, 0.56) if len(rows) == 2 else (0.41,), strict=True):
        for place, figure in enumerate(row):
            across = 0.5 + pitch * (place - (len(row) - 1) / 2)
            sprite = _FIGURES[figure](size) if figure in _FIGURES else soldier(size, figure)
            canvas.stamp(sprite, cell * across, cell * down)
    return canvas.image


def _trail(canvas: Canvas, layout: Layout, trail: Trail) -> None:
    """Arrows stop short of the figures. A fight's keeps to its right, so that a shot and a bite both show."""
    colour, aside = _TRAILS[trail.kind], 0.22 if trail.kind in ("shot", "bite") else 0

    def toward(zone: Square, other: Square, side: float) -> Point:
        across, down = other.column - zone.column, zone.row - other.row
        length = math.hypot(across, down) or 1
        return layout.at(
            zone, 0.5 + (0.32 * across - side * down) / length, 0.5 + (0.32 * down + side * across) / length
        )

    path = trail.path
    points = [
        toward(path[0], path[1], aside),
        *map(layout.at, path[1:-1]),
        toward(path[-1], path[-2], -aside),
    ]
    for start, end in pairwise(points):
        canvas.line(start, end, colour, 9, arrow=end == points[-1])
    if trail.losses:
        canvas.stamp(badge(42, f"-{trail.losses}", colour), *layout.at(trail.path[-1], 0.92, 0.68))


def _flags(canvas: Canvas, layout: Layout, position: Position) -> None:
    for point in position.town.points:
        holder = position.holder(point)
        if holder is None:
            sprite = flag(44, WHITE)
        else:
            sprite = flag(44, TEAMS[holder].colour, str(holder + 1) if len(position.players) > 1 else "+")
        canvas.stamp(sprite, *layout.at(point, 0.88, 0.1))


def _rings(canvas: Canvas, layout: Layout, picked: Square, reachable: list[Square]) -> None:
    canvas.stamp(ring(layout.cell, WHITE, square=True), *layout.at(picked))
    for zone in reachable:
        canvas.stamp(ring(layout.cell, YELLOW, square=True), *layout.at(zone))
        x, y = layout.at(zone, 0.5, 0.86)
        canvas.panel((x - layout.cell / 2 + 4, y - 17, x + layout.cell / 2 - 4, y + 17), YELLOW, radius=10)
        canvas.text(x, y, label(zone), 30, INK)


def _progress(position: Position) -> str:
    if position.guards_left:
        return tr("Guards left: {guards}", guards=position.guards_left)
    return tr("Cleared {cleared} of {total}", cleared=len(position.cleared), total=len(position.town.lairs))


def _legend(canvas: Canvas, entries: list[tuple[Sprite, str]]) -> None:
    x, y = 10.0, canvas.height - 28
    for sprite, name in entries:
        canvas.stamp(sprite, x + 20, y)
        canvas.text(x + 44, y + 2, name, SMALL, MIST, anchor="lm", bold=False)
        x += 64 + text_width(name, SMALL, False)
