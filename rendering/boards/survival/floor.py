"""The map itself: floors, terrain, walls and doors."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from games.survival.ground import Edge, plan_of
from games.survival.position import Layout
from rendering.boards.survival.camera import WHOLE, Camera
from rendering.canvas import Canvas
from rendering.pen import Box, Sprite
from rendering.sprites import haunts
from rendering.sprites.props import headstone
from rendering.theme import (
    DUSK,
    INK,
    MIST,
    MOSS,
    ORANGE,
    PINE,
    PURPLE,
    SAND,
    SLATE,
    SOIL,
    STONE,
    WOOD,
    YELLOW,
    Colour,
    darker,
)


class Look(NamedTuple):
    floors: tuple[Colour, Colour]
    wall: Colour
    blocking: tuple[Callable[[int], Sprite], ...]
    hindering: Callable[[int], Sprite]


_LOOKS = {
    "manor": Look((SOIL, darker(SOIL)), darker(SAND), (haunts.bookcase, haunts.coffin), haunts.cobweb),
    "graveyard": Look((PINE, darker(PINE)), darker(MIST), (headstone,), haunts.brambles),
    "asylum": Look((DUSK, darker(SLATE)), darker(MIST), (haunts.cot,), haunts.cobweb),
    "camp": Look((PINE, darker(MOSS)), darker(SAND), (haunts.pine,), haunts.marsh),
}


def floor(layout: Layout, camera: Camera, height: int = 0) -> Canvas:
    """A level's layout, to draw on, in a picture that is at least that high."""
    canvas = Canvas(max(height, camera.bottom))
    if camera.cell == WHOLE:
        above = WHOLE * (layout.plan.grid.rows - camera.rows.stop)
        canvas.lay(_whole(layout.picture, layout.maps), 0, camera.top - above)
    else:
        canvas.lay(_close_up(layout.picture, layout.maps, camera._replace(top=0)), 0, camera.top)
    for square in filter(camera.shows, layout.debris):
        canvas.stamp(haunts.bones(camera.cell), *camera.centre(square))
    for door in layout.doors:
        canvas.panel(_along(camera, door, 8, 0), WOOD, INK, radius=4, width=2)
        canvas.panel(_along(camera, door, 4, camera.cell // 2 - 4), YELLOW, radius=4)
    return canvas


@lru_cache(maxsize=24)
def _whole(picture: str, maps: tuple[str, ...]) -> Canvas:
    """Every view at the usual size is cut from this."""
    grid = plan_of(picture).grid
    return _floor(picture, maps, Camera(grid.columns, depth=grid.rows))


@lru_cache(maxsize=16)
def _close_up(picture: str, maps: tuple[str, ...], camera: Camera) -> Canvas:
    """These change often, so they are kept apart, where they push out no whole map."""
    return _floor(picture, maps, camera)


def _floor(picture: str, maps: tuple[str, ...], camera: Camera) -> Canvas:
    plan, canvas = plan_of(picture), Canvas(camera.bottom)
    shown = {
        square: maps[square * len(maps) // len(plan.marks)]
        for square in (row * camera.stride + column for row in camera.rows for column in camera.columns)
    }
    for square, name in shown.items():
        shade = sum(divmod(square, camera.stride)) % 2
        left, top = map(round, camera.around(square)[:2])
        canvas.place(_tile(camera.cell, name, plan.marks[square], shade), left, top)
    for doorway in plan.doorways:
        canvas.fill(_along(camera, doorway, 1, 0), darker(STONE))
    walls = [(wall, seen) for wall in plan.walls if (seen := shown.get(wall[0]) or shown.get(wall[1]))]
    for wall, _ in walls:
        canvas.fill(_along(camera, wall, 6, -6), INK)
    for wall, name in walls:
        canvas.fill(_along(camera, wall, 4, -4), _LOOKS[name].wall)
    return canvas


@lru_cache(maxsize=192)
def _tile(cell: int, name: str, mark: str, shade: int) -> Sprite:
    look = _LOOKS[name]
    tile, ground, middle = Canvas(cell, cell, ground=look.floors[shade]), look.floors[shade], cell / 2
    if start := {"T": ORANGE, "E": PURPLE}.get(mark):
        tile.panel((3, 3, cell - 3, cell - 3), ground, darker(start, 3), radius=6, width=2)
    elif mark == "#":
        tile.panel((1, 1, cell - 1, cell - 1), darker(look.floors[0], 3), radius=8)
        tile.stamp(look.blocking[shade % len(look.blocking)](cell - 2), middle, middle)
    elif mark in "~*":
        tile.stamp((look.hindering if mark == "~" else haunts.stain)(cell - 2), middle, middle)
    return tile.image


def _along(camera: Camera, edge: Edge, half: int, inset: int) -> Box:
    """A bar on the line between two squares, `inset` short of each corner."""
    left, top, right, bottom = camera.around(edge[0])
    if edge[1] - edge[0] == 1:
        return right - half, top + inset, right + half, bottom - inset
    return left + inset, top - half, right - inset, top + half
