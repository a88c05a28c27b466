"""The Hougan: the town, who stands where, and what just happened."""

import math
from functools import lru_cache
from itertools import pairwise

from games import View
from games.grid import Square
from games.hougan.house import CLASSES
from games.hougan.mission import Mission, Squad, Trail
from games.hougan.town import Ground, Town, label
from rendering.boards.hougan.alt import alt_text
from rendering.boards.hougan.figures import aircraft, chemist, shield, soldier, tank, uber
from rendering.boards.hougan.streets import Layout, block, flag, look_of, streets
from rendering.canvas import Canvas, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Point, Sprite
from rendering.sprites.props import badge, ring
from rendering.sprites.zombies import zombie
from rendering.theme import (
    BLUE,
    BONE,
    INK,
    MIST,
    ORANGE,
    PURPLE,
    RED,
    SKY,
    SLIME,
    SMALL,
    TEAL,
    WHITE,
    WIDTH,
    YELLOW,
    Colour,
    Side,
    darker,
    lighter,
)

TEAMS = (
    Side("Blue", BLUE, False, "🟦"),
    Side("Orange", ORANGE, False, "🟧"),
    Side("Green", TEAL, False, "🟩"),
    Side("Purple", PURPLE, False, "🟪"),
)
_TRAILS = {"march": SKY, "shot": YELLOW, "shamble": SLIME, "bite": RED}
_NAME_COLOURS = {Ground.LAIR: lighter(RED, 2), Ground.POINT: YELLOW}
_FIGURES = {"U": uber, "Z": zombie, "H": chemist}  # any other letter is a soldier's class


@paints("hougan")
def paint(view: View[Mission], focus: str) -> Drawing:
    """`focus` lists zones: the one picked, then those that it can reach."""
    mission, town = view.position, view.position.town
    layout, won = Layout(town.grid), bool(view.outcome and view.outcome.winners)
    canvas = Canvas(_deserted(town).height, ground=_deserted(town))
    for horde in mission.hordes:
        figures = "U" * horde.ubers + "Z" * horde.regulars
        canvas.stamp(
            _crowd(layout.cell, look_of(town, horde.zone), darker(RED), figures), *layout.at(horde.zone)
        )
        _name(canvas, layout, town, horde.zone)
    for squad in mission.squads:
        _squad(canvas, layout, mission, squad, captive=won and squad.zone == mission.cleared[-1])
    for zone in mission.cleared:
        if zone not in mission.squad_at:
            canvas.stamp(block(layout.cell, Ground.LAIR, bare=False), *layout.at(zone))
            _name(canvas, layout, town, zone, cleared=True)
    for point in town.points:
        holder = mission.holder(point)
        number = str(holder + 1) if holder is not None and len(mission.players) > 1 else ""
        held = flag(44, WHITE) if holder is None else flag(44, TEAMS[holder].colour, number or "+")
        canvas.stamp(held, *layout.at(point, 0.88, 0.1))
    for trail in () if focus else mission.trails:
        _trail(canvas, layout, trail)
    for seat, player in enumerate(mission.players):
        if player.aircraft:
            canvas.stamp(
                aircraft(58, TEAMS[seat].colour), *layout.at(player.aircraft, 0.27 + 0.15 * seat, 0.1)
            )
    for index, zone in enumerate(map(town.grid.parse, focus.split())):
        canvas.stamp(ring(layout.cell, YELLOW if index else WHITE, square=True), *layout.at(zone))
        if index:
            x, y = layout.at(zone, 0.5, 0.86)
            canvas.panel(
                (x - layout.cell / 2 + 4, y - 17, x + layout.cell / 2 - 4, y + 17), YELLOW, radius=10
            )
            canvas.text(x, y, label(zone), 30, INK)
    return Drawing(canvas, alt_text(mission, _heading(canvas, view)))


@lru_cache(maxsize=3)
def _deserted(town: Town) -> Sprite:
    canvas, layout = streets(town), Layout(town.grid)
    for zone in town.beside:
        _name(canvas, layout, town, zone)
    _legend(canvas)
    return canvas.image


def _name(canvas: Canvas, layout: Layout, town: Town, zone: Square, *, cleared: bool = False) -> None:
    ground = town.ground(zone)
    name = "Cleared" if cleared else "Landing" if ground is Ground.LANDING else town.name(zone)
    colour = SLIME if cleared else _NAME_COLOURS.get(ground, MIST)
    canvas.text(*layout.at(zone, 0.5, 0.84), name, SMALL, colour, halo=INK)


def _squad(canvas: Canvas, layout: Layout, mission: Mission, squad: Squad, *, captive: bool) -> None:
    zone, figures = squad.zone, "H" if captive else squad.units
    crowd = _crowd(layout.cell, look_of(mission.town, zone), TEAMS[squad.seat].colour, figures)
    canvas.stamp(crowd, *layout.at(zone))
    gear = [] if captive else _gear(mission, squad)
    for place, sprite in enumerate(gear):
        across = 0.5 + (place - (len(gear) - 1) / 2) * 0.8 / max(3, len(gear))
        canvas.stamp(sprite, *layout.at(zone, across, 0.84))
    if not gear:
        _name(canvas, layout, mission.town, zone, cleared=zone in mission.cleared)


def _gear(mission: Mission, squad: Squad) -> list[Sprite]:
    number = [badge(34, str(squad.seat + 1), TEAMS[squad.seat].colour)] if len(mission.players) > 1 else []
    return number + [tank(42)] * squad.tanks + ([shield(34, str(squad.braces))] if squad.braces else [])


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


def _heading(canvas: Canvas, view: View[Mission]) -> str:
    mission = view.position
    if view.outcome:
        standing = "The Hougan is taken" if view.outcome.winners else "Mission failed"
    else:
        standing = f"Turn {mission.round}" + (
            f", player {mission.seat + 1}" if len(mission.players) > 1 else ""
        )
    canvas.text(32, 32, standing, 34, SLIME if view.outcome and view.outcome.winners else BONE, anchor="lm")
    guards = sum(horde.size for horde in mission.hordes if horde.zone in mission.town.lairs)
    progress = f"Cleared {len(mission.cleared)} of {len(mission.town.lairs)}"
    canvas.text(WIDTH - 10, 32, f"Guards left: {guards}" if guards else progress, 28, MIST, anchor="rm")
    return standing


def _legend(canvas: Canvas) -> None:
    x, y = 10.0, canvas.height - 28
    for sprite, name in [*((soldier(38, unit), name) for unit, name in CLASSES.items()), (uber(40), "Uber")]:
        canvas.stamp(sprite, x + 20, y)
        canvas.text(x + 44, y + 2, name, SMALL, MIST, anchor="lm", bold=False)
        x += 64 + text_width(name, SMALL, False)
