"""Every time limit, and the work that a table has due. That work follows from the table alone."""

from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import NamedTuple

import discord

from bot.sitting import Sitting
from storage.jobs import Job
from storage.tables import Status, Table

MINUTE, DAY = 60, 24 * 60 * 60
LOBBY_LIFE = 15 * MINUTE
IDLE_LIFE = 7 * DAY
AFTER_OUTAGE = 3 * MINUTE
REDRAW_AFTER = 10  # if the edit that follows a move never happens


class Pace(NamedTuple):
    reminder: int
    limit: int


PACES = {"normal": Pace(3 * MINUTE, 10 * MINUTE), "relaxed": Pace(DAY, 3 * DAY)}


class Chore(StrEnum):
    REDRAW = "redraw"
    EXPIRE = "expire"
    REMIND = "remind"
    OVERDUE = "overdue"
    CLOCK = "clock"
    COMPUTER = "computer"


def now() -> float:
    """To the millisecond. It follows discord.py's clock, which a simulator can move."""
    return round(discord.utils.utcnow().timestamp(), 3)


def pace_of(sitting: Sitting) -> Pace:
    return PACES[sitting.table.pace or "normal"]


def with_grace(due: float, started_at: float) -> float:
    """A deadline that passed while the bot was down falls a little after its return."""
    return due if due > started_at else started_at + AFTER_OUTAGE


def restarted(table: Table) -> Table:
    """With its turn, and any clock, beginning now."""
    return replace(table, moved_at=now(), clock_started_at=table.clock_started_at and now())


def expires(table: Table) -> float:
    return table.moved_at + (LOBBY_LIFE if table.status is Status.LOBBY else IDLE_LIFE)


def turn_ends(sitting: Sitting) -> float | None:
    """When those to move may lose their seats, if another person is waiting on them."""
    waiting = 0 < len(sitting.people_to_move) < len(sitting.table.people)
    timed = (
        waiting and sitting.presenter.turn_is_timed(sitting.public) and sitting.table.clock_started_at is None
    )
    return sitting.table.moved_at + pace_of(sitting).limit if timed else None


def clock_ends(sitting: Sitting) -> float | None:
    clock, started = sitting.game.clock(sitting.state), sitting.table.clock_started_at
    return None if clock is None or started is None else started + clock.seconds


def computer_moves_at(sitting: Sitting) -> float | None:
    table = sitting.table
    if not sitting.computers_to_move:
        return None
    if table.clock_started_at is None:
        return table.moved_at
    view = sitting.game.view(sitting.state, sitting.computers_to_move[0])
    same_every_time = Random(f"{table.id} {table.clock_started_at}")
    pause = sitting.game.pause(view, sitting.level, same_every_time)
    return table.clock_started_at + pause if pause else table.moved_at


def due_work(sitting: Sitting) -> list[Job]:
    table = sitting.table
    due: dict[Chore, float | None] = {Chore.REDRAW: now() + REDRAW_AFTER}
    if table.status is Status.LOBBY:
        due[Chore.EXPIRE] = expires(table)
    elif table.status is Status.PLAYING:
        due[Chore.CLOCK] = clock_ends(sitting)
        due[Chore.COMPUTER] = computer_moves_at(sitting)
        due[Chore.OVERDUE] = turn_ends(sitting)
        if len(table.people) > 1 and sitting.presenter.turn_clock and table.clock_started_at is None:
            reminder = table.moved_at + pace_of(sitting).reminder
            due[Chore.REMIND] = reminder if reminder > now() else None
        if table.guild_id is not None:
            due[Chore.EXPIRE] = expires(table)
    return [Job(kind, table.id, at, table.version) for kind, at in due.items() if at is not None]
