"""`/game`: this channel's game, whichever it is."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard
from bot.permissions import moderates, require_board
from bot.post import Post, button
from bot.referee import player
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import number
from bot.sitting import Sitting
from cogs.game.records import Records
from cogs.game.undo import Undo
from games import RESIGN


class GameCommands(commands.GroupCog, group_name="game", group_description="This channel's game"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.records = Records(bot)
        self.undoing = Undo(bot, self.records)
        bot.router.add("resign", self._resign)
        bot.router.add("end", self._end)
        bot.router.add("keep", self._keep_playing)

    @app_commands.command(description="Bring the board to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        require_board(interaction)
        sitting = await self.bot.referee.in_channel(interaction.channel_id, or_last=True)
        await self.bot.boards.post(Reply.to(interaction), sitting.table.id)

    @app_commands.command(description="Read everything that has happened in this game")
    async def log(self, interaction: discord.Interaction) -> None:
        sitting = await self.bot.referee.in_channel(interaction.channel_id, or_last=True)
        await self.records.log(Reply.to(interaction), sitting)

    @app_commands.command(description="Take back your last move, if no dice were rolled since")
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.undoing.ask(
            Reply.to(interaction), await self.bot.referee.in_channel(interaction.channel_id)
        )

    @app_commands.command(description="Watch the last finished game again")
    async def replay(self, interaction: discord.Interaction) -> None:
        require_board(interaction)
        await self.records.replay(Reply.to(interaction))

    @app_commands.command(description="Get the last finished game's transcript, to check its dice")
    async def verify(self, interaction: discord.Interaction) -> None:
        await self.records.verify(Reply.to(interaction))

    @app_commands.command(description="Give up your seat")
    async def resign(self, interaction: discord.Interaction) -> None:
        sitting = await self.bot.referee.in_channel(interaction.channel_id)
        player(sitting, interaction.user.id)
        stand_in = sitting.game.stand_in and len(sitting.table.people) > 1
        cost = "The computer plays on in your seat." if stand_in else "You cannot take it back."
        await _ask(interaction, f"Resign from {sitting.presenter.title}? {cost}", "Resign", sitting, "resign")

    @app_commands.command(description="End the game unscored (moderators, or a solo player)")
    async def end(self, interaction: discord.Interaction) -> None:
        sitting = await self.bot.referee.in_channel(interaction.channel_id)
        _require_right_to_end(interaction, sitting)
        words = f"End {sitting.presenter.title} with no result?"
        if sitting.table.origin:
            words += " The match is void, and starts again. To keep its victims, use `/tournament settle`."
        await _ask(interaction, words, "End it", sitting, "end")

    async def _resign(self, reply: Reply, table_id: str) -> None:
        async with self.bot.referee.hold(number(table_id), reply.channel_id) as sitting:
            await self.bot.referee.unseat(sitting, [player(sitting, reply.user_id)], RESIGN)
        async with self.bot.boards.refreshing(sitting.table.id):
            await reply.update(Post("You have resigned."))

    async def _end(self, reply: Reply, table_id: str) -> None:
        async with self.bot.referee.hold(number(table_id), reply.channel_id) as sitting:
            _require_right_to_end(reply.interaction, sitting)
            ender = "its player" if sitting.table.people == [reply.user_id] else "a moderator"
            await self.bot.referee.close(sitting, f"Ended by {ender}, with no result.")
        async with self.bot.boards.refreshing(sitting.table.id):
            await reply.update(Post("The game is ended, and the channel is free."))

    async def _keep_playing(self, reply: Reply, _rest: str) -> None:
        await reply.dismiss()


async def _ask(
    interaction: discord.Interaction, words: str, label: str, sitting: Sitting, route: str
) -> None:
    answers = [button(label, f"{route}:{sitting.table.id}", "danger"), button("Keep playing", "keep")]
    await Reply.to(interaction).private(Post(words, rows=[answers]))


def _require_right_to_end(interaction: discord.Interaction, sitting: Sitting) -> None:
    if not sitting.table.live:
        raise Refusal("This game is over already.")
    if not moderates(interaction) and sitting.table.people != [interaction.user.id]:
        raise Refusal(
            "Only a moderator (Manage Messages) can end other people's games. A player can `/game resign`."
        )


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(GameCommands(bot))
