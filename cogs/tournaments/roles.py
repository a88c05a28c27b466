"""Who may run a tournament, and who is in it."""

import discord

from bot.refusal import Refusal
from cogs.tournaments.director import Edit
from games.i18n import tr
from storage import Connection, servers
from storage.privacy import NOBODY
from storage.servers import Server
from storage.tournaments import Tournament


def is_host(interaction: discord.Interaction, server: Server) -> bool:
    user, role = interaction.user, server.host_role_id
    has_role = isinstance(user, discord.Member) and role is not None and user.get_role(role) is not None
    return has_role or interaction.permissions.manage_guild


async def require_server_host(connection: Connection, interaction: discord.Interaction) -> Server:
    server = await servers.get(connection, interaction.guild_id or 0)
    if not is_host(interaction, server):
        raise Refusal(
            tr("Only a host can do that: somebody with Manage Server, or the host role in `/settings`.")
        )
    return server


def may_see(interaction: discord.Interaction, channel_id: int) -> bool:
    """Whether the person can read that channel of their server. One that is gone hides nothing."""
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    if channel is None or not isinstance(interaction.user, discord.Member):
        return True
    return channel.permissions_for(interaction.user).view_channel


async def require_host(interaction: discord.Interaction, edit: Edit) -> None:
    """A host may run any tournament in the server, and anybody their own."""
    creator, server = edit.tournament.host_id, await servers.get(edit.connection, edit.tournament.guild_id)
    if interaction.user.id == creator or is_host(interaction, server):
        return
    if creator == NOBODY:
        raise Refusal(tr("Only a host of this server can do that."))
    raise Refusal(tr("Only {creator}, or a host of this server, can do that.", creator=f"<@{creator}>"))


def require_entrant(user_id: int, tournament: Tournament) -> int:
    """The person's number, if they are still in."""
    entrant = tournament.entrant_of(user_id)
    if not tournament.live:
        raise Refusal(tr("This tournament is over."))
    if entrant is None:
        raise Refusal(tr("You are not in this tournament."))
    if tournament.entrants[entrant].out:
        raise Refusal(tr("You are out of this tournament."))
    return entrant
