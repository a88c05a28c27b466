"""`/game`: this channel's game, whichever it is."""

import discord
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.permissions import moderates, require_board
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import number
from bot.refusal import Refusal
from bot.tables.loaded import LoadedTable, Uninstalled
from bot.tables.referee import player
from cogs.game.records import Records
from cogs.game.undo import Undo
from games import RESIGN
from games.facts import Message
from games.i18n import tr

ENDED_BY_PLAYER = Message("table.ended_by_player", "Ended by its player, with no result.")
ENDED_BY_MODERATOR = Message("table.ended_by_moderator", "Ended by a moderator, with no result.")


class GameCommands(commands.GroupCog, group_name="game", group_description="This channel's game"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.records = Records(bot)
        self.undoing = Undo(bot, self.records)
        bot.router.add("resign", self._resign)
        bot.router.add("end", self._end)
        bot.router.add("keep", self._keep_playing)

    @slash_command(description="Bring the board to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        require_board(interaction)
        loaded = await self.bot.referee.in_channel(interaction.channel_id, or_last=True)
        await self.bot.boards.post(Reply.to(interaction), loaded.table.id)

    @slash_command(description="Read everything that has happened in this game")
    async def log(self, interaction: discord.Interaction) -> None:
        loaded = await self.bot.referee.in_channel(interaction.channel_id, or_last=True)
        await self.records.log(Reply.to(interaction), loaded)

    @slash_command(
        description="Take back your last move, if no dice were rolled since. A solo win then scores no points"
    )
    async def undo(self, interaction: discord.Interaction) -> None:
        loaded = await self.bot.referee.in_channel(interaction.channel_id, or_last=True)
        await self.undoing.ask(Reply.to(interaction), loaded)

    @slash_command(description="Watch the last finished game again")
    async def replay(self, interaction: discord.Interaction) -> None:
        require_board(interaction)
        await self.records.replay(Reply.to(interaction))

    @slash_command(description="Get the last finished game's transcript, to check its dice")
    async def verify(self, interaction: discord.Interaction) -> None:
        await self.records.verify(Reply.to(interaction))

    @slash_command(description="Give up your seat")
    async def resign(self, interaction: discord.Interaction) -> None:
        loaded = await self.bot.referee.in_channel(interaction.channel_id)
        player(loaded, interaction.user.id)
        if game := loaded.missing_game:
            raise Uninstalled(game)
        stand_in = loaded.game.stand_in and len(loaded.table.people) > 1
        cost = tr("The computer plays on in your seat.") if stand_in else tr("You cannot take it back.")
        question = tr("Resign from {game}?", game=loaded.presenter.title)
        if loaded.table.daily_id:
            cost = tr("It is the day's one try.")
        if loaded.drop_in:
            question, cost = tr("Leave this game?"), tr("You may come back while it lasts.")
        await _ask(interaction, f"{question} {cost}", tr("Resign"), loaded, "resign")

    @slash_command(description="End the game unscored (moderators, or a solo player)")
    async def end(self, interaction: discord.Interaction) -> None:
        loaded = await self.bot.referee.in_channel(interaction.channel_id)
        _require_right_to_end(interaction, loaded)
        words = tr("End {game} with no result?", game=loaded.presenter.title)
        if loaded.table.origin.startswith("tournament:"):
            words += " " + tr(
                "The match is void, and starts again. To keep its victims, use `/tournament settle`."
            )
        if loaded.table.daily_id:
            words += " " + tr("It is the day's one try.")
        await _ask(interaction, words, tr("End it"), loaded, "end")

    async def _resign(self, reply: Reply, table_id: str) -> None:
        async with self.bot.referee.hold(number(table_id), reply.channel_id) as loaded:
            await self.bot.referee.unseat(loaded, [player(loaded, reply.user_id)], RESIGN)
        async with self.bot.boards.refreshing(loaded.table.id):
            await reply.update(Post(tr("You have left.") if loaded.drop_in else tr("You have resigned.")))

    async def _end(self, reply: Reply, table_id: str) -> None:
        async with self.bot.referee.hold(number(table_id), reply.channel_id) as loaded:
            _require_right_to_end(reply.interaction, loaded)
            own = _may_end_it_themselves(loaded, reply.user_id)
            await self.bot.referee.close(loaded, ENDED_BY_PLAYER() if own else ENDED_BY_MODERATOR())
        async with self.bot.boards.refreshing(loaded.table.id):
            await reply.update(Post(tr("The game is ended, and the channel is free.")))

    async def _keep_playing(self, reply: Reply, _rest: str) -> None:
        await reply.dismiss()


async def _ask(
    interaction: discord.Interaction, words: str, label: str, loaded: LoadedTable, route: str
) -> None:
    answers = [button(label, f"{route}:{loaded.table.id}", "danger"), button(tr("Keep playing"), "keep")]
    await Reply.to(interaction).private(Post(words, rows=[answers]))


def _may_end_it_themselves(loaded: LoadedTable, user_id: int) -> bool:
    """Its only player may. So may any player of a game that is not installed, as they cannot resign."""
    people = loaded.table.people
    return people == [user_id] or (
        user_id in people and not loaded.table.origin and bool(loaded.missing_game)
    )


def _require_right_to_end(interaction: discord.Interaction, loaded: LoadedTable) -> None:
    if not loaded.table.live:
        raise Refusal(tr("This game is over already."))
    if not moderates(interaction) and not _may_end_it_themselves(loaded, interaction.user.id):
        raise Refusal(
            tr(
                "Only a moderator (Manage Messages) can end other people's games. "
                "A player can `/game resign`."
            )
        )


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(GameCommands(bot))
