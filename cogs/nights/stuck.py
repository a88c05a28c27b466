"""A board that cannot be drawn has its clocks stopped, so a night must not wait for that game for ever."""

from bot import Graveyard
from bot.discord.clock import EARLY, MINUTE, now
from bot.tables.seating import close_table
from cogs.nights.room import Room
from cogs.tournaments.arena.facts import UNREACHABLE

LOOK_EVERY = MINUTE
PATIENCE = 2 * MINUTE


class StuckBoards:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        self._since: dict[int, dict[int, float]] = {}  # by night, and then by table

    async def give_up(self, room: Room) -> None:
        """Close the games that have been out of sight for too long. An outage does not count."""
        bot, night = self._bot, room.night
        before, stuck = self._since.pop(night.id, {}), {}
        for table in (table for table in room.tables if bot.boards.stuck(table.id)):
            since = before.get(table.id, now())
            if now() + EARLY < bot.uptime.grace(since + PATIENCE):
                stuck[table.id] = since
                continue
            if table.channel_id != night.channel_id:
                await bot.threads.drop(table.channel_id, night.channel_id)
            await close_table(bot.referee, bot.boards, table.id, UNREACHABLE())
        if stuck:
            self._since[night.id] = stuck
