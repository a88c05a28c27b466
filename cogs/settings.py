"""`/settings`: where games are played, their pace, who hosts, and where announcements go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.dates import zones
from bot.dates.names import weekday_name
from bot.discord.permissions import lacking, require_manager
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.router import Unknown
from bot.discord.widgets import MENU_SIZE
from bot.refusal import Refusal
from bot.text import clipped, plain
from games.i18n import TranslatedDict, all_of, mark, tr
from storage import servers
from storage.servers import Server

_PACES = TranslatedDict(
    {"normal": mark("Normal pace: 10 minutes a turn"), "relaxed": mark("Relaxed pace: 3 days a turn")}
)
_TO_POST = ("view_channel", "send_messages", "attach_files")


class ServerSettings(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("settings", self._pick)

    @slash_command(description="Game channels, pace, host role and announcements (Manage Server)")
    @app_commands.describe(timezone="For the dates that people type, such as Berlin, EST or UTC+3 (UTC)")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def settings(self, interaction: discord.Interaction, timezone: str = "") -> None:
        require_manager(interaction)
        reply = Reply.to(interaction)
        await (self._set_zone(reply, timezone) if timezone else self._change(reply))

    @settings.autocomplete("timezone")
    async def _zones(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(
                name=tr("{zone} ({time} on {weekday})", zone=zone, **_now_in(zone)), value=zone
            )
            for zone in zones.suggested(typed, discord.utils.utcnow())[:MENU_SIZE]
        ]

    async def _set_zone(self, reply: Reply, typed: str) -> None:
        exact = zones.named(typed, discord.utils.utcnow())
        if len(exact) == 1:
            await self._change(reply, timezone=exact[0])
            return
        choices = exact or zones.suggested(typed, discord.utils.utcnow())
        doubt = tr("“{typed}” is not one time zone that I know.", typed=plain(clipped(typed, 50)))
        if not 0 < len(choices) <= MENU_SIZE:
            advice = tr("Type a large city near you, or an offset such as `UTC+3`.")
            raise Refusal(f"{doubt} {advice}")
        options = [
            discord.SelectOption(label=zone, description=tr("Now {time} on {weekday}", **_now_in(zone)))
            for zone in choices
        ]
        menu: ui.Select[Any] = ui.Select(
            custom_id="settings:timezone", placeholder=tr("Time zone"), options=options
        )
        question = tr("Which do you mean?")
        await reply.private(Post(f"{doubt} {question}", rows=[[menu]]))

    async def _pick(self, reply: Reply, name: str) -> None:
        match name:
            case "show":
                await self._change(reply)
            case "timezone":
                require_manager(reply.interaction)
                await self._set_zone(reply, reply.values[0])
            case "pace":
                await self._change(reply, pace=reply.values[0])
            case "game_channels":
                await self._change(reply, game_channels=tuple(map(int, reply.values)))
            case "host_role_id" | "announce_channel_id":
                await self._change(reply, **{name: next(map(int, reply.values), None)})
            case _:
                raise Unknown

    async def _change(self, reply: Reply, **changes: Any) -> None:
        async with self.bot.database.transaction() as connection:
            server = replace(await servers.get(connection, require_manager(reply.interaction)), **changes)
            if changes:
                await servers.save(connection, server)
        await reply.panel(_panel(server, reply.interaction.guild))


def _panel(server: Server, guild: discord.Guild | None) -> Post:
    channels, role, news = server.game_channels, server.host_role_id, server.announce_channel_id
    paces = [
        discord.SelectOption(label=label, value=pace, default=pace == server.pace)
        for pace, label in _PACES.items()
    ]
    roles: ui.RoleSelect[Any] = ui.RoleSelect(
        custom_id="settings:host_role_id",
        placeholder=tr("Host role"),
        min_values=0,
        default_values=[discord.Object(role)] if role else [],
    )
    menus: list[ui.Item[Any]] = [
        _channels("game_channels", tr("Game channels"), channels, 25),
        ui.Select(custom_id="settings:pace", options=paces),
        roles,
        _channels("announce_channel_id", tr("Channel for announcements"), (news,) if news else (), 1),
    ]
    return Post("\n".join(_in_words(server, guild)), tr("### Settings"), rows=[[menu] for menu in menus])


def _in_words(server: Server, guild: discord.Guild | None) -> Iterator[str]:
    if channels := server.game_channels:
        yield tr("**Games** start in {channels}.", channels=all_of(f"<#{each}>" for each in channels))
        yield from _warnings(guild, channels)
    else:
        yield tr("**Games** start in any channel.")
    if role := server.host_role_id:
        yield tr("**Hosts** are those with Manage Server or {role}.", role=f"<@&{role}>")
    else:
        yield tr("**Hosts** are those with Manage Server.")
    yield tr("-# Their tournaments of four or more have no daily limit on points.")
    if news := server.announce_channel_id:
        yield tr("**Podiums** are posted in {channel}.", channel=f"<#{news}>")
        yield from _warnings(guild, [news])
    else:
        yield tr("**Podiums** are posted where the season or tournament began.")
    yield tr(
        "**Dates** are read in {zone}, where it is {time} on {weekday}.",
        zone=plain(server.timezone),
        **_now_in(server.timezone),
    )
    yield tr("-# `/settings timezone` changes that. A city follows summer time, and an offset does not.")


def _channels(name: str, placeholder: str, chosen: tuple[int, ...], most: int) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=f"settings:{name}",
        placeholder=placeholder,
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        min_values=0,
        max_values=most,
        default_values=[discord.Object(each) for each in chosen],
    )


def _now_in(zone: str) -> dict[str, str]:
    """A message's `time` and `weekday`, as text: Discord would show a timestamp in the reader's own zone."""
    moment = discord.utils.utcnow().astimezone(zones.zone_of(zone))
    return {"time": f"{moment:%H:%M}", "weekday": weekday_name(moment)}


def _warnings(guild: discord.Guild | None, channel_ids: Iterable[int]) -> list[str]:
    """A sentence for each set of these channels in which the bot lacks the same permissions."""
    if guild is None or guild.unavailable or guild.me is None:  # nothing is known of its channels
        return []
    gone, short_of = [], defaultdict(list)
    for channel_id in channel_ids:
        if (channel := guild.get_channel(channel_id)) is None:
            gone.append(f"<#{channel_id}>")
        elif absent := lacking(channel.permissions_for(guild.me), _TO_POST):
            short_of[absent].append(channel.mention)
    lines = [
        tr(
            "⚠️ I cannot post in {channels}: I need {permissions} there.",
            channels=all_of(where),
            permissions=absent,
        )
        for absent, where in short_of.items()
    ]
    if gone:
        lines.append(
            tr("⚠️ I cannot find {channels}. If it was deleted, pick another.", channels=all_of(gone))
        )
    return lines


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(ServerSettings(bot))
