"""Writing a finished game into the season's ledger, in the transaction of its last move."""

from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from typing import Any, NamedTuple

from bot.discord.clock import DAY, week_began
from bot.tables.loaded import LoadedTable
from bot.text import who
from cogs.seasons import calendar, facts, marks
from games.drop_in import DropInGame
from games.facts import Fact, restored, term
from games.game import OTHERS_RESIGNED, OTHERS_TIMED_OUT
from games.madness.minigames import MINIGAMES
from games.scoring import (
    EVENT_PAIR_LIMIT,
    FEWEST_MOVES,
    OFFICIAL_FIELD,
    PAIR_LIMIT,
    PARTY_FIELD,
    PARTY_LIMIT,
    RIVAL_LIMIT,
    SOLO_LIMIT,
    UNPLAYED_LIMIT,
    left_to_win,
    over_pair_limit,
)
from games.victims import RARE, unmasked
from storage import Connection, ledger, moves, nights, servers, tournaments
from storage.ledger import Board, Kind, Score
from storage.nights import Guest
from storage.results import Result
from storage.tables import Table
from storage.tournaments import Tournament


class Haul(NamedTuple):
    victims: tuple[str, ...]
    points: int


class Counted(NamedTuple):
    """What each seat that scores gets, and what to say if that is not all that was won."""

    hauls: Mapping[int, Haul]
    notes: Sequence[Fact] = ()
    met_often: bool = False  # at this event, so that it counts on versus alone


class Scored(NamedTuple):
    notes: Sequence[str] = ()  # for the last board
    rated: bool = False  # it was played out between people, and counts for them all
    finders: Sequence[int] = ()  # the seats that found a rare victim


def official(tournament: Tournament | None) -> bool:
    """A part of a host's night is official however few are in it, as people come and go."""
    if tournament is None or not tournament.by_host:
        return False
    return tournament.night_id is not None or len(tournament.entrants) >= OFFICIAL_FIELD


async def today(connection: Connection, guild_id: int, people: list[int], moment: float) -> list[Score]:
    return await ledger.since(connection, guild_id, people, moment - moment % DAY)


def given_up(result: Result) -> bool:
    reason = restored(result.reason)
    return OTHERS_RESIGNED.matches(reason) or OTHERS_TIMED_OUT.matches(reason)


async def enter(connection: Connection, loaded: LoadedTable, result: Result) -> Scored:
    table = loaded.table
    if table.guild_id is None or table.daily_id or loaded.presenter.self_reported:
        return Scored()
    people = {seat: occupant.user_id for seat, occupant in enumerate(table.seats) if occupant.user_id}
    rivals = {seat: [people[other] for other in people if opposed(loaded, seat, other)] for seat in people}
    board = Board.VERSUS if any(rivals.values()) else Board.SOLO
    too_easy = None
    if board is Board.SOLO:
        if not (people := {seat: person for seat, person in people.items() if result.players[seat].won}):
            return Scored()
        if table.assisted:
            return Scored([facts.ASSISTED()])
        too_easy = _too_easy(loaded)
    event, played = await _event(connection, table), not await _given_up_early(connection, result)
    hauls = {seat: _haul(loaded, result, seat, UNPLAYED_LIMIT) for seat in people}
    await _add_to_night(connection, table, hauls)
    if too_easy and not event:  # at an event, the options are its host's choice
        return Scored([too_easy])
    if loaded.drop_in:
        counted = await _in_a_party(connection, loaded.drop_in.game, loaded, result, hauls, limited=not event)
    elif event:
        counted = await _at_an_event(connection, loaded, result, hauls, event)
    elif board is Board.SOLO:
        counted = await _against_the_bot(connection, table, result, hauls)
    elif played:
        counted = await _between_people(connection, loaded, result, rivals)
    else:
        counted = Counted({}, [facts.GIVEN_UP_EARLY(moves=FEWEST_MOVES)])
    if not counted.hauls:
        return Scored(counted.notes)
    scored = await _write(connection, loaded, result, counted, board, event)
    between_people = board is Board.VERSUS and not loaded.drop_in and not counted.met_often
    return scored._replace(rated=between_people and played and len(counted.hauls) == len(people))


def points_won(table: Table, result: Result, seat: int) -> int:
    """In an arena, a win against the computer is worth half, rounded up."""
    points = result.players[seat].points
    halved = table.origin.startswith("arena:") and len(table.people) < len(table.seats)
    return (points + 1) // 2 if halved else points


def opposed(loaded: LoadedTable, seat: int, other: int) -> bool:
    if seat == other:
        return False
    if (by_the_rules := loaded.game.opposed(loaded.state.position, seat, other)) is not None:
        return by_the_rules
    return loaded.presenter.duel or loaded.table.seats[seat].team != loaded.table.seats[other].team


async def _write(
    connection: Connection, loaded: LoadedTable, result: Result, counted: Counted, board: Board, event: str
) -> Scored:
    table, guild_id = loaded.table, result.guild_id or 0
    season = await calendar.current(connection, guild_id, table.channel_id)
    notes, finders = (
        [facts.SCORED[board](season=facts.ESCAPED(text=restored(season.name))), *counted.notes],
        [],
    )
    casual = Kind.PARTY if loaded.drop_in else Kind.GAME
    for seat, haul in counted.hauls.items():
        occupant = table.seats[seat]
        victims = unmasked(haul.victims, f"{table.seed} {table.id} {seat}", season.number)
        if rare := [term(name) for name in dict.fromkeys(victims) if name in RARE]:
            notes.append(facts.RARE_FIND(player=who(seat), victim=rare))
            finders.append(seat)
        await servers.note_name(connection, guild_id, occupant.user_id or 0, occupant.name, occupant.account)
        entry = Score(
            season_id=season.id,
            user_id=occupant.user_id or 0,
            board=board,
            game=table.game,
            points=haul.points,
            source=ledger.game_source(table.id),
            kind=Kind.OFFICIAL if event else casual,
            victims=victims,
            night_id=table.night_id,
            event="" if counted.met_often else event,
            at=result.finished_at,
        )
        await ledger.add(connection, entry)
    return Scored(notes, finders=finders)


def _haul(loaded: LoadedTable, result: Result, seat: int, most_unplayed: int) -> Haul:
    won, earned = result.players[seat].victims, loaded.game.earned(loaded.state.position, seat)
    kept = won if earned is None else won[: earned + most_unplayed]
    points = points_won(loaded.table, result, seat) if kept == won else sum(points for _, points in kept)
    return Haul(tuple(name for name, _ in kept), points)


async def _add_to_night(connection: Connection, table: Table, hauls: Mapping[int, Haul]) -> None:
    """A night's standing has all that was won in it, even where a limit keeps that from the season."""
    for seat, haul in hauls.items():
        occupant = table.seats[seat]
        if table.night_id and occupant.user_id and haul.points:
            guest = Guest(occupant.user_id, occupant.name, occupant.account, points=haul.points)
            await nights.add_points(connection, table.night_id, guest)


async def _event(connection: Connection, table: Table) -> str:
    """The official night or tournament that the game is part of, if there is one."""
    if table.night_id:
        return ledger.event_of(table.night_id) if await nights.is_official(connection, table.night_id) else ""
    kind, _, key = table.origin.partition(":")
    if kind not in ("tournament", "arena"):
        return ""
    tournament_id = int(key.split(":")[0])
    return (
        ledger.event_of(None, tournament_id)
        if official(await tournaments.get(connection, tournament_id))
        else ""
    )


async def _given_up_early(connection: Connection, result: Result) -> bool:
    winners = [seat for seat, player in enumerate(result.players) if player.won]
    return given_up(result) and await moves.made_by(connection, result.table_id, winners) < FEWEST_MOVES


async def _at_an_event(
    connection: Connection, loaded: LoadedTable, result: Result, hauls: Mapping[int, Haul], event: str
) -> Counted:
    """It all scores. But an arena may pair two friends again and again, which must not decide the season."""
    cut = any(len(haul.victims) < len(result.players[seat].victims) for seat, haul in hauls.items())
    notes, people = [facts.UNPLAYED_VICTIMS(n=UNPLAYED_LIMIT)] if cut else [], loaded.table.people
    if not loaded.presenter.duel or len(people) < 2:
        return Counted(hauls, notes)
    earlier = await ledger.since(connection, result.guild_id or 0, people, result.finished_at - DAY)
    duels = [each for each in earlier if each.event == event and each.game in ("madness", *MINIGAMES)]
    one, other = _games_of(people, duels, await marks.sources(connection, people)).values()
    if len(one & other) < EVENT_PAIR_LIMIT:
        return Counted(hauls, notes)
    return Counted(hauls, [*notes, facts.MET_OFTEN(n=EVENT_PAIR_LIMIT)], met_often=True)


def _games_of(
    people: Sequence[int], rows: Sequence[Score], marked: Mapping[int, set[str]]
) -> dict[int, set[str]]:
    """The sources among those rows at which each played, even before deleting their data."""
    return {
        person: {each.source for each in rows if each.user_id == person or each.source in marked[person]}
        for person in people
    }


async def _against_the_bot(
    connection: Connection, table: Table, result: Result, hauls: Mapping[int, Haul]
) -> Counted:
    earlier = await today(connection, result.guild_id or 0, table.people, result.finished_at)
    alike = Kind.GAME, Board.SOLO, table.game
    wins = Counter(each.user_id for each in earlier if (each.kind, each.board, each.game) == alike)
    counted = {
        seat: haul for seat, haul in hauls.items() if wins[table.seats[seat].user_id or 0] < SOLO_LIMIT
    }
    return Counted(counted, _over_limit(Board.SOLO, SOLO_LIMIT, counted, hauls))


async def _between_people(
    connection: Connection, loaded: LoadedTable, result: Result, rivals: Mapping[int, Sequence[int]]
) -> Counted:
    """Outside official events: a few games a day, a few points a week, and only for what was played."""
    people, at = loaded.table.people, result.finished_at
    week = await ledger.since(connection, result.guild_id or 0, people, week_began(at))
    week = [each for each in week if (each.kind, each.board) == (Kind.GAME, Board.VERSUS)]
    marked = await marks.sources(connection, people)
    of_today = _games_of(people, [each for each in week if each.at >= at - at % DAY], marked)
    of_week, hauls, notes = _games_of(people, week, marked), {}, []
    for seat, theirs in rivals.items():
        person, haul = loaded.table.seats[seat].user_id or 0, _haul(loaded, result, seat, 0)
        if over_pair_limit(of_today, person, theirs):
            continue
        left = left_to_win(
            {each.source: each.points for each in week if each.user_id == person}, of_week, theirs
        )
        hauls[seat] = haul._replace(points=min(haul.points, left))
        if len(haul.victims) < len(result.players[seat].victims):
            notes.append(facts.NONE_UNPLAYED())
        if left < haul.points:
            notes.append(facts.RIVAL_LIMIT(player=who(seat), points=left, most=RIVAL_LIMIT))
    return Counted(hauls, [*_over_limit(Board.VERSUS, PAIR_LIMIT, hauls, rivals), *notes])


def _over_limit(board: Board, limit: int, counted: Sized, people: Sized) -> list[Fact]:
    if len(counted) == len(people):
        return []
    return [(facts.SOME_OVER_LIMIT if counted else facts.ALL_OVER_LIMIT)[board](n=limit)]


async def _in_a_party(
    connection: Connection,
    game: DropInGame[Any, Any, Any],
    loaded: LoadedTable,
    result: Result,
    hauls: Mapping[int, Haul],
    *,
    limited: bool,
) -> Counted:
    """Somebody who looked in and won nothing has not used up one of their day's games."""
    outcome, seats = loaded.state.outcome, loaded.table.seats
    regulars = [
        n
        for n, seat in enumerate(seats)
        if seat.user_id is not None and game.regular(loaded.state.position, n)
    ]
    if outcome is None or outcome.called_off:
        return Counted({})
    took_part = {seat: haul for seat, haul in hauls.items() if seat in regulars or outcome.victims[seat]}
    if not limited:
        return Counted(took_part)
    if len(regulars) < PARTY_FIELD:
        return Counted({}, [facts.SMALL_PARTY(n=PARTY_FIELD)])
    earlier = await today(connection, result.guild_id or 0, loaded.table.people, result.finished_at)
    games = Counter(each.user_id for each in earlier if each.kind == Kind.PARTY)
    counted = {
        seat: haul for seat, haul in took_part.items() if games[seats[seat].user_id or 0] < PARTY_LIMIT
    }
    if counted == took_part:
        return Counted(counted)
    return Counted(
        counted, [(facts.SOME_OVER_PARTY_LIMIT if counted else facts.ALL_OVER_PARTY_LIMIT)(n=PARTY_LIMIT)]
    )


def _too_easy(loaded: LoadedTable) -> Fact | None:
    table, presenter = loaded.table, loaded.presenter
    easy_computer = (
        table.level == "easy" and presenter.computer_plays and len(table.people) < len(table.seats)
    )
    if easy_computer or presenter.game.easier(loaded.options):
        return facts.TOO_EASY()
    return None
