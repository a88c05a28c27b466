"""What a running season posts by itself: a recap each week, and a notice before it ends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot import Graveyard
from bot.discord.clock import WEEK, now
from bot.discord.post import Post, button
from bot.text import when
from cogs.seasons import calendar, names, titles, wording
from cogs.seasons.leaderboard import address_of, line_of
from cogs.seasons.leavers import Leavers
from cogs.seasons.wording import escaped
from games.i18n import all_of, tr, trn
from rendering import standings as pictures
from rendering.names import Name
from storage import seasons, servers, standings
from storage.jobs import About, Job
from storage.ledger import Board
from storage.seasons import Season
from storage.servers import Server
from storage.standings import Ranked

MOST_ROWS, MOST_CLIMBERS = 8, 3


class Recaps:
    def __init__(self, bot: Graveyard, leavers: Leavers) -> None:
        self._bot, self._leavers = bot, leavers
        bot.timers.handle(calendar.RECAP, self._recap, About.SEASON)
        bot.timers.handle(calendar.NOTICE, self._notice, About.SEASON)

    async def _recap(self, job: Job) -> None:
        if not (found := await self._running(job)):
            return
        season, server, board = found
        async with self._bot.database.reading() as connection:
            earlier = await standings.totals(connection, season.id, board, before=job.due - WEEK)
            at_present = await standings.totals(connection, season.id, board)
        if earlier == at_present:
            return
        was, ranks, had = standings.ranks_of(earlier), standings.ranks_of(at_present), dict(earlier)
        climbed = {person: was[person] - rank for person, rank in ranks.items() if person in was}
        gained = {person: points - had.get(person, 0) for person, points in at_present}
        climbers = sorted((each for each in climbed if climbed[each] > 0), key=lambda each: -climbed[each])
        busiest = max(gained, key=gained.__getitem__, default=0)
        named = {*climbers[:MOST_CLIMBERS], busiest, *(person for person, _ in at_present[:MOST_ROWS])}
        await self._leavers.check(season.guild_id, named)
        rows, called = await self._rows(season, at_present, named)
        lines = _lead(rows, called)
        for row in sorted(rows, key=lambda row: -climbed.get(row.user_id, 0)):
            if row.user_id in climbers[:MOST_CLIMBERS] and not row.gone:
                lines.append(_climb(names.bold(called[row.user_id]), climbed[row.user_id], row.rank))
        if earlier and gained.get(busiest, 0) > 0:
            words = trn(
                "🔥 {player} won the most this week: {n} point.",
                "🔥 {player} won the most this week: {n} points.",
                gained[busiest],
                player=names.bold(called[busiest]),
            )
            lines.append(words)
        drawn = []
        for row in rows[:MOST_ROWS]:
            line, week = line_of(row, called[row.user_id]), gained[row.user_id]
            figures = f"{week:+}" if week else "–", *line.figures
            drawn.append(line._replace(figures=figures, climbed=climbed.get(row.user_id, 0)))
        columns = [tr("Week"), tr("Points")]
        picture = pictures.table(wording.drawn_name(season), wording.BOARDS[board], columns, drawn)
        lines += [f"-# {tr('Ends {when}.', when=when(season.ends_at))}"] if season.ends_at else []
        heading = tr("### {season}: the week", season=escaped(season.name))
        post = Post("\n".join(lines), heading, picture, framed=False)
        await self._post(season, server, board, post, f"recap{season.id}.{job.due // WEEK:.0f}")

    async def _notice(self, job: Job) -> None:
        if not (found := await self._running(job)):
            return
        season, server, board = found
        async with self._bot.database.reading() as connection:
            everyone = await standings.totals(connection, season.id, board)
        if not everyone:  # a server that has stopped playing hears nothing
            return
        await self._leavers.check(season.guild_id, top := [person for person, _ in everyone[:MOST_ROWS]])
        rows, called = await self._rows(season, everyone, set(top))
        drawn = [line_of(row, called[row.user_id]) for row in rows]
        picture = pictures.table(wording.drawn_name(season), wording.BOARDS[board], [tr("Points")], drawn)
        heading = tr(
            "### {season} ends {when}", season=escaped(season.name), when=when(season.ends_at or now())
        )
        post = Post("\n".join(_lead(rows, called)), heading, picture, framed=False)
        await self._post(season, server, board, post, f"notice{season.id}.{job.id}")

    async def _running(self, job: Job) -> tuple[Season, Server, Board] | None:
        """After an outage, a season may be over, and then there is only its podium to post."""
        await self._bot.wait_until_ready()
        async with self._bot.database.reading() as connection:
            season = await seasons.get(connection, job.subject)
            if season is None or season.ended or (season.ends_at and season.ends_at <= now()):
                return None
            server = await servers.get(connection, season.guild_id)
            return (
                (season, server, await titles.deciding_board(connection, season)) if server.recaps else None
            )

    async def _rows(
        self, season: Season, everyone: standings.Totals, people: set[int]
    ) -> tuple[list[Ranked], dict[int, Name]]:
        async with self._bot.database.reading() as connection:
            rows = await standings.rows_of(connection, season.guild_id, everyone, people)
            return rows, await names.of_rows(connection, season.guild_id, rows)

    async def _post(self, season: Season, server: Server, board: Board, post: Post, nonce: str) -> None:
        whole = button(tr("Leaderboard"), address_of(season.id, board, "", 0, private=True))
        post = replace(post, rows=[[whole]])
        await self._bot.announce(post, nonce, server.announce_channel_id, season.channel_id)


def _lead(rows: Sequence[Ranked], called: Mapping[int, Name]) -> list[str]:
    staying = [row for row in rows if not row.gone]
    leaders = [names.bold(called[row.user_id]) for row in staying if row.points == staying[0].points]
    if len(leaders) != 1:
        return [tr("👑 {players} share the lead.", players=all_of(leaders))] if leaders else []
    if len(staying) == 1:
        return [tr("👑 {player} leads.", player=leaders[0])]
    words = trn(
        "👑 {player} leads {second} by {n} point.",
        "👑 {player} leads {second} by {n} points.",
        staying[0].points - staying[1].points,
        player=leaders[0],
        second=names.bold(called[staying[1].user_id]),
    )
    return [words]


def _climb(player: str, places: int, rank: int) -> str:
    return trn(
        "📈 {player} is up {n} place, to number {rank}.",
        "📈 {player} is up {n} places, to number {rank}.",
        places,
        player=player,
        rank=rank,
    )
