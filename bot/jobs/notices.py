"""Telling people that it is their turn, each in the way that they have chosen."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

import discord

from bot.discord.clock import MINUTE, now
from bot.discord.languages import Languages
from bot.discord.requests import passing
from bot.jobs.schedule import JobKind
from bot.jobs.timers import NotYet, Timers
from bot.jobs.uptime import Uptime
from bot.tables.boards import Boards
from bot.tables.deadlines import turn_ends
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Referee
from bot.text import listed, when
from games.i18n import speaking, tr
from storage import Connection, Database, finding, jobs, people, tables
from storage.jobs import About, Job
from storage.people import Notices
from storage.tables import Status, Table

TURN, ACCEPTED = "turn-notice", "acceptance-notice"  # their subject is a table
STILL_WATCHING = MINUTE  # for this long after acting, somebody needs no telling
LOOK_AGAIN = 30  # seconds, while the players cannot see the board

Wording = Callable[[str], Awaitable[str]]  # takes the mentions of those who are told


class TurnNotices:
    """Each job is dropped before its message is sent, as a lost ping is better than two.

    A turn's job holds the seats that are yet to be told, as the bits of its `version`.
    """

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        timers: Timers,
        uptime: Uptime,
        referee: Referee,
        boards: Boards,
        languages: Languages,
    ) -> None:
        self._client, self._database, self._uptime = client, database, uptime
        self._referee, self._boards, self._languages = referee, boards, languages
        referee.changes.append(_plan)
        timers.handle(TURN, self._turn_began, About.TABLE)
        timers.handle(ACCEPTED, self._accepted, About.TABLE)
        timers.handle(JobKind.REMIND, self._remind, About.TABLE)

    async def _turn_began(self, job: Job) -> None:
        await self._require_board(job.subject)
        async with self._database.transaction() as connection:
            table = await tables.get(connection, job.subject)
            if not await jobs.finish(connection, job) or table is None:
                return
            if not _playing(loaded := self._referee.with_game(table)):
                return
            untold = _seats_in(job.version).intersection(loaded.people_to_move)
            due = {seat for seat in untold if _watches_until(table, seat) <= max(now(), job.due)}
            await _tell_later(connection, table, untold - due)
        await self._your_move(loaded, sorted(due))

    async def _remind(self, job: Job) -> None:
        if (loaded := await self._claimed(job)) and job.version == loaded.table.version:
            await self._your_move(loaded, loaded.people_to_move)

    async def _accepted(self, job: Job) -> None:
        await self._require_board(job.subject)
        if not (loaded := await self._claimed(job)):
            return
        table = loaded.table
        host, guest = table.seat_of(table.host_id or 0), table.seat_of(table.invited_id or 0)
        if host is None or guest is None or not table.host_id:
            return

        async def wording(players: str) -> str:
            words = tr(
                "{player} has accepted your challenge at {game}.",
                player=loaded.name(guest),
                game=loaded.presenter.title,
            )
            if host in loaded.to_move:
                words += " " + tr("It is your move.")
            return f"{players}: {words}"

        await self._tell(loaded, [table.host_id], wording)

    async def _require_board(self, table_id: int) -> None:
        """Nobody is called to a board that does not show the move yet."""
        async with self._database.transaction() as connection:
            table = await tables.get(connection, table_id)
        if table is None or not table.live:
            return
        if not (self._uptime.down or self._boards.stuck(table_id)):
            await self._boards.refresh(table_id)
        if self._uptime.down or self._boards.stuck(table_id):
            raise NotYet(now() + LOOK_AGAIN)

    async def _claimed(self, job: Job) -> LoadedTable | None:
        async with self._database.transaction() as connection:
            wanted = await jobs.finish(connection, job)
        loaded = await self._referee.load(job.subject)
        return loaded if wanted and _playing(loaded) and not self._boards.stuck(job.subject) else None

    async def _your_move(self, loaded: LoadedTable, seats: Collection[int]) -> None:
        async def wording(players: str) -> str:
            limits = [limit for ask in self._referee.limits if (limit := await ask(loaded))]
            if (ends := turn_ends(loaded)) is not None:
                ends = self._uptime.grace(ends)
                limits.append((ends, tr("Your time runs out {when}.", when=when(ends))))
            words = tr("{players}, it is your move in {game}.", players=players, game=loaded.presenter.title)
            return f"{words} {min(limits)[1]}" if limits else words

        due = [person for seat in seats if (person := loaded.table.seats[seat].user_id)]
        await self._tell(loaded, due, wording)

    async def _tell(self, loaded: LoadedTable, whom: Collection[int], wording: Wording) -> None:
        """A board that other messages have buried comes down to them."""
        async with self._database.transaction() as connection:
            chosen = await people.notices(connection, whom)
        if not (chosen := {person: how for person, how in chosen.items() if how is not Notices.NOTHING}):
            return
        table, channel = loaded.table, self._boards.channel(loaded.table)
        if await self._buried(loaded):
            with suppress(discord.HTTPException):  # the link leads to it where it is
                table = await self._boards.bring_down(table.id)

        async def notice(*told: int) -> str:
            words = await wording(listed(f"<@{person}>" for person in told))
            if table.message_id is None:
                return words
            link = channel.get_partial_message(table.message_id).jump_url
            return f"{words} " + tr("[Go to the board]({link})", link=link)

        pinged = []
        for person, how in chosen.items():
            with speaking(await self._languages.of_person(person, table.guild_id)):
                if how is Notices.PING or not await self._sent_dm(person, await notice(person)):
                    pinged.append(person)
        if pinged:
            mentions = discord.AllowedMentions(users=[discord.Object(person) for person in pinged])
            await channel.send(await notice(*pinged), allowed_mentions=mentions, suppress_embeds=True)

    async def _buried(self, loaded: LoadedTable) -> bool:
        """The bot cannot read messages, but Discord says which is the newest."""
        with suppress(discord.HTTPException):
            channel = await self._client.fetch_channel(loaded.table.channel_id)
            return (getattr(channel, "last_message_id", None) or 0) > (loaded.table.message_id or 0) > 0
        return False

    async def _sent_dm(self, person: int, words: str) -> bool:
        """Somebody whose DMs are closed is pinged instead."""
        try:
            channel = await self._client.create_dm(discord.Object(person))
        except discord.HTTPException:
            return False
        try:
            await channel.send(words, suppress_embeds=True)
        except discord.HTTPException as error:
            return passing(error)  # it may have arrived
        return True


async def _plan(connection: Connection, before: LoadedTable, after: LoadedTable) -> float | None:
    """In the transaction of a save. Returns when a notice is due, if one is."""
    table = after.table
    if table.status is not Status.PLAYING or len(table.people) < 2 or table.snapshot == before.table.snapshot:
        return None
    began, relaxed = before.table.status is Status.LOBBY, table.pace == "relaxed"
    accepted = None
    if began and table.invited_id and (relaxed or now() - before.table.moved_at >= STILL_WATCHING):
        await jobs.put(connection, ACCEPTED, table.id, accepted := now())
    if not relaxed or not after.presenter.turn_clock:
        return accepted
    if began and (
        table.invited_id or table.origin
    ):  # the challenger is told above, and an event calls its own
        return accepted
    if began:  # by the host, who is looking at the board
        untold = {seat for seat in after.people_to_move if table.seats[seat].user_id != table.host_id}
    else:
        waiting = _seats_in(await finding.job_version(connection, TURN, table.id) or 0)
        untold = {
            seat
            for seat in after.people_to_move
            if seat not in before.to_move
            or (seat in waiting and table.seats[seat].acted_at == before.table.seats[seat].acted_at)
        }
    return await _tell_later(connection, table, untold)


async def _tell_later(connection: Connection, table: Table, seats: Collection[int]) -> float | None:
    """Plan the turn's job for just these seats. Returns when it is due, if there are any."""
    if not seats:
        await jobs.put(connection, TURN, table.id, None)
        return None
    due = max(now(), min(_watches_until(table, seat) for seat in seats))
    await jobs.plan(
        connection, table.id, [TURN], [Job(TURN, table.id, due, sum(1 << seat for seat in seats))]
    )
    return due


def _seats_in(bits: int) -> set[int]:
    return {seat for seat in range(bits.bit_length()) if bits >> seat & 1}


def _watches_until(table: Table, seat: int) -> float:
    """Pressing Start counts as acting, while only the computer has moved since."""
    acted_at = table.seats[seat].acted_at
    starter = table.seats[seat].user_id == (table.invited_id or table.host_id)
    if starter and all(each.acted_at is None for each in table.seats):
        acted_at = table.moved_at
    return 0 if acted_at is None else acted_at + STILL_WATCHING


def _playing(loaded: LoadedTable) -> bool:
    return loaded.table.status is Status.PLAYING and not loaded.missing_game
