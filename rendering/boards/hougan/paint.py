"""The Hougan: the town, who stands where, and what just happened."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games import View
from games.grid import Square
from games.hougan.position import Horde, Position, Squad, Trail
from games.hougan.town import Ground, Town, label
from games.i18n import tr, trc
from rendering.boards.hougan import alt, key
from rendering.boards.hougan.figures import TEAMS, aircraft, chemist, horns, shield, soldier, tank, uber
from rendering.boards.hougan.streets import Layout, block, bullseye, flag, frame, look_of, streets
from rendering.canvas import Canvas, text_width
from rendering.painters import Drawing, paints
from rendering.pen import Point, Sprite
from rendering.sprites.props import badge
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

_WALKS, _FIGHTS = {"march": SKY, "shamble": SLIME}, {"shot": YELLOW, "bite": RED}
_NAME_COLOURS = {Ground.LAIR: lighter(RED, 2), Ground.POINT: YELLOW}
_CAPTION = 26  # pixels at the foot of a zone


class _Group(NamedTuple):
    """A squad or a horde. One figure stands for them all, so that it can be seen on a phone."""

    zone: Square
    figure: Sprite
    size: int
    gear: list[Sprite]
    caption: str
    colour: Colour  # of the caption


@paints("hougan")
def paint(view: View[Position], focus: str) -> Drawing:
    """`focus` lists zones: the one picked, then those that it can reach."""
    position, town = view.position, view.position.town
    layout, won = Layout(town.grid), bool(view.outcome and view.outcome.winners)
    ground = _deserted(town, tuple(_building(town, zone) for zone in town.beside), key.words())
    canvas = Canvas(ground.height, ground=ground)
    trails = () if focus else position.trails
    captured = position.cleared[-1] if won else None
    _occupied(canvas, layout, position)
    _trails(canvas, layout, trails, _WALKS)  # under the figures, as a walk may cross a zone
    groups = [_horde(layout, position, horde) for horde in position.hordes]
    groups += [_squad(layout, position, squad) for squad in position.squads if squad.zone != captured]
    for group in groups:
        left = layout.at(group.zone, 0)[0]
        canvas.figure(group.figure, left + 4 + group.figure.width / 2, _waist(layout, group.zone))
    if captured:
        canvas.figure(chemist(layout.depth - 6), *layout.at(captured))
    _trails(canvas, layout, trails, _FIGHTS)
    for group in groups:
        _tally(canvas, layout, group)
    _markers(canvas, layout, position)
    if zones := [town.grid.parse(word) for word in focus.split()]:
        _rings(canvas, layout, zones[0], zones[1:])
    canvas.text(32, 25, alt.standing(view), 32, SLIME if won else BONE, anchor="lm")
    canvas.text(WIDTH - 10, 25, _progress(position), 28, MIST, anchor="rm")
    if not view.outcome:
        _hand(canvas, layout, position)
    return Drawing(canvas, alt.alt_text(view))


@lru_cache(maxsize=3)
def _deserted(town: Town, names: tuple[str, ...], words: key.Words) -> Sprite:
    """The streets, names and key. It is given its words, so that each language is cached apart."""
    canvas, layout = streets(town), Layout(town.grid)
    for zone, name in zip(town.beside, names, strict=True):
        _caption(canvas, layout, zone, name, _NAME_COLOURS.get(town.ground(zone), MIST))
    key.draw(canvas, layout, words)
    return canvas.image


def _building(town: Town, zone: Square) -> str:
    if town.ground(zone) is Ground.LANDING:
        return trc("a zone on the map", "Landing")
    return tr(town.name(zone))


def _caption(canvas: Canvas, layout: Layout, zone: Square, words: str, colour: Colour) -> None:
    x, y = layout.at(zone, 0.5, 1)
    canvas.text(x, y - 18, words, SMALL, colour, halo=INK, fit=layout.cell)


def _occupied(canvas: Canvas, layout: Layout, position: Position) -> None:
    """The ground of the zones that no longer look as they did in the empty town."""
    for zone in position.cleared:
        canvas.stamp(block(layout.size, Ground.LAIR, bare=False), *layout.at(zone))
        _caption(canvas, layout, zone, trc("a zone on the map", "Cleared"), SLIME)
    edges = {horde.zone: darker(RED) for horde in position.hordes}
    edges |= {squad.zone: TEAMS[squad.seat].colour for squad in position.squads}
    for zone, edge in edges.items():
        canvas.stamp(block(layout.size, look_of(position.town, zone), bare=True, edge=edge), *layout.at(zone))


def _stature(layout: Layout) -> int:
    """The size of a figure's sprite."""
    return min(78, layout.depth - _CAPTION - 4) if layout.roomy else 66


def _waist(layout: Layout, zone: Square) -> float:
    """How far down the picture the middle of a zone's figure is."""
    middle = layout.at(zone)[1]
    return middle - _CAPTION / 2 + 3 if layout.roomy else middle


def _tally(canvas: Canvas, layout: Layout, group: _Group) -> None:
    """Beside the figure is the group's number, and under that its gear. No arrow may hide them."""
    right, y = layout.at(group.zone, 1)[0], _waist(layout, group.zone)
    canvas.text(right - 8, y - 15 if group.gear else y, f"×{group.size}", 36, WHITE, anchor="rm", halo=INK)
    for place, sprite in enumerate(group.gear):
        canvas.stamp(sprite, right - 25 - 30 * place, y + 17)
    if layout.roomy:
        _caption(canvas, layout, group.zone, group.caption, group.colour)


def _horde(layout: Layout, position: Position, horde: Horde) -> _Group:
    town, zone = position.town, horde.zone
    figure = zombie(_stature(layout)) if horde.regulars else uber(_stature(layout))
    gear = [horns(38, str(horde.ubers))] if horde.ubers else []
    return _Group(
        zone, figure, horde.size, gear, _building(town, zone), _NAME_COLOURS.get(town.ground(zone), MIST)
    )


def _squad(layout: Layout, position: Position, squad: Squad) -> _Group:
    number = str(squad.seat + 1) if len(position.players) > 1 else ""
    gear = [shield(32, str(squad.braces))] if squad.braces else []
    if squad.tanks:
        gear.append(tank(38, str(squad.tanks) if squad.tanks > 1 else ""))
    figure = soldier(_stature(layout), TEAMS[squad.seat].colour, number)
    return _Group(squad.zone, figure, squad.size, gear, alt.initials(squad.units), BONE)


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


def _trails(canvas: Canvas, layout: Layout, trails: tuple[Trail, ...], colours: dict[str, Colour]) -> None:
    for trail in trails:
        if trail.kind in colours:
            _trail(canvas, layout, trail, colours[trail.kind])


def _trail(canvas: Canvas, layout: Layout, trail: Trail, colour: Colour) -> None:
    """Arrows stop short of the figures. A fight's keeps to its right, so that a shot and a bite both show."""
    aside = 0.14 if trail.kind in _FIGHTS else 0

    def toward(zone: Square, other: Square, side: float) -> Point:
        across, down = other.column - zone.column, zone.row - other.row
        length = math.hypot(across, down) or 1
        reach = 0.32 if down else 0.38
        return layout.at(
            zone, 0.5 + (reach * across - side * down) / length, 0.5 + (reach * down + side * across) / length
        )

    path = trail.path
    points = [
        toward(path[0], path[1], aside),
        *map(layout.at, path[1:-1]),
        toward(path[-1], path[-2], -aside),
    ]
    for start, end in pairwise(points):
        canvas.line(start, end, colour, 8, arrow=end == points[-1])
    if trail.losses:
        canvas.stamp(badge(38, f"-{trail.losses}", colour), *layout.at(trail.path[-1], 0.15, 0.62))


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


def _hand(canvas: Canvas, layout: Layout, position: Position) -> None:
    words, room, y = alt.hand(position), WIDTH - 32, layout.line(1)
    canvas.panel((6, y - 17, WIDTH - 6, y + 17), darker(TEAMS[position.seat].colour, 3), radius=8)
    size = 28 if text_width(words, 28) <= room else SMALL
    canvas.text(16, y, words, size, BONE, anchor="lm", fit=room)
