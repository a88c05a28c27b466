"""`/preset`: house rules that last. Each is saved from a lobby, a game or a tournament."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands, ui
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord import arguments
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown, number
from bot.refusal import Refusal
from bot.tables.presets import MATCH, known_to
from bot.text import clipped, plain, tidy
from cogs.tournaments.roles import require_server_host
from games.i18n import tr, trn
from storage import Connection, presets, tables, tournaments
from storage.presets import Preset

MOST_PRESETS, LONGEST_NAME = 25, 32
TABLE, TOURNAMENT = "table", "tournament"  # what one is saved from
NO_PRESETS = "none"  # typed for a night, to take its presets away


@app_commands.allowed_contexts(guilds=True, dms=False)
class Presets(commands.GroupCog, group_name="preset", group_description="This server's saved house rules"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot, self._presets = bot, bot.lobbies.presets
        bot.router.add("preset-replace", self._replace)
        bot.router.add("preset-delete", self._delete)
        bot.router.add("preset-play", self._picked)

    @slash_command(description="Save the options of this channel's lobby, game or tournament (hosts)")
    @app_commands.describe(name="What to call them")
    async def save(self, interaction: discord.Interaction, name: Range[str, 1, LONGEST_NAME]) -> None:
        name = tidy(name)
        if not name or "," in name or name.casefold() == NO_PRESETS:
            raise Refusal(tr("A preset needs a name other than “none”, with no comma in it."))
        async with self.bot.database.transaction() as connection:
            await require_server_host(connection, interaction)
            source = await _source(connection, interaction.channel_id or 0)
            post = await self._saved(connection, interaction, source, name, replacing=False)
        await Reply.to(interaction).private(post)

    @slash_command(name="list", description="This server's presets, with a menu to play one")
    async def list_all(self, interaction: discord.Interaction) -> None:
        saved, presenters = await self._presets.of_server(interaction.guild_id), self.bot.referee.presenters
        lines = [self._line(each) for each in saved] or [tr("This server has no preset yet.")]
        lines.append(
            tr("To save one, a host starts a game with the options that they like, and uses `/preset save`.")
        )
        options = [
            discord.SelectOption(
                label=each.name, value=str(each.id), description=clipped(presenters[each.game].title, 100)
            )
            for each in saved
        ]
        menu: ui.Select[Any] = ui.Select(
            custom_id="preset-play", placeholder=tr("Play one…"), options=options
        )
        await Reply.to(interaction).private(
            Post("\n".join(lines), tr("### Presets"), rows=[[menu]] if saved else [])
        )

    @slash_command(description="Open a game with a preset's options")
    @app_commands.describe(name="Which preset")
    async def play(self, interaction: discord.Interaction, name: arguments.Preset) -> None:
        await self._open(interaction, await self._presets.find(interaction.guild_id, name))

    @slash_command(description="Delete a preset (hosts)")
    @app_commands.describe(name="Which preset")
    async def delete(self, interaction: discord.Interaction, name: arguments.Preset) -> None:
        async with self.bot.database.transaction() as connection:
            await require_server_host(connection, interaction)
        preset = await self._presets.find(interaction.guild_id, name)
        words = tr("Delete this preset? Games, tournaments and nights that have it keep its options.")
        answers = [
            button(tr("Delete it"), f"preset-delete:{preset.id}", "danger"),
            button(tr("Keep it"), "keep"),
        ]
        await Reply.to(interaction).private(Post(f"{words}\n{self._line(preset)}", rows=[answers]))

    @play.autocomplete("name")
    @delete.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._presets.suggest(interaction, typed)

    async def _open(self, interaction: discord.Interaction, preset: Preset) -> None:
        self.bot.referee.presenters.installed(preset.game)
        await self.bot.lobbies.open(interaction, preset.game, preset.options)

    async def _picked(self, reply: Reply, _rest: str) -> None:
        saved = await self._presets.of_server(reply.interaction.guild_id)
        if (preset := next((each for each in saved if str(each.id) in reply.values), None)) is None:
            raise Refusal(tr("That preset has been deleted or replaced. `/preset list` has the rest."))
        await self._open(reply.interaction, preset)

    async def _replace(self, reply: Reply, address: str) -> None:
        source, _, name = address.partition("|")
        async with self.bot.database.transaction() as connection:
            await require_server_host(connection, reply.interaction)
            post = await self._saved(connection, reply.interaction, source, name, replacing=True)
        await reply.update(post)

    async def _delete(self, reply: Reply, preset_id: str) -> None:
        async with self.bot.database.transaction() as connection:
            server = await require_server_host(connection, reply.interaction)
            there = await presets.remove(connection, server.guild_id, number(preset_id))
        await reply.update(
            Post(tr("The preset is deleted.") if there else tr("That preset is gone already."))
        )

    async def _saved(
        self,
        connection: Connection,
        interaction: discord.Interaction,
        source: str,
        name: str,
        *,
        replacing: bool,
    ) -> Post:
        """Or else the question whether to replace one of that name."""
        guild_id, (game, options) = (
            interaction.guild_id or 0,
            await self._options(connection, interaction, source),
        )
        if not options:
            raise Refusal(
                tr(
                    "{game} has only its usual options here, so there is nothing to save.",
                    game=self.bot.referee.presenters[game].title,
                )
            )
        preset, saved = Preset(name, game, options), await presets.of_server(connection, guild_id)
        old = next((each for each in saved if each.name.casefold() == name.casefold()), None)
        if old and not replacing:
            yes = button(tr("Replace it"), f"preset-replace:{source}|{name}", "danger")
            lines = [
                tr("This server has that preset already:"),
                self._line(old),
                tr("Replace it with this?"),
                self._line(preset),
            ]
            return Post("\n".join(lines), rows=[[yes, button(tr("Keep it"), "keep")]])
        if old:
            await presets.remove(connection, guild_id, old.id)
        elif len(saved) >= MOST_PRESETS:
            raise Refusal(
                trn(
                    "A server keeps {n} preset. Delete it first.",
                    "A server keeps {n} presets. Delete one first.",
                    MOST_PRESETS,
                )
            )
        await presets.add(connection, guild_id, preset)
        use = tr(
            "It is saved. `/preset play` opens it, and start commands, tournaments and nights take it too."
        )
        return Post(f"{self._line(preset)}\n{use}")

    async def _options(
        self, connection: Connection, interaction: discord.Interaction, source: str
    ) -> tuple[str, dict[str, Any]]:
        kind, _, key = source.partition(":")
        cup = await tournaments.get(connection, number(key)) if kind == TOURNAMENT else None
        table = await tables.get(connection, number(key)) if kind == TABLE else None
        if cup and cup.guild_id == interaction.guild_id:
            return MATCH, {name: value for name, value in known_to(MATCH, cup.options).items() if value != []}
        if table and table.guild_id == interaction.guild_id:
            return table.game, dict(
                self.bot.referee.presenters.installed(table.game).worth_keeping(table.options)
            )
        raise Unknown

    def _line(self, preset: Preset) -> str:
        title = self.bot.referee.presenters[preset.game].title
        return f"**{plain(preset.name)}** ({title})\n-# {plain(clipped(_as_typed(preset.options), 50))}"


async def _source(connection: Connection, channel_id: int) -> str:
    """What is on in the channel, or else its last game. One that an event opened does not count."""
    if (table := await tables.live_in(connection, channel_id)) and not table.origin:
        return f"{TABLE}:{table.id}"
    if tournament_id := await tournaments.live_in(connection, channel_id):
        return f"{TOURNAMENT}:{tournament_id}"
    if (table := await tables.last_played_in(connection, channel_id)) and not table.origin:
        return f"{TABLE}:{table.id}"
    raise Refusal(
        tr(
            "First start a game or a tournament here with the options that you like, such as "
            "`/hougan start difficulty: hard`. Then save them."
        )
    )


def _as_typed(options: Mapping[str, Any]) -> str:
    """As a start command would take them. Those that a lobby's menu left off are passed over."""
    said = []
    for name, value in options.items():
        if isinstance(value, list | tuple):
            said += [f"{name} {' '.join(map(str, value))}"] if value else []
        elif value is not False:
            said.append(name if value is True else f"{name} {value}")
    return " · ".join(said).replace("_", " ")


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Presets(bot))
