"""Where a tile may go: it joins a road, cuts none off, and closes no zone that still has tiles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from games.grid import STRAIGHT, Grid
from games.signs.tiles import TILES, Area, Cell, Exits, Laid, Zone, layout

_SOFT = (None, "woods")  # open ground may end at a wall, as a road may not
_Ends = Sequence[tuple[Cell, Area]]


class Frontier:
    """The open ends of a map, with `stack` still to come after the tile in hand.

    A zone shut into a pocket is as good as closed, so it must keep two cells for each of its tiles.
    Only if `cramped` will a single cell do.
    """

    def __init__(self, tiles: Sequence[Laid], stack: Sequence[str], board: Grid, *, cramped: bool) -> None:
        self._board = board
        self._tiles = tiles
        self._exits = {laid.cell: laid.exits for laid in tiles}
        self._ends = [end for laid in tiles for end in self._ends_of(laid)]
        left = Counter(TILES[kind].stack for kind in stack)
        self._wanted = {zone: 1 if cramped else 2 * count for zone, count in left.items()}
        self._room = {zone: self._room_for(zone, self._exits, self._ends) for zone in left}

    def places(self, kind: str) -> list[Laid]:
        return list(filter(self._closes_no_zone, self._matches(kind)))

    def best(self, kind: str, near: Cell) -> Laid | None:
        """The bot's choice: close by, leaving many ways on, and out of the other zones' way."""
        tile = TILES[kind]
        gates = [
            cell for cell, area in self._ends if _zone(area) != tile.zone and _zone(area) in self._wanted
        ]
        suburbs = [laid.cell for laid in self._tiles if laid.tile.zone not in ("town", tile.zone)]

        def cost(laid: Laid) -> float:
            def within(reach: int, cells: Iterable[Cell]) -> int:
                return sum(laid.cell.reach(cell) <= reach for cell in cells)

            far = abs(laid.cell.column - near.column) + abs(laid.cell.row - near.row)
            crowd = within(2, self._exits) + 8 * within(3, suburbs) if tile.opens else within(2, suburbs)
            return far - 0.6 * len(list(self._ends_of(laid))) + crowd + 2 * within(1, gates)

        return next(filter(self._closes_no_zone, sorted(self._matches(kind), key=cost)), None)

    def _matches(self, kind: str) -> Iterator[Laid]:
        """Every different way for the tile to join a road and cut none off."""
        tile = TILES[kind]
        looks = {
            (*Laid(kind, Cell(0, 0), turns).exits, *sorted(layout(tile.shape, turns).items())): turns
            for turns in (3, 2, 1, 0)
        }
        for cell, area in dict.fromkeys(self._ends):
            if _zone(area) == tile.stack:
                for turns in sorted(looks.values()):
                    laid = Laid(kind, cell, turns, area == "upstairs")
                    sides = [(laid.exits[side], theirs) for side, theirs in _facing(cell, self._exits)]
                    if (area, area) in sides and all(a == b or (a in _SOFT and b in _SOFT) for a, b in sides):
                        yield laid

    def _closes_no_zone(self, laid: Laid) -> bool:
        """A zone that is short of room already may lose no more, but for the cell that its own tile takes."""
        exits, ends = {**self._exits, laid.cell: laid.exits}, [*self._ends_of(laid), *self._ends]
        least = dict(self._room)
        if (own := laid.tile.zone) in least:
            least[own] = max(1, least[own] - 1) if own == laid.tile.stack else self._wanted[own]
        return all(self._room_for(zone, exits, ends) >= room for zone, room in least.items())

    def _ends_of(self, laid: Laid) -> Iterator[tuple[Cell, Area]]:
        for step, area in zip(STRAIGHT, laid.exits, strict=True):
            if area and (cell := laid.cell.shifted(*step)) not in self._exits and self._board.holds(cell):
                yield cell, area

    def _room_for(self, zone: Zone, exits: dict[Cell, Exits], ends: _Ends) -> int:
        """The empty cells that a zone could spread to, counted no further than it wants."""
        queue, seen, room = [end for end in ends if _zone(end[1]) == zone], set(exits), 0
        for cell, area in queue:
            if room == self._wanted[zone]:
                break
            if cell not in seen and self._board.holds(cell):
                seen.add(cell)
                if all(theirs in (area, *_SOFT) for _, theirs in _facing(cell, exits)):
                    room += 1
                    queue += [(cell.shifted(*step), area) for step in STRAIGHT]
        return room


def _facing(cell: Cell, exits: dict[Cell, Exits]) -> Iterator[tuple[int, Area | None]]:
    """For each side with a tile beyond it, what that tile turns toward this cell."""
    for side, step in enumerate(STRAIGHT):
        if theirs := exits.get(cell.shifted(*step)):
            yield side, theirs[(side + 2) % 4]


def _zone(area: Area) -> Zone:
    return "mall" if area == "upstairs" else area
