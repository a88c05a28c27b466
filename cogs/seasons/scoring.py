"""Writing a finished game into the season's ledger, in the transaction of its last move."""

from typing import Any

from bot.discord.clock import DAY
from bot.presenter import Presenter
from cogs.seasons import calendar, facts, marks
from games.facts import Fact, joined, restored
from games.scoring import OFFICIAL_FIELD, PAIR_LIMIT, SOLO_LIMIT, UNPLAYED_LIMIT, over_pair_limit
from storage import Connection, ledger, servers, tournaments
from storage.ledger import Board, Kind, Score
from storage.results import Result
from storage.tables import Table
from storage.tournaments import Tournament


def official(tournament: Tournament | None) -> bool:
    return tournament is not None and tournament.by_host and len(tournament.entrants) >= OFFICIAL_FIELD


async def today(connection: Connection, guild_id: int, people: list[int], moment: float) -> list[Score]:
    return await ledger.since(connection, guild_id, people, moment - moment % DAY)


async def score(
    connection: Connection, presenter: Presenter[Any], table: Table, result: Result
) -> str | None:
    """Returns a fact that tells the players about it."""
    if table.guild_id is None or presenter.self_reported:
        return None
    people = {seat: occupant.user_id for seat, occupant in enumerate(table.seats) if occupant.user_id}
    rivals = {
        seat: [people[other] for other in people if _opposed(presenter, table, seat, other)]
        for seat in people
    }
    earlier = await today(connection, table.guild_id, table.people, result.finished_at)
    board = Board.VERSUS if any(rivals.values()) else Board.SOLO
    kind = await _kind(connection, table)
    limited = [
        each for each in earlier if (each.kind, each.board) == (Kind.GAME, board) and kind is Kind.GAME
    ]
    if board is Board.SOLO:
        if not (people := {seat: person for seat, person in people.items() if result.players[seat].won}):
            return None
        if why_not := _too_easy(presenter, table):
            return why_not
        wins = [each.user_id for each in limited if each.game == table.game]
        counted = [seat for seat, person in people.items() if wins.count(person) < SOLO_LIMIT]
        limit = SOLO_LIMIT
    else:
        marked = await marks.sources(connection, table.people)
        played = {
            who: [each.source for each in limited if each.user_id == who or each.source in marked[who]]
            for who in table.people
        }
        counted = [seat for seat in people if not over_pair_limit(played, people[seat], rivals[seat])]
        limit = PAIR_LIMIT
    if not counted:
        return facts.ALL_OVER_LIMIT[board](n=limit)
    season = await calendar.current(connection, table.guild_id, table.channel_id)
    notes = [facts.SCORED[board](season=facts.ESCAPED(text=restored(season.name)))]
    if len(counted) < len(people):
        notes.append(facts.SOME_OVER_LIMIT[board](n=limit))
    position = presenter.game.load(table.snapshot).position
    for seat in counted:
        occupant, won = table.seats[seat], result.players[seat].victims
        earned = presenter.game.earned(position, seat)
        victims = won if earned is None else won[: earned + UNPLAYED_LIMIT]
        if victims != won:
            notes.append(facts.UNPLAYED_VICTIMS(n=UNPLAYED_LIMIT))
        await servers.note_name(connection, table.guild_id, people[seat], occupant.name, occupant.account)
        entry = Score(
            season_id=season.id,
            user_id=people[seat],
            board=board,
            game=table.game,
            points=sum(points for _, points in victims),
            source=ledger.game_source(table.id),
            kind=kind,
            victims=tuple(name for name, _ in victims),
            at=result.finished_at,
        )
        await ledger.add(connection, entry)
    return joined(notes)


async def _kind(connection: Connection, table: Table) -> Kind:
    tournament = await tournaments.get(connection, int(table.origin.split(":")[1])) if table.origin else None
    return Kind.OFFICIAL if official(tournament) else Kind.GAME


def _opposed(presenter: Presenter[Any], table: Table, seat: int, other: int) -> bool:
    return seat != other if presenter.duel else table.seats[seat].team != table.seats[other].team


def _too_easy(presenter: Presenter[Any], table: Table) -> Fact | None:
    if table.assisted:
        return facts.ASSISTED()
    easy_computer = (
        table.level == "easy" and presenter.computer_plays and len(table.people) < len(table.seats)
    )
    options = presenter.game.options(table.options_in_force, rules_version=table.rules_version)
    if easy_computer or presenter.game.easier(options):
        return facts.TOO_EASY()
    return None
