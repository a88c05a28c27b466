"""`/games`: a person's live games, how they are told of their turn, and whether they get tips."""

from typing import Any, NamedTuple

import discord
from discord import ui
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown
from bot.tables.deadlines import lobby_starts
from bot.tables.loaded import Damaged, LoadedTable
from bot.tables.lobby_card import people_needed
from bot.text import clipped, plain
from cogs.play import link_to, play_now
from games.drop_in import Presence
from games.i18n import TranslatedDict, mark, tr, trn
from storage import finding, people
from storage.people import Notices
from storage.tables import Status

MOST_LISTED = 12  # as many as fit in a message, with the longest titles and names

_WAYS = TranslatedDict(
    {
        Notices.PING: mark("On my turn: ping me"),
        Notices.DM: mark("On my turn: send me a DM"),
        Notices.NOTHING: mark("On my turn: tell me nothing"),
    }
)
_MEANINGS = TranslatedDict(
    {
        Notices.PING: mark("In the game's channel"),
        Notices.DM: mark("If your DMs are closed, I ping you"),
        Notices.NOTHING: mark("Your time can still run out"),
    }
)


class Stage(NamedTuple):
    """How a game stands for one person."""

    words: str
    waits_on_them: bool = False


class MyGames(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("notices", self._choose)
        bot.router.add("tips", self._switch_tips)

    @slash_command(description="Your games, whose move it is, and how you are told of your turn")
    async def games(self, interaction: discord.Interaction) -> None:
        await Reply.to(interaction).private(await self._list(interaction))

    async def _choose(self, reply: Reply, _rest: str) -> None:
        if (picked := "".join(reply.values)) not in tuple(Notices):
            raise Unknown
        async with self.bot.database.transaction() as connection:
            await people.choose_notices(connection, reply.user_id, Notices(picked))
        if picked == Notices.DM:
            await self.bot.languages.keep(reply.interaction)
        await reply.panel(await self._list(reply.interaction))

    async def _switch_tips(self, reply: Reply, wanted: str) -> None:
        async with self.bot.database.transaction() as connection:
            await people.choose_tips(connection, reply.user_id, wanted=wanted == "on")
        await reply.panel(await self._list(reply.interaction))

    async def _list(self, interaction: discord.Interaction) -> Post:
        user_id = interaction.user.id
        async with self.bot.database.reading() as connection:
            found = await finding.of_person(connection, user_id, interaction.guild_id)
            how = (await people.notices(connection, [user_id]))[user_id]
            guided = (await people.tips_had(connection, [user_id]))[user_id] is not None
        games = [
            (loaded, stage)
            for loaded in map(self.bot.referee.with_game, found)
            if (stage := _stage(loaded, user_id))
        ]
        games.sort(key=lambda each: not each[1].waits_on_them)
        lines = [_entry(loaded, stage, user_id) for loaded, stage in games[:MOST_LISTED]]
        if more := len(games[MOST_LISTED:]):
            lines.append(
                trn(
                    "I list {most} games at most, and you have {n} more.",
                    "I list {most} games at most, and you have {n} more.",
                    more,
                    most=MOST_LISTED,
                )
            )
        if not games and interaction.guild_id is None:
            lines.append(tr("You have no game going."))
        elif not games:
            lines.append(tr("You have no game going in this server, or in your DM with me."))
        tips = button(tr("Turn tips off"), "tips:off") if guided else button(tr("Turn tips on"), "tips:on")
        return Post("\n".join(lines), tr("### Your games"), rows=[[_ways(how)], [play_now(), tips]])


def _stage(loaded: LoadedTable, user_id: int) -> Stage | None:
    """None if they have left a game that keeps their seat."""
    try:
        if loaded.table.status is Status.LOBBY:
            return _in_lobby(loaded, user_id)
        if (seat := loaded.table.seat_of(user_id)) is None or loaded.presence(seat) is Presence.GONE:
            return None
        if loaded.presence(seat) is Presence.BREAK:
            return Stage(tr("On a break"))
        return Stage(tr("Your move"), True) if seat in loaded.to_move else Stage(tr("Their move"))
    except Damaged:
        return Stage(tr("Paused"))


def _in_lobby(lobby: LoadedTable, user_id: int) -> Stage:
    table = lobby.table
    if table.invited_id == user_id:
        return Stage(tr("Accept or decline"), True)
    if table.invited_id is not None:
        return Stage(tr("Not yet accepted"))
    ready = table.guild_id is None or len(table.seats) >= people_needed(lobby)
    if ready and table.host_id == user_id and not lobby_starts(table):
        return Stage(tr("Yours to start"), True)
    return Stage(tr("Not yet started"))


def _entry(loaded: LoadedTable, stage: Stage, user_id: int) -> str:
    table = loaded.table
    others = [
        plain(clipped(seat.name, 20)) for seat in table.seats if seat.user_id and seat.user_id != user_id
    ]
    channel = f"<#{table.channel_id}>"
    if table.guild_id is None:
        where = tr("In your DM with me")
    elif len(others) > 1:
        where = trn(
            "With {n} other in {channel}", "With {n} others in {channel}", len(others), channel=channel
        )
    elif others or table.invited_id not in (None, user_id):
        player = others[0] if others else f"<@{table.invited_id}>"
        where = tr("With {player} in {channel}", player=player, channel=channel)
    else:
        where = tr("In {channel}", channel=channel)
    sign = "▶️" if stage.waits_on_them else "⏳"
    return f"{sign} **{loaded.presenter.title}** · [{stage.words}]({link_to(table)})\n-# {where}"


def _ways(chosen: Notices) -> ui.Select[Any]:
    options = [
        discord.SelectOption(label=label, value=str(how), description=_MEANINGS[how], default=how == chosen)
        for how, label in _WAYS.items()
    ]
    return ui.Select(custom_id="notices", options=options)


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(MyGames(bot))
