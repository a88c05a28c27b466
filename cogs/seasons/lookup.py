"""Finding one of a server's seasons by its name or number."""

import discord
from discord import app_commands

from bot import Graveyard
from bot.refusal import Refusal
from bot.text import clipped, plain
from storage import seasons
from storage.seasons import Season


async def find_season(bot: Graveyard, interaction: discord.Interaction, typed: str) -> Season:
    """With nothing typed, the latest."""
    if found := await _matching(bot, interaction, typed):
        return found[0]
    if typed.strip():
        raise Refusal(
            f"This server has no season called “{plain(clipped(typed, 50))}”. `/season list` has them."
        )
    raise Refusal("There is no season here yet. The first begins by itself when a game is scored.")


async def suggest_seasons(
    bot: Graveyard, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    found = await _matching(bot, interaction, typed)
    return [app_commands.Choice(name=season.name, value=f"#{season.number}") for season in found[:25]]


async def _matching(bot: Graveyard, interaction: discord.Interaction, typed: str) -> list[Season]:
    wanted = " ".join(typed.casefold().split())
    async with bot.database.reading() as connection:
        known = await seasons.of_server(connection, interaction.guild_id or 0)
    exact = [each for each in known if wanted in (each.name.casefold(), f"#{each.number}", str(each.number))]
    return exact or [season for season in known if wanted in season.name.casefold()]
