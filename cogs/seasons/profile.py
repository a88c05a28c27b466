"""A person's profile. Its games come from their results, and its points from the ledger alone."""

from collections import Counter
from collections.abc import Iterable, Mapping

import discord

from bot import Graveyard
from bot.discord.post import Post
from bot.refusal import Refusal
from bot.tables.presenters import Presenters
from bot.text import plain
from cogs.seasons import names
from cogs.seasons.wording import escaped
from games.i18n import all_of, tr, trn
from games.scoring import streaks
from rendering import standings
from rendering.names import Name
from storage import profiles, seasons
from storage.ledger import Board, Kind, Score
from storage.profiles import Record
from storage.seasons import Season

MOST_RIVALS, MOST_TITLES = 5, 10


async def post(
    bot: Graveyard, guild_id: int | None, person: discord.User | discord.Member, *, own: bool
) -> Post:
    """In a DM it covers every server. In a server, one's own has one's DM games too."""
    places: list[int | None] = [guild_id, None] if own else [guild_id]
    async with bot.database.reading() as connection:
        record = await profiles.record(connection, person.id, None if guild_id is None else places)
        season = await seasons.latest(connection, guild_id or 0)
        met = Counter(meeting.rival_id for meeting in record.meetings)
        known = {meeting.rival_id: (meeting.rival, meeting.account) for meeting in record.meetings}
        shown = {rival: known[rival] for rival, _ in met.most_common(MOST_RIVALS)}
        called = await names.among_members(
            connection, guild_id, {**shown, person.id: (person.display_name, person.name)}
        )
    if not (record.games or record.titles or record.scores):
        raise Refusal(
            tr(
                "{player} has not finished a game here yet. `/help` lists them.",
                player=plain(person.display_name),
            )
        )
    present, longest = streaks([game.won for game in record.games])
    headline = {
        tr("Games"): len(record.games),
        tr("Wins"): sum(game.won for game in record.games),
        tr("Streak"): present,
        tr("Best streak"): longest,
    }
    scored = Counter(name for score in record.scores for name in score.victims)
    unscored = Counter(name for game in record.games if not game.scored for name in game.victims)
    lines = [
        tr("Win streak {present}, best {longest}.", present=present, longest=longest),
        *_victims(scored.total(), len(record.prizes), unscored.total()),
        *(f"👑 {escaped(title)}" for title in record.titles[-MOST_TITLES:]),
        *_season_points(record, season),
        *_by_game(record, bot.referee.presenters),
        *_head_to_head(record, {rival: called[rival] for rival in shown}),
    ]
    picture = standings.collection(called[person.id].drawn, headline, scored + unscored)
    return Post("\n".join(lines), f"### {plain(called[person.id].written)}", picture)


def _victims(scored: int, prizes: int, unscored: int) -> list[str]:
    lines = []
    if prizes:
        lines.append(
            trn(
                "{n} victim scored, {prizes} of them from prizes.",
                "{n} victims scored, {prizes} of them from prizes.",
                scored,
                prizes=prizes,
            )
        )
    elif scored or not unscored:
        lines.append(trn("{n} victim scored.", "{n} victims scored.", scored))
    if unscored:
        lines.append(
            trn(
                "{n} victim from games that did not score.",
                "{n} victims from games that did not score.",
                unscored,
            )
        )
    return lines


def _season_points(record: Record, season: Season | None) -> list[str]:
    if not record.scores:
        return []
    lines = [tr("**Season points**")]
    if season:
        boards = {
            board: _sum(each for each in record.scores if (each.season_id, each.board) == (season.id, board))
            for board in Board
        }
        lines.append(
            # Translators: somebody's points on each of a season's two leaderboards.
            tr(
                "{season}: {versus} versus, {solo} solo",
                season=escaped(season.name),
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
