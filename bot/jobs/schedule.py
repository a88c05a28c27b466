"""The work that a table has due, which follows from the table alone."""

from enum import StrEnum

from bot.discord.clock import now
from bot.tables import boards
from bot.tables.deadlines import (
    PACES,
    clock_ends,
    computer_moves_at,
    expires,
    lobby_starts,
    pace_of,
    turn_ends,
)
from bot.tables.hurry import moves_due
from bot.tables.loaded import LoadedTable
from bot.tables.pacing import Pacing
from storage import Connection, jobs
from storage.jobs import Job
from storage.tables import Status

REDRAW_AFTER = 10  # if the edit that follows a move never happens
RESUME_AFTER = 60


class JobKind(StrEnum):
    REDRAW = boards.REDRAW
    EXPIRE = "expire"
    REMIND = "remind"
    OVERDUE = "overdue"
    CLOCK = "clock"
    COMPUTER = "computer"
    HURRY = "hurry"
    RESUME = "resume"  # a game whose plug-in is missing waits for it, with every clock stopped


def due_work(loaded: LoadedTable, redraw_at: float | None = None) -> list[Job]:
    table = loaded.table
    due: dict[JobKind, float | None] = {JobKind.REDRAW: redraw_at or now() + REDRAW_AFTER}
    if table.status is Status.LOBBY:
        due[JobKind.EXPIRE] = expires(table)
        due[JobKind.CLOCK] = lobby_starts(table)
    elif table.status is Status.PLAYING and loaded.missing_game:
        due[JobKind.RESUME] = now() + RESUME_AFTER
    elif table.status is Status.PLAYING:
        due[JobKind.CLOCK] = clock_ends(loaded)
        due[JobKind.COMPUTER] = computer_moves_at(loaded)
        due[JobKind.OVERDUE] = turn_ends(loaded)
        due[JobKind.HURRY] = min(moves_due(loaded).values(), default=None)
        if (
            len(table.people) > 1
            and loaded.presenter.turn_clock
            and (table.pace or "normal") in PACES
            and table.clock_started_at is None
        ):
            reminder = table.moved_at + pace_of(loaded).reminder
            due[JobKind.REMIND] = reminder if reminder > now() else None
        if table.guild_id is not None:
            due[JobKind.EXPIRE] = expires(table)
    return [
        Job(kind, table.id, at, table.version, guild_id=table.guild_id or 0)
        for kind, at in due.items()
        if at is not None
    ]


async def plan(connection: Connection, loaded: LoadedTable, pacing: Pacing | None = None) -> float:
    """Replace a table's jobs with those now due. Returns when the first is."""
    work = due_work(loaded, pacing.due(loaded) if pacing else None)
    await jobs.plan(connection, loaded.table.id, list(JobKind), work)
    return min(job.due for job in work)
