"""Keeping a Discord event in step with a scheduled night. Without Create Events, it does without."""

import logging
from dataclasses import replace
from datetime import UTC, datetime

import discord

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.discord.requests import passing
from bot.text import link
from cogs.nights import programme, store
from games.facts import worded
from games.i18n import tr
from storage import nights
from storage.jobs import About, Job
from storage.nights import Night, Stage

log = logging.getLogger(__name__)


class Events:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        bot.timers.handle(store.EVENT, self._keep_in_step, About.NIGHT)

    async def _keep_in_step(self, job: Job) -> None:
        async with self._bot.database.transaction() as connection:
            night = await nights.get(connection, job.subject)
        if night is None or not (night.event_id or _upcoming(night)):
            return
        try:
            guild = self._bot.get_guild(night.guild_id) or await self._bot.fetch_guild(night.guild_id)
            if guild.me is None or guild.me.guild_permissions.create_events:
                await self._update(guild, night)
        except discord.HTTPException as error:
            if passing(error):
                raise
            log.info("Night %d does without its Discord event: %s", night.id, error)

    async def _update(self, guild: discord.Guild, night: Night) -> None:
        """One that a moderator has deleted stays deleted."""
        start, place = _moment(night.starts_at), link(night.guild_id, night.channel_id)
        events = await guild.fetch_scheduled_events(with_counts=False)
        if night.event_id:
            event = next((each for each in events if each.id == night.event_id), None)
        else:  # a restart may have come between making it and noting that
            event = next(
                (each for each in events if (each.location, each.start_time) == (place, start)), None
            )
        details = {
            "name": worded(night.name),
            "description": tr(
                "{programme}\nPress Going on the night's card to be reminded.",
                programme=programme.in_words(night.programme),
            ),
            "start_time": start,
            "end_time": _moment(night.starts_at + night.minutes * MINUTE),
            "location": place,
        }
        if event and not night.live:
            await event.delete()
        elif event and _upcoming(night):
            await event.edit(**details)  # type: ignore[call-overload]
        elif not night.event_id:
            kind = {
                "entity_type": discord.EntityType.external,
                "privacy_level": discord.PrivacyLevel.guild_only,
            }
            event = await guild.create_scheduled_event(**details, **kind)  # type: ignore[call-overload]
        if event and event.id != night.event_id:
            async with store.editing(
                self._bot, night.id, then=store.EVENT
            ) as edit:  # in case it has changed since
                edit.night = replace(edit.night, event_id=event.id)


def _upcoming(night: Night) -> bool:
    return night.stage == Stage.SCHEDULED and night.starts_at > now()


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(round(seconds), UTC)
