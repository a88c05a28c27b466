"""Running tournaments. One job looks at what is stored and does whatever is missing, so a restart is safe."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

import discord

from bot import Graveyard
from bot.locks import Locks
from bot.refusal import Refusal
from bot.schedule import MINUTE, now, with_grace
from bot.sitting import Damaged
from bot.text import clipped, listed, plain, when
from cogs.tournaments import progress
from games import BELL, CLOCK
from storage import Connection, jobs, tables, tournaments
from storage.jobs import Job
from storage.results import Result
from storage.tables import ChannelBusy, Seat, Status, Table
from storage.tournaments import How, Stage, Tournament

log = logging.getLogger(__name__)

# ADVANCE does the work, and stays until it is all done. WAKE is the next deadline, and asks for ADVANCE.
ADVANCE, WAKE, SHOW = "tournament", "tournament-wake", "tournament-show"
NO_SHOW = 5 * MINUTE  # or a third of the round, if that is longer
LONG_ROUND = 60  # minutes; past this, turns take the relaxed pace
OVERTIME = 5 * MINUTE
_EARLY = 0.01


@dataclass
class Edit:
    connection: Connection
    tournament: Tournament  # assign to it, and that is saved


class Director:
    def __init__(self, bot: Graveyard) -> None:
        self._bot, self._referee = bot, bot.referee
        self._locks = Locks()
        self._started_at = now()
        bot.referee.endings.append(self._table_ended)
        bot.timers.handle(ADVANCE, self._advance)
        bot.timers.handle(WAKE, self._wake)

    @asynccontextmanager
    async def editing(self, tournament_id: int, *, then: str | None = ADVANCE) -> AsyncIterator[Edit]:
        """One transaction that loads a tournament, saves any change, and plans a job to act on it."""
        async with self._bot.database.transaction() as connection:
            if (loaded := await tournaments.get(connection, tournament_id)) is None:
                raise Refusal("That tournament is no longer on record.")
            yield (edit := Edit(connection, loaded))
            await tournaments.save(connection, loaded, edit.tournament)
            if then and edit.tournament != loaded:
                await jobs.put(connection, then, tournament_id, now())
        if then and edit.tournament != loaded:
            self._bot.timers.nudge()

    async def _table_ended(self, connection: Connection, table: Table, result: Result | None) -> None:
        if table.origin.startswith("tournament:"):
            tournament_id, number = map(int, table.origin.split(":")[1:])
            loaded = await tournaments.get(connection, tournament_id)
            if loaded and loaded.live and number in loaded.open_fixtures:
                await tournaments.save(connection, loaded, _with_result(loaded, number, result))
                await jobs.put(connection, SHOW, tournament_id, now())
            await jobs.put(connection, ADVANCE, tournament_id, now())
        elif waiting := await tournaments.live_in(connection, table.channel_id):  # its channel is free again
            await jobs.put(connection, ADVANCE, waiting, now())

    async def _wake(self, job: Job) -> None:
        async with self.editing(job.subject, then=None) as edit:
            if edit.tournament.stage == Stage.SIGN_UP:
                edit.tournament = await _close_sign_up(edit.connection, edit.tournament)
            await jobs.put(edit.connection, ADVANCE, job.subject, now())

    async def _advance(self, job: Job) -> None:
        async with self._locks.hold(job.subject):
            async with self.editing(job.subject, then=SHOW) as edit:
                edit.tournament = tournament = await progress.move_on(edit.connection, edit.tournament)
                await jobs.put(edit.connection, SHOW, job.subject, now())
            await self._clear_tables(tournament)
            for number, fixture in tournament.open_fixtures.items() if tournament.live else ():
                if fixture.table_id is not None and now() + _EARLY >= self._deadline(tournament, number):
                    await self._keep_time(tournament, number, fixture.table_id)
            async with self.editing(job.subject) as edit:
                await self._set_alarm(edit.connection, edit.tournament)
            await self._call_matches(edit.tournament)

    def _deadline(self, tournament: Tournament, number: int) -> float:
        """A called match's roll call, until that has been checked, and then its end."""
        fixture = tournament.fixtures[number]
        due = fixture.called_at + _roll_call(tournament) if fixture.called_at else fixture.ends_at or math.inf
        return with_grace(due, self._started_at)

    async def _set_alarm(self, connection: Connection, tournament: Tournament) -> None:
        if tournament.stage != Stage.SIGN_UP:
            open_now = tournament.open_fixtures if tournament.live else {}
            due = min((self._deadline(tournament, number) for number in open_now), default=math.inf)
            await jobs.put(
                connection, WAKE, tournament.id, None if due == math.inf else max(due, now() + _EARLY)
            )

    async def _clear_tables(self, tournament: Tournament) -> None:
        """Close the tables of matches that have been decided without them."""
        for number, fixture in enumerate(tournament.fixtures):
            if fixture.table_id is not None and (fixture.how or not tournament.live):
                async with self._referee.hold(fixture.table_id) as sitting:
                    if sitting.table.live:
                        await self._referee.close(sitting, _why_closed(tournament, number))
                await self._bot.boards.refresh(fixture.table_id)
                async with self.editing(tournament.id, then=None) as edit:
                    edit.tournament = edit.tournament.with_fixture(number, table_id=None)

    async def _keep_time(self, tournament: Tournament, number: int, table_id: int) -> None:
        fixture = tournament.fixtures[number]
        async with self._referee.hold(table_id) as sitting:
            if sitting.table.status is not Status.PLAYING:
                return
            try:
                match, late = sitting.state.position, now() + _EARLY >= (fixture.ends_at or 0)
            except Damaged:
                await self._referee.close(sitting, "Its save cannot be read, so the match is called again.")
                return
            async with self.editing(tournament.id) as edit:
                if number not in edit.tournament.open_fixtures:
                    return
                if match.bout is None:
                    present = next((fixture.players[seat] for seat in match.ready), None)
                    edit.tournament = await progress.walk_over(
                        edit.connection, edit.tournament, number, present
                    )
                else:  # the clock moves first: after a crash, more time is fairer than a second bell
                    ends_at = now() + OVERTIME if late else fixture.ends_at
                    edit.tournament = edit.tournament.with_fixture(number, called_at=None, ends_at=ends_at)
            if match.bout is not None and late:
                await self._referee.play(sitting, CLOCK, BELL)
        await self._bot.boards.refresh(table_id)

    async def _call_matches(self, tournament: Tournament) -> None:
        waiting = [n for n, fixture in tournament.open_fixtures.items() if fixture.table_id is None]
        if not (waiting and tournament.live):
            return
        try:
            channel = self._bot.get_channel(tournament.channel_id) or await self._bot.fetch_channel(
                tournament.channel_id
            )
        except discord.NotFound:
            async with self.editing(tournament.id) as edit:
                edit.tournament = replace(
                    edit.tournament, stage=Stage.CANCELLED, note="Its channel was deleted."
                )
            return
        threads = True
        for number in waiting:
            place = tournament.fixtures[number].channel_id
            if place is None and threads:
                place = await self._thread(channel, tournament, number)
                threads = place is not None
            await self._call(channel, tournament, number, place or tournament.channel_id)

    async def _thread(self, channel: object, tournament: Tournament, number: int) -> int | None:
        if not isinstance(channel, discord.TextChannel):
            return None
        me = channel.guild.me  # None until the gateway has told us about the server
        allowed = channel.permissions_for(me) if me else discord.Permissions.all()
        if not (allowed.create_public_threads and allowed.send_messages_in_threads):
            return None
        names = " vs ".join(tournament.entrants[each].name for each in tournament.fixtures[number].players)
        try:
            name = clipped(f"Round {tournament.round}: {names}", 100)
            thread = await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        except discord.HTTPException as error:
            log.warning("Tournament %d plays in its channel, for want of a thread: %s", tournament.id, error)
            return None
        async with self.editing(tournament.id, then=None) as edit:
            edit.tournament = edit.tournament.with_fixture(number, channel_id=thread.id)
        return thread.id

    async def _call(self, channel: object, tournament: Tournament, number: int, place: int) -> None:
        """Seat a match, unless its place is taken or a player has left the server."""
        origin, players = f"tournament:{tournament.id}:{number}", tournament.fixtures[number].players
        async with self._bot.database.transaction() as connection:
            there = await tables.live_in(connection, place)
        if there and there.origin != origin:
            return
        if gone := [each for each in players if await _has_left(channel, tournament.entrants[each].user_id)]:
            async with self.editing(tournament.id) as edit:
                edit.tournament = edit.tournament.without(*gone)
            return
        entrants = [tournament.entrants[each] for each in players]
        seats = tuple(Seat(each.user_id, each.name, account=each.account) for each in entrants)
        table = Table(
            guild_id=tournament.guild_id,
            channel_id=place,
            game=progress.GAME,
            origin=origin,
            pace="relaxed" if tournament.round_minutes > LONG_ROUND else "normal",
            seats=seats,
        )
        try:
            table = there or (await self._referee.open(table)).table
        except ChannelBusy:
            return
        async with self._referee.hold(table.id) as lobby:
            if lobby.table.status is Status.LOBBY:
                await self._referee.start(lobby, seats, progress.match_options(tournament))
        ends_at = now() + tournament.round_minutes * MINUTE
        async with self.editing(tournament.id, then=SHOW) as edit:
            called = {"channel_id": place, "table_id": table.id, "called_at": now(), "ends_at": ends_at}
            edit.tournament = edit.tournament.with_fixture(number, **called)
            await self._set_alarm(edit.connection, edit.tournament)
        words = (
            f"{listed(f'<@{each.user_id}>' for each in entrants)}: round {tournament.round} of "
            f"**{plain(tournament.name)}**. Press **Ready** {when(now() + _roll_call(tournament))} "
            f"at the latest, or forfeit. The round ends {when(ends_at)}."
        )
        pings = discord.AllowedMentions(users=[discord.Object(each.user_id) for each in entrants])
        with suppress(discord.HTTPException):  # the table's own reminder pings them again
            await self._bot.boards.channel(table).send(words, allowed_mentions=pings)
        await self._bot.boards.refresh(table.id)


async def _close_sign_up(connection: Connection, tournament: Tournament) -> Tournament:
    if tournament.starts_at is None:
        return replace(tournament, stage=Stage.CANCELLED, note="Nobody started it within a day.")
    return await progress.begin(connection, tournament)


def _roll_call(tournament: Tournament) -> float:
    seconds = tournament.round_minutes * MINUTE
    return min(seconds, max(NO_SHOW, seconds / 3))


def _with_result(tournament: Tournament, number: int, result: Result | None) -> Tournament:
    if result is None:  # a moderator ended it, or its thread is gone: it is called again
        return tournament.with_fixture(number, channel_id=None, table_id=None, called_at=None, ends_at=None)
    players = zip(tournament.fixtures[number].players, result.players, strict=True)
    winner = next((entrant for entrant, player in players if player.won), None)
    first, second = (player.points for player in result.players)
    return tournament.with_fixture(
        number,
        how=How.PLAYED,
        winner=winner,
        drawn=result.drawn,
        first_points=first,
        second_points=second,
        table_id=None,
    )


def _why_closed(tournament: Tournament, number: int) -> str:
    fixture = tournament.fixtures[number]
    if not fixture.how:
        return "The tournament was cancelled."
    if fixture.how == How.SETTLED:
        return "The host settled this match."
    return "Both players forfeit." if fixture.winner is None else "This match was won by forfeit."


async def _has_left(channel: object, user_id: int) -> bool:
    """Asked at each call, since without a privileged intent Discord does not tell."""
    try:
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            await channel.guild.fetch_member(user_id)
    except discord.HTTPException as error:
        return isinstance(error, discord.NotFound)
    return False
