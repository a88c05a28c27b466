"""Finding out who has left a server. The bot is not told, as it has no privileged intent, so it asks."""

import asyncio
from collections.abc import Collection

import discord

from bot import Graveyard
from bot.discord.clock import DAY, now
from bot.discord.requests import Code
from cogs.seasons.names import MOST_REMEMBERED, Refresher
from storage import servers


class Leavers:
    def __init__(self, bot: Graveyard, refresher: Refresher) -> None:
        self._bot, self._refresher = bot, refresher
        self._asked: dict[tuple[int, int], float] = {}  # when, by server and person

    async def check(self, guild_id: int, people: Collection[int], *, unless_within: float = DAY) -> bool:
        """Mark those who have left, and unmark those who are back. Returns whether anything changed."""
        if (guild := self._bot.get_guild(guild_id)) is None:
            return False
        if len(self._asked) >= MOST_REMEMBERED:
            self._asked.clear()
        due = [each for each in set(people) if self._asked.get((guild_id, each), 0) <= now() - unless_within]
        self._asked |= {(guild_id, each): now() for each in due}
        answers = await asyncio.gather(*(_has_left(guild, each) for each in due))
        known = {person: gone for person, gone in zip(due, answers, strict=True) if gone is not None}
        if not known:
            return False
        async with self._bot.database.transaction() as connection:
            changed = [
                p for p, gone in known.items() if await servers.note_gone(connection, guild_id, p, gone=gone)
            ]
        self._refresher.recheck(guild_id, changed)
        return bool(changed)


async def _has_left(guild: discord.Guild, user_id: int) -> bool | None:
    """None if Discord does not say. Only one error means that somebody is no member."""
    try:
        await guild.fetch_member(user_id)
    except discord.HTTPException as error:
        return True if error.code == Code.MEMBER_GONE else None
    return False
