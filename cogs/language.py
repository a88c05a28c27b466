"""`/language`, the menus that choose one, and rewording what is on show when it changes."""

from typing import Any

import discord
from discord import ui
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.clock import now
from bot.discord.languages import language_of
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.router import Unknown
from bot.jobs.timers import NotYet
from cogs.nights import store
from cogs.tournaments.director import SHOW
from games.i18n import ENGLISH, LANGUAGES, language, language_name, tr
from storage import Connection, finding, jobs, nights, tournaments
from storage.jobs import About, Job

AUTOMATIC = "auto"
REWORD = "reword"  # the job that draws a table's board in its new language


class Language(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("language", self._choose)
        bot.timers.handle(REWORD, self._reword, About.TABLE)

    @slash_command(
        name="language", description="The language of my private answers to you, and of your DM games"
    )
    async def show(self, interaction: discord.Interaction) -> None:
        await Reply.to(interaction).private(await self._panel(interaction))

    @commands.Cog.listener()
    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if len({(each.preferred_locale, "COMMUNITY" in each.features) for each in (before, after)}) > 1:
            async with self.bot.database.transaction() as connection:
                await reword_server(connection, after.id)
            self.bot.timers.nudge()

    async def _choose(self, reply: Reply, _rest: str) -> None:
        await self.bot.languages.choose(reply.interaction, picked("".join(reply.values)))
        async with self.bot.database.transaction() as connection:
            for table in await finding.of_person(connection, reply.user_id, None):
                if table.guild_id is None:
                    await jobs.put(connection, REWORD, table.id, now())
        self.bot.timers.nudge()
        await reply.panel(await self._panel(reply.interaction))

    async def _panel(self, interaction: discord.Interaction) -> Post:
        languages, guild_id = self.bot.languages, interaction.guild_id
        lines = [tr("**Private answers and DM games:** {language}", language=language_name(language.get()))]
        if guild_id is not None:
            ours = language_name(languages.of_server(guild_id))
            lines.append(tr("**Boards and announcements:** {language}", language=ours))
            lines.append(
                tr("-# Everybody here shares those. `/settings language` changes them (Manage Server).")
            )
        if language.get() != ENGLISH:
            lines.append(tr("-# A language model made this translation, so it may have mistakes."))
        chosen = (await languages.speech(interaction.user.id)).chosen
        rows = [[language_menu("language", chosen, tr("As my Discord is set"))]]
        return Post("\n".join(lines), tr("### 🌐 Language"), rows=rows)

    async def _reword(self, job: Job) -> None:
        if until := await self.bot.boards.redraw(job.subject, even_if_current=True):
            raise NotYet(until)


def tag(name: str) -> str:
    """A language as Discord and people write it: `pt-BR`."""
    return name.replace("_", "-")


def picked(value: str) -> str | None:
    """The language that a menu's or an option's value stands for. None leaves it to Discord."""
    if (name := language_of(value)) is None and value != AUTOMATIC:
        raise Unknown
    return name


def language_menu(custom_id: str, chosen: str | None, automatic: str) -> ui.Select[Any]:
    """Each language is named in itself, for whoever cannot read the present one."""
    labels: dict[str | None, str] = {None: automatic} | {name: language_name(name) for name in LANGUAGES}
    options = [
        discord.SelectOption(label=label, value=tag(name or AUTOMATIC), default=name == chosen, emoji="🌐")
        for name, label in labels.items()
    ]
    return ui.Select(custom_id=custom_id, options=options)


async def reword_server(connection: Connection, guild_id: int) -> None:
    """Plan to draw its boards, nights and tournaments again. Older messages keep their words."""
    for kind, subjects in (
        (REWORD, await finding.on_show_in(connection, guild_id)),
        (store.SHOW, await nights.live_in_server(connection, guild_id)),
        (SHOW, await tournaments.live_in_server(connection, guild_id)),
    ):
        for subject in subjects:
            await jobs.put(connection, kind, subject, now())


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Language(bot))
