"""Who is still in the server. Without a privileged intent, Discord does not say when somebody leaves."""

import asyncio
import logging
from collections.abc import Sequence

import discord

from bot.discord.requests import Code

log = logging.getLogger(__name__)

FEW = 4  # people who are as quickly asked about one by one; the gateway has a rate limit too
MOST_ASKED = 100  # by Discord's rule
PATIENCE = 3  # seconds


async def surely_present(guild: discord.Guild | None, user_ids: Sequence[int]) -> set[int]:
    """One question to the gateway, in place of a request for each. Those left out may be there too."""
    if guild is None or len(user_ids) <= FEW:
        return set()
    try:
        async with asyncio.timeout(PATIENCE):
            found = await guild.query_members(
                user_ids=[*user_ids[:MOST_ASKED]], limit=MOST_ASKED, cache=False
            )
    except Exception as error:  # noqa: BLE001 - a socket that is closing fails in many ways
        log.info("The gateway did not say who is in server %d: %r", guild.id, error)
        return set()
    return {member.id for member in found}


async def has_left(channel: object, user_id: int) -> bool:
    try:
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            await channel.guild.fetch_member(user_id)
    except discord.HTTPException as error:
        return error.code == Code.MEMBER_GONE
    return False
