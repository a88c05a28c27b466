"""Running tournaments. One job looks at what is stored and does whatever is missing, so a restart is safe."""

import math
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.discord.locks import Locks
from bot.jobs.timers import NotYet
from bot.refusal import Refusal
from bot.tables.loaded import LoadedTable
from bot.tables.presets import MATCH
from bot.text import when
from cogs.tournaments import attendance, facts, links, pauses, progress
from cogs.tournaments.deadlines import Deadlines
from cogs.tournaments.matches import (
    ADVANCE,
    at_table,
    begun,
    leaving,
    match_of,
    readable,
    table_ended,
    vouched_for,
)
from games import BELL, CLOCK, RESIGN
from games.game import CALLED_OFF, DRAWN, NO_WINNER, ruling
from games.i18n import tr
from storage import Connection, jobs, tables, tournaments
from storage.jobs import About, Job
from storage.tables import ChannelBusy, Seat, Status, Table
from storage.tournaments import DecidedBy, Fixture, Stage, Tournament

# ADVANCE does the work that needs no Discord, and plans CALL, TELL and SHOW for the rest.
# WAKE is the next deadline, and asks for ADVANCE.
WAKE, SHOW = "tournament-wake", "tournament-show"
CALL, TELL = "tournament-call", "tournament-tell"  # the subject of TELL is a table
CHECK_IN, GIVE_WAY = "tournament-check-in", "tournament-give-way"  # see `entries` and `waiting`
LONG_ROUND = 60  # minutes; past this, turns take the relaxed pace
OVERTIME = 5 * MINUTE
_EARLY = 0.01


@dataclass
class Edit:
    connection: Connection
    tournament: Tournament  # assign to it, and that is saved


class Director:
    """Locks are taken in this order: the tournament, a table, the database. None is held across a request."""

    def __init__(self, bot: Graveyard) -> None:
        self._bot, self._referee, self._uptime = bot, bot.referee, bot.uptime
        self._locks, self._deadlines = Locks(), Deadlines(bot.uptime)
        bot.referee.endings.append(partial(table_ended, bot.referee))
        bot.referee.leavings.append(partial(leaving, bot.referee))
        bot.referee.limits.append(self._limit)
        bot.timers.handle(ADVANCE, self._advance, About.TOURNAMENT)
        bot.timers.handle(WAKE, self._wake, About.TOURNAMENT)

    @asynccontextmanager
    async def editing(self, tournament_id: int, *, then: str | None = ADVANCE) -> AsyncIterator[Edit]:
        """One transaction that loads a tournament, saves any change, and plans a job to act on it."""
        async with self._bot.database.transaction() as connection:
            stored = await _stored(connection, tournament_id)
            yield (edit := Edit(connection, stored))
            await tournaments.save(connection, stored, edit.tournament)
            if then and edit.tournament != stored:
                await jobs.put(connection, then, tournament_id, now())
        if then and edit.tournament != stored:
            self._bot.timers.nudge()

    async def load(self, tournament_id: int) -> Tournament:
        async with self._bot.database.transaction() as connection:
            return await _stored(connection, tournament_id)

    def holding(self, tournament_id: int) -> AbstractAsyncContextManager[object]:
        """No round is paired meanwhile."""
        return self._locks.hold(tournament_id)

    async def seat(self, tournament_id: int, number: int, place: int) -> Table | None:
        """A match's table, with its game begun. None if the match is off, or its place is taken."""
        async with self._locks.hold(tournament_id):
            tournament = await self.load(tournament_id)
            players = tournament.fixtures[number].players
            entrants = [tournament.entrants[each] for each in players]
            if not tournament.live or tournament.fixtures[number].how or any(each.out for each in entrants):
                return None
            table = Table(
                guild_id=tournament.guild_id,
                channel_id=place,
                game=MATCH,
                origin=f"tournament:{tournament_id}:{number}",
                night_id=tournament.night_id,
                pace=pace_of(tournament),
                seats=tuple(Seat(each.user_id, each.name, account=each.account) for each in entrants),
            )
            try:
                table = (await self._referee.open(table)).table
            except ChannelBusy:
                async with self._bot.database.transaction() as connection:
                    there = await tables.live_in(connection, place)
                if there is None or there.origin != table.origin:
                    return None
                table = there  # from a call that was cut short
            async with self._referee.hold(table.id) as loaded:
                if not loaded.table.live:
                    return None
                async with self.editing(tournament_id, then=SHOW) as edit:
                    edit.tournament = edit.tournament.with_fixture(
                        number, channel_id=place, table_id=table.id
                    )
                if loaded.table.status is Status.LOBBY:
                    if any(edit.tournament.entrants[each].out for each in players):
                        # Another process may have deleted their data meanwhile, so no seat is kept.
                        await self._referee.save(
                            loaded, replace(loaded.table, status=Status.CLOSED, seats=())
                        )
                        return None
                    await self._referee.start(loaded, table.seats, progress.match_options(tournament))
            return loaded.table

    async def start_clock(self, tournament_id: int, number: int, table_id: int) -> None:
        async with self.editing(tournament_id) as edit:
            if edit.tournament.fixtures[number].table_id == table_id:
                ends_at = now() + edit.tournament.round_minutes * MINUTE
                edit.tournament = edit.tournament.with_fixture(number, called_at=now(), ends_at=ends_at)

    async def settle(self, tournament_id: int, number: int, winner: int | None, *, drawn: bool) -> bool:
        """The host's word. Returns False, having changed nothing, if the match has its result already."""

        async def record(connection: Connection, loaded: LoadedTable | None = None) -> None:
            stored = await _stored(connection, tournament_id)
            if drawn or (loaded and begun(loaded)):
                tournament = stored.with_fixture(number, how=DecidedBy.SETTLED, winner=winner, drawn=drawn)
            else:
                tournament = await progress.walk_over(connection, stored, number, winner, settled=True)
            if loaded is None:  # otherwise the end of its table sees to this
                tournament = await progress.arrive(connection, tournament, *vouched_for(tournament, number))
            await tournaments.save(connection, stored, tournament)
            await jobs.put(connection, ADVANCE, tournament_id, now())

        async with self._locks.hold(tournament_id):
            tournament = await self.load(tournament_id)
            if not tournament.live or (fixture := tournament.open_fixtures.get(number)) is None:
                return False
            if fixture.table_id is None:
                async with self._bot.database.transaction() as connection:
                    await record(connection)
                self._bot.timers.nudge()
                return True
            async with self._changing(fixture.table_id) as loaded:
                if not loaded.table.live:
                    return False
                if begun(loaded):
                    move = _ruling(fixture, winner, drawn=drawn)
                    await self._referee.play(loaded, CLOCK, move, also=lambda c: record(c, loaded))
                else:
                    await self._referee.close(loaded, "", also=lambda c: record(c, loaded))
            return True

    async def clear_tables(self, tournament_id: int) -> None:
        """End the games of those who have dropped out, and all of a cancelled tournament's."""
        async with self._locks.hold(tournament_id):
            tournament = await self.load(tournament_id)
            for fixture in () if links.is_arena(tournament) else tournament.fixtures:  # which clears its own
                gone = [seat for seat, each in enumerate(fixture.players) if tournament.entrants[each].out]
                called_off = fixture.how or not tournament.live
                if fixture.table_id is None or not (gone or called_off):
                    continue
                async with self._changing(fixture.table_id) as loaded:
                    if not loaded.table.live:
                        continue
                    if fixture.how or not begun(loaded):  # in format 0002, a prize came before this step
                        await self._referee.close(loaded, "")
                    elif len(gone) == 1:
                        await self._referee.play(loaded, gone[0], RESIGN)
                    else:
                        await self._referee.play(loaded, CLOCK, ruling(NO_WINNER if gone else CALLED_OFF))

    async def check_minigames(self, tournament_id: int) -> Tournament:
        """As `load`, but it is paused first if a minigame that it needs is not installed."""
        async with self.editing(tournament_id) as edit:
            edit.tournament = pauses.checked(edit.tournament)
        return edit.tournament

    async def resume(self, tournament_id: int) -> bool:
        """Returns whether it was paused. A match that cannot go on is closed, and so is called again."""
        async with self._locks.hold(tournament_id):
            if not (tournament := await self.load(tournament_id)).paused:
                return False
            for table_id in filter(None, (fixture.table_id for fixture in tournament.open_fixtures.values())):
                async with self._changing(table_id) as loaded:
                    if loaded.table.live and not readable(loaded):
                        await self._referee.close(loaded, facts.UNREADABLE())
            async with self.editing(tournament_id) as edit:
                if edit.tournament.paused:  # and was not cancelled meanwhile
                    edit.tournament = pauses.resumed(edit.tournament)
            return True

    @asynccontextmanager
    async def _changing(self, table_id: int) -> AsyncIterator[LoadedTable]:
        """Holds a table. Its own job then redraws it, so that no other match waits for that."""
        async with self._referee.hold(table_id) as loaded:
            yield loaded
        await self._bot.boards.soon(table_id)

    async def _limit(self, loaded: LoadedTable) -> tuple[float, str] | None:
        if not loaded.table.origin.startswith("tournament:"):
            return None
        tournament_id, number = match_of(loaded.table)
        tournament = await self.load(tournament_id)
        if (ends_at := tournament.fixtures[number].ends_at) is None:
            return None
        if begun(loaded):
            due = self._deadlines.with_grace(ends_at)
            return due, tr("The round ends {when}.", when=when(due))
        due = self._deadlines.of_match(tournament, number)
        return due, tr("Press **Ready** {when} at the latest, or forfeit.", when=when(due))

    async def _wake(self, job: Job) -> None:
        if attendance.awaited(await self.load(job.subject)):
            await self._uptime.check()
        async with self.editing(job.subject, then=None) as edit:
            if (tournament := edit.tournament).stage == Stage.SIGN_UP:
                until = self._uptime.grace(job.due)
                if attendance.awaited(tournament):
                    if tournament.check_in_at is None:  # the call to check in plans the start anew
                        await jobs.put(edit.connection, CHECK_IN, job.subject, now())
                        return
                    until = self._deadlines.with_grace(tournament.starts_at or job.due)
                if until > max(now(), job.due):  # nobody could sign up, or check in
                    raise NotYet(until)
                edit.tournament = await _close_sign_up(edit.connection, edit.tournament)
            await jobs.put(edit.connection, ADVANCE, job.subject, now())

    async def _advance(self, job: Job) -> None:
        if links.is_arena(await self.load(job.subject)):
            async with self._bot.database.transaction() as connection:
                await jobs.put(connection, links.ARENA, job.subject, now())
            return
        await self.clear_tables(job.subject)
        moment = now() + _EARLY
        if self._deadlines.soonest(await self.check_minigames(job.subject)) <= moment:
            await self._uptime.check()
            await self._keep_time(job.subject, moment)
        async with self._locks.hold(job.subject), self.editing(job.subject, then=None) as edit:
            over = self._deadlines.of_interval(edit.tournament) <= moment
            tournament = await progress.move_on(edit.connection, edit.tournament, interval_over=over)
            edit.tournament = tournament
            if await tournaments.waiting_tables(edit.connection, job.subject):
                await jobs.put(edit.connection, GIVE_WAY, job.subject, now())
            if not tournament.live and not tournament.night_id:
                await self._bot.threads.release(edit.connection, links.thread_pool(tournament))
            await jobs.put(edit.connection, SHOW, job.subject, now())
            await links.tell_night(edit.connection, tournament)
            if uncalled(tournament):
                await jobs.put(edit.connection, CALL, job.subject, now())
            if tournament.stage != Stage.SIGN_UP:
                due = self._deadlines.soonest(tournament)
                await jobs.put(edit.connection, WAKE, job.subject, None if due == math.inf else due)

    async def _keep_time(self, tournament_id: int, moment: float) -> None:
        async with self._locks.hold(tournament_id):
            async with self.editing(tournament_id, then=None) as edit:
                if self._deadlines.of_last_call(edit.tournament) <= moment:
                    edit.tournament = edit.tournament.without(*progress.unheard(edit.tournament))
            if not (tournament := edit.tournament).live:
                return
            for number, fixture in tournament.open_fixtures.items():
                if fixture.table_id is not None and self._deadlines.of_match(tournament, number) <= moment:
                    async with self._changing(fixture.table_id) as loaded:
                        if loaded.table.live:
                            await self._time_is_up(tournament, number, loaded, moment)

    async def _time_is_up(
        self, tournament: Tournament, number: int, loaded: LoadedTable, moment: float
    ) -> None:
        fixture = tournament.fixtures[number]

        async def forfeit(connection: Connection) -> None:
            stored = await _stored(connection, tournament.id)
            present = [fixture.players[seat] for seat in at_table(loaded)]
            changed = await progress.walk_over(connection, stored, number, next(iter(present), None))
            await tournaments.save(connection, stored, changed)
            await jobs.put(connection, TELL, loaded.table.id, now())

        async def move_clock(connection: Connection, ends_at: float | None) -> None:
            stored = await _stored(connection, tournament.id)
            changed = stored.with_fixture(number, called_at=None, ends_at=ends_at)
            await tournaments.save(connection, stored, changed)

        if not readable(loaded):
            await self._referee.close(loaded, facts.UNREADABLE())
        elif not begun(loaded):
            await self._referee.close(loaded, "", also=forfeit)
        elif self._deadlines.with_grace(fixture.ends_at or 0) <= moment:
            await self._referee.play(loaded, CLOCK, BELL, also=lambda c: move_clock(c, now() + OVERTIME))
        else:
            async with self._bot.database.transaction() as connection:
                await move_clock(connection, fixture.ends_at)


def uncalled(tournament: Tournament) -> list[int]:
    """The matches whose clocks have yet to start."""
    if tournament.paused or not tournament.live:
        return []
    return [number for number, fixture in tournament.open_fixtures.items() if fixture.ends_at is None]


def pace_of(tournament: Tournament) -> str:
    return "relaxed" if tournament.round_minutes > LONG_ROUND else "normal"


def _ruling(fixture: Fixture, winner: int | None, *, drawn: bool) -> str:
    if winner is None:
        return ruling(DRAWN if drawn else NO_WINNER)
    return ruling(fixture.players.index(winner))


async def _stored(connection: Connection, tournament_id: int) -> Tournament:
    if (tournament := await tournaments.get(connection, tournament_id)) is None:
        raise Refusal(tr("That tournament is no longer on record."))
    return tournament


async def _close_sign_up(connection: Connection, tournament: Tournament) -> Tournament:
    if tournament.starts_at is None:
        return progress.cancelled(tournament, facts.NEVER_STARTED())
    return await attendance.begin(connection, tournament)
