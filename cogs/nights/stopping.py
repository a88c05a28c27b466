"""Cutting a part, or a whole night, short."""

from dataclasses import replace

from bot import Graveyard
from bot.discord.clock import now
from bot.tables.seating import close_table
from cogs.nights import facts, store
from cogs.nights.parts import rounds
from cogs.nights.room import look


async def end_part(bot: Graveyard, night_id: int, *, at_once: bool) -> None:
    """`at_once` stops its games, and pays no places. The director may begin the next part straight away."""
    room = await look(bot, night_id)
    async with store.editing(bot, night_id) as edit:
        edit.night = replace(edit.night, part_ends_at=now(), part_begun=edit.night.part_begun and not at_once)
        await rounds.cut_short(edit.connection, edit.night, at_once=at_once)
    for table in room.tables if at_once else ():
        await close_table(bot.referee, bot.boards, table.id, facts.PART_SKIPPED())


async def end_night(bot: Graveyard, night_id: int) -> None:
    async with store.editing(bot, night_id, then=None) as edit:
        edit.night = replace(edit.night, part=len(edit.night.programme), part_begun=False)
    await end_part(bot, night_id, at_once=True)
