"""The figures behind a profile's Record button. Games come from their results, and points from the ledger."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.tables.presenters import Presenters
from cogs.seasons import names
from cogs.seasons.wording import escaped
from games.i18n import all_of, tr, trn
from rendering.names import Name
from storage import Connection, seasons, standings
from storage.ledger import Board, Kind, Score
from storage.profiles import Record
from storage.seasons import Season

MOST_RIVALS = 5


async def lines(
    connection: Connection, presenters: Presenters, guild_id: int | None, user_id: int, record: Record
) -> list[str]:
    season = await seasons.latest(connection, guild_id or 0)
    nights = (
        dict(await standings.totals(connection, season.id, Board.NIGHTS)).get(user_id, 0) if season else 0
    )
    met = Counter(meeting.rival_id for meeting in record.meetings)
    known = {meeting.rival_id: (meeting.rival, meeting.account) for meeting in record.meetings}
    shown = {rival: known[rival] for rival, _ in met.most_common(MOST_RIVALS)}
    called = await names.among_members(connection, guild_id, shown)
    return [
        *_season_points(record, season, nights),
        *_by_game(record, presenters),
        *_head_to_head(record, {rival: called[rival] for rival in shown}),
    ]


def _season_points(record: Record, season: Season | None, nights: int) -> list[str]:
    if not record.scores:
        return []
    lines = [tr("**Season points**")]
    if season:
        boards = {
            board: _sum(each for each in record.scores if (each.season_id, each.board) == (season.id, board))
            for board in (Board.VERSUS, Board.SOLO)
        }
        lines.append(
            # Translators: somebody's points on each of a season's leaderboards.
            tr(
                "{season}: {nights} on the nights board, {versus} on versus, {solo} on solo",
                season=escaped(season.name),
                nights=nights,
                versus=boards[Board.VERSUS],
                solo=boards[Board.SOLO],
            )
        )
    lines.append(trn("All seasons: {n} point", "All seasons: {n} points", _sum(record.scores)))
    if adjusted := _sum(each for each in record.scores if each.kind == Kind.ADJUSTMENT):
        lines.append(tr("Adjustments in that: {points}", points=f"{adjusted:+}"))
    return lines


def _by_game(record: Record, presenters: Presenters) -> list[str]:
    """A prize counts at its tournament's game, as it does on that game's leaderboard."""
    played = Counter(game.game for game in record.games)
    paid = [score.game for score in record.scores if score.game]
    lines = []
    for name in sorted({*played, *paid}, key=lambda name: (-played[name], name)):
        games = [game for game in record.games if game.game == name]
        won, drawn = sum(game.won for game in games), sum(game.drawn for game in games)
        line = f"{presenters[name].title}: {won}–{drawn}–{len(games) - won - drawn}"
        if points := _sum(score for score in record.scores if score.game == name):
            line += ", " + trn("{n} point", "{n} points", points)
        lines.append(line)
    return [tr("**Won, drawn, lost**"), *lines] if lines else []


def _head_to_head(record: Record, rivals: Mapping[int, Name]) -> list[str]:
    tallies = []
    for rival, name in rivals.items():
        won = [meeting.won for meeting in record.meetings if meeting.rival_id == rival]
        tallies.append(
            tr(
                "{won}–{lost} against {rival}",
                won=won.count(True),
                lost=won.count(False),
                rival=names.bold(name),
            )
        )
    return [tr("**Head to head**"), all_of(tallies)] if tallies else []


def _sum(scores: Iterable[Score]) -> int:
    return sum(score.points for score in scores)
