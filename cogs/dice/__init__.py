"""`/roll`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.permissions import missing
from bot.discord.reply import Reply
from cogs.dice.message import LONGEST_COMMENT, announced
from cogs.dice.notation import roll

__all__ = ["LONGEST_COMMENT", "Dice", "setup"]


class Dice(commands.Cog):
    @slash_command(name="roll", description="Roll dice")
    @app_commands.describe(
        dice="Such as 2d6+1, d20 adv, 4d6kh3, 3d6! or 7d10>=8, with any comment (1d6)",
        private="Only you see it",
    )
    async def roll_dice(
        self, interaction: discord.Interaction, dice: str = "1d6", private: bool = False
    ) -> None:
        post = announced(roll(dice), may_attach=not missing(interaction, "attach_files"))
        reply = Reply.to(interaction)
        await (reply.private(post) if private else reply.public(post))


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Dice())
