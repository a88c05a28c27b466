"""`/season`: starting and ending seasons, correcting scores, and the podium."""

import asyncio
import gzip
from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, dates
from bot.permissions import require_manager
from bot.post import LARGEST_FILE, Post, button
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import number
from bot.schedule import now
from bot.text import clipped, counted, latest, plain, when
from cogs.seasons import calendar, scoring
from cogs.seasons.export import to_csv
from cogs.seasons.leaderboard import Leaderboard, line_of, text_of
from cogs.seasons.lookup import find_season, suggest_seasons
from rendering.names import drawable
from rendering.standings import podium
from storage import Connection, ledger, seasons, servers
from storage.jobs import Job
from storage.ledger import Board, Kind, Score
from storage.results import Result
from storage.tables import Table

Reason = Range[str, 1, 200]


@app_commands.allowed_contexts(guilds=True, dms=False)
class Seasons(commands.GroupCog, group_name="season", group_description="Seasons of victim points"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.referee.endings.append(self._score)
        bot.timers.handle(calendar.SEASON_ENDS, self._roll_over)
        bot.timers.handle(calendar.PODIUM, self._post_podium)
        bot.router.add("season-start", self._start_on_date)
        bot.router.add("season-end", self._end)

    @app_commands.command(description="Start a season, ending the present one (Manage Server)")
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
        guild_id, name, reply = require_manager(interaction), " ".join(name.split()), Reply.to(interaction)
        if end and monthly:
            raise Refusal("Give a season an end date or make it monthly, not both.")
        async with self.bot.database.transaction() as connection:
            zone = ZoneInfo((await servers.get(connection, guild_id)).timezone)
        moments = (
            dates.readings(end, datetime.fromtimestamp(now(), UTC), zone, end_of_day=True) if end else []
        )
        if len(moments) > 1:
            answers = [
                button(f"{each.day} {each:%B %Y}", f"season-start:{each.timestamp():.0f}:{name}")
                for each in moments
            ]
            await reply.private(Post("Which day do you mean?", rows=[answers]))
        else:
            await self._begin(reply, name, moments[0].timestamp() if moments else None, monthly)

    @app_commands.command(description="End the season and post its podium (Manage Server)")
    async def end(self, interaction: discord.Interaction) -> None:
        require_manager(interaction)
        season = await find_season(self.bot, interaction, "")
        if season.ended:
            raise Refusal(
                "No season is running. The next begins with `/season start`, or with a scored game."
            )
        yes = button("End the season", f"season-end:{season.id}", "danger")
        await Reply.to(interaction).private(Post(f"End **{plain(season.name)}** now?", rows=[[yes]]))

    @app_commands.command(name="list", description="This server's seasons, past and present")
    async def list_seasons(self, interaction: discord.Interaction) -> None:
        await find_season(self.bot, interaction, "")
        async with self.bot.database.reading() as connection:
            known = await seasons.of_server(connection, interaction.guild_id or 0)
        lines = [
            f"`#{each.number}` **{plain(each.name)}** <t:{each.started_at:.0f}:d> to "
            + (f"<t:{each.ends_at:.0f}:d>" if each.ends_at else "now")
            for each in reversed(known)
        ]
        await Reply.to(interaction).private(
            Post("\n".join([*latest(lines, 3500), "-# `/leaderboard season` shows any of them."]))
        )

    @app_commands.command(description="Add or take away points (Manage Server)")
    @app_commands.describe(
        player="Whose", points="Below 0 to take away", reason="Why; it is posted", board="(versus)"
    )
    @app_commands.choices(board=[app_commands.Choice(name=board, value=board) for board in Board])
    async def adjust(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        points: Range[int, -100_000, 100_000],
        reason: Reason,
        board: str = Board.VERSUS,
    ) -> None:
        guild_id = require_manager(interaction)
        if player.bot or not points:
            raise Refusal("Name a person, and a number of points other than 0.")
        async with self.bot.database.transaction() as connection:
            season = await calendar.current(connection, guild_id, interaction.channel_id or 0)
            await servers.note_name(connection, guild_id, player.id, player.display_name, player.name)
            score = Score(
                season_id=season.id,
                user_id=player.id,
                board=board,
                game="",
                points=points,
                source=f"adjustment:{interaction.id}",
                kind=Kind.ADJUSTMENT,
                reason=reason,
                at=now(),
            )
            await ledger.add(connection, score)
        await Reply.to(interaction).public(_corrected(player, score))

    @app_commands.command(description="Take back one of a player's scores this season (Manage Server)")
    @app_commands.describe(player="Whose", reason="Why; it is posted", score="Which (their latest)")
    async def void(
        self, interaction: discord.Interaction, player: discord.User, reason: Reason, score: int | None = None
    ) -> None:
        guild_id = require_manager(interaction)
        async with self.bot.database.transaction() as connection:
            season = await calendar.running(connection, guild_id)
            scores = await ledger.voidable(connection, season, player.id) if season else []
            if (voided := next((each for each in scores if score in (None, each.id)), None)) is None:
                raise Refusal(f"{plain(player.display_name)} has no such score standing in this season.")
            back = replace(voided, points=-voided.points, source=ledger.voiding(voided), kind=Kind.VOID)
            back = replace(back, reason=reason, victims=(), at=now())
            await ledger.add(connection, back)
        await Reply.to(interaction).public(_corrected(player, back))

    @void.autocomplete("score")
    async def _scores(self, interaction: discord.Interaction, _typed: str) -> list[app_commands.Choice[int]]:
        async with self.bot.database.reading() as connection:
            season, player = (
                await seasons.latest(connection, interaction.guild_id or 0),
                interaction.namespace.player,
            )
            scores = await ledger.voidable(connection, season, player.id) if season and player else []
        return [
            app_commands.Choice(name=clipped(f"{each.points:+} {self._about(each)}", 100), value=each.id)
            for each in scores[:25]
        ]

    @app_commands.command(description="Download every score of a season as CSV")
    @app_commands.describe(season="Which season (the latest)")
    async def export(self, interaction: discord.Interaction, season: str = "") -> None:
        chosen = await find_season(self.bot, interaction, season)
        async with self.bot.database.reading() as connection:
            scores = await ledger.of_season(connection, chosen)
        file = f"season-{chosen.number}.csv", await asyncio.to_thread(to_csv, scores)
        if len(file[1]) > LARGEST_FILE:
            file = f"{file[0]}.gz", await asyncio.to_thread(gzip.compress, file[1])
        await Reply.to(interaction).private(
            Post(f"**{plain(chosen.name)}**: {counted(len(scores), 'score')}.", download=file)
        )

    @export.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_seasons(self.bot, interaction, typed)

    def _about(self, score: Score) -> str:
        what = score.reason or self.bot.referee.presenters[score.game].title
        return f"{datetime.fromtimestamp(score.at, UTC):%d %b %H:%M} UTC, {what}"

    async def _start_on_date(self, reply: Reply, address: str) -> None:
        ends_at, _, name = address.partition(":")
        if number(ends_at) <= now():
            raise Refusal("That day has passed meanwhile.")
        await self._begin(reply, name, number(ends_at), monthly=False)

    async def _begin(self, reply: Reply, name: str, ends_at: float | None, monthly: bool) -> None:
        guild_id, channel_id = require_manager(reply.interaction), reply.interaction.channel_id or 0
        async with self.bot.database.transaction() as connection:
            if before := await calendar.running(connection, guild_id):
                if reply.in_panel and before.ends_at == ends_at:
                    raise Refusal("That season has begun already.")
                await calendar.end(connection, before)
            season = await calendar.begin(
                connection, guild_id, channel_id, name, ends_at=ends_at, monthly=monthly
            )
        self.bot.timers.nudge()
        ends = f" It ends <t:{season.ends_at:.0f}:F>, {when(season.ends_at)}." if season.ends_at else ""
        await reply.public(
            Post(f"**{plain(season.name)}** has begun.{ends}{' A new one begins each month.' * monthly}")
        )

    async def _end(self, reply: Reply, season_id: str) -> None:
        async with self.bot.database.transaction() as connection:
            season = await calendar.running(connection, require_manager(reply.interaction))
            if season is None or season.id != number(season_id):
                raise Refusal("That season is over already.")
            await calendar.end(connection, replace(season, channel_id=reply.interaction.channel_id or 0))
        self.bot.timers.nudge()
        await reply.update(Post(f"**{plain(season.name)}** is over."))

    async def _score(self, connection: Connection, table: Table, result: Result | None) -> str | None:
        presenter = self.bot.referee.presenters[table.game]
        return await scoring.score(connection, presenter, table, result) if result else None

    async def _roll_over(self, job: Job) -> None:
        async with self.bot.database.transaction() as connection:
            if season := await seasons.get(connection, job.subject):
                await calendar.running(connection, season.guild_id)

    async def _post_podium(self, job: Job) -> None:
        async with self.bot.database.reading() as connection:
            if (season := await seasons.get(connection, job.subject)) is None:
                return
            server = await servers.get(connection, season.guild_id)
            tops = {
                board: (await ledger.standings(connection, season, board, page=slice(10))).rows
                for board in Board
            }
        lines = []
        for board, rows in tops.items():
            lines += (
                [f"**{board.title()}**", *(text_of(row) for row in rows if row.rank <= 3)] if rows else []
            )
        leaders, title = (
            tops[Board.VERSUS] or tops[Board.SOLO],
            drawable(season.name, f"Season {season.number}"),
        )
        picture = podium(title, list(map(line_of, leaders))) if leaders else None
        post = Post("\n".join(lines) or "Nobody scored.", f"### {plain(season.name)} is over", picture)
        await self.bot.announce(post, f"podium{season.id}", server.announce_channel_id, season.channel_id)


def _corrected(player: discord.User, score: Score) -> Post:
    change = (
        f"**{score.points:+}** on the {score.board} board{' (a score is void)' * (score.kind == Kind.VOID)}"
    )
    return Post(f"**{plain(player.display_name)}** gets {change}: {plain(score.reason)}")


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Seasons(bot))
    await bot.add_cog(Leaderboard(bot))
