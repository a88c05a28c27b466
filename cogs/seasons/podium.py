"""A season's podium, which first makes sure that no title has gone to somebody who has left."""

from collections.abc import Iterable, Mapping, Sequence

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.post import Post, button
from cogs.seasons import achievements, calendar, champion_role, names, titles, wording
from cogs.seasons.leaderboard import line_of, text_of
from cogs.seasons.leavers import Leavers
from games.feats import Feat
from games.i18n import all_of, tr, trn
from rendering.standings import podium
from storage import Connection, jobs, seasons, servers, standings
from storage.jobs import About, Job
from storage.ledger import Board
from storage.seasons import Season
from storage.servers import Server
from storage.standings import Ranked

MOST_PINGED = 10
AT_A_TIME = 10  # people who are asked after, from the top of a board


class Podiums:
    def __init__(self, bot: Graveyard, leavers: Leavers) -> None:
        self._bot, self._leavers = bot, leavers
        bot.timers.handle(calendar.PODIUM, self._post, About.SEASON)

    async def _post(self, job: Job) -> None:
        await self._bot.wait_until_ready()
        async with self._bot.database.reading() as connection:
            if (season := await seasons.get(connection, job.subject)) is None:
                return
        gone = await self._who_has_left(season)
        async with self._bot.database.transaction() as connection:
            await titles.pass_over(connection, season, gone)
            for user_id in await titles.winners(connection, season):
                await achievements.grant(connection, season.guild_id, user_id, Feat.CHAMPION)
            await jobs.put(connection, champion_role.MOVE, season.guild_id, now())
        async with self._bot.database.reading() as connection:
            server = await servers.get(connection, season.guild_id)
            post = await self._podium(connection, season, server)
        await self._bot.announce(post, f"podium{season.id}", server.announce_channel_id, season.channel_id)

    async def _who_has_left(self, season: Season) -> set[int]:
        """Ask after the people at the top of each board, until one of them is still a member."""
        async with self._bot.database.reading() as connection:
            boards = [await standings.totals(connection, season.id, board) for board in Board]
        asked, gone = set[int](), set[int]()
        for everyone in boards:
            for start in range(0, len(everyone), AT_A_TIME):
                people = {person for person, _ in everyone[start : start + AT_A_TIME]}
                await self._leavers.check(season.guild_id, people - asked, unless_within=0)
                asked |= people
                async with self._bot.database.reading() as connection:
                    gone = await servers.gone(connection, season.guild_id)
                if people - gone:
                    break
        return gone

    async def _podium(self, connection: Connection, season: Season, server: Server) -> Post:
        deciding = await titles.deciding_board(connection, season)
        champions = await titles.champions(connection, season)
        tops = {board: await _top(connection, season, board) for board in (deciding, *champions)}
        everyone = [row for rows in tops.values() for row in rows]
        called = await names.of_rows(connection, season.guild_id, everyone)
        lines, winners = self._crowning(server, champions[deciding]), _winners(champions)
        for board, rows in tops.items():
            if rows:
                lines.append(f"**{wording.BOARDS[board]}**")
                lines += [text_of(row, called[row.user_id]) for row in rows if row.rank <= 3]
        if others := [person for person in winners if person not in champions[deciding]]:
            lines.append(tr("👑 The other boards' titles go to {players}.", players=_mentions(others)))
        if passed_over := await standings.passed_over(connection, season.id, champions):
            left = trn(
                "{players} has left the server, and takes no title.",
                "{players} have left the server, and take no title.",
                len(passed_over),
                players=await names.listing(connection, season.guild_id, passed_over),
            )
            lines.append(f"-# {left}")
        following = await seasons.latest(connection, season.guild_id)
        if following and following.id != season.id:
            after = tr("**{season}** has begun.", season=wording.escaped(following.name))
        else:
            after = tr("The next season begins with the next game that scores.")
        steps = [line_of(row, called[row.user_id]) for row in tops[deciding]]
        picture = podium(wording.drawn_name(season), steps) if steps else None
        heading = tr("### {season} is over", season=wording.escaped(season.name))
        text = "\n".join([*(lines or [tr("Nobody scored.")]), f"-# {after}"])
        hall = button(tr("Hall of fame"), "hall-open:0")
        return Post(text, heading, picture, [[hall]], pings=winners, framed=False)

    def _crowning(self, server: Server, winners: Sequence[int]) -> list[str]:
        if not winners:
            return []
        crowned = trn(
            "👑 {players} is the champion!",
            "👑 {players} are the champions!",
            len(winners),
            players=_mentions(winners[:MOST_PINGED]),
        )
        if (role_id := server.champion_role_id) is None:
            return [crowned]
        why_not = champion_role.trouble(self._bot.get_guild(server.guild_id), role_id)
        return [crowned, "-# " + (why_not or tr("The role {role} is theirs.", role=f"<@&{role_id}>"))]


async def _top(connection: Connection, season: Season, board: str) -> list[Ranked]:
    gone = await standings.leavers(connection, season.id)
    staying = [row for row in await standings.totals(connection, season.id, board) if row[0] not in gone]
    return (await standings.ranked(connection, season.guild_id, staying, page=slice(10))).rows


def _winners(champions: Mapping[Board, Sequence[int]]) -> list[int]:
    return list(dict.fromkeys(person for people in champions.values() for person in people))[:MOST_PINGED]


def _mentions(people: Iterable[int]) -> str:
    return all_of(f"<@{person}>" for person in people)
