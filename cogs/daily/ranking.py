"""Ranking the tries at a day's mission."""

from collections.abc import Iterable

from cogs.daily import facts
from games.facts import Fact
from games.reports import Report
from storage.dailies import Try


def placed(tries: Iterable[Try]) -> list[tuple[int, Try]]:
    """Those that ended in the day, best first, each with its place. Equal ones share a place."""
    ended = sorted((each for each in tries if each.ended_at), key=lambda each: (_rank(each), each.ended_at))
    places: dict[tuple[float, ...], int] = {}
    return [(places.setdefault(_rank(each), place), each) for place, each in enumerate(ended, 1)]


def result(attempt: Try) -> Fact:
    if attempt.won:
        return facts.WON(n=attempt.turns, losses=attempt.losses)
    return facts.LOST(percent=int(100 * attempt.progress))


def _rank(attempt: Try) -> tuple[float, ...]:
    return Report(attempt.won, attempt.turns, attempt.losses, attempt.progress).rank
