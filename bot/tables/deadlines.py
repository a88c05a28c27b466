"""Every time limit that a table has."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.discord.clock import DAY, MINUTE, now
from bot.tables.hurry import CLOCKS
from bot.tables.loaded import LoadedTable
from games.dice import seal
from games.drop_in import Presence
from storage.tables import Status, Table

LOBBY_LIFE, RELAXED_LOBBY_LIFE = 15 * MINUTE, 3 * DAY
IDLE_LIFE = 7 * DAY
AFTER_OUTAGE = 3 * MINUTE
BEFORE_SEQUEL = 30  # seconds from one game of a series to the next
TO_READ = 4  # seconds; computer players alone close no round sooner, so that each reveal is seen


class Pace(NamedTuple):
    reminder: int
    limit: int


PACES = {"normal": Pace(3 * MINUTE, 10 * MINUTE), "relaxed": Pace(DAY, 3 * DAY)}


def pace_of(loaded: LoadedTable) -> Pace:
    return PACES[loaded.table.pace or "normal"]


def with_grace(due: float, started_at: float) -> float:
    """A deadline that passed while the bot was down falls a little after its return."""
    return due if due > started_at else started_at + AFTER_OUTAGE


def restarted(table: Table) -> Table:
    """With its turn, and any clock, beginning now."""
    return replace(table, moved_at=now(), clock_started_at=table.clock_started_at and now())


def expires(table: Table) -> float:
    if table.status is not Status.LOBBY:
        return table.moved_at + IDLE_LIFE
    return table.moved_at + (RELAXED_LOBBY_LIFE if table.pace == "relaxed" else LOBBY_LIFE)


def turn_ends(loaded: LoadedTable) -> float | None:
    """When those to move may lose their seats, if another person is waiting on them."""
    if loaded.table.pace in CLOCKS:  # whose time runs out by itself
        return None
    waiting = 0 < len(loaded.people_to_move) < len(loaded.table.people)
    timed = (
        waiting and loaded.presenter.turn_is_timed(loaded.public) and loaded.table.clock_started_at is None
    )
    return loaded.table.moved_at + pace_of(loaded).limit if timed else None


def clock_ends(loaded: LoadedTable) -> float | None:
    clock, started = loaded.game.clock(loaded.state), loaded.table.clock_started_at
    return None if clock is None or started is None else started + clock.seconds


def lobby_starts(table: Table) -> float | None:
    """When a lobby starts by itself, as that of a sequel does."""
    return None if table.clock_started_at is None else table.clock_started_at + BEFORE_SEQUEL


def computer_moves_at(loaded: LoadedTable) -> float | None:
    return min(computers_due(loaded).values(), default=None)


def computers_due(loaded: LoadedTable) -> dict[int, float]:
    """When each computer that is to move does so, the quickest first."""
    times = {seat: _own_time(loaded, seat) for seat in loaded.computers_to_move}
    order, started = sorted(times, key=times.__getitem__), loaded.table.clock_started_at
    if not (times and loaded.drop_in) or started is None or loaded.people_to_move:
        return {seat: times[seat] for seat in order}
    if loaded.people_who_are(Presence.PLAYING):  # who must not be kept waiting
        return dict.fromkeys(order, started + TO_READ)
    return dict.fromkeys(order, (clock_ends(loaded) or started) - 1)  # the people may yet come back


def _own_time(loaded: LoadedTable, seat: int) -> float:
    table = loaded.table
    if table.clock_started_at is None:
        return table.moved_at
    same_every_time = Random(seal(f"pause {table.seed} {loaded.game.clock(loaded.state)} {seat}"))
    pause = loaded.game.pause(loaded.game.view(loaded.state, seat), loaded.level, same_every_time)
    return table.clock_started_at + pause if pause else table.moved_at
