"""Alpha-beta on bitboards. A column is 7 bits, bottom first, and its top bit stays clear."""

from collections.abc import Iterable
from random import Random

from games.game import Level
from games.grid import Square
from games.madness.rivals.search import WIN, Search

NODES = 45_000
DEEPEST: dict[Level, int] = {"easy": 0, "normal": 2, "hard": 42}

_BOTTOM = sum(1 << 7 * column for column in range(7))
_BOARD = _BOTTOM * 0b111111
_COLUMNS = [0b111111 << 7 * column for column in (3, 2, 4, 1, 5, 0, 6)]  # the middle first
_MIDDLE, _INNER = _COLUMNS[0], _COLUMNS[0] | _COLUMNS[1] | _COLUMNS[2]
_ODD_ROWS = _BOTTOM * 0b010101  # as the grid fills, these fall to the first player


def choose(own: Iterable[Square], other: Iterable[Square], level: Level, rng: Random) -> int:
    """The column to play."""
    mine, theirs = (sum(1 << 7 * column + row for column, row in held) for held in (own, other))
    taken = mine | theirs
    playable = (taken + _BOTTOM) & _BOARD
    wins, blocks = playable & _threats(mine, taken), playable & _threats(theirs, taken)
    careless = level == "easy" and rng.random() < 0.4
    allowed = wins or (playable if careless else blocks or playable)
    drops = [allowed & column for column in _COLUMNS if allowed & column]
    if level != "hard":
        rng.shuffle(drops)
    settled = wins or careless or len(drops) == 1
    drop = (
        drops[0] if settled else _Search(mine, taken).best(drops, min(DEEPEST[level], 42 - taken.bit_count()))
    )
    return (drop.bit_length() - 1) // 7


def _threats(held: int, taken: int) -> int:
    """The empty cells that would complete a line."""
    cells = (held << 1) & (held << 2) & (held << 3)
    for step in (6, 7, 8):
        behind, ahead = held << step, held >> step
        cells |= behind & (held << 2 * step) & ((held << 3 * step) | ahead)
        cells |= ahead & (held >> 2 * step) & ((held >> 3 * step) | behind)
    return cells & (_BOARD ^ taken)


class _Search(Search[int]):
    def __init__(self, mine: int, taken: int) -> None:
        super().__init__(NODES)
        self._mine, self._taken = mine, taken
        self._known: dict[int, tuple[int, int, int, int]] = {}  # depth, lower bound, upper bound, best drop

    def score(self, move: int, depth: int, floor: int) -> int:
        return -self._worth(self._mine ^ self._taken, self._taken | move, depth, -2 * WIN, -floor)

    def _worth(self, mine: int, taken: int, depth: int, alpha: int, beta: int) -> int:
        self.visit()
        theirs, playable, count = mine ^ taken, (taken + _BOTTOM) & _BOARD, taken.bit_count()
        if not playable:
            return 0
        if (own := _threats(mine, taken)) & playable:
            return WIN - count
        danger = _threats(theirs, taken)
        forced = danger & playable
        safe = (forced or playable) & ~(danger >> 1)
        if not safe or forced & (forced - 1):
            return count + 1 - WIN
        if depth <= 0 and not forced:
            my_rows = _BOARD ^ _ODD_ROWS if count % 2 else _ODD_ROWS
            return _standing(mine, own, my_rows) - _standing(theirs, danger, _BOARD ^ my_rows)
        searched, lower, upper, favourite = self._known.get(mine + taken, (-99, 0, 0, 0))
        if searched >= depth and (lower >= beta or upper <= alpha or lower == upper):
            return upper if upper <= alpha else lower
        drops = [safe & column for column in _COLUMNS if safe & column]
        if depth > 1:
            drops.sort(key=lambda drop: (drop != favourite, -_threats(mine | drop, taken).bit_count()))
        best, deeper = -2 * WIN, depth if forced else depth - 1  # a forced reply costs no depth
        for drop in drops:
            if (worth := -self._worth(theirs, taken | drop, deeper, -beta, -max(alpha, best))) > best:
                best, favourite = worth, drop
                if best >= beta:
                    break
        bounds = best if best > alpha else -2 * WIN, best if best < beta else 2 * WIN
        self._known[mine + taken] = (depth, *bounds, favourite)
        return best


def _standing(held: int, threats: int, own_rows: int) -> int:
    return (
        6 * threats.bit_count()
        + 14 * (threats & own_rows).bit_count()
        + 3 * (held & _MIDDLE).bit_count()
        + 2 * (held & _INNER).bit_count()
        + (held & _INNER & own_rows).bit_count()
    )
