"""`/season`: its commands, and the work that seasons do by themselves."""

from datetime import UTC, datetime
from functools import partial

import discord
from babel.dates import format_date
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.permissions import require_manager
from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.text import clipped
from cogs.seasons import calendar, corrections, endings, hall, marks, names
from cogs.seasons.champion_role import ChampionRole
from cogs.seasons.editing import Editor
from cogs.seasons.export import Exports
from cogs.seasons.leaderboard import Leaderboard
from cogs.seasons.leavers import Leavers
from cogs.seasons.lookup import find_season, matching, suggest_seasons
from cogs.seasons.podium import Podiums
from cogs.seasons.recaps import Recaps
from cogs.seasons.turnover import Turnover
from games.facts import worded
from games.i18n import language, tr
from storage import Connection, ledger, seasons
from storage.jobs import About, Job
from storage.ledger import Board, Score
from storage.results import Result
from storage.tables import Table

Reason = Range[str, 1, 200]


@app_commands.allowed_contexts(guilds=True, dms=False)
class Seasons(commands.GroupCog, group_name="season", group_description="Seasons of victim points"):
    def __init__(
        self, bot: Graveyard, refresher: names.Refresher | None = None, leavers: Leavers | None = None
    ) -> None:
        self.bot = bot
        self._refresher = refresher or names.Refresher(bot.database)
        self._turnover, self._editor, self._exports = Turnover(bot), Editor(bot), Exports(bot.database)
        leavers = leavers or Leavers(bot, self._refresher)
        self._recaps, self._podiums, self._role = (
            Recaps(bot, leavers),
            Podiums(bot, leavers),
            ChampionRole(bot),
        )
        bot.router.add("hall-open", partial(hall.open_page, bot))
        bot.router.add("hall", partial(hall.turn_page, bot))
        bot.referee.endings.append(self._score)
        bot.forgetting.append(partial(marks.leave, bot))
        bot.timers.handle(calendar.SEASON_ENDS, self._roll_over, About.SEASON)
        bot.timers.handle(marks.MARK, marks.lapse)

    async def cog_unload(self) -> None:
        await self._exports.stop()

    @slash_command(description="Start a season, ending the present one (Manage Server)")
    @app_commands.describe(
        name="What to call it",
        end="Its last day, such as 31 March, 2027-03-31 or in 6 weeks",
        monthly="Begin a new season on the first of each month",
    )
    async def start(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, 40] = "",
        end: str = "",
        monthly: bool = False,
    ) -> None:
        await self._turnover.start(Reply.to(interaction), " ".join(name.split()), end, monthly=monthly)

    @slash_command(description="Change a season's name or end, without ending it (Manage Server)")
    @app_commands.describe(
        name="What to call it",
        end="Its last day, such as 31 March or in 6 weeks; none takes the date away",
        monthly="End it with this month, and begin a new season on the first of each",
        season="Which season (the latest); a past one can only be renamed",
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        name: Range[str, 1, 40] = "",
        end: str = "",
        monthly: bool | None = None,
        season: str = "",
    ) -> None:
        await self._editor.edit(Reply.to(interaction), season, " ".join(name.split()), end, monthly=monthly)

    @slash_command(description="End the season and post its podium (Manage Server)")
    async def end(self, interaction: discord.Interaction) -> None:
        await self._turnover.ask_to_end(Reply.to(interaction))

    @slash_command(name="list", description="The hall of fame: every season with its champion")
    async def list_seasons(self, interaction: discord.Interaction) -> None:
        await find_season(self.bot, interaction, "")
        await Reply.to(interaction).private(await hall.post(self.bot, interaction.guild_id or 0))

    @slash_command(description="Add or take away points (Manage Server)")
    @app_commands.describe(
        player="Whose",
        points="Below 0 to take away",
        reason="Why; it is posted",
        board="(versus)",
        season="Which season (the one that is running)",
    )
    @app_commands.choices(board=[app_commands.Choice(name=board, value=board) for board in Board])
    async def adjust(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        points: Range[int, -100_000, 100_000],
        reason: Reason,
        board: str = Board.VERSUS,
        season: str = "",
    ) -> None:
        guild_id = require_manager(interaction)
        if player.bot or not points:
            raise Refusal(tr("Name a person, and a number of points other than 0."))
        await self._refresher.see(guild_id, player)
        async with self.bot.database.transaction() as connection:
            told = await corrections.adjust(
                connection, interaction, season.strip(), player, board=board, points=points, reason=reason
            )
        self.bot.timers.nudge()
        await Reply.to(interaction).public(told)

    @slash_command(description="Take back one of a player's scores (Manage Server)")
    @app_commands.describe(
        player="Whose",
        reason="Why; it is posted",
        score="Which (their latest)",
        season="Which season (the one that is running)",
    )
    async def void(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        reason: Reason,
        score: int | None = None,
        season: str = "",
    ) -> None:
        await self._refresher.see(require_manager(interaction), player)
        async with self.bot.database.transaction() as connection:
            told = await corrections.void(connection, interaction, season.strip(), player, score, reason)
        self.bot.timers.nudge()
        await Reply.to(interaction).public(told)

    @void.autocomplete("score")
    async def _scores(self, interaction: discord.Interaction, _typed: str) -> list[app_commands.Choice[int]]:
        player, typed = interaction.namespace.player, interaction.namespace.season or ""
        async with self.bot.database.reading() as connection:
            found = matching(await seasons.of_server(connection, interaction.guild_id or 0), typed)
            scores = await ledger.voidable(connection, found[0], player.id) if found and player else []
        return [
            app_commands.Choice(name=clipped(f"{each.points:+} {self._about(each)}", 100), value=each.id)
            for each in scores[:25]
        ]

    @slash_command(description="Download every score of a season as CSV")
    @app_commands.describe(season="Which season (the latest)")
    async def export(self, interaction: discord.Interaction, season: str = "") -> None:
        await self._exports.order(Reply.to(interaction), await find_season(self.bot, interaction, season))

    @edit.autocomplete("season")
    @adjust.autocomplete("season")
    @void.autocomplete("season")
    @export.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_seasons(self.bot, interaction, typed)

    def _about(self, score: Score) -> str:
        moment = datetime.fromtimestamp(score.at, UTC)
        return tr(
            "{day} {month} {time} UTC, {reason}",
            day=f"{moment:%d}",
            month=format_date(moment, "MMM", language.get()),
            time=f"{moment:%H:%M}",
            reason=worded(score.reason) or self.bot.referee.presenters[score.game].title,
        )

    async def _score(self, connection: Connection, table: Table, result: Result | None) -> str | None:
        self._refresher.recheck(table.guild_id or 0, table.people)
        if result is None:
            return None
        return await endings.score(connection, self.bot.referee.presenters[table.game], table, result)

    async def _roll_over(self, job: Job) -> None:
        async with self.bot.database.transaction() as connection:
            if season := await seasons.get(connection, job.subject):
                await calendar.running(connection, season.guild_id)


async def setup(bot: Graveyard) -> None:
    leaderboard = Leaderboard(bot)
    await bot.add_cog(Seasons(bot, leaderboard.refresher, leaderboard.leavers))
    await bot.add_cog(leaderboard)
