"""The map itself: floors, terrain, walls and doors."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from games.survival.ground import Edge, Plan, plan_of
from games.survival.night import Scene
from rendering.canvas import Canvas
from rendering.pen import Box, Point, Sprite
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

CELL = 57


class Look(NamedTuple):
    floors: tuple[Colour, Colour]
    wall: Colour
    blocking: tuple[Callable[[int], Sprite], ...]
    hindering: Callable[[int], Sprite]


_LOOKS = {
    "manor": Look((SOIL, darker(SOIL)), SAND, (haunts.bookcase, haunts.coffin), haunts.cobweb),
    "graveyard": Look((PINE, darker(PINE)), MIST, (headstone,), haunts.brambles),
    "asylum": Look((DUSK, darker(SLATE)), MIST, (haunts.cot,), haunts.cobweb),
    "camp": Look((PINE, darker(MOSS)), SAND, (haunts.pine,), haunts.marsh),
}


def centre(plan: Plan, square: int) -> Point:
    row, column = divmod(square, plan.grid.columns)
    return CELL * (column + 0.5), CELL * (plan.grid.rows - row - 0.5)


def around(plan: Plan, square: int, inset: float = 0) -> Box:
    (x, y), half = centre(plan, square), CELL / 2 - inset
    return x - half, y - half, x + half, y + half


def floor(scene: Scene) -> Canvas:
    """The whole of a scene, to draw on."""
    plan, image = scene.plan, _floor(scene.picture, scene.maps)
    canvas = Canvas(image.height, image.width, ground=image)
    for square in scene.debris:
        canvas.stamp(haunts.bones(CELL), *centre(plan, square))
    for door in scene.doors:
        canvas.panel(_along(plan, door, 8, 0), WOOD, INK, radius=4, width=2)
        canvas.panel(_along(plan, door, 4, 24), YELLOW, radius=4)
    return canvas


@lru_cache(maxsize=8)
def _floor(picture: str, maps: tuple[str, ...]) -> Sprite:
    plan = plan_of(picture)
    canvas = Canvas(CELL * plan.grid.rows, CELL * plan.grid.columns)
    looks = [_LOOKS[maps[square * len(maps) // len(plan.marks)]] for square in range(len(plan.marks))]
    for square, (mark, look) in enumerate(zip(plan.marks, looks, strict=True)):
        shade = sum(divmod(square, plan.grid.columns)) % 2
        start = {"T": ORANGE, "E": PURPLE}.get(mark)
        canvas.fill(around(plan, square), look.floors[shade])
        if start:
            canvas.panel(around(plan, square, 3), look.floors[shade], darker(start, 3), radius=6, width=2)
        if mark == "#":
            canvas.panel(around(plan, square, 1), darker(look.floors[0], 3), radius=8)
            canvas.stamp(look.blocking[square % len(look.blocking)](CELL - 2), *centre(plan, square))
        elif mark in "~*":
            canvas.stamp((look.hindering if mark == "~" else haunts.stain)(CELL - 2), *centre(plan, square))
    for doorway in plan.doorways:
        canvas.fill(_along(plan, doorway, 1, 0), darker(STONE))
    for half, outline in ((6, True), (4, False)):
        for wall in plan.walls:
            canvas.fill(_along(plan, wall, half, -half), INK if outline else darker(looks[wall[0]].wall))
    return canvas.image


def _along(plan: Plan, edge: Edge, half: int, inset: int) -> Box:
    """A bar on the line between two squares, `inset` short of each corner."""
    left, top, right, bottom = around(plan, edge[0])
    if edge[1] - edge[0] == 1:
        return right - half, top + inset, right + half, bottom - inset
    return left + inset, top - half, right - inset, top + half
