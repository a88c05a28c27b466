"""The permissions that the bot needs, and who counts as a moderator."""

from collections.abc import Awaitable, Collection

import discord

from bot.refusal import Refusal
from bot.text import listed
from games.i18n import any_of, mark, tr

_NAMES = {
    "view_channel": mark("View Channel"),
    "send_messages": mark("Send Messages"),
    "attach_files": mark("Attach Files"),
    "create_public_threads": mark("Create Public Threads"),
    "send_messages_in_threads": mark("Send Messages in Threads"),
}
NEEDED = discord.Permissions(**dict.fromkeys(_NAMES, True))
_IN_VOICE = {"connect": mark("Connect")}  # most servers give it to everybody, so the invite link does not ask
_OPTIONAL = {"create_events": mark("Create Events")}  # the invite link asks, and the bot does without
# Used where a server allows them, and not asked for.
_UNASKED = {"manage_roles": mark("Manage Roles"), "create_private_threads": mark("Create Private Threads")}
INVITED = NEEDED | discord.Permissions(**dict.fromkeys(_OPTIONAL, True))
FOR_THREADS = ("view_channel", "attach_files", "create_public_threads", "send_messages_in_threads")


def lacking(allowed: discord.Permissions, wanted: Collection[str] = tuple(_NAMES)) -> str:
    """Those of the permissions that are not allowed, in words; "" if all are."""
    return listed(
        f"**{tr((_NAMES | _IN_VOICE | _OPTIONAL | _UNASKED)[name])}**"
        for name in wanted
        if not (allowed.administrator or getattr(allowed, name))
    )


def missing(interaction: discord.Interaction, *wanted: str) -> str:
    """What the bot lacks here. In a DM it lacks nothing."""
    return lacking(interaction.app_permissions, wanted) if interaction.guild_id else ""


def require_board(interaction: discord.Interaction) -> None:
    """Timers and the computer edit the board with no press to answer, which takes these permissions."""
    sending = (
        "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    )
    if absent := missing(interaction, "view_channel", sending, "attach_files"):
        raise Refusal(
            tr(
                "I need {permissions} in this channel. Ask a moderator; any game here is kept meanwhile.",
                permissions=absent,
            )
        )


async def require_access(interaction: discord.Interaction) -> None:
    """As `require_board`, before anything starts. An interaction's permissions do not tell all."""
    bot, guild, channel = interaction.client.user, interaction.guild, interaction.channel
    if bot is None or guild is None:
        return
    if interaction.client.get_guild(guild.id) is None and await _denied(guild.fetch_member(bot.id)):
        raise Refusal(
            tr(
                "My commands were added to this server without the bot itself, so I could not update a "
                "board. Ask a moderator to [add me with this link](<{link}>).",
                link=invite_link(interaction.application_id),
            )
        )
    require_board(interaction)
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and missing(interaction, "connect"):
        raise Refusal(
            tr("To update a board in a voice channel's chat, I need **Connect** there. Ask a moderator.")
        )
    if (
        isinstance(channel, discord.Thread)
        and channel.is_private()
        and not interaction.app_permissions.manage_threads
        and await _denied(channel.fetch_member(bot.id))
    ):
        raise Refusal(
            tr(
                "I am not in this private thread, so I could not update a board. Mention {bot} in a "
                "message here, which adds me, and then try again.",
                bot=bot.mention,
            )
        )


async def _denied(request: Awaitable[object]) -> bool:
    """If Discord is failing, the game gets the benefit of the doubt."""
    try:
        await request
    except discord.HTTPException as error:
        return isinstance(error, discord.Forbidden | discord.NotFound)
    return False


def require_game_channel(interaction: discord.Interaction, allowed: Collection[int]) -> None:
    """With none named, every channel is one. A thread goes by the channel that it is in."""
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    if allowed and here.isdisjoint(allowed):
        raise Refusal(
            tr(
                "In this server, games are played in {channels}.",
                channels=any_of(f"<#{each}>" for each in allowed),
            )
        )


def require_manager(interaction: discord.Interaction) -> int:
    """Returns the server's id."""
    if interaction.guild_id is None or not interaction.permissions.manage_guild:
        raise Refusal(tr("That takes the **Manage Server** permission."))
    return interaction.guild_id


def moderates(interaction: discord.Interaction) -> bool:
    allowed = interaction.permissions
    return interaction.guild_id is not None and (allowed.manage_messages or allowed.manage_guild)


def cannot_announce(channel_id: int) -> str:
    return tr(
        "I could not post the podium in {channel}. Give me View Channel, Send Messages and "
        "Attach Files there, or pick another channel in `/settings`.",
        channel=f"<#{channel_id}>",
    )


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED)
