"""`/help` and `/rules`."""

from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard
from bot.post import Post
from bot.presenter import Presenter
from bot.reply import Reply
from bot.text import clipped
from rendering.scenery import cover

NOTICE = "-# Fan-made variants, credited in their rules. Not affiliated with the games' publishers."


class Help(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("help", self._picked)

    @property
    def presenters(self) -> list[Presenter[Any]]:
        return list(self.bot.referee.presenters.values())

    @app_commands.command(description="What there is to play, and how to start")
    async def help(self, interaction: discord.Interaction) -> None:
        starts = [presenter for presenter in self.presenters if presenter.command.endswith(" start")]
        lines = [f"**{presenter.title}** `{presenter.command}`\n{presenter.blurb}" for presenter in starts]
        lines.append("**More**")
        others = sorted(self.bot.tree.walk_commands(), key=lambda command: command.qualified_name)
        lines += filter(None, (_line(command, {each.command for each in starts}) for command in others))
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


def _line(command: app_commands.Command[Any, ..., Any] | app_commands.Group, starts: set[str]) -> str:
    """A variant's commands one by one, and any other group on one line."""
    variant = any(start.startswith(f"/{command.qualified_name.split()[0]} ") for start in starts)
    if isinstance(command, app_commands.Group):
        names = " · ".join(each.name for each in command.commands)
        return "" if variant else f"`/{command.name}` {command.description}: {names}"
    hidden = f"/{command.qualified_name}" in starts or command.name == "help" or command.extras.get("in_play")
    return (
        ""
        if hidden or (command.parent and not variant)
        else f"`/{command.qualified_name}` {command.description}"
    )


def _card(presenter: Presenter[Any]) -> Post:
    return Post(f"{presenter.rules}\n\nPlay it with `{presenter.command}`.", f"### {presenter.title}")


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Help(bot))
