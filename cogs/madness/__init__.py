"""`/zombiemadness`: a match, or one minigame."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, arguments
from cogs.madness.minigames import MINIGAMES
from games import Level


class Madness(commands.GroupCog, group_name="zombiemadness", group_description="Zombie minigames for two"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.present(*MINIGAMES.values())

    @app_commands.command(description="One minigame, for one victim")
    @app_commands.describe(
        game="Which minigame",
        opponent="Whom to challenge (anybody, or the computer)",
        level=arguments.LEVEL,
        pace=arguments.PACE,
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=each.title, value=name) for name, each in MINIGAMES.items()]
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        game: str,
        opponent: discord.User | None = None,
        level: Level | None = None,
        pace: arguments.Pace | None = None,
    ) -> None:
        await self.bot.lobbies.open(interaction, game, {}, opponent=opponent, level=level, pace=pace)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Madness(bot))
