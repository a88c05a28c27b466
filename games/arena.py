"""The arena's rules: who is paired with whom, who starts, and what a run of wins is worth.

After Lichess's arenas, there are no rounds. Times are seconds, on any clock.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from games.madness.turns import QUICK, SEAT_DECIDES
from games.ratings import NEWCOMER

NEEDS_STUDY = ("zombiemania",)  # more than a newcomer can learn within a move's clock
MINIGAMES = tuple(name for name in QUICK if name not in (*SEAT_DECIDES, *NEEDS_STUDY))  # by default

BREATHER = 3  # to see a result, before the next game
NEAR_ONLY = 8  # until then, a player waits for somebody near them in the standings
NO_REMATCH = 20  # and until then, for somebody other than their last opponent
LEFT_OVER = 30  # after which they are offered the computer
OVERTIME = 120  # for the games in hand at the end
STREAK = 3  # this win in a row, and each after it, draws a second victim
NEAR = 3  # places; or a third of the field, if that is more
A_PLACE = 50  # rating points, in choosing among those who are near


class Free(NamedTuple):
    """Somebody who is waiting for a game."""

    entrant: int
    waited: float
    rank: int
    last_opponent: int | None = None
    starts: int = 0  # the games that they have started, less those in which they went second
    rating: int = NEWCOMER


def pairings(free: Sequence[Free], playing: int) -> list[tuple[int, int]]:
    """The games to begin now, with whoever starts named first. `playing` is how many others are in a game.

    >>> pairings([Free(0, 9, 1), Free(1, 9, 2, starts=-1), Free(2, 5, 3)], playing=0)
    [(1, 0)]
    """
    near = max(NEAR, (len(free) + playing) // 3)

    def suit(one: Free, other: Free) -> bool:
        waited = max(one.waited, other.waited)
        if _rematch(one, other):
            return waited >= NO_REMATCH or (not playing and len(free) == 2)  # nobody else could come
        return abs(one.rank - other.rank) <= near or waited >= NEAR_ONLY

    queue = sorted((each for each in free if each.waited >= BREATHER), key=lambda each: -each.waited)
    pairs, left = [], []
    while queue:
        one = queue.pop(0)
        if suited := [other for other in queue if suit(one, other)]:
            other = min(suited, key=lambda other: (_rematch(one, other), _distance(one, other)))
            queue.remove(other)
            pairs.append((one, other))
        else:
            left.append(one)
    return [_in_order(*pair) for pair in _without_rematch(pairs, left)]


def next_look(free: Sequence[Free]) -> float | None:
    """In how many seconds waiting alone will change what may be done, if it will."""
    marks = BREATHER, NEAR_ONLY, NO_REMATCH, LEFT_OVER
    return min((mark - each.waited for each in free for mark in marks if mark > each.waited), default=None)


def _distance(one: Free, other: Free) -> float:
    return abs(one.rank - other.rank) + abs(one.rating - other.rating) / A_PLACE


def _rematch(one: Free, other: Free) -> bool:
    return one.last_opponent == other.entrant or other.last_opponent == one.entrant


def _without_rematch(pairs: list[tuple[Free, Free]], left: list[Free]) -> list[tuple[Free, Free]]:
    """Two who are left over for having just met can often change partners with a pair."""
    if len(left) == 2 and _rematch(*left):
        for index, pair in enumerate(pairs):
            for one, other in permutations(pair):
                if not (_rematch(left[0], one) or _rematch(left[1], other)):
                    return [*pairs[:index], *pairs[index + 1 :], (one, left[0]), (other, left[1])]
    return pairs


def _in_order(one: Free, other: Free) -> tuple[int, int]:
    """Whoever has started less often starts. Failing that, the one lower in the standings does."""
    first, second = sorted((one, other), key=lambda each: (each.starts, -each.rank))
    return first.entrant, second.entrant
