"""Threads that the bot opens for games, and archives when they are done."""

import discord

from bot.discord.clock import MINUTE, now
from bot.jobs.timers import Timers
from bot.text import clipped
from storage import Connection, Database, jobs, tables
from storage.jobs import Job
from storage.results import Result
from storage.tables import Table

ARCHIVE = "archive-thread"  # its subject is the thread
LINGER = 10 * MINUTE  # to read the result, or play again


class Threads:
    def __init__(self, client: discord.Client, database: Database, timers: Timers) -> None:
        self._client, self._database, self._timers = client, database, timers
        timers.handle(ARCHIVE, self._archive)

    async def open(self, channel: discord.TextChannel, name: str, pace: str) -> discord.Thread:
        """Discord counts no edit as activity, so a relaxed game's thread gets the longest life there is."""
        thread = await channel.create_thread(
            name=clipped(name, 100),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080 if pace == "relaxed" else 1440,
        )
        async with self._database.transaction() as connection:  # in case no game ever begins there
            await jobs.put(connection, ARCHIVE, thread.id, now() + LINGER)
        self._timers.nudge(now() + LINGER)
        return thread

    async def table_ended(self, connection: Connection, table: Table, _result: Result | None) -> None:
        if table.guild_id is not None:
            await jobs.put(connection, ARCHIVE, table.channel_id, now() + LINGER)

    async def _archive(self, job: Job) -> None:
        """A server's active threads are capped. Threads that people made are theirs to archive."""
        async with self._database.transaction() as connection:
            if await tables.live_in(connection, job.subject):
                return
        try:
            thread = self._client.get_channel(job.subject) or await self._client.fetch_channel(job.subject)
            ours = self._client.user and getattr(thread, "owner_id", None) == self._client.user.id
            if isinstance(thread, discord.Thread) and ours and not thread.archived:
                await thread.edit(archived=True)
        except (discord.Forbidden, discord.NotFound):
            return
