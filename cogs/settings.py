"""`/settings`: where games are played, their pace, who hosts, and where announcements go."""

from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard
from bot.permissions import require_manager
from bot.post import Post
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import Unknown
from bot.text import clipped, listed, plain
from storage import servers
from storage.servers import Server

_PACES = {"normal": "Normal pace: 10 minutes a turn", "relaxed": "Relaxed pace: 3 days a turn"}


class ServerSettings(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("settings", self._pick)

    @app_commands.command(description="Game channels, pace, host role and announcements (Manage Server)")
    @app_commands.describe(timezone="For the dates that people type, such as Europe/Berlin (UTC)")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def settings(self, interaction: discord.Interaction, timezone: str = "") -> None:
        require_manager(interaction)
        zones = _matching(timezone) if timezone else []
        if timezone and len(zones) != 1:
            raise Refusal(
                f"“{plain(clipped(timezone, 50))}” is not one time zone. Pick from the list as you type."
            )
        await self._change(Reply.to(interaction), **({"timezone": zones[0]} if zones else {}))

    @settings.autocomplete("timezone")
    async def _zones(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=zone, value=zone) for zone in _matching(typed)[:25]]

    async def _pick(self, reply: Reply, name: str) -> None:
        match name:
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
        await reply.panel(_panel(server))


def _panel(server: Server) -> Post:
    channels, role, news = server.game_channels, server.host_role_id, server.announce_channel_id
    lines = [
        f"**Games** start in {listed(f'<#{each}>' for each in channels) or 'any channel'}.",
        f"**Hosts** are those with Manage Server{f' or <@&{role}>' if role else ''}.",
        "-# Their tournaments of four or more have no daily limit on points.",
        f"**Podiums** are posted {f'in <#{news}>' if news else 'where the season or tournament began'}.",
        f"**Dates** are read in {plain(server.timezone)}; `/settings timezone` changes that.",
    ]
    paces = [
        discord.SelectOption(label=label, value=pace, default=pace == server.pace)
        for pace, label in _PACES.items()
    ]
    roles: ui.RoleSelect[Any] = ui.RoleSelect(
        custom_id="settings:host_role_id",
        placeholder="Host role",
        min_values=0,
        default_values=[discord.Object(role)] if role else [],
    )
    menus: list[ui.Item[Any]] = [
        _channels("game_channels", "Game channels", channels, 25),
        ui.Select(custom_id="settings:pace", options=paces),
        roles,
        _channels("announce_channel_id", "Channel for announcements", (news,) if news else (), 1),
    ]
    return Post("\n".join(lines), "### Settings", rows=[[menu] for menu in menus])


def _channels(name: str, placeholder: str, chosen: tuple[int, ...], most: int) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=f"settings:{name}",
        placeholder=placeholder,
        channel_types=[discord.ChannelType.text, discord.ChannelType.news],
        min_values=0,
        max_values=most,
        default_values=[discord.Object(each) for each in chosen],
    )


@cache
def _zones() -> list[str]:
    return sorted(available_timezones())


def _matching(typed: str) -> list[str]:
    wanted = "_".join(typed.casefold().split())
    exact = [zone for zone in _zones() if zone.casefold() == wanted]
    return exact or [zone for zone in _zones() if wanted in zone.casefold()]


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(ServerSettings(bot))
