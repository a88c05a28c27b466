"""`/daily`: one solo mission a day, the same for everybody in a server."""

from functools import partial

import discord
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.clock import now
from bot.discord.reply import Reply
from bot.discord.router import Unknown, fields, number
from bot.refusal import Refusal
from cogs.daily import cards, watch
from cogs.daily.days import Days
from cogs.daily.tries import Tries
from games.i18n import tr
from storage import dailies, tables
from storage.dailies import Daily
from storage.jobs import About


class DailyMission(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.days, self.tries = Days(bot), Tries(bot)
        bot.timers.handle(watch.WATCH, partial(watch.look, bot), About.SERVER)
        bot.router.add("daily", self._press)

    @slash_command(description="Today's solo mission: the same for everybody here, with one try")
    async def daily(self, interaction: discord.Interaction) -> None:
        await self._today(Reply.to(interaction))

    async def _today(self, reply: Reply) -> None:
        if guild_id := reply.interaction.guild_id:
            await self._card(reply, await self.days.today(guild_id))
        else:
            await self._in_dm(reply)

    async def _in_dm(self, reply: Reply) -> None:
        """A try that they have begun in a server comes here. One that is here already comes first."""
        async with self.bot.database.reading() as connection:
            tries = await dailies.open_tries(connection, reply.user_id, now())
            found = [await tables.get(connection, each.table_id) for each in tries]
        if not tries:
            raise Refusal(
                tr("Each server has its own daily mission. Use `/daily` there, and press **Play in a DM**.")
            )
        if not (live := [table for table in found if table and table.live]):
            await self._card(reply, await self._load(reply, tries[0].daily_id))
            return
        table = min(live, key=lambda table: table.channel_id != reply.channel_id)
        if table.channel_id != reply.channel_id:
            await self.tries.bring(table, reply.channel_id or 0)
        await self.bot.boards.post(reply, table.id)

    async def _press(self, reply: Reply, address: str) -> None:
        verb, key = fields(address, 2)
        verbs = {
            "card": self._card,
            "play": self.tries.play,
            "dm": self.tries.play_in_dm,
            "share": self.tries.share,
        }
        if verb == "today":
            await self._today(reply)
        elif verb in verbs:
            await verbs[verb](reply, await self._load(reply, number(key)))
        else:
            raise Unknown

    async def _load(self, reply: Reply, daily_id: int) -> Daily:
        """It is for its own server, and for the DM of somebody who has played there."""
        async with self.bot.database.transaction() as connection:
            daily = await dailies.get(connection, daily_id)
            if daily and daily.guild_id == reply.interaction.guild_id:
                return daily
            if (
                daily
                and not reply.interaction.guild_id
                and await dailies.days_played(connection, daily.guild_id, reply.user_id)
            ):
                return daily
        raise Refusal(tr("That mission is no longer on record. `/daily` has today's."))

    async def _card(self, reply: Reply, daily: Daily) -> None:
        game, in_dm = self.bot.referee.presenters[daily.game], reply.interaction.guild_id is None
        async with self.bot.database.reading() as connection:
            post = await cards.card(connection, daily, game, reply.user_id, in_dm=in_dm)
        await reply.panel(post)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(DailyMission(bot))
