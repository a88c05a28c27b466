"""Staying healthy without being watched: backups, old logs, the owner's `/status` and the health port."""

from typing import TYPE_CHECKING

import discord
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.reply import Reply
from bot.refusal import Refusal
from cogs.health.backups import Backups
from cogs.health.logs import OldLogs
from cogs.health.status import report
from cogs.health.vitals import Vitals
from games.i18n import tr

if TYPE_CHECKING:
    from cogs.health.port import Port


class Health(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.backups, self.old_logs = Backups(bot), OldLogs(bot)
        self.vitals = Vitals(bot, self.backups)
        self.port: Port | None = None

    async def cog_load(self) -> None:
        if self.bot.user is None:  # `graveyard doctor` loads the cogs too, perhaps beside a running bot
            return
        await self.backups.start()
        await self.old_logs.start()
        if number := self.bot.settings.health_port:
            from cogs.health.port import Port  # noqa: PLC0415 - a bot with no port needs no web server

            self.port = Port(self.vitals)
            await self.port.open(self.bot.settings.health_host, number)

    async def cog_unload(self) -> None:
        if self.port:
            await self.port.close()

    @slash_command(name="status", description="How the bot is doing (its owner only)")
    async def show(self, interaction: discord.Interaction) -> None:
        if not await self.bot.is_owner(interaction.user):
            raise Refusal(tr("This is only for whoever runs the bot. `/games` lists your own games."))
        reading, failures = await self.vitals.read(), []
        if cause := self.backups.chore.failure:
            failures.append(tr("Backups are failing. {cause}", cause=cause))
        if cause := self.old_logs.chore.failure:
            failures.append(tr("Old logs are not being deleted. {cause}", cause=cause))
        if self.port and self.port.failure:
            failures.append(self.port.failure)
        await Reply.to(interaction).private(report(self.bot, self.vitals, reading, failures))

    @commands.Cog.listener()
    async def on_first_answer(self, seconds: float) -> None:
        self.vitals.answers.append(seconds)
        if self.port:
            self.port.metrics.answers.observe(seconds)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Health(bot))
