"""The daily mission's rules: it must be winnable, and how a streak is counted."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from games import GAMES
from games.simulation import simulate

MOST_TRIALS = 100  # seeds that the computer tries, to find one that it wins
DAY = 24 * 60 * 60
SHORTEST_DAY = DAY - 2 * 60 * 60  # a clock change takes at most two hours off

Span = tuple[float, float]  # from and to, in seconds


class Trial(NamedTuple):
    """A mission for the computer to play alone."""

    game: str
    options: Mapping[str, object]
    seed: str

    def par(self) -> int:
        """The turns in which the computer wins it, or 0 if it does not."""
        played = simulate(GAMES[self.game], ["normal"], self.seed, self.options)
        return (played.turns or 0) if played.outcome and played.outcome.winners else 0


def streaks(
    played: Sequence[Span], outages: Sequence[Span], now: float, odd_days: Sequence[Span] = ()
) -> tuple[int, int]:
    """The present and the longest run of days played, from those days oldest first.

    It goes by when days opened and closed, and not by dates, so no change of clock or zone breaks a run.
    Nor does a day that was missed if an outage fell in it. Today is not missed until it is over.
    `odd_days` are those that are known not to have lasted 24 hours.

    >>> streaks([(0, DAY), (DAY, 2 * DAY), (3 * DAY, 4 * DAY)], [], 4.5 * DAY)
    (1, 2)
    >>> streaks([(0, DAY), (DAY, 2 * DAY), (3 * DAY, 4 * DAY)], [(2.8 * DAY, 2.9 * DAY)], 4.5 * DAY)
    (3, 3)
    """
    if not played:
        return 0, 0
    present, longest, closing = 1, 1, dict(odd_days)
    for (_, closed), (opened, _) in pairwise(played):
        present = present + 1 if _excused(closed, opened + DAY - SHORTEST_DAY, outages, closing) else 1
        longest = max(longest, present)
    return (present if _excused(played[-1][1], now, outages, closing) else 0), longest


def _excused(start: float, end: float, outages: Sequence[Span], closing: Mapping[float, float]) -> bool:
    """Whether each whole day in that time had an outage, or was cut short by a change of zone."""
    while (closes := closing.get(start, start + DAY)) <= end:
        if closes - start >= SHORTEST_DAY and not any(
            began < closes and start < ended for began, ended in outages
        ):
            return False
        start = closes
    return True
