"""`/hougan`: start a mission, or type an order in one."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from cogs.hougan.presenter import HouganPresenter
from games.hougan.house import Difficulty


class Hougan(commands.GroupCog, group_name="hougan", group_description="A mission for one to four"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(HouganPresenter())

    @slash_command(description="Lead your squads through the hordes and take the Hougan")
    @app_commands.describe(
        difficulty="hard and nightmare each add a zombie lair to clear (normal)",
        relentless="A lair's guards come back, unless all four fall in one turn (False)",
        pace=arguments.PACE,
        preset=arguments.PRESET,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        difficulty: Difficulty | None = None,
        relentless: bool | None = None,
        pace: arguments.Pace | None = None,
        preset: arguments.Preset = "",
    ) -> None:
        options = {"difficulty": difficulty, "relentless": relentless}
        await self.bot.lobbies.open(interaction, HouganPresenter.name, options, pace=pace, preset=preset)

    @start.autocomplete("preset")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.bot.lobbies.presets.suggest(interaction, typed, [HouganPresenter.name])

    @slash_command(description="Type an order in this channel's mission")
    @app_commands.describe(order="Such as: move a1 b2, fire b2 b3, tank b2, end")
    async def order(self, interaction: discord.Interaction, order: str) -> None:
        await self.bot.presses.order(interaction, HouganPresenter.name, order)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Hougan(bot))
