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
from bot.refusal import Refusal
from bot.tables.asides import rules_at
from bot.tables.compose import titled
from bot.text import clipped, plain
from cogs.play import play_now
from games import GAMES
from games.i18n import mark, tr, trn
from rendering.scenery import cover

MOST_NAMED = 8  # variants, for which a phone's screen has room
PARTY, MINIGAME = "/party start", "/zombiemadness challenge"  # untranslated
NIGHT = "/night start", "/night schedule"  # untranslated
NOTICE = mark("-# Fan-made variants, credited in their rules. Not affiliated with the games' publishers.")
_MORE = {
    mark("Your games"): ("/games", "/game show", "/game undo", "/game resign"),  # untranslated
    mark("Scores"): ("/leaderboard", "/profile", "/season list"),  # untranslated
    mark("Hosts"): ("/tournament create", "/season start", "/settings"),  # untranslated
    mark("House rules"): ("/preset list", "/victims list"),  # untranslated
    mark("Also"): ("/roll", "/rules", "/language", "/privacy"),  # untranslated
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
        variants = [each for each in self.presenters if each.command not in (PARTY, MINIGAME)]
        lines = [tr("Press **Play now** or use {play} to pick any game.", play=self._tappable("/play")), ""]
        lines += [self._line(tr("A game night, run by me"), *NIGHT)]
        lines += [self._line(tr("Party games"), PARTY), self._line(tr("One minigame"), MINIGAME)]
        lines += [self._line(tr("Today's solo mission"), "/daily")]
        for each in variants[:MOST_NAMED]:
            lines.append(self._line(each.title, each.command))
            lines += [f"-# {each.subtitle}"] if each.subtitle else []
        if more := len(variants[MOST_NAMED:]):
            lines.append(trn("{n} more game is in the menu.", "{n} more games are in the menus.", more))
        lines += ["", *(self._line(tr(topic), *listed) for topic, listed in _MORE.items())]
        picture = cover("Graveyard Shift")  # untranslated
        rows = [[play_now()], *_menus(self.presenters)]
        post = Post("\n".join(lines), picture=picture, rows=rows, footer=tr(NOTICE), framed=False)
        await Reply.to(interaction).private(post)

    @slash_command(description="A game's rules, on one card")
    @app_commands.describe(game="Which game (this channel's)")
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await Reply.to(interaction).private(await self._rules(interaction.channel_id or 0, game))

    async def _rules(self, channel_id: int, game: str | None) -> Post:
        """With no game named, the one that is on in the channel, or else the list."""
        referee = self.bot.referee
        if game is not None:
            try:
                return self._card(referee.presenters.find(game))
            except Refusal:
                words = tr("I have no game called “{typed}”. Pick one:", typed=plain(clipped(game, 50)))
                return Post(words, rows=_menus(self.presenters), framed=False)
        if (table := await referee.live_in(channel_id)) is None:
            words = tr("There is no game in this channel. Pick one:")
            return Post(words, rows=_menus(self.presenters), framed=False)
        referee.presenters.installed(table.game)
        return rules_at(referee.with_game(table))

    @rules.autocomplete("game")
    async def _suggest(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self.bot.referee.presenters.suggest(typed)

    async def _picked(self, reply: Reply, _rest: str) -> None:
        await reply.private(self._card(self.bot.referee.presenters.find("".join(reply.values))))

    def _line(self, topic: str, *listed: str) -> str:
        return tr("**{topic}:** {commands}", topic=topic, commands=" ".join(map(self._tappable, listed)))

    def _tappable(self, command: str) -> str:
        """A plug-in may name its command with options, which a mention cannot hold."""
        name = command.removeprefix("/")
        known = any(each.qualified_name == name for each in self.bot.tree.walk_commands())
        return self.bot.mention(name) if known else f"`{command}`"

    def _card(self, presenter: Presenter[Any]) -> Post:
        how = tr("Play it with {command}.", command=self._tappable(presenter.command))
        return Post(f"{presenter.rules}\n\n{how}", titled(presenter.title, presenter.subtitle), framed=False)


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


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Help(bot))
