"""`/settings`: where games are played, their pace, who hosts, and where announcements go."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands, ui
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.dates import zones
from bot.dates.names import weekday_name
from bot.discord.clock import now
from bot.discord.languages import spoken_in
from bot.discord.permissions import lacking, require_manager
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown
from bot.discord.widgets import MENU_SIZE
from bot.refusal import Refusal
from bot.text import clipped, plain
from cogs.daily.days import POST as DAILY_POST
from cogs.language import AUTOMATIC, language_menu, picked, reword_server, tag
from cogs.seasons import champion_role
from games.i18n import LANGUAGES, TranslatedDict, all_of, language_name, mark, tr
from storage import jobs, servers
from storage.servers import Server

_PACES = TranslatedDict(
    {"normal": mark("Normal pace: 10 minutes a turn"), "relaxed": mark("Relaxed pace: 3 days a turn")}
)
_LANGUAGES = [
    *(
        app_commands.Choice(name=f"{language_name(name)} · {tag(name)}", value=tag(name))
        for name in LANGUAGES
    ),
    app_commands.Choice(name="As the server is set in Discord", value=AUTOMATIC),  # untranslated
]
_TO_POST = ("view_channel", "send_messages", "attach_files")

Panel = Callable[[Server, discord.Guild | None], Post]


class ServerSettings(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("settings", self._pick)

    @slash_command(
        description="Game channels, pace, roles, announcements and the daily mission (Manage Server)"
    )
    @app_commands.describe(
        timezone="For the dates that people type, such as Berlin, EST or UTC+3 (UTC)",
        language="Of boards and announcements (a Community server's own, or else English)",
    )
    @app_commands.choices(language=_LANGUAGES)
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def settings(
        self, interaction: discord.Interaction, timezone: str = "", language: str = ""
    ) -> None:
        require_manager(interaction)
        reply = Reply.to(interaction)
        if language:
            await self._set_language(reply, language)
        await (self._set_zone(reply, timezone) if timezone else self._change(reply))

    @settings.autocomplete("timezone")
    async def _zones(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(
                name=tr("{zone} ({time} on {weekday})", zone=zone, **_now_in(zone)), value=zone
            )
            for zone in zones.suggested(typed, discord.utils.utcnow())[:MENU_SIZE]
        ]

    async def _set_language(self, reply: Reply, value: str) -> None:
        guild_id, chosen = require_manager(reply.interaction), picked(value)
        async with self.bot.database.transaction() as connection:
            await servers.save(connection, replace(await servers.get(connection, guild_id), language=chosen))
            await reword_server(connection, guild_id)
        self.bot.languages.note_server(guild_id, chosen)
        self.bot.timers.nudge()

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
            case "seasons":
                async with self.bot.database.reading() as connection:
                    server = await servers.get(connection, require_manager(reply.interaction))
                await reply.private(_seasons_panel(server, reply.interaction.guild))
            case "recaps":
                await self._change(reply, _seasons_panel, recaps=reply.values[0] == "on")
            case "daily_channel_id":
                await self._change(reply, _seasons_panel, DAILY_POST, **{name: _one(reply)})
            case "champion_role_id":
                _require_right_to_give(reply.interaction, _one(reply))
                await self._change(reply, _seasons_panel, champion_role.MOVE, **{name: _one(reply)})
            case "timezone":
                require_manager(reply.interaction)
                await self._set_zone(reply, reply.values[0])
            case "language":
                await self._set_language(reply, reply.values[0])
                await self._change(reply)
            case "pace":
                await self._change(reply, pace=reply.values[0])
            case "game_channels":
                await self._change(reply, game_channels=tuple(map(int, reply.values)))
            case "host_role_id" | "announce_channel_id":
                await self._change(reply, _panel, "", **{name: _one(reply)})
            case _:
                raise Unknown

    async def _change(self, reply: Reply, panel: Panel | None = None, then: str = "", **changes: Any) -> None:
        """`then` is a kind of job that acts on the change."""
        async with self.bot.database.transaction() as connection:
            server = replace(await servers.get(connection, require_manager(reply.interaction)), **changes)
            if changes:
                await servers.save(connection, server)
            if then:
                await jobs.put(connection, then, server.guild_id, now())
        await reply.panel((panel or _panel)(server, reply.interaction.guild))
        if then:
            self.bot.timers.nudge()


def _one(reply: Reply) -> int | None:
    return next(map(int, reply.values), None)


def _require_right_to_give(interaction: discord.Interaction, role_id: int | None) -> None:
    """A manager can win any season by adjusting it, so they must be allowed to give the role themselves."""
    guild, user = interaction.guild, interaction.user
    if role_id is None:
        return
    if guild is None or not isinstance(user, discord.Member) or not (role := guild.get_role(role_id)):
        raise Unknown
    advice = tr("Make a role for the champion in the server's settings, and pick that.")
    if role.is_default() or role.managed:
        raise Refusal(
            tr("Discord lets nobody give {role} to a member.", role=plain(role.name)) + f" {advice}"
        )
    if champion_role.is_powerful(role):
        raise Refusal(tr("{role} has a moderator's powers.", role=plain(role.name)) + f" {advice}")
    if user.id != guild.owner_id and not (interaction.permissions.manage_roles and role < user.top_role):
        raise Refusal(tr("You need **Manage Roles**, and a role of your own above that one."))


def _panel(server: Server, guild: discord.Guild | None) -> Post:
    channels, role, news = server.game_channels, server.host_role_id, server.announce_channel_id
    paces = [
        discord.SelectOption(label=label, value=pace, default=pace == server.pace)
        for pace, label in _PACES.items()
    ]
    more = button(tr("Seasons and the daily mission…"), "settings:seasons")
    menus: list[ui.Item[Any]] = [
        _channels("game_channels", tr("Game channels"), channels, 25),
        ui.Select(custom_id="settings:pace", options=paces),
        _role("host_role_id", tr("Host role"), role),
        _channels("announce_channel_id", tr("Channel for announcements"), (news,) if news else (), 1),
        language_menu("settings:language", server.language, tr("Language: as set in Discord")),
    ]
    return Post(
        "\n".join(_in_words(server, guild)), tr("### Settings"), rows=[*([menu] for menu in menus), [more]]
    )


def _seasons_panel(server: Server, guild: discord.Guild | None) -> Post:
    daily, role, lines = server.daily_channel_id, server.champion_role_id, []
    if daily:
        lines.append(
            tr("**The daily mission** and yesterday's best are posted in {channel}.", channel=f"<#{daily}>")
        )
        lines += _warnings(guild, [daily])
    else:
        lines.append(tr("**The daily mission** is not posted. People find it with `/daily`."))
    if role:
        lines.append(tr("**Each season's champion** gets {role}.", role=f"<@&{role}>"))
        lines += filter(None, [champion_role.trouble(guild, role)])
    else:
        lines.append(tr("**Each season's champion** gets a title, and no role."))
    if server.recaps:
        lines.append(tr("**A recap** is posted on Mondays, and a notice 3 days before a season ends."))
    else:
        lines.append(tr("**No recap** is posted, and no notice before a season ends."))
    recaps = [
        discord.SelectOption(label=tr("Post weekly recaps"), value="on", default=server.recaps),
        discord.SelectOption(label=tr("No recaps"), value="off", default=not server.recaps),
    ]
    rows: list[list[ui.Item[Any]]] = [
        [_channels("daily_channel_id", tr("Daily mission's channel"), (daily,) if daily else (), 1)],
        [_role("champion_role_id", tr("Champion's role"), role)],
        [ui.Select(custom_id="settings:recaps", options=recaps)],
    ]
    return Post("\n".join(lines), tr("### Seasons and the daily mission"), rows=rows)


def _role(name: str, placeholder: str, chosen: int | None) -> ui.RoleSelect[Any]:
    default = [discord.Object(chosen)] if chosen else []
    return ui.RoleSelect(
        custom_id=f"settings:{name}", placeholder=placeholder, min_values=0, default_values=default
    )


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
    yield tr("-# Their nights, and their tournaments of four or more, decide the season.")
    if news := server.announce_channel_id:
        yield tr("**Podiums** are posted in {channel}.", channel=f"<#{news}>")
        yield from _warnings(guild, [news])
    else:
        yield tr("**Podiums** are posted where the season or tournament began.")
    yield tr(
        "**Boards and announcements:** {language}", language=language_name(spoken_in(guild, server.language))
    )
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
