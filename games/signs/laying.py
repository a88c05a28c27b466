"""Where a tile may go: it joins a road, cuts none off, and closes no zone that still has tiles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.grid import STRAIGHT, Grid
from games.signs.tiles import TILES, Area, Cell, Exits, Laid, Zone, layout

ROOM_TO_GROW = 12  # empty cells; a zone left in a smaller pocket is as good as closed
_SOFT = (None, "woods")  # open ground may end at a wall, as a road may not


class Frontier:
    """The open ends of a map, with `stack` still to come after the tile in hand."""

    def __init__(self, tiles: Sequence[Laid], stack: Sequence[str], board: Grid) -> None:
        self._board = board
        self._exits = {laid.cell: laid.exits for laid in tiles}
        self._left = Counter(TILES[kind].stack for kind in stack)
        self.ends = [end for laid in tiles for end in self._ends_of(laid)]
        self._open = [zone for zone in self._left if self._can_grow(zone, self._exits, self.ends)]

    def matches(self, kind: str) -> Iterator[Laid]:
        """Every different way for the tile to join a road and cut none off."""
        tile = TILES[kind]
        looks = {
            (*Laid(kind, Cell(0, 0), n).exits, *sorted(layout(tile.shape, n).items())): n
            for n in (3, 2, 1, 0)
        }
        for cell, area in dict.fromkeys(self.ends):
            if _zone(area) == tile.stack:
                for turns in sorted(looks.values()):
                    laid = Laid(kind, cell, turns, area == "upstairs")
                    sides = [(laid.exits[side], theirs) for side, theirs in _facing(cell, self._exits)]
                    if (area, area) in sides and all(a == b or (a in _SOFT and b in _SOFT) for a, b in sides):
                        yield laid

    def closes_a_zone(self, laid: Laid) -> bool:
        exits, ends = {**self._exits, laid.cell: laid.exits}, [*self._ends_of(laid), *self.ends]
        zones = [*self._open, laid.tile.zone]
        return any(self._left[zone] and not self._can_grow(zone, exits, ends) for zone in zones)

    def places(self, kind: str) -> Iterator[Laid]:
        return (laid for laid in self.matches(kind) if not self.closes_a_zone(laid))

    def best(self, kind: str, near: Cell) -> Laid | None:
        """The bot's choice: close by, and leaving many ways on. A new zone goes where it has room."""

        def cost(laid: Laid) -> float:
            ends = [cell for cell, _ in self._ends_of(laid)]
            far = abs(laid.cell.column - near.column) + abs(laid.cell.row - near.row)
            crowd = (
                sum(cell.reach(end) <= 2 for end in ends for cell in self._exits) if laid.tile.opens else 0
            )
            return far - 0.6 * len(ends) + crowd / max(1, len(ends))

        return next(
            (laid for laid in sorted(self.matches(kind), key=cost) if not self.closes_a_zone(laid)), None
        )

    def _ends_of(self, laid: Laid) -> Iterator[tuple[Cell, Area]]:
        for step, area in zip(STRAIGHT, laid.exits, strict=True):
            if area and (cell := laid.cell.shifted(*step)) not in self._exits and self._board.holds(cell):
                yield cell, area

    def _can_grow(self, zone: Zone, exits: dict[Cell, Exits], ends: Sequence[tuple[Cell, Area]]) -> bool:
        wanted = min(self._left[zone], ROOM_TO_GROW)
        return any(self._has_room(cell, area, exits, wanted) for cell, area in ends if _zone(area) == zone)

    def _has_room(self, start: Cell, area: Area, exits: dict[Cell, Exits], wanted: int) -> bool:
        def free(cell: Cell) -> bool:
            empty = cell not in exits and self._board.holds(cell)
            return empty and all(theirs in (area, *_SOFT) for _, theirs in _facing(cell, exits))

        room = [start] if free(start) else []
        for cell in room:
            if len(room) >= wanted:
                return True
            room += [each for step in STRAIGHT if (each := cell.shifted(*step)) not in room and free(each)]
        return False


def _facing(cell: Cell, exits: dict[Cell, Exits]) -> Iterator[tuple[int, Area | None]]:
    """For each side with a tile beyond it, what that tile turns toward this cell."""
    for side, step in enumerate(STRAIGHT):
        if theirs := exits.get(cell.shifted(*step)):
            yield side, theirs[(side + 2) % 4]


def _zone(area: Area) -> Zone:
    return "mall" if area == "upstairs" else area
