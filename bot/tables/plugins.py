"""What the bot takes from plug-ins beyond their rules: presenters, painters and commands.

Each is tried before it is offered. A broken plug-in is named in the log, and the rest carry on.
"""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from discord.ext import commands

from bot.presenter import Presenter
from bot.tables.referee import Referee
from games import GAMES, AnyGame
from games.registry import FAULTS
from rendering import painters, render

LONGEST_TITLE = 80


def presenters() -> list[Presenter[Any]]:
    """Those of every plug-in that can show its games. Any other is withdrawn."""
    found = []
    for package, games in GAMES.packages.items():
        try:
            found += _tried(package, games)
        except FAULTS as error:
            GAMES.report(package, error, "games")
            GAMES.withdraw(package)
    return found


def present(referee: Referee) -> None:
    """Offer the plug-ins' games. In play, a painter that fails costs only its picture."""
    for presenter in presenters():
        painters.forgive(presenter.name)
        referee.present(presenter)


async def load_commands(bot: commands.AutoShardedBot) -> None:
    """A plug-in's module `commands`, if it has one, is a discord.py extension."""
    for package in GAMES.packages:
        name = f"{package}.commands"
        if name not in bot.extensions and find_spec(name):
            try:
                await bot.load_extension(name)
            except FAULTS as error:
                GAMES.report(package, error.__cause__ or error, "commands")


async def unload_commands(bot: commands.AutoShardedBot, refusal: Exception) -> bool:
    """Discord refuses all commands if one is wrong, so try without a plug-in's. False if there are none."""
    loaded = [package for package in GAMES.packages if f"{package}.commands" in bot.extensions]
    blamed = [package for package in loaded if _named_in(str(refusal), bot, package)] or loaded
    for package in blamed:
        await bot.unload_extension(f"{package}.commands")
        GAMES.report(package, refusal, "commands")
    return bool(blamed)


def _named_in(refusal: str, bot: commands.AutoShardedBot, package: str) -> bool:
    theirs = [each for each in bot.tree.get_commands() if (each.module or "").startswith(f"{package}.")]
    return any(f"'{command.name}" in refusal for command in theirs)


def _tried(package: str, games: Mapping[str, AnyGame]) -> list[Presenter[Any]]:
    import_module(f"{package}.paint")
    found = list(import_module(f"{package}.presenter").PRESENTERS)
    if not all(isinstance(each, Presenter) for each in found):
        raise TypeError("PRESENTERS must hold instances of Presenter.")
    if sorted(each.name for each in found) != sorted(games):
        raise ValueError(f"PRESENTERS must hold one presenter for each of {sorted(games)}.")
    for presenter in found:
        texts = presenter.title, presenter.blurb, presenter.rules, presenter.command
        if not all(isinstance(text, str) and text for text in texts) or len(presenter.title) > LONGEST_TITLE:
            raise ValueError(
                f"{presenter.name} needs a title of up to {LONGEST_TITLE} characters, a blurb, rules and a "
                "command."
            )
        first = presenter.game.view(presenter.game.new(), None)
        presenter.board(first, "")
        render(first)
    return found
