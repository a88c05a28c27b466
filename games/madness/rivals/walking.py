"""Alpha-beta for The Walking Dead, which steers by how far each seat's type is from a line."""

from functools import cache
from random import Random

from games.game import Level
from games.grid import Square
from games.madness.rivals.search import WIN, Search
from games.madness.walking_rules import LINES, Layout, Step, steps, winner

NODES = 45_000
DEEPEST: dict[Level, int] = {"easy": 0, "normal": 1, "hard": 8}
LAPSES = 0.3  # how often `normal` forgets the reply: a player who never does is almost never beaten

Move = tuple[int, Square]


def choose(layout: Layout, last: Step | None, walked: int, limit: int, level: Level, rng: Random) -> Move:
    moves = list(steps(layout, last, sticky=walked >= limit))
    rng.shuffle(moves)
    depth = 0 if level == "normal" and rng.random() < LAPSES else DEEPEST[level]
    return _Search(layout, walked, limit, daring=level == "hard").best(moves, depth)


class _Search(Search[Move]):
    def __init__(self, layout: Layout, walked: int, limit: int, *, daring: bool) -> None:
        super().__init__(NODES)
        self._layout, self._walked, self._limit, self._daring = layout, walked, limit, daring
        self._refutes: dict[int, Move] = {}  # by ply: the move that last cut the search short

    def score(self, move: Move, depth: int, floor: int) -> int:
        return self._worth(self._layout, move, self._walked, depth, floor, 2 * WIN)

    def _worth(self, layout: Layout, move: Move, walked: int, depth: int, alpha: int, beta: int) -> int:
        """The worth of a move to whoever makes it."""
        self.visit()
        (zombie, there), mover = move, walked % 2
        after = (*layout[:zombie], there, *layout[zombie + 1 :])
        if (won := winner(after, zombie, mover)) is not None:
            return WIN - walked if won == mover else walked - WIN
        if walked + 1 == 2 * self._limit:
            return 0
        if depth == 0:
            lead = _steps_to_line(after[3:6]) - _steps_to_line(after[:3])
            worth = -lead if mover else lead
            if not self._daring:
                return worth
            # The searcher likes colours that are close to a line, since there seeing further pays.
            calm = _steps_to_line(after[::3]) + _steps_to_line(after[1::3]) + _steps_to_line(after[2::3])
            return worth - calm if mover == self._walked % 2 else worth + calm
        replies = list(steps(after, (layout[zombie], there), sticky=walked + 1 >= self._limit))
        if (refutation := self._refutes.get(walked)) in replies:
            replies.sort(key=refutation.__ne__)
        worst = 2 * WIN if replies else 0
        for reply in replies:
            worst = min(worst, -self._worth(after, reply, walked + 1, depth - 1, -min(beta, worst), -alpha))
            if worst <= alpha:
                self._refutes[walked] = reply
                break
        return worst


def _steps_to_line(three: Layout) -> int:
    return _steps_from(*sorted(three))


@cache
def _steps_from(first: Square, second: Square, third: Square) -> int:
    """As if nothing stood in the way."""
    (a, b), (c, d), (e, f) = first, second, third
    return min(
        abs(a - g) + abs(b - h) + abs(c - i) + abs(d - j) + abs(e - k) + abs(f - m)
        for (g, h), (i, j), (k, m) in LINES
    )
