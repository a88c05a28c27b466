"""Keeping a night's one message in step with the database."""

import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.locks import Locks
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.requests import Code
from bot.discord.throttle import waiting_on_discord
from bot.tables.boards import POST_ANEW
from cogs.nights import facts, messages, store
from cogs.nights.room import look
from cogs.tournaments.links import NIGHT
from storage import jobs, nights, results
from storage.jobs import About, Job
from storage.nights import Night, Stage

log = logging.getLogger(__name__)

CARD, PODIUM = -1, -2  # editions of the message, beside the parts' numbers


def edition(night: Night) -> int:
    """The message is posted anew, at the bottom of its channel, when this changes."""
    if night.stage == Stage.FINISHED:
        return PODIUM
    if night.stage == Stage.RUNNING:
        return min(max(0, night.part), len(night.programme) - 1)
    return PODIUM if night.stage == Stage.CANCELLED and night.part >= 0 else CARD


class Hub:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        self._locks = Locks(waiting_on_discord)
        bot.timers.handle(store.SHOW, self._refresh, About.NIGHT)

    async def answer(self, reply: Reply, night_id: int, *, anew: bool) -> None:
        """With the message as it now is: `anew` at the bottom, or else in place of the one pressed."""
        if not anew and self._locks.wanted_by(night_id):  # many press at once, so one edit will serve them
            await reply.acknowledge()
            return
        async with self._locks.hold(night_id):
            night, post = await self._load(night_id)
            if anew:
                await self._posted(night, await reply.public(post))
            else:
                await reply.update(post)

    async def refresh_or_later(self, night_id: int) -> None:
        try:
            await self._show(night_id)
        except discord.HTTPException as error:
            log.warning("Night %d could not be shown: %s", night_id, error)

    async def abandon(self, night_id: int) -> None:
        """Its channel is gone, so it does not come round again."""
        async with store.editing(self._bot, night_id, then=None) as edit:
            if edit.night.live:
                await store.close(self._bot, edit, Stage.CANCELLED, facts.CHANNEL_DELETED(), repeats=False)
            await jobs.put(edit.connection, store.SHOW, night_id, None)

    async def _refresh(self, job: Job) -> None:
        async with self._bot.database.transaction() as connection:
            known = await nights.get(connection, job.subject)
        if known:
            await self._show(job.subject)

    async def _show(self, night_id: int) -> None:
        async with self._locks.hold(night_id):
            night, post = await self._load(night_id)
            try:
                if not await self._edited(night, post):
                    await self._send(night, post)
            except discord.NotFound as error:
                if error.code != Code.CHANNEL_GONE:
                    raise
                await self.abandon(night_id)

    async def _edited(self, night: Night, post: Post) -> bool:
        if night.message_id is None or night.announced != edition(night):
            return False
        try:
            await self._channel(night).get_partial_message(night.message_id).edit(**post.edited())
        except discord.HTTPException as error:
            if error.code not in POST_ANEW:
                raise
            return False
        return True

    async def _send(self, night: Night, post: Post) -> None:
        """A podium is noted before it is sent, so that a second try pings nobody."""
        if night.stage == Stage.FINISHED and night.announced != PODIUM:
            async with store.editing(self._bot, night.id, then=None) as edit:
                edit.night = replace(edit.night, announced=PODIUM, message_id=None)
            _, post = await self._load(night.id, pinging=True)
        nonce = f"{night.id}.{edition(night)}.{night.message_id}"[:25]
        await self._posted(night, (await self._channel(night).send(**post.sent(), nonce=nonce)).id)

    async def _load(self, night_id: int, *, pinging: bool = False) -> tuple[Night, Post]:
        room = await look(self._bot, night_id)
        night = room.night
        with self._bot.languages.in_server(night.guild_id):
            if night.stage == Stage.FINISHED:
                async with self._bot.database.reading() as connection:
                    played = await results.of_night(connection, night_id)
                return night, messages.podium(night, played, pinging=pinging)
            return night, messages.hub(room) if night.stage == Stage.RUNNING else messages.card(night)

    async def _posted(self, night: Night, message_id: int) -> None:
        """A reminder waits for the first, as it links to it."""
        async with store.editing(self._bot, night.id, then=None if night.message_id else NIGHT) as edit:
            edit.night = replace(edit.night, message_id=message_id, announced=edition(night))
        if night.message_id not in (None, message_id):
            with suppress(discord.HTTPException):
                await self._channel(night).get_partial_message(night.message_id or 0).delete()

    def _channel(self, night: Night) -> discord.PartialMessageable:
        return self._bot.get_partial_messageable(night.channel_id, guild_id=night.guild_id)
