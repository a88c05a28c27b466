"""Telling people that it is their turn, each in the way that they have chosen."""

from collections.abc import Callable, Collection
from contextlib import suppress

import discord

from bot.discord.clock import MINUTE, now
from bot.discord.requests import passing
from bot.jobs.schedule import JobKind
from bot.jobs.timers import Timers
from bot.jobs.uptime import Uptime
from bot.tables.boards import Boards
from bot.tables.deadlines import turn_ends
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Referee
from bot.text import listed, when
from games.i18n import tr
from storage import Connection, Database, jobs, people
from storage.jobs import Job
from storage.people import Notices
from storage.tables import Status

TURN, ACCEPTED = "turn-notice", "acceptance-notice"  # their subject is a table
STILL_WATCHING = MINUTE  # for this long after acting, somebody needs no telling


class TurnNotices:
    """Each job is dropped before its message is sent, as a lost ping is better than two."""

    def __init__(
        self,
        client: discord.Client,
        database: Database,
        timers: Timers,
        uptime: Uptime,
        referee: Referee,
        boards: Boards,
    ) -> None:
        self._client, self._database, self._uptime = client, database, uptime
        self._referee, self._boards = referee, boards
        referee.changes.append(_plan)
        timers.handle(TURN, self._turn_began)
        timers.handle(ACCEPTED, self._accepted)
        timers.handle(JobKind.REMIND, self._remind)

    async def _turn_began(self, job: Job) -> None:
        if loaded := await self._claimed(job):
            table = loaded.table
            others = [seat for seat in loaded.people_to_move if table.seats[seat].acted_at != table.moved_at]
            await self._your_move(loaded, others)

    async def _remind(self, job: Job) -> None:
        if (loaded := await self._claimed(job)) and job.version == loaded.table.version:
            await self._your_move(loaded, loaded.people_to_move)

    async def _accepted(self, job: Job) -> None:
        if not (loaded := await self._claimed(job)):
            return
        table = loaded.table
        host, guest = table.seat_of(table.host_id or 0), table.seat_of(table.invited_id or 0)
        if host is None or guest is None or not table.host_id:
            return
        words = tr(
            "{player} has accepted your challenge at {game}.",
            player=loaded.name(guest),
            game=loaded.presenter.title,
        )
        if host in loaded.to_move:
            words += " " + tr("It is your move.")
        await self._tell(loaded, [table.host_id], lambda players: f"{players}: {words}")

    async def _claimed(self, job: Job) -> LoadedTable | None:
        async with self._database.transaction() as connection:
            wanted = await jobs.finish(connection, job)
        loaded = await self._referee.load(job.subject)
        playing = loaded.table.status is Status.PLAYING and not loaded.missing_game
        return loaded if wanted and playing and not self._boards.stuck(job.subject) else None

    async def _your_move(self, loaded: LoadedTable, seats: Collection[int]) -> None:
        limits = [limit for ask in self._referee.limits if (limit := await ask(loaded))]
        if (ends := turn_ends(loaded)) is not None:
            ends = self._uptime.grace(ends)
            limits.append((ends, tr("Your time runs out {when}.", when=when(ends))))
        due = [person for seat in seats if (person := loaded.table.seats[seat].user_id)]

        def wording(players: str) -> str:
            words = tr("{players}, it is your move in {game}.", players=players, game=loaded.presenter.title)
            return f"{words} {min(limits)[1]}" if limits else words

        await self._tell(loaded, due, wording)

    async def _tell(self, loaded: LoadedTable, whom: Collection[int], wording: Callable[[str], str]) -> None:
        """`wording` takes their mentions. A board that other messages have buried comes down to them."""
        async with self._database.transaction() as connection:
            chosen = await people.notices(connection, whom)
        if not (chosen := {person: how for person, how in chosen.items() if how is not Notices.NOTHING}):
            return
        table, channel = loaded.table, self._boards.channel(loaded.table)
        if await self._buried(loaded):
            table = await self._boards.bring_down(table.id)
        link = ""
        if table.message_id is not None:
            link = " " + tr(
                "[Go to the board]({link})", link=channel.get_partial_message(table.message_id).jump_url
            )
        pinged = [
            person
            for person, how in chosen.items()
            if how is Notices.PING or not await self._sent_dm(person, wording(f"<@{person}>") + link)
        ]
        if pinged:
            mentions = discord.AllowedMentions(users=[discord.Object(person) for person in pinged])
            words = wording(listed(f"<@{person}>" for person in pinged)) + link
            await channel.send(words, allowed_mentions=mentions, suppress_embeds=True)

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
    if began and table.invited_id:
        if not relaxed and now() - before.table.moved_at < STILL_WATCHING:
            return None
        await jobs.put(connection, ACCEPTED, table.id, now())
        return now()
    if not relaxed or not after.presenter.turn_clock or (began and table.origin):  # which has its own call
        return None
    fresh = [seat for seat in after.people_to_move if began or seat not in before.to_move]
    if not fresh:
        return None
    due = max(now(), min(table.seats[seat].acted_at or 0 for seat in fresh) + STILL_WATCHING)
    await jobs.put(connection, TURN, table.id, due)
    return due
