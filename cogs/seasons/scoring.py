"""Writing a finished game into the season's ledger, in the transaction of its last move."""

from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from typing import Any, NamedTuple

from bot.discord.clock import DAY
from bot.presenter import Presenter
from bot.tables.loaded import LoadedTable
from cogs.seasons import calendar, facts, marks
from games.drop_in import DropInGame
from games.facts import Fact, joined, restored
from games.scoring import (
    OFFICIAL_FIELD,
    PAIR_LIMIT,
    PARTY_FIELD,
    PARTY_LIMIT,
    SOLO_LIMIT,
    UNPLAYED_LIMIT,
    over_pair_limit,
)
from storage import Connection, ledger, nights, servers, tournaments
from storage.ledger import Board, Kind, Score
from storage.nights import Guest
from storage.results import Result
from storage.tables import Table
from storage.tournaments import Tournament


def official(tournament: Tournament | None) -> bool:
    """A part of a host's night is official however few are in it, as people come and go."""
    if tournament is None or not tournament.by_host:
        return False
    return tournament.night_id is not None or len(tournament.entrants) >= OFFICIAL_FIELD


async def today(connection: Connection, guild_id: int, people: list[int], moment: float) -> list[Score]:
    return await ledger.since(connection, guild_id, people, moment - moment % DAY)


class Haul(NamedTuple):
    victims: tuple[str, ...]
    points: int


class Counted(NamedTuple):
    """The seats that score, and what to say if that is not all who would."""

    seats: list[int]
    note: Fact | None = None


async def score(
    connection: Connection, presenter: Presenter[Any], table: Table, result: Result
) -> str | None:
    """Returns a fact that tells the players about it."""
    if table.guild_id is None or presenter.self_reported:
        return None
    loaded = LoadedTable(table, presenter)
    people = {seat: occupant.user_id for seat, occupant in enumerate(table.seats) if occupant.user_id}
    rivals = {seat: [people[other] for other in people if _opposed(loaded, seat, other)] for seat in people}
    board = Board.VERSUS if any(rivals.values()) else Board.SOLO
    kind = await _kind(connection, loaded)
    earlier = await today(connection, table.guild_id, table.people, result.finished_at)
    limited = [each for each in earlier if each.kind == kind and kind is not Kind.OFFICIAL]
    if board is Board.SOLO:
        if not (people := {seat: person for seat, person in people.items() if result.players[seat].won}):
            return None
        if why_not := _too_easy(loaded):
            return why_not
    hauls = {seat: _haul(loaded, result, seat) for seat in people}
    await _add_to_night(connection, table, hauls)
    if loaded.drop_in:
        field = 0 if kind is Kind.OFFICIAL else PARTY_FIELD
        counted, note = _in_a_party(loaded.drop_in.game, loaded, people, limited, field)
    elif board is Board.SOLO:
        wins = [each.user_id for each in limited if (each.board, each.game) == (board, table.game)]
        counted = [seat for seat, person in people.items() if wins.count(person) < SOLO_LIMIT]
        note = _over_limit(board, SOLO_LIMIT, counted, people)
    else:
        marked = await marks.sources(connection, table.people)
        games = [each for each in limited if each.board == board]
        played = {
            who: [each.source for each in games if each.user_id == who or each.source in marked[who]]
            for who in table.people
        }
        counted = [seat for seat in people if not over_pair_limit(played, people[seat], rivals[seat])]
        note = _over_limit(board, PAIR_LIMIT, counted, people)
    if not counted:
        return note
    season = await calendar.current(connection, table.guild_id, table.channel_id)
    notes = [facts.SCORED[board](season=facts.ESCAPED(text=restored(season.name))), note or ""]
    for seat in counted:
        occupant, (victims, points) = table.seats[seat], hauls[seat]
        if len(victims) < len(result.players[seat].victims):
            notes.append(facts.UNPLAYED_VICTIMS(n=UNPLAYED_LIMIT))
        await servers.note_name(connection, table.guild_id, people[seat], occupant.name, occupant.account)
        entry = Score(
            season_id=season.id,
            user_id=people[seat],
            board=board,
            game=table.game,
            points=points,
            source=ledger.game_source(table.id),
            kind=kind,
            victims=victims,
            night_id=table.night_id,
            at=result.finished_at,
        )
        await ledger.add(connection, entry)
    return joined(notes)


def points_won(table: Table, result: Result, seat: int) -> int:
    """In an arena, a win against the computer is worth half, rounded up."""
    points = result.players[seat].points
    halved = table.origin.startswith("arena:") and len(table.people) < len(table.seats)
    return (points + 1) // 2 if halved else points


def _haul(loaded: LoadedTable, result: Result, seat: int) -> Haul:
    won, earned = result.players[seat].victims, loaded.game.earned(loaded.state.position, seat)
    kept = won if earned is None else won[: earned + UNPLAYED_LIMIT]
    points = points_won(loaded.table, result, seat) if kept == won else sum(points for _, points in kept)
    return Haul(tuple(name for name, _ in kept), points)


async def _add_to_night(connection: Connection, table: Table, hauls: Mapping[int, Haul]) -> None:
    """A night's standing has all that was won in it, even where a daily limit keeps that from the season."""
    for seat, haul in hauls.items():
        occupant = table.seats[seat]
        if table.night_id and occupant.user_id and haul.points:
            guest = Guest(occupant.user_id, occupant.name, occupant.account, points=haul.points)
            await nights.add_points(connection, table.night_id, guest)


async def _kind(connection: Connection, loaded: LoadedTable) -> Kind:
    table = loaded.table
    event, _, key = table.origin.partition(":")
    if table.night_id and await nights.is_official(connection, table.night_id):
        return Kind.OFFICIAL
    if event in ("tournament", "arena") and official(
        await tournaments.get(connection, int(key.split(":")[0]))
    ):
        return Kind.OFFICIAL
    return Kind.PARTY if loaded.drop_in else Kind.GAME


def _opposed(loaded: LoadedTable, seat: int, other: int) -> bool:
    if seat == other:
        return False
    if (opposed := loaded.game.opposed(loaded.state.position, seat, other)) is not None:
        return opposed
    return loaded.presenter.duel or loaded.table.seats[seat].team != loaded.table.seats[other].team


def _over_limit(board: Board, limit: int, counted: Sized, people: Sized) -> Fact | None:
    if len(counted) == len(people):
        return None
    return (facts.SOME_OVER_LIMIT if counted else facts.ALL_OVER_LIMIT)[board](n=limit)


def _in_a_party(
    game: DropInGame[Any, Any, Any],
    loaded: LoadedTable,
    people: Mapping[int, int],
    earlier: Sequence[Score],
    field: int,
) -> Counted:
    """Somebody who looked in and won nothing has not used up one of their day's games."""
    outcome, seats = loaded.state.outcome, enumerate(loaded.table.seats)
    regulars = [n for n, seat in seats if seat.user_id is not None and game.regular(loaded.state.position, n)]
    if outcome is None or outcome.called_off:
        return Counted([])
    if len(regulars) < field:
        return Counted([], facts.SMALL_PARTY(n=PARTY_FIELD))
    took_part = [seat for seat in people if seat in regulars or outcome.victims[seat]]
    games = Counter(each.user_id for each in earlier)
    counted = [seat for seat in took_part if games[people[seat]] < PARTY_LIMIT]
    if counted == took_part:
        return Counted(counted)
    return Counted(
        counted, (facts.SOME_OVER_PARTY_LIMIT if counted else facts.ALL_OVER_PARTY_LIMIT)(n=PARTY_LIMIT)
    )


def _too_easy(loaded: LoadedTable) -> Fact | None:
    table, presenter = loaded.table, loaded.presenter
    if table.assisted:
        return facts.ASSISTED()
    easy_computer = (
        table.level == "easy" and presenter.computer_plays and len(table.people) < len(table.seats)
    )
    if easy_computer or presenter.game.easier(loaded.options):
        return facts.TOO_EASY()
    return None
