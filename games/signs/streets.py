"""The squares of the tiles laid so far, and the steps between them."""

from collections.abc import Iterable
from functools import lru_cache

from games.grid import DIAGONAL, STRAIGHT, Square, distances
from games.signs.tiles import INDOORS, Cell, Laid, inner_ways, layout


class Streets:
    def __init__(self, tiles: tuple[Laid, ...]) -> None:
        self.cells: dict[Cell, Laid] = {laid.cell: laid for laid in tiles}
        self.ways: dict[Square, tuple[Square, ...]] = {}
        self.marks: dict[Square, str] = {}
        self.tile_at: dict[Square, Laid] = {}
        self._rooms_around: dict[Laid, list[Square]] = {}
        for laid in tiles:
            marks, ways, _ = _plan(laid)
            self.marks.update(marks)
            self.ways.update(ways)
            self.tile_at.update(dict.fromkeys(ways, laid))
        for laid in tiles:
            for here, there in _plan(laid)[2]:
                if self.marks.get(there) == self.marks[here]:
                    self.ways[here] += (there,)
        self.indoors = {square for square, mark in self.marks.items() if mark in INDOORS}

    def squares(self, laid: Laid) -> list[Square]:
        return list(_plan(laid)[1])

    def rooms(self, laid: Laid) -> list[Square]:
        return [square for square in _plan(laid)[1] if square in self.indoors]

    def rooms_around(self, laid: Laid) -> list[Square]:
        """Those of the tiles that touch this one."""
        if laid not in self._rooms_around:
            self._rooms_around[laid] = [room for other in self.around(laid) for room in self.rooms(other)]
        return self._rooms_around[laid]

    def building_at(self, square: Square) -> Laid | None:
        """The building that a square is in, or at the door of."""
        near = any(each in self.indoors for each in (square, *self.ways[square]))
        return self.tile_at[square] if near else None

    def around(self, laid: Laid) -> list[Laid]:
        """The tiles that touch this one, at a side or a corner."""
        cells = (laid.cell.shifted(*step) for step in STRAIGHT + DIAGONAL)
        return [self.cells[cell] for cell in cells if cell in self.cells]

    def at_edge(self, laid: Laid) -> bool:
        return any(laid.cell.shifted(*step) not in self.cells for step in STRAIGHT)

    def steps_from(self, starts: Iterable[Square], limit: int | None = None) -> dict[Square, int]:
        return distances(starts, self.ways.__getitem__, limit)

    def touch(self, one: Square, other: Square) -> bool:
        return one == other or other in self.ways[one]


@lru_cache(maxsize=16)
def streets_of(tiles: tuple[Laid, ...]) -> Streets:
    return Streets(tiles)


_square = lru_cache(maxsize=2048)(Square)  # shared, or the garbage collector has tens of thousands to walk


@lru_cache(maxsize=512)
def _plan(
    laid: Laid,
) -> tuple[dict[Square, str], dict[Square, tuple[Square, ...]], list[tuple[Square, Square]]]:
    """A tile's marks, the steps within it, and the steps that may lead off it."""
    centre, ground = laid.centre, layout(laid.tile.shape, laid.turns)

    def place(right: int, up: int) -> Square:
        return _square(centre.column + right, centre.row + up)

    inner = inner_ways(laid.tile.shape, laid.turns)
    outward = [
        (place(*at), place(*at.shifted(*step)))
        for at in inner
        for step in STRAIGHT
        if at.shifted(*step) not in ground and (ground[at] == "o" or (ground[at] == "r" and at == step))
    ]
    return (
        {place(*at): ground[at] for at in inner},
        {place(*at): tuple(place(*to) for to in ways) for at, ways in inner.items()},
        outward,
    )
