"""Expectimax over whole turns. The zombies standing are the bits of one number."""

from collections.abc import Sequence

from games.grid import Square

MOST_PASSES = 6

_ROWS = [[1 << 6 * row + column for column in range(6)] for row in range(6)]
_LINES = {"row": _ROWS, "column": [list(column) for column in zip(*_ROWS, strict=True)]}
_MASKS = [[sum(line) for line in lines] for lines in _LINES.values()]  # by the seat that wants them clear
_CROSSING = {
    cell: [mask for masks in _MASKS for mask in masks if mask & cell] for row in _ROWS for cell in row
}
_PROMISE = [2.2**-left for left in range(7)]  # of a line with that many zombies left


class Odds:
    """The mover's chances. A thorough look goes two turns ahead, or four once the crowd has thinned.

    An odd depth ends on the mover's own turn, and plays no better than one turn does.
    """

    def __init__(self, standing: Sequence[Square], mover: int, passes: int, *, thorough: bool) -> None:
        self._crowd = sum(_ROWS[row][column] for column, row in standing)
        self._mover, self._passes = mover, passes
        self._depth = (4 if len(standing) <= 26 else 2) if thorough else 1
        self._known: dict[tuple[int, int, int], float] = {}

    def of_call(self, call: str) -> float:
        options = self._options(self._crowd, self._mover, self._passes, self._depth)
        return _after_roll(options, _LINES[call])

    def of_removal(self, square: Square | None) -> float:
        cell = _ROWS[square.row][square.column] if square else 0
        return self._after(self._crowd, cell, self._mover, self._passes, self._depth)

    def _options(self, crowd: int, mover: int, passes: int, depth: int) -> dict[int, float]:
        """The worth of removing each cell, with 0 for passing."""
        cells = [cell for cell in _CROSSING if cell & crowd]
        if passes < MOST_PASSES:
            cells.append(0)
        return {cell: self._after(crowd, cell, mover, passes, depth) for cell in cells}

    def _after(self, crowd: int, cell: int, mover: int, passes: int, depth: int) -> float:
        crowd ^= cell
        if cell and not crowd & _CROSSING[cell][mover]:
            return 1 + depth / 1000  # the sooner the better
        if cell and not crowd & _CROSSING[cell][1 - mover]:
            return 0
        passes = 0 if cell else passes + 1
        key = crowd, depth, passes if passes + depth > MOST_PASSES else 0
        if key not in self._known:
            self._known[key] = self._at_start(crowd, 1 - mover, passes, depth - 1)
        return 1 - self._known[key]

    def _at_start(self, crowd: int, mover: int, passes: int, depth: int) -> float:
        if depth == 0:
            promise = [sum([_PROMISE[(crowd & mask).bit_count()] for mask in masks]) ** 2 for masks in _MASKS]
            return promise[mover] / sum(promise)
        options = self._options(crowd, mover, passes, depth)
        return max(_after_roll(options, lines) for lines in _LINES.values())


def _after_roll(options: dict[int, float], lines: list[list[int]]) -> float:
    return sum(max([options.get(cell, -1) for cell in (0, *line)]) for line in lines) / 6
