"""Noting when players could not reach the bot, so that no streak is lost to an outage.

A job looks up every half hour. If it finds that it has overslept, the time since it last looked was one.
"""

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.jobs.timers import NotYet
from storage import Connection, dailies, jobs, memos
from storage.jobs import Job

WATCH = "daily-watch"
AWAKE = "awake"  # a memo
EVERY, LATE = 30 * MINUTE, 5 * MINUTE


async def begin(connection: Connection) -> None:
    if not await jobs.pending(connection, WATCH, 0):
        await _plan(connection)


async def look(bot: Graveyard, _job: Job) -> None:
    if bot.uptime.down:
        raise NotYet(now() + MINUTE)
    async with bot.database.transaction() as connection:
        last = float(await memos.recall(connection, AWAKE) or now())
        if now() > _next_look(last) + LATE:
            await dailies.note_outage(connection, last, now())
        await _plan(connection)


async def _plan(connection: Connection) -> None:
    moment = now() + 1  # the timer may have woken a hair early
    await memos.remember(connection, AWAKE, str(moment))
    await jobs.put(connection, WATCH, 0, _next_look(moment))


def _next_look(moment: float) -> float:
    return (moment // EVERY + 1) * EVERY
