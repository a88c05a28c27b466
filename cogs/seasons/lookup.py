"""Finding one of a server's seasons by its name or number."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot import Graveyard
from bot.refusal import Refusal
from bot.text import clipped, plain
from cogs.seasons.wording import escaped
from games.facts import worded
from games.i18n import any_of, tr
from storage import Connection, seasons
from storage.seasons import Season


async def find_season(bot: Graveyard, interaction: discord.Interaction, typed: str) -> Season:
    """The latest of those that fit; with nothing typed, the latest of all."""
    if found := matching(await _known(bot, interaction), typed):
        return found[0]
    raise _not_found(typed)


async def one_season(connection: Connection, guild_id: int, typed: str) -> Season:
    """As `find_season`, for a command that changes it: what was typed must fit only one."""
    found = matching(await seasons.of_server(connection, guild_id), typed)
    if not found:
        raise _not_found(typed)
    if typed.strip() and len(found) > 1:
        some = any_of(f"`#{each.number}` **{escaped(each.name)}**" for each in found[:5])
        raise Refusal(tr("More than one season fits that. Give its number, such as {seasons}.", seasons=some))
    return found[0]


async def suggest_seasons(
    bot: Graveyard, interaction: discord.Interaction, typed: str
) -> list[app_commands.Choice[str]]:
    found = matching(await _known(bot, interaction), typed)
    return [app_commands.Choice(name=_label(season), value=f"#{season.number}") for season in found[:25]]


def matching(known: Sequence[Season], typed: str) -> list[Season]:
    """By `#number` first, since that is what a suggestion sends; then by the whole name, then by a part."""
    wanted = " ".join(typed.casefold().split())
    numbered = [each for each in known if wanted in (f"#{each.number}", _label(each).casefold())]
    exact = [each for each in known if wanted in (worded(each.name).casefold(), str(each.number))]
    return numbered or exact or [each for each in known if wanted in worded(each.name).casefold()]


def _label(season: Season) -> str:
    return f"#{season.number} {worded(season.name)}"


async def _known(bot: Graveyard, interaction: discord.Interaction) -> list[Season]:
    async with bot.database.reading() as connection:
        return await seasons.of_server(connection, interaction.guild_id or 0)


def _not_found(typed: str) -> Refusal:
    if typed.strip():
        return Refusal(
            tr(
                "This server has no season called “{typed}”. `/season list` has them.",
                typed=plain(clipped(typed, 50)),
            )
        )
    return Refusal(tr("There is no season here yet. The first begins by itself when a game is scored."))
