"""What the timers do for a table. Each handler checks that it is still wanted, so a repeat does no harm."""

from dataclasses import replace

import discord

from bot.discord.clock import DAY, now
from bot.jobs.schedule import RESUME_AFTER, JobKind
from bot.jobs.timers import Handler, NotYet, Timers
from bot.jobs.uptime import Uptime
from bot.tables import workers
from bot.tables.boards import Boards
from bot.tables.deadlines import AFTER_OUTAGE, IDLE_LIFE, computer_moves_at, expires, restarted, turn_ends
from bot.tables.loaded import LoadedTable, Uninstalled
from bot.tables.referee import Referee
from bot.text import listed, when
from games import CLOCK
from games.facts import Message
from games.i18n import tr
from storage import Database, jobs
from storage.jobs import Job
from storage.tables import Status

LOOK_AGAIN = 1  # seconds, while a board or a connection is on its way
WHILE_STUCK = 30
HEAD_START = 20  # seconds; after an outage, a clock this short just begins again

NOT_STARTED = Message("lobby.expired", "Nobody started this in time.")
IDLE = Message(
    "table.idle",
    "Nobody moved for {n} day, so it ends unscored.",
    "Nobody moved for {n} days, so it ends unscored.",
)


class TableJobs:
    def __init__(
        self, database: Database, timers: Timers, uptime: Uptime, referee: Referee, boards: Boards
    ) -> None:
        self._database, self._uptime, self._referee, self._boards = database, uptime, referee, boards
        timers.handle(JobKind.REDRAW, self._redraw)
        timers.handle(JobKind.OVERDUE, self._or_pause(self._offer_claim))
        timers.handle(JobKind.EXPIRE, self._or_pause(self._expire))
        timers.handle(JobKind.REMIND, self._or_pause(self._remind))
        timers.handle(JobKind.CLOCK, self._or_pause(self._ring))
        timers.handle(JobKind.COMPUTER, self._or_pause(self._think), queues_itself=True)
        timers.handle(JobKind.RESUME, self._resume)

    def _or_pause(self, handler: Handler) -> Handler:
        """A game whose plug-in has gone is saved as it is, which swaps its jobs for one that waits."""

        async def handle(job: Job) -> None:
            try:
                await handler(job)
            except Uninstalled:
                async with self._referee.hold(job.subject) as loaded:
                    await self._referee.save(loaded, loaded.table)
                await self._boards.refresh(job.subject)

        return handle

    async def _resume(self, job: Job) -> None:
        async with self._referee.hold(job.subject) as loaded:
            if _outdated(job, loaded):
                return
            if loaded.missing_game:
                raise NotYet(now() + RESUME_AFTER)
            await self._referee.save(loaded, restarted(loaded.table))
        await self._boards.refresh(job.subject)

    async def _redraw(self, job: Job) -> None:
        await self._boards.redraw(job.subject)

    async def _offer_claim(self, job: Job) -> None:
        _require_installed(await self._referee.load(job.subject))
        await self._boards.redraw(job.subject, even_if_current=True)

    async def _expire(self, job: Job) -> None:
        async with self._referee.hold(job.subject) as loaded:
            if _outdated(job, loaded):
                return
            _require_installed(loaded)
            if (until := self._uptime.grace(expires(loaded.table))) > max(now(), job.due):
                raise NotYet(until)
            note = NOT_STARTED() if loaded.table.status is Status.LOBBY else IDLE(n=IDLE_LIFE // DAY)
            await self._referee.close(loaded, note)
        await self._boards.refresh(job.subject)

    async def _remind(self, job: Job) -> None:
        async with self._database.transaction() as connection:
            wanted = await jobs.finish(connection, job)  # first, as a lost ping is better than two
        loaded = await self._referee.load(job.subject)
        if (
            not wanted
            or _outdated(job, loaded)
            or not loaded.people_to_move
            or self._boards.stuck(job.subject)
        ):
            return
        table = loaded.table
        people = [discord.Object(table.seats[seat].user_id or 0) for seat in loaded.people_to_move]
        mentions = listed(f"<@{person.id}>" for person in people)
        words = tr("{players}, it is your move in {game}.", players=mentions, game=loaded.presenter.title)
        limits = [limit for ask in self._referee.limits if (limit := await ask(loaded))]
        if (ends := turn_ends(loaded)) is not None:
            ends = self._uptime.grace(ends)
            limits.append((ends, tr("Your time runs out {when}.", when=when(ends))))
        if limits:
            words += f" {min(limits)[1]}"
        channel = self._boards.channel(table)
        if table.message_id is not None:
            link = channel.get_partial_message(table.message_id).jump_url
            words += " " + tr("[Go to the board]({link})", link=link)
        await channel.send(
            words, allowed_mentions=discord.AllowedMentions(users=people), suppress_embeds=True
        )

    async def _ring(self, job: Job) -> None:
        async with self._referee.hold(job.subject) as loaded:
            if _outdated(job, loaded) or (clock := loaded.game.clock(loaded.state)) is None:
                return
            if not await self._gave_time_back(loaded):
                await self._referee.play(loaded, CLOCK, clock.move)
        await self._boards.refresh(job.subject)

    async def _think(self, job: Job) -> None:
        loaded = await self._referee.load(job.subject)
        if _outdated(job, loaded):
            return
        seat = loaded.computers_to_move[0]
        move = await workers.choose(loaded, seat, loaded.level)  # outside the lock
        async with self._referee.hold(job.subject) as loaded:
            if _outdated(job, loaded):
                return
            racing = loaded.table.clock_started_at is not None and loaded.people_to_move
            extended = await self._gave_time_back(loaded) if racing else None
            played = extended or await self._referee.play(loaded, seat, move)
        if (again := computer_moves_at(played)) is None or again > now():  # one edit for a run of moves
            await self._boards.refresh(job.subject)

    async def _gave_time_back(self, loaded: LoadedTable) -> LoadedTable | None:
        """A clock runs only while its players can see and press. Returns the table if it changed."""
        table, clock = loaded.table, loaded.game.clock(loaded.state)
        if self._boards.stuck(table.id):
            raise NotYet(now() + WHILE_STUCK)
        if self._boards.drawing(table.id) or self._uptime.down:
            raise NotYet(now() + LOOK_AGAIN)
        if clock is None or not self._uptime.interrupted(table.clock_started_at or now()):
            return None
        started = now()
        if clock.seconds > HEAD_START:
            started = max(started, self._uptime.back_at + AFTER_OUTAGE - clock.seconds)
        return await self._referee.save(loaded, replace(table, clock_started_at=started))


def _require_installed(loaded: LoadedTable) -> None:
    if loaded.table.status is Status.PLAYING and (game := loaded.missing_game):
        raise Uninstalled(game)


def _outdated(job: Job, loaded: LoadedTable) -> bool:
    """Whatever changed the table since has planned its own work."""
    return job.version != loaded.table.version
