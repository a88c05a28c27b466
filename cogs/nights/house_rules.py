"""A night's presets: reading them as a host types them, and the options that they give each part."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from bot.refusal import Refusal
from bot.tables.presets import MATCH, Presets, known_to
from bot.text import plain
from cogs.party.presenter import PRESENTERS as PARTY_GAMES
from cogs.presets import NO_PRESETS
from games import GAMES
from games.i18n import all_of, tr
from games.madness.minigames import MINIGAMES
from storage.nights import Night
from storage.presets import Preset

MISSION = "hougan"


async def read(presets: Presets, guild_id: int | None, typed: str) -> tuple[Preset, ...] | None:
    """Names with commas between, or "none". With nothing typed, None."""
    if typed.strip().casefold() in ("", NO_PRESETS):
        return () if typed.strip() else None
    found: dict[str, Preset] = {}
    whole = presets.among(await presets.of_server(guild_id), typed)  # a label may have commas of its own
    for preset in (
        [whole]
        if whole
        else [await presets.find(guild_id, name) for name in typed.split(",") if name.strip()]
    ):
        if preset.game not in _played():
            raise Refusal(
                tr(
                    "**{preset}** is for none of a night's games: minigames, party games and the Hougan.",
                    preset=plain(preset.name),
                )
            )
        if (other := found.setdefault(preset.game, preset)) != preset:
            both = all_of(f"**{plain(each.name)}**" for each in (other, preset))
            raise Refusal(tr("{presets} are for the same game. Choose one.", presets=both))
        GAMES[preset.game].options(preset.options)
    return tuple(found.values())


async def suggest(
    presets: Presets, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    """Each goes on from the names before the last comma."""
    earlier, comma, last = typed.rpartition(",")
    begun = f"{earlier}, " if comma else ""
    choices = await presets.suggest(interaction, last, _played())
    longer = [app_commands.Choice(name=begun + each.value, value=begun + each.value) for each in choices]
    return [each for each in longer if len(each.name) <= 100] if comma else choices


def of_game(night: Night, game: str) -> dict[str, Any]:
    return next((dict(preset.options) for preset in night.presets if preset.game == game), {})


def of_duels(night: Night, usual: Sequence[str]) -> dict[str, Any]:
    """A match's options. A minigame that has a preset joins the match preset's games, or the `usual`."""
    options = of_game(night, MATCH)
    own = [preset for preset in night.presets if preset.game in MINIGAMES]
    for preset in own:
        options |= known_to(MATCH, preset.options)
    games = [*(options.get("games") or (usual if own else ())), *(preset.game for preset in own)]
    return options | {"games": [name for name in dict.fromkeys(games) if name in MINIGAMES]}


def in_words(night: Night) -> str:
    names = all_of(plain(preset.name) for preset in night.presets)
    return tr("House rules: {presets}.", presets=names)


def _played() -> list[str]:
    return [MATCH, MISSION, *MINIGAMES, *PARTY_GAMES]
