"""Finding a server's saved presets by what a person typed, and fitting one to a game."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.refusal import Refusal
from bot.tables.presenters import Presenters
from bot.text import clipped, plain
from games import GAMES
from games.i18n import any_of, tr
from games.madness.minigames import MINIGAMES
from storage import Database, presets
from storage.presets import Preset

MATCH = "madness"
MOST_NAMED = 8


class Presets:
    def __init__(self, database: Database, presenters: Presenters) -> None:
        self._database, self._presenters = database, presenters

    async def of_server(self, guild_id: int | None) -> list[Preset]:
        async with self._database.reading() as connection:
            return await presets.of_server(connection, guild_id or 0)

    async def find(self, guild_id: int | None, typed: str) -> Preset:
        """Raises a Refusal that names those that there are."""
        if guild_id is None:
            raise Refusal(tr("Presets belong to a server, so there are none in a DM."))
        saved = await self.of_server(guild_id)
        if found := self.among(saved, typed):
            return found
        missing = tr("This server has no preset called “{typed}”.", typed=plain(clipped(typed, 50)))
        if not saved:
            raise Refusal(f"{missing} " + tr("A host saves one with `/preset save`."))
        names = any_of(f"**{plain(each.name)}**" for each in saved[:MOST_NAMED])
        raise Refusal(f"{missing} " + tr("Try {presets}, or see `/preset list`.", presets=names))

    def among(self, saved: Sequence[Preset], typed: str) -> Preset | None:
        """By its name or its label, since a phone may send either."""
        named = {_folded(self._label(each)): each for each in saved} | {_folded(p.name): p for p in saved}
        return named.get(_folded(typed))

    async def suggest(
        self, interaction: discord.Interaction, typed: str, games: Collection[str] | None = None
    ) -> list[app_commands.Choice[str]]:
        """Those for any of the games; or, given None, all."""
        saved = [p for p in await self.of_server(interaction.guild_id) if games is None or p.game in games]
        choices = [app_commands.Choice(name=self._label(each), value=each.name) for each in saved]
        return [choice for choice in choices if _folded(typed) in _folded(choice.name)][:25]

    def options_for(self, preset: Preset, game: str) -> dict[str, Any]:
        """A match's preset also serves its minigames, and a minigame's makes a match of that alone."""
        if preset.game == game:
            return dict(preset.options)
        if preset.game == MATCH and game in MINIGAMES:
            return known_to(game, preset.options)
        if game == MATCH and preset.game in MINIGAMES and known_to(game, preset.options) == preset.options:
            return {**preset.options, "games": [preset.game]}
        raise Refusal(
            tr(
                "**{preset}** is a preset for {game}, not for {other}.",
                preset=plain(preset.name),
                game=self._presenters[preset.game].title,
                other=self._presenters[game].title,
            )
        )

    def _label(self, preset: Preset) -> str:
        return clipped(f"{preset.name} ({self._presenters[preset.game].title})", 100)


def known_to(game: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the options that a game has."""
    return {name: value for name, value in options.items() if name in GAMES[game].options_type.model_fields}


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
