"""Discord resets a token that logs in more than 1,000 times in a day, as a crash loop would."""

import asyncio
import logging

import discord

from bot.discord.clock import MINUTE, now

log = logging.getLogger(__name__)

FEW = 100


class Logins:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._not_before: float | None = None

    async def wait(self) -> None:
        """When few are left, spread them over the time until Discord gives more.

        discord.py gives up on a connection that waits long and opens another, which carries on this wait.
        """
        if self._not_before is None:
            self._not_before = now() + await self._pause()
        await asyncio.sleep(self._not_before - now())
        self._not_before = None

    async def _pause(self) -> float:
        try:
            limits = await self._client.fetch_session_start_limits()
        except discord.HTTPException as error:
            log.warning("Discord did not say how many logins are left: %s", error)
            return 0
        starts = limits.remaining // (self._client.shard_count or 1)
        if starts >= FEW:
            return 0
        seconds = limits.reset_after / 1000 / max(1, starts)
        log.warning(
            "Only %d of today's logins are left, and Discord resets a token that runs out, so I wait %.0f "
            "minutes before connecting. Has the bot been restarting in a loop?",
            limits.remaining,
            seconds / MINUTE,
        )
        return seconds
