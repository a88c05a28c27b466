"""What the timers do for a table. Each chore checks that it is still wanted, so a repeat does no harm."""

from dataclasses import replace
from typing import TYPE_CHECKING

import discord

from bot import thinker
from bot.schedule import AFTER_OUTAGE, Chore, computer_moves_at, expires, now, turn_ends
from bot.sitting import Sitting
from bot.text import listed, when
from bot.timers import NotYet
from games import CLOCK
from storage import jobs
from storage.jobs import Job
from storage.tables import Status

if TYPE_CHECKING:
    from bot.client import Graveyard

LOOK_AGAIN = 1  # seconds, while a board or a connection is on its way
WHILE_STUCK = 30
HEAD_START = 20  # seconds; after an outage, a clock this short just begins again


class Chores:
    def __init__(self, bot: "Graveyard") -> None:
        self._database, self._referee, self._boards = bot.database, bot.referee, bot.boards
        self._uptime = bot.uptime
        bot.timers.handle(Chore.REDRAW, self._redraw)
        bot.timers.handle(Chore.OVERDUE, self._redraw)  # which brings up the Claim button
        bot.timers.handle(Chore.EXPIRE, self._expire)
        bot.timers.handle(Chore.REMIND, self._remind)
        bot.timers.handle(Chore.CLOCK, self._ring)
        bot.timers.handle(Chore.COMPUTER, self._think, queues_itself=True)

    async def _redraw(self, job: Job) -> None:
        await self._boards.redraw(job.subject, even_if_current=job.kind == Chore.OVERDUE)

    async def _expire(self, job: Job) -> None:
        async with self._referee.hold(job.subject) as sitting:
            if _outdated(job, sitting):
                return
            if (until := self._uptime.grace(expires(sitting.table))) > max(now(), job.due):
                raise NotYet(until)
            lobby = sitting.table.status is Status.LOBBY
            note = (
                "Nobody started this in time." if lobby else "Nobody moved for 7 days, so it ends unscored."
            )
            await self._referee.close(sitting, note)
        await self._boards.refresh(job.subject)

    async def _remind(self, job: Job) -> None:
        async with self._database.transaction() as connection:
            wanted = await jobs.finish(connection, job)  # first, as a lost ping is better than two
        sitting = await self._referee.load(job.subject)
        if (
            not wanted
            or _outdated(job, sitting)
            or not sitting.people_to_move
            or self._boards.stuck(job.subject)
        ):
            return
        table = sitting.table
        people = [discord.Object(table.seats[seat].user_id or 0) for seat in sitting.people_to_move]
        words = (
            f"{listed(f'<@{person.id}>' for person in people)}, it is your move in {sitting.presenter.title}."
        )
        limits = [limit for ask in self._referee.limits if (limit := await ask(sitting))]
        if (ends := turn_ends(sitting)) is not None:
            ends = self._uptime.grace(ends)
            limits.append((ends, f"Your time runs out {when(ends)}."))
        if limits:
            words += f" {min(limits)[1]}"
        channel = self._boards.channel(table)
        if table.message_id is not None:
            words += f" [Go to the board]({channel.get_partial_message(table.message_id).jump_url})"
        await channel.send(
            words, allowed_mentions=discord.AllowedMentions(users=people), suppress_embeds=True
        )

    async def _ring(self, job: Job) -> None:
        async with self._referee.hold(job.subject) as sitting:
            if _outdated(job, sitting) or (clock := sitting.game.clock(sitting.state)) is None:
                return
            if not await self._gave_time_back(sitting):
                await self._referee.play(sitting, CLOCK, clock.move)
        await self._boards.refresh(job.subject)

    async def _think(self, job: Job) -> None:
        sitting = await self._referee.load(job.subject)
        if _outdated(job, sitting):
            return
        seat = sitting.computers_to_move[0]
        move = await thinker.choose(sitting, seat, sitting.level)  # outside the lock
        async with self._referee.hold(job.subject) as sitting:
            if _outdated(job, sitting):
                return
            racing = sitting.table.clock_started_at is not None and sitting.people_to_move
            extended = await self._gave_time_back(sitting) if racing else None
            played = extended or await self._referee.play(sitting, seat, move)
        if (again := computer_moves_at(played)) is None or again > now():  # one edit for a run of moves
            await self._boards.refresh(job.subject)

    async def _gave_time_back(self, sitting: Sitting) -> Sitting | None:
        """A clock runs only while its players can see and press. Returns the table if it changed."""
        table, clock = sitting.table, sitting.game.clock(sitting.state)
        if self._boards.stuck(table.id):
            raise NotYet(now() + WHILE_STUCK)
        if self._boards.drawing(table.id) or self._uptime.down:
            raise NotYet(now() + LOOK_AGAIN)
        if clock is None or not self._uptime.interrupted(table.clock_started_at or now()):
            return None
        started = now()
        if clock.seconds > HEAD_START:
            started = max(started, self._uptime.back_at + AFTER_OUTAGE - clock.seconds)
        return await self._referee.save(sitting, replace(table, clock_started_at=started))


def _outdated(job: Job, sitting: Sitting) -> bool:
    """Whatever changed the table since has planned its own work."""
    return job.version != sitting.table.version
