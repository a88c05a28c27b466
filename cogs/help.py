"""`/help` and `/rules`."""

from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.presenter import Presenter
from bot.text import clipped
from rendering.scenery import cover

NOTICE = "-# Fan-made variants, credited in their rules. Not affiliated with the games' publishers."
_MORE = {
    "One minigame": ("zombiemadness challenge",),
    "In a game": ("game show", "game log", "game undo", "game resign"),
    "Afterwards": ("game replay", "game verify", "leaderboard", "profile"),
    "Game nights": ("tournament create", "season start", "settings"),
    "Also": ("roll", "rules", "horde checkdeck", "privacy"),
}


class Help(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("help", self._picked)

    @property
    def presenters(self) -> list[Presenter[Any]]:
        """The duels first, as the easiest way in."""
        return sorted(self.bot.referee.presenters.values(), key=lambda each: not each.duel)

    @app_commands.command(description="What there is to play, and how to start")
    async def help(self, interaction: discord.Interaction) -> None:
        variants = [each for each in self.presenters if each.command.endswith(" start")]
        lines = [f"**{each.title}**\n`{each.command}`\n-# {each.blurb}\n" for each in variants]
        lines += [f"{label}: {' '.join(f'`/{name}`' for name in names)}" for label, names in _MORE.items()]
        options = [
            discord.SelectOption(label=each.title, value=each.name, description=clipped(each.blurb, 100))
            for each in self.presenters
        ]
        menu: ui.Select[Any] = ui.Select(custom_id="help", placeholder="Read the rules of…", options=options)
        post = Post("\n".join([*lines, NOTICE]), picture=cover("Graveyard Shift"), rows=[[menu]])
        await Reply.to(interaction).private(post)

    @app_commands.command(description="A game's rules, on one card")
    @app_commands.describe(game="Which game (this channel's)")
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        if game is None:
            presenter = (await self.bot.referee.in_channel(interaction.channel_id, or_last=True)).presenter
        else:
            presenter = self.bot.referee.presenters.find(game)
        await Reply.to(interaction).private(_card(presenter))

    @rules.autocomplete("game")
    async def _suggest(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self.bot.referee.presenters.suggest(typed)

    async def _picked(self, reply: Reply, _rest: str) -> None:
        await reply.private(_card(self.bot.referee.presenters.find("".join(reply.values))))


def _card(presenter: Presenter[Any]) -> Post:
    return Post(f"{presenter.rules}\n\nPlay it with `{presenter.command}`.", f"### {presenter.title}")


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Help(bot))
