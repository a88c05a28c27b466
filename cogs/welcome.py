"""The one message that the bot posts unasked, when a server adds it."""

import logging

import discord
from discord.ext import commands

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.discord.post import Post, button
from bot.discord.requests import passing
from cogs.play import play_now
from games.i18n import tr
from storage import jobs
from storage.jobs import About, Job

log = logging.getLogger(__name__)

WELCOMED = "welcomed"  # a job that marks a server for as long as the bot is new there
NEW_FOR = 60 * MINUTE
MOST_TRIED = 3  # channels; Discord bans a bot for too many refused requests


class Welcome(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.timers.handle(WELCOMED, self._no_longer_new, About.SERVER)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that returns from an outage can look like a new one, so this goes by when it joined."""
        if guild.me is None or (guild.me.joined_at and now() - guild.me.joined_at.timestamp() >= NEW_FOR):
            return
        async with self.bot.database.transaction() as connection:
            if await jobs.pending(connection, WELCOMED, guild.id):
                return
            await jobs.put(connection, WELCOMED, guild.id, now() + NEW_FOR)
        self.bot.timers.nudge()
        with self.bot.languages.in_server(guild.id):
            welcome = self._welcome()
        for channel in _places(guild)[:MOST_TRIED]:
            try:
                await channel.send(**welcome.sent())
            except discord.HTTPException as error:
                log.warning("Channel %d took no welcome: %s", channel.id, error)
                if not passing(error):  # otherwise it may have arrived
                    continue
            return

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self.bot.database.transaction() as connection:
            await jobs.put(connection, WELCOMED, guild.id, None)

    async def _no_longer_new(self, _job: Job) -> None:
        """The mark goes with its job."""

    def _welcome(self) -> Post:
        text = tr(
            "I run zombie games for one, two or a whole room, and game nights that host themselves. "
            "{play} starts a game at any time, and {help} has the rest.",
            play=self.bot.mention("play"),
            help=self.bot.mention("help"),
        )
        buttons = [
            play_now(),
            button(tr("Schedule a night"), "night:ask"),
            button(tr("Settings"), "settings:show"),
        ]
        return Post(text, tr("### Graveyard Shift has risen"), rows=[buttons])


def _places(guild: discord.Guild) -> list[discord.TextChannel]:
    """Where the bot may post: the system channel first, then from the top of the list."""
    allowed = {channel: channel.permissions_for(guild.me) for channel in guild.text_channels}
    places = [channel for channel, may in allowed.items() if may.view_channel and may.send_messages]
    return sorted(places, key=lambda channel: channel != guild.system_channel)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Welcome(bot))
