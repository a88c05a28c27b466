"""`/help` and `/rules`."""

from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.post import Post, Widgets
from bot.discord.reply import Reply
from bot.discord.widgets import in_menus, numbered
from bot.presenter import Presenter
from bot.text import clipped
from games import GAMES
from games.i18n import mark, tr, trn
from rendering.scenery import cover

MOST_DESCRIBED = 10  # variants, for which the message has room
LONGEST_BLURB = 200
PARTY = "/party start"  # untranslated
PARTY_BLURB = mark("3 to 30 people play at once, and anybody may join in at any time.")
NOTICE = mark("-# Fan-made variants, credited in their rules. Not affiliated with the games' publishers.")
_MORE = {
    mark("One minigame"): "`/zombiemadness challenge`",
    mark("In a game"): "`/game show` `/game log` `/game undo` `/game resign`",
    mark("Afterwards"): "`/game replay` `/game verify` `/leaderboard` `/profile`",
    mark("Game nights"): "`/tournament create` `/season start` `/settings`",
    mark("Also"): "`/roll` `/rules` `/horde checkdeck` `/privacy`",
}


class Help(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("help", self._picked)

    @property
    def presenters(self) -> list[Presenter[Any]]:
        """The duels first, as the easiest way in, and plug-ins' games last."""
        presenters = self.bot.referee.presenters.values()
        return sorted(presenters, key=lambda each: (each.name not in GAMES.ours, not each.duel))

    @slash_command(description="What there is to play, and how to start")
    async def help(self, interaction: discord.Interaction) -> None:
        variants = [
            each
            for each in self.presenters
            if not each.command.endswith(" challenge") and each.command != PARTY
        ]
        lines = [f"**{tr('Party games')}**\n`{PARTY}`\n-# {tr(PARTY_BLURB)}\n"]
        lines += [
            f"**{each.title}**\n`{each.command}`\n-# {clipped(each.blurb, LONGEST_BLURB)}\n"
            for each in variants[:MOST_DESCRIBED]
        ]
        if more := len(variants[MOST_DESCRIBED:]):
            lines.append(
                trn("{n} more game is in the menu.", "{n} more games are in the menus.", more) + "\n"
            )
        for label, listing in _MORE.items():
            lines.append(tr("{topic}: {commands}", topic=tr(label), commands=listing))
        picture = cover("Graveyard Shift")  # untranslated
        post = Post("\n".join([*lines, tr(NOTICE)]), picture=picture, rows=_menus(self.presenters))
        await Reply.to(interaction).private(post)

    @slash_command(description="A game's rules, on one card")
    @app_commands.describe(game="Which game (this channel's)")
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        if game is None:
            loaded = await self.bot.referee.in_channel(interaction.channel_id, or_last=True)
            presenter = self.bot.referee.presenters.installed(loaded.table.game)
        else:
            presenter = self.bot.referee.presenters.find(game)
        await Reply.to(interaction).private(_card(presenter))

    @rules.autocomplete("game")
    async def _suggest(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self.bot.referee.presenters.suggest(typed)

    async def _picked(self, reply: Reply, _rest: str) -> None:
        await reply.private(_card(self.bot.referee.presenters.find("".join(reply.values))))


def _menus(presenters: list[Presenter[Any]]) -> list[Widgets]:
    menus = in_menus(
        discord.SelectOption(label=each.title, value=each.name, description=clipped(each.blurb, 100))
        for each in presenters
    )
    return [
        [
            ui.Select(
                custom_id=f"help:{part}" if part else "help",
                placeholder=numbered(tr("Read the rules of…"), part, len(menus)),
                options=options,
            )
        ]
        for part, options in enumerate(menus)
    ]


def _card(presenter: Presenter[Any]) -> Post:
    how = tr("Play it with `{command}`.", command=presenter.command)
    return Post(f"{presenter.rules}\n\n{how}", f"### {presenter.title}")


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Help(bot))
