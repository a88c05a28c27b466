"""Calling guests to a table of the night's own, if it is not where they are."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.post import Post
from cogs.nights import store
from cogs.tournaments.wording import mentions
from games.i18n import tr
from storage.nights import Guest, Night
from storage.tables import Table


async def call(bot: Graveyard, night: Night, table: Table, guests: Sequence[Guest]) -> None:
    """It is noted before it is sent, as a lost ping is better than two.

    A call to the night's channel is made in the thread that they are in, where it buries no board.
    """
    by_place: dict[int, list[int]] = defaultdict(list)
    async with store.editing(bot, night.id, then=None) as edit:
        for guest in filter(None, (edit.night.guest(each.user_id) for each in guests)):
            if (was := guest.channel_id or night.channel_id) != table.channel_id:
                by_place[was if table.channel_id == night.channel_id else table.channel_id].append(
                    guest.user_id
                )
                edit.night = edit.night.with_guest(replace(guest, channel_id=table.channel_id))
    title = bot.referee.presenters[table.game].title
    for place, people in by_place.items():
        if place == table.channel_id:
            words = tr("{players}: your game is here. **{game}**", players=mentions(people), game=title)
        else:
            words = tr(
                "{players}: your next game is on in {channel}. **{game}**",
                players=mentions(people),
                channel=f"<#{table.channel_id}>",
                game=title,
            )
        with suppress(discord.HTTPException):
            await bot.announce(Post(words, pings=people, framed=False), f"{table.id}.{people[0]}", place)
