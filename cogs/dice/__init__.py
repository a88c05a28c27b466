"""`/roll`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard
from bot.permissions import missing
from bot.post import Post
from bot.reply import Reply
from bot.text import clipped, plain
from cogs.dice.notation import roll
from rendering.dice import MOST_SHOWN, dice_picture

LONGEST_COMMENT = 200


class Dice(commands.Cog):
    @app_commands.command(name="roll", description="Roll dice")
    @app_commands.describe(
        dice="Such as 2d6+1, d20, 4d6kh3 or 3d6!, then any comment (1d6)", private="Only you see it"
    )
    async def roll_dice(
        self, interaction: discord.Interaction, dice: str = "1d6", private: bool = False
    ) -> None:
        result = roll(dice)
        comment = f"{plain(clipped(result.comment, LONGEST_COMMENT))}\n" if result.comment else ""
        pictured = 0 < len(result.d6) <= MOST_SHOWN and not missing(interaction, "attach_files")
        post = Post(
            result.working, f"{comment}## 🎲 {result.total}", dice_picture(result.d6) if pictured else None
        )
        reply = Reply.to(interaction)
        await (reply.private(post) if private else reply.public(post))


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Dice())
