"""The Discord client, which holds the bot's parts together."""

import asyncio
import hashlib
import json
import logging
import sys
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord import requests
from bot.discord.commands import Tree
from bot.discord.extensions import cog_names
from bot.discord.languages import Languages
from bot.discord.logins import Logins
from bot.discord.own_words import OwnWords
from bot.discord.permissions import cannot_announce
from bot.discord.post import Post
from bot.discord.router import Router
from bot.discord.throttle import Throttle
from bot.discord.translator import Translator
from bot.jobs import schedule
from bot.jobs.handlers import TableJobs
from bot.jobs.hurrying import Hurrying
from bot.jobs.notices import TurnNotices
from bot.jobs.threads import Threads
from bot.jobs.timers import Timers
from bot.jobs.uptime import Uptime
from bot.settings import Settings, load_settings
from bot.tables import plugins
from bot.tables.asides import Asides
from bot.tables.boards import Boards
from bot.tables.drop_ins import DropIns
from bot.tables.lobbies import Lobbies
from bot.tables.pacing import Pacing
from bot.tables.presses import Presses
from bot.tables.referee import Referee
from games.i18n import catalogues_digest
from storage import Database, DatabaseError, memos, servers
from storage.shards import Shards

log = logging.getLogger(__name__)


class Graveyard(commands.AutoShardedBot):
    """The bot. A cog reaches the shared machinery through its attributes, such as `referee` and `lobbies`."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            http_trace=requests.rate_limits(),
            shard_count=settings.shard_count or 1,  # until it connects; a simulator never does
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        self.settings = settings
        self.share = Shards(settings.shard_count or 1, settings.shard_ids) if settings.shard_ids else Shards()
        self.database = Database(settings.database_url)
        self.throttle = Throttle()
        self.own_words = OwnWords()
        self.languages = Languages(self, self.database, self.own_words, self.share)
        self.router = Router(self.throttle, self.languages)
        self.timers = Timers(self, self.database, self.share, self.languages.in_server)
        self.uptime = Uptime(self, self.database, self.timers)
        self.logins = Logins(self)
        pacing = Pacing()
        self.referee = Referee(self.database, partial(schedule.plan, pacing=pacing), self.timers.nudge)
        self.threads = Threads(self, self.database, self.timers)
        self.referee.endings.append(self.threads.table_ended)
        self.boards = Boards(
            self, self.database, self.referee, pacing, self.timers.nudge, self.languages, self.share
        )
        drop_ins = DropIns(self.referee, self.uptime.interrupted)
        self.lobbies = Lobbies(
            self.database, self.router, self.referee, self.boards, self.threads.open, drop_ins
        )
        asides = Asides(self.database, self.router, self.referee, self.boards)
        self.presses = Presses(self.router, self.referee, self.boards, self.uptime.grace, drop_ins, asides)
        self.table_jobs = TableJobs(self.timers, self.uptime, self.referee, self.boards, drop_ins)
        self.hurrying = Hurrying(self.timers, self.uptime, self.referee, self.boards)
        self.notices = TurnNotices(
            self, self.database, self.timers, self.uptime, self.referee, self.boards, self.languages
        )
        self._command_ids: dict[str, int] = {}
        self.forgetting: list[Callable[[int], Awaitable[None]]] = []  # run before a person's data is deleted
        self.forgetting.append(self.languages.forget)

    async def setup_hook(self) -> None:
        self.database.claim(self.share)
        await self.database.open()
        async with self.database.transaction() as connection:
            for guild_id, names in (await servers.victim_names(connection)).items():
                self.own_words.note(guild_id, names)
        await self.languages.load()
        await self.load_cogs()
        await self.tree.set_translator(Translator())
        await self._sync_if_changed()  # which may sit out a long rate limit, so it has no deadline
        requests.watch(self, self.uptime.doubt)
        self.uptime.start()
        self.timers.start()

    async def load_cogs(self) -> None:
        """Plug-ins' games come first, for our commands to offer. Their commands come last, and yield."""
        plugins.present(self.referee)
        for name in cog_names():
            if name not in self.extensions:
                await self.load_extension(name)
        await plugins.load_commands(self)

    async def connect(self, *, reconnect: bool = True) -> None:
        asks_discord = self.settings.shard_count is None and self.settings.discord_gateway_url is None
        self.shard_count = None if asks_discord else self.shard_count  # type: ignore[assignment]
        self.uptime.lost(self.share.ids[0])
        clock = asyncio.create_task(self.uptime.watch_clock(), name="clock")
        try:
            await self.logins.wait()
            await super().connect(reconnect=reconnect)
        finally:
            clock.cancel()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if shard_id in self.shards:  # it has connected before, so this is no part of starting
            await self.logins.wait()
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.uptime.regained(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.uptime.regained(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.uptime.lost(shard_id)

    async def close(self) -> None:
        await self.throttle.close()
        await self.timers.stop()
        await super().close()
        await self.database.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.dispatch(interaction)

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        if isinstance(error := sys.exception(), DatabaseError):
            log.warning("%s was not handled: %s", event_method, error)
        else:
            await super().on_error(event_method, *args, **kwargs)

    def mention(self, command: str) -> str:
        """A slash command such as "game show", as text that can be tapped."""
        command_id = self._command_ids.get(command.partition(" ")[0])
        return f"</{command}:{command_id}>" if command_id else f"`/{command}`"

    async def announce(self, post: Post, nonce: str, *channel_ids: int | None) -> discord.Message | None:
        """Post in the first of the channels that takes it. Discord drops a quick repeat of the `nonce`."""
        for channel_id in filter(None, channel_ids):
            try:
                return await self.get_partial_messageable(channel_id).send(**post.sent(), nonce=nonce[-25:])
            except (discord.Forbidden, discord.NotFound) as error:
                log.warning("Channel %d took no announcement: %s", channel_id, error)
                post = replace(post, footer=f"-# {cannot_announce(channel_id)}")
        return None

    async def _sync_if_changed(self) -> None:
        """Discord allows 200 command creations a day, which a crash loop would use up."""
        if not self.share.serve(None):  # the process of shard 0 sends them
            self._command_ids = {command.name: command.id for command in await self.tree.fetch_commands()}
            return
        ours = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        sent = [self.application_id, ours, catalogues_digest()]
        digest = hashlib.sha256(json.dumps(sent, sort_keys=True).encode()).hexdigest()
        async with self.database.transaction() as connection:
            synced = await memos.recall(connection, "commands")
        if synced == digest and len(known := await self.tree.fetch_commands()) == len(ours):
            self._command_ids = {command.name: command.id for command in known}
            return
        try:
            self._command_ids = {command.name: command.id for command in await self.tree.sync()}
        except app_commands.CommandSyncFailure as error:
            if not await plugins.unload_commands(self, error):
                raise
            await self._sync_if_changed()
            return
        async with self.database.transaction() as connection:
            await memos.remember(connection, "commands", digest)
        log.info("Synced %d commands", len(ours))


def create_bot(settings: Settings | None = None) -> Graveyard:
    """A bot that is not yet logged in, set up from the environment unless given settings."""
    return Graveyard(settings or load_settings(token_wanted=False))
