"""Noting when players could not reach the bot, so that no streak is lost to an outage.

A job looks up every half hour. If it finds that it has overslept, the time since it last looked was one.
"""

from bot import Graveyard
from bot.discord.clock import MINUTE, next_tick, now
from bot.jobs.timers import NotYet
from storage import Connection, dailies, jobs, memos
from storage.jobs import Job

WATCH = "daily-watch"
AWAKE = "awake"  # a memo
EVERY, LATE = 30 * MINUTE, 5 * MINUTE


async def begin(connection: Connection, home: int = 0) -> None:
    """Each process watches for itself, under its shards' `home`. Any one's outage excuses everybody."""
    if not await jobs.pending(connection, WATCH, home):
        await _plan(connection, home)


async def look(bot: Graveyard, job: Job) -> None:
    if bot.uptime.down:
        raise NotYet(now() + MINUTE)
    async with bot.database.transaction() as connection:
        last = float(await memos.recall(connection, _memo(job.subject)) or now())
        if now() > next_tick(EVERY, after=last) + LATE:
            await dailies.note_outage(connection, last, now())
        await _plan(connection, job.subject)


async def _plan(connection: Connection, home: int) -> None:
    moment = now() + 1  # the timer may have woken a hair early
    await memos.remember(connection, _memo(home), str(moment))
    await jobs.put(connection, WATCH, home, next_tick(EVERY, after=moment))


def _memo(home: int) -> str:
    return f"{AWAKE} {home}" if home else AWAKE
