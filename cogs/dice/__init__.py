"""`/roll`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.permissions import missing
from bot.discord.reply import Reply
from bot.refusal import Refusal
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
        reply, may_attach = Reply.to(interaction), not missing(interaction, "attach_files")
        if private:
            await reply.private(announced(roll(dice), may_attach=may_attach))
            return
        try:
            with reply.publicly():
                post = announced(roll(dice), may_attach=may_attach)
        except Refusal:
            roll(dice)  # to be refused in the person's own language
            raise
        await reply.public(post)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Dice())
