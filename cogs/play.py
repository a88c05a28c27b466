"""`/play`, which starts any game and lists those to join, and **Challenge** in a member's menu."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.post import Post, Widgets, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown
from bot.discord.widgets import in_menus, numbered
from bot.drop_in import DropInPresenter
from bot.presenter import Presenter
from bot.refusal import REFUSALS
from bot.tables.loaded import LoadedTable
from bot.text import clipped, link
from cogs.madness.presenter import MatchPresenter
from cogs.party import series
from games import GAMES
from games.i18n import mark, tr, trn
from storage import finding
from storage.tables import Status, Table

MOST_LISTED = 8  # games to join
PARTIES = mark("Party games…")
DUELS = mark("Duels, for two…")
ADVENTURES = mark("Longer games…")


class Play(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("play", self._pressed)
        name = "Challenge"  # untranslated: a command's name
        self._in_members_menu = app_commands.ContextMenu(name=name, callback=self._challenge)

    async def cog_load(self) -> None:
        self.bot.tree.add_command(self._in_members_menu)

    async def cog_unload(self) -> None:
        self.bot.tree.remove_command(self._in_members_menu.name, type=self._in_members_menu.type)

    @slash_command(description="Start any game, or join one")
    async def play(self, interaction: discord.Interaction) -> None:
        await self._offer(Reply.to(interaction))

    async def _challenge(self, interaction: discord.Interaction, opponent: discord.User) -> None:
        """It answers its own refusals, as `answering` expects the interaction to be the last argument."""
        try:
            await self.bot.lobbies.open(interaction, MatchPresenter.name, {}, opponent=opponent)
        except REFUSALS as refusal:
            await Reply.to(interaction).explain(refusal)

    async def _pressed(self, reply: Reply, address: str) -> None:
        match address.partition(":")[0]:
            case "":
                await self._offer(reply)
            case "party":
                drawn = series.drawn()
                await self._start(reply, drawn[0], {"series": drawn})
            case "match":
                await self._start(reply, MatchPresenter.name, {})
            case "menu" if "values" in (reply.interaction.data or {}):
                await self._start(reply, "".join(reply.values), {})
            case _:
                raise Unknown

    async def _start(self, reply: Reply, game: str, options: dict[str, object]) -> None:
        """The lobby comes as a public follow-up. The picker then goes, and stays only after a refusal."""
        self.bot.referee.presenters.installed(game)
        await reply.acknowledge()
        await self.bot.lobbies.open(reply.interaction, game, options)
        if reply.in_panel:
            with suppress(discord.HTTPException):  # they may have dismissed it
                await reply.dismiss()

    async def _offer(self, reply: Reply) -> None:
        in_server = reply.interaction.guild_id is not None
        lines = await self._to_join(reply.interaction)
        if in_server:
            lines.append(tr("Pick a game, and I open it here. Others can join, or the computer can play."))
        else:
            lines.append(tr("Pick a game. Here you play alone or against the computer."))
        buttons = [
            button(tr("Three party games"), "play:party", "primary" if in_server else "secondary"),
            button(
                self.bot.referee.presenters[MatchPresenter.name].title,
                "play:match",
                "secondary" if in_server else "primary",
            ),
        ]
        rows = [buttons, *_menus(list(self.bot.referee.presenters.values()))]
        await reply.private(Post("\n".join(lines), tr("### Play"), rows=rows))

    async def _to_join(self, interaction: discord.Interaction) -> list[str]:
        """The newest first."""
        if interaction.guild_id is None:
            return []
        presenters = self.bot.referee.presenters
        drop_ins = [name for name, each in presenters.items() if isinstance(each, DropInPresenter)]
        async with self.bot.database.reading() as connection:
            found = await finding.open_in(connection, interaction.guild_id, drop_ins)
        seen = [self.bot.referee.with_game(table) for table in reversed(found) if _sees(interaction, table)]
        joinable = [loaded for loaded in seen if _has_room(loaded)]
        if not joinable:
            return []
        lines = [_invitation(loaded) for loaded in joinable[:MOST_LISTED]]
        if more := len(joinable[MOST_LISTED:]):
            lines.append("-# " + trn("{n} older game is open too.", "{n} older games are open too.", more))
        return [*lines, ""]


def play_now() -> ui.Button[Any]:
    """The button that brings up the picker, from any message."""
    return button(tr("Play now"), "play", "primary")


def link_to(table: Table) -> str:
    """To its board, or to its channel until it has one."""
    return link(table.guild_id, table.channel_id, table.message_id)


def _sees(interaction: discord.Interaction, table: Table) -> bool:
    """Discord does not say who is in a private thread, so it shows to those known to be."""
    member, guild = interaction.user, interaction.client.get_guild(table.guild_id or 0)
    if table.channel_id == interaction.channel_id:
        return True
    channel = guild.get_channel_or_thread(table.channel_id) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return False
    if not isinstance(channel, discord.Thread):
        return channel.permissions_for(member).view_channel
    if channel.parent is None or not (allowed := channel.parent.permissions_for(member)).view_channel:
        return False
    return not channel.is_private() or allowed.manage_threads or member.id in table.people


def _has_room(loaded: LoadedTable) -> bool:
    if loaded.table.status is Status.PLAYING:  # where a computer or a leaver may give up a seat
        return True
    return not loaded.missing_game and len(loaded.table.seats) < loaded.game.seats[-1]


def _invitation(loaded: LoadedTable) -> str:
    table = loaded.table
    places = {"game": loaded.presenter.title, "channel": f"<#{table.channel_id}>", "link": link_to(table)}
    if table.status is Status.PLAYING:
        return tr("[Join]({link}) **{game}**, under way in {channel}", **places)
    return trn(
        "[Join]({link}) **{game}**, with {n} person waiting in {channel}",
        "[Join]({link}) **{game}**, with {n} people waiting in {channel}",
        len(table.people),
        **places,
    )


def _menus(presenters: list[Presenter[Any]]) -> list[Widgets]:
    """A menu for each kind of game, or several where plug-ins overfill it. Ours come first."""
    kinds = defaultdict(list)
    for each in sorted(presenters, key=lambda each: each.name not in GAMES.ours):
        option = discord.SelectOption(label=each.title, value=each.name, description=clipped(each.blurb, 100))
        kinds[_kind(each)].append(option)
    rows: list[Widgets] = []
    for kind in (PARTIES, DUELS, ADVENTURES):
        menus = in_menus(kinds[kind])
        for part, options in enumerate(menus):
            placeholder = numbered(tr(kind), part, len(menus))
            rows.append(
                [ui.Select(custom_id=f"play:menu:{len(rows)}", placeholder=placeholder, options=options)]
            )
    return rows


def _kind(presenter: Presenter[Any]) -> str:
    if isinstance(presenter, DropInPresenter):
        return PARTIES
    return DUELS if presenter.duel else ADVENTURES


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Play(bot))
