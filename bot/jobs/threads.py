"""Threads that the bot opens for games, and archives when they are done."""

import logging
import math
from collections import Counter

import discord

from bot.discord.clock import MINUTE, now
from bot.discord.locks import Locks
from bot.discord.requests import passing
from bot.jobs.timers import Timers
from bot.text import clipped
from games.i18n import tr
from storage import Connection, Database, jobs, tables, threads
from storage.jobs import Job
from storage.results import Result
from storage.tables import Table

log = logging.getLogger(__name__)

ARCHIVE = "archive-thread"  # its subject is the thread
LINGER = 10 * MINUTE  # to read the result, or play again
AFTER_EVENT = MINUTE  # for the threads of a night or an arena, whose result is in its channel
HELD_FOR = 30  # seconds in which a thread that was handed out is handed to nobody else
REFUSED_FOR = 10 * MINUTE


class Threads:
    def __init__(self, client: discord.Client, database: Database, timers: Timers) -> None:
        self._client, self._database, self._timers = client, database, timers
        self.kept_in_channel: set[int] = set()  # people whose games avoid threads: the demo shows none
        self._choosing = Locks()  # by channel; never held across a request, so threads open side by side
        self._opening: Counter[str] = Counter()  # threads on their way into each pool
        self._held: dict[int, float] = {}  # until when, by thread
        self._refused: dict[int, float] = {}  # until when, by the channel in which one was refused
        self._dropped: dict[int, float] = {}  # when a thread last failed, by its channel
        timers.handle(ARCHIVE, self._archive)

    async def open(
        self, channel: discord.TextChannel, name: str, pace: str, *, private: bool = False
    ) -> discord.Thread:
        """Discord counts no edit as activity, so a relaxed game's thread gets the longest life there is."""
        thread = await channel.create_thread(
            name=clipped(name, 100),
            type=discord.ChannelType.private_thread if private else discord.ChannelType.public_thread,
            auto_archive_duration=10080 if pace == "relaxed" else 1440,
        )
        async with self._database.transaction() as connection:  # in case no game ever begins there
            await jobs.put(connection, ARCHIVE, thread.id, now() + LINGER)
        self._timers.nudge(now() + LINGER)
        return thread

    def possible_in(self, channel_id: int) -> bool:
        """As far as is known without asking Discord."""
        if self._refused.get(channel_id, 0) > now():
            return False
        channel = self._client.get_channel(channel_id)
        return channel is None or (isinstance(channel, discord.TextChannel) and may_open_threads(channel))

    async def place(self, owner: str, channel_id: int, *liked: int | None) -> int | None:
        """A free thread from an event's pool, one of those `liked` if it can be, or else a new one.

        None if the bot cannot have threads in that channel. Raises NotFound if the channel is gone.
        """
        async with self._choosing.hold(channel_id):
            if not self.possible_in(channel_id):
                return None
            async with self._database.transaction() as connection:
                pool = await threads.of_owner(connection, owner)
            self._held = {thread: until for thread, until in self._held.items() if until > now()}
            free = [thread for thread, busy in pool.items() if not busy and thread not in self._held]
            if found := next(iter([each for each in liked if each in free] or free), None):
                self._held[found] = now() + HELD_FOR
                return found
            self._opening[owner] += 1
            number = len(pool) + self._opening[owner]
        try:
            return await self._add(owner, channel_id, number)
        finally:
            self._opening -= Counter([owner])

    async def drop(self, thread_id: int, channel_id: int, *, deleted: bool = False) -> None:
        """Take a thread that the bot cannot post in out of its pool. Two in a row stop more opening."""
        async with self._database.transaction() as connection:
            await threads.remove(connection, thread_id)
        if deleted:
            return
        if self._dropped.get(channel_id, -math.inf) > now() - REFUSED_FOR:
            self._refused[channel_id] = now() + REFUSED_FOR
        self._dropped[channel_id] = now()

    async def release(self, connection: Connection, owner: str) -> None:
        """An event is over, so its threads are archived."""
        pool = await threads.of_owner(connection, owner)
        await threads.remove(connection, *pool)
        for thread_id in pool:
            await jobs.put(connection, ARCHIVE, thread_id, now() + AFTER_EVENT)

    async def table_ended(self, connection: Connection, table: Table, _result: Result | None) -> None:
        self._held.pop(table.channel_id, None)
        if table.guild_id is not None:
            await jobs.put(connection, ARCHIVE, table.channel_id, now() + LINGER)

    async def _add(self, owner: str, channel_id: int, number: int) -> int | None:
        channel = self._client.get_channel(channel_id) or await self._client.fetch_channel(channel_id)
        try:
            if isinstance(channel, discord.TextChannel):
                thread = await self.open(channel, tr("Table {number}", number=number), "normal")
                async with self._choosing.hold(channel_id), self._database.transaction() as connection:
                    self._held[thread.id] = now() + HELD_FOR  # before anybody can see it in the pool
                    await threads.add(connection, owner, channel.guild.id, thread.id)
                return thread.id
        except discord.HTTPException as error:
            if passing(error) or isinstance(error, discord.NotFound):
                raise
            log.warning("Channel %d gave no thread: %s", channel_id, error)
        self._refused[channel_id] = now() + REFUSED_FOR
        return None

    async def _archive(self, job: Job) -> None:
        """A server's active threads are capped. Threads that people made are theirs to archive."""
        async with self._database.transaction() as connection:
            if await tables.live_in(connection, job.subject) or await threads.is_pooled(
                connection, job.subject
            ):
                return
        try:
            thread = self._client.get_channel(job.subject) or await self._client.fetch_channel(job.subject)
            ours = self._client.user and getattr(thread, "owner_id", None) == self._client.user.id
            if isinstance(thread, discord.Thread) and ours and not thread.archived:
                await thread.edit(archived=True)
        except (discord.Forbidden, discord.NotFound):
            return


def may_open_threads(channel: discord.TextChannel) -> bool:
    me = channel.guild.me  # None until the gateway has told us about the server
    allowed = channel.permissions_for(me) if me else discord.Permissions.all()
    return allowed.create_public_threads and allowed.send_messages_in_threads
