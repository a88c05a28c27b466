"""What the timers do for a table. Each handler checks that it is still wanted, so a repeat does no harm."""

import asyncio
from dataclasses import replace
from typing import Any

from bot.discord.clock import DAY, now
from bot.jobs.schedule import RESUME_AFTER, JobKind
from bot.jobs.timers import Handler, NotYet, Timers
from bot.jobs.uptime import Uptime
from bot.tables import workers
from bot.tables.boards import Boards
from bot.tables.deadlines import (
    AFTER_OUTAGE,
    IDLE_LIFE,
    clock_ends,
    computer_moves_at,
    computers_due,
    expires,
    lobby_starts,
    restarted,
)
from bot.tables.draft import Draft
from bot.tables.drop_ins import DropIns
from bot.tables.loaded import LoadedTable, Uninstalled
from bot.tables.lobbies import begin
from bot.tables.referee import Referee
from games import CLOCK, IllegalMove, State
from games.facts import Message
from storage.jobs import About, Job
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
        self,
        timers: Timers,
        uptime: Uptime,
        referee: Referee,
        boards: Boards,
        drop_ins: DropIns,
    ) -> None:
        self._uptime, self._referee, self._boards = uptime, referee, boards
        self._drop_ins = drop_ins
        timers.handle(JobKind.REDRAW, self._redraw, About.TABLE)
        timers.handle(JobKind.OVERDUE, self._or_pause(self._offer_claim), About.TABLE)
        timers.handle(JobKind.EXPIRE, self._or_pause(self._expire), About.TABLE)
        timers.handle(JobKind.CLOCK, self._or_pause(self._ring), About.TABLE)
        timers.handle(JobKind.COMPUTER, self._or_pause(self._think), About.TABLE, queues_itself=True)
        timers.handle(JobKind.RESUME, self._resume, About.TABLE)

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
        if until := await self._boards.redraw(job.subject):
            raise NotYet(until)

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

    async def _ring(self, job: Job) -> None:
        """It goes by the clock and not by the job's version, or a stream of presses could put it off."""
        async with self._referee.hold(job.subject) as loaded:
            if loaded.table.status is Status.LOBBY:
                await self._start_by_itself(job, loaded)
            elif loaded.table.live and _due(job, clock_ends(loaded)):
                await self._time_up(loaded)
        await self._boards.refresh(job.subject)

    async def _time_up(self, loaded: LoadedTable) -> None:
        if (clock := loaded.game.clock(loaded.state)) and not await self._gave_time_back(loaded):
            await self._referee.play(loaded, CLOCK, clock.move)

    async def _start_by_itself(self, job: Job, lobby: LoadedTable) -> None:
        if not _due(job, lobby_starts(lobby.table)):
            return
        self._require_reach(lobby)
        if self._uptime.interrupted(lobby.table.clock_started_at or now()):
            await self._referee.save(lobby, restarted(lobby.table))
        else:
            await begin(self._referee, lobby)

    async def _think(self, job: Job) -> None:
        """All that are due think at once, outside the lock. An answer stands if its question still does."""
        asked = await self._referee.load(job.subject)
        if asked.table.status is not Status.PLAYING:
            return
        seats = [seat for seat, moment in computers_due(asked).items() if _due(job, moment)]
        answers = await asyncio.gather(*(workers.choose(asked, seat, asked.level) for seat in seats))
        async with self._referee.hold(job.subject) as loaded:
            if loaded.table.status is not Status.PLAYING:
                return
            draft = Draft(loaded)
            for seat, move in zip(seats, answers, strict=True):
                if _still_asked(asked, draft.state, seat):
                    _play_if_it_stands(draft, asked, seat, move)
            if not draft.entries:
                return
            racing = loaded.table.clock_started_at is not None and (loaded.people_to_move or loaded.drop_in)
            extended = await self._gave_time_back(loaded) if racing else None
            played = extended or await self._referee.commit(draft)
        if (again := computer_moves_at(played)) is None or again > now():  # one edit for a run of moves
            await self._boards.refresh(job.subject)

    def _require_reach(self, loaded: LoadedTable) -> None:
        """A clock runs only while its players can see and press. A paced board is often being drawn."""
        if self._boards.stuck(loaded.table.id):
            raise NotYet(now() + WHILE_STUCK)
        if self._uptime.down or (self._boards.drawing(loaded.table.id) and not loaded.drop_in):
            raise NotYet(now() + LOOK_AGAIN)

    async def _gave_time_back(self, loaded: LoadedTable) -> LoadedTable | None:
        """After an outage. Returns the table if it changed."""
        table, clock = loaded.table, loaded.game.clock(loaded.state)
        self._require_reach(loaded)
        if loaded.drop_in:
            return await self._drop_ins.replayed(loaded)
        if clock is None or not self._uptime.interrupted(table.clock_started_at or now()):
            return None
        started = now()
        if clock.seconds > HEAD_START:
            started = max(started, self._uptime.back_at + AFTER_OUTAGE - clock.seconds)
        return await self._referee.save(loaded, replace(table, clock_started_at=started))


def _due(job: Job, moment: float | None) -> bool:
    return moment is not None and moment <= max(now(), job.due)


def _still_asked(asked: LoadedTable, state: State[Any], seat: int) -> bool:
    """Without a `question`, a decision is just the count of moves, which an undo may bring round again."""
    game = asked.game
    if state == asked.state:
        return True
    question = game.question(asked.state.position, seat)
    return bool(question) and seat in game.to_move(state) and game.question(state.position, seat) == question


def _play_if_it_stands(draft: Draft, asked: LoadedTable, seat: int, move: str) -> None:
    """Another seat's move may have made it illegal. The computer then thinks again."""
    try:
        draft.play(seat, move)
    except IllegalMove:
        if draft.state == asked.state:
            raise


def _require_installed(loaded: LoadedTable) -> None:
    if loaded.table.status is Status.PLAYING and (game := loaded.missing_game):
        raise Uninstalled(game)


def _outdated(job: Job, loaded: LoadedTable) -> bool:
    """Whatever changed the table since has planned its own work."""
    return job.version != loaded.table.version
