"""Where the pawn in play can walk, this turn and beyond."""

from heapq import heappop, heappush
from typing import NamedTuple

from games.grid import Square
from games.signs.position import STEP, Position
from games.signs.streets import Streets
from games.signs.tiles import MOTOR_POOL
from games.signs.working_copy import hostile

DETOUR = 3  # the steps that a long route will go out of its way to avoid one zombie


class Route(NamedTuple):
    zombies: int
    path: tuple[Square, ...]  # without the start

    @property
    def cost(self) -> int:
        return len(self.path) + DETOUR * self.zombies


def stride(streets: Streets, here: Square, there: Square, jeep: bool) -> tuple[int, bool]:
    """What a step costs, and whether the pawn has a jeep after it."""
    if there in streets.indoors or (jeep and streets.tile_at[there].tile.zone == "mall"):
        return STEP, False
    cost = STEP // 2 if jeep and streets.marks[there] == "r" else STEP
    return cost, jeep or (here in streets.indoors and streets.tile_at[here].kind == MOTOR_POOL)


def squares_left(position: Position) -> int:
    """How far the pawn may still move this turn, if it keeps to the roads."""
    return position.go.strides // (STEP // 2 if position.pawn.jeep else STEP)


def reach(position: Position) -> dict[Square, Route]:
    """Each square where the pawn may stop this turn, by the way with fewest zombies, then fewest steps."""
    pawn, streets, foes = position.pawn, position.streets, hostile(position)
    barred = "dread" in pawn.curses
    routes: dict[Square, Route] = {}
    least: dict[tuple[Square, bool], int] = {}
    heap: list[tuple[int, int, Square, bool, tuple[Square, ...]]] = [(0, 0, pawn.square, pawn.jeep, ())]
    while heap:
        zombies, spent, here, jeep, path = heappop(heap)
        if least.get((here, jeep), spent + 1) <= spent:
            continue
        least[here, jeep] = spent
        routes.setdefault(here, Route(zombies, path))
        for there in streets.ways[here]:
            cost, driving = stride(streets, here, there, jeep)
            entering = there in streets.indoors and here not in streets.indoors
            if spent + cost <= position.go.strides and not (barred and entering):
                heappush(heap, (zombies + foes[there], spent + cost, there, driving, (*path, there)))
    return {
        square: route
        for square, route in routes.items()
        if square not in (pawn.square, position.master)
        and not (pawn.shaken and position.beside_master(square))
    }


def survey(position: Position) -> dict[Square, Route]:
    """The best way to every square, however far, cheapest first."""
    ways, foes = position.streets.ways, hostile(position)
    routes: dict[Square, Route] = {}
    heap: list[tuple[int, Square, int, tuple[Square, ...]]] = [(0, position.pawn.square, 0, ())]
    while heap:
        cost, here, zombies, path = heappop(heap)
        if here not in routes:
            routes[here] = Route(zombies, path)
            for there in ways[here]:
                if there not in routes:
                    met = foes.get(there, 0)
                    heappush(heap, (cost + 1 + DETOUR * met, there, zombies + met, (*path, there)))
    return routes


def approach(end: Square, far: dict[Square, Route], near: dict[Square, Route]) -> tuple[Route, Square | None]:
    """From `survey` and `reach`: the way to a square, and how far along it the pawn gets this turn."""
    route = near.get(end, far[end])
    return route, next((square for square in reversed(route.path) if square in near), None)


def ducts(position: Position) -> list[Square]:
    """Where the pawn can crawl in place of its move."""
    here, streets = position.pawn.square, position.streets
    store = streets.tile_at[here]
    if store.duct != here or "move" in position.go.done or not position.go.strides:
        return []
    if "dread" in position.pawn.curses:
        return []
    return [other.duct for other in streets.around(store) if other.duct and other.upstairs == store.upstairs]
