"""When a tournament's clocks run out. None does in an outage, or in the minutes after one."""

import math

from bot.jobs.uptime import Uptime
from bot.tables.deadlines import AFTER_OUTAGE
from cogs.tournaments import progress
from storage.tournaments import Tournament


class Deadlines:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime

    def with_grace(self, due: float) -> float:
        return max(self._uptime.grace(due), self._uptime.back_at + AFTER_OUTAGE)

    def of_match(self, tournament: Tournament, number: int) -> float:
        """A called match's roll call, until that has been checked, and then its end."""
        fixture = tournament.fixtures[number]
        if fixture.called_at:
            return self.with_grace(fixture.called_at + progress.roll_call(tournament))
        return self.with_grace(fixture.ends_at or math.inf)

    def of_last_call(self, tournament: Tournament) -> float:
        """Like any clock, it runs only once its message is posted."""
        posted = tournament.announced == progress.LAST_CALL
        return self.with_grace(tournament.last_call_ends or math.inf) if posted else math.inf

    def of_interval(self, tournament: Tournament) -> float:
        if tournament.interval_ends is None or tournament.paused:
            return math.inf
        return self._uptime.grace(tournament.interval_ends)

    def soonest(self, tournament: Tournament) -> float:
        if not tournament.live:
            return math.inf
        matches = (self.of_match(tournament, number) for number in tournament.open_fixtures)
        return min([self.of_last_call(tournament), self.of_interval(tournament), *matches])
