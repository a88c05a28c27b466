"""From an arena's table to its fixture, in the transaction that ends the table. And the arena's own end."""

from dataclasses import replace

from bot.discord.clock import now
from bot.tables.hurry import absentees
from bot.text import who
from cogs.seasons.scoring import points_won
from cogs.tournaments import facts as tournament_facts
from cogs.tournaments import links, progress
from cogs.tournaments.arena import facts, ladder, pairing
from cogs.tournaments.matches import match_of
from cogs.tournaments.wording import victims
from games.arena import STREAK
from games.facts import Fact, joined, restored
from games.scoring import PLACE_PRIZES
from storage import Connection, jobs, ledger, tournaments
from storage.results import Result
from storage.tables import Table
from storage.tournaments import DecidedBy, Stage, Tournament

ORIGIN = "arena:"
MISSED = "arena-missed"  # a job, whose subject is a table at which somebody ran out of time
FILLER = "filler"  # an option: it does not see a night's arena part out, so it has no places


def origin_of(arena: Tournament, fixture: int) -> str:
    return f"{ORIGIN}{arena.id}:{fixture}"


async def table_ended(connection: Connection, table: Table, result: Result | None) -> str | None:
    if not table.origin.startswith(ORIGIN):
        return None
    arena_id, number = match_of(table)
    before = await tournaments.get(connection, arena_id)
    if before is None or before.fixtures[number].how:
        return None
    fixture = before.fixtures[number]
    arena = before.with_fixture(
        number, how=DecidedBy.VOID, ended_at=now(), table_id=table.id, channel_id=table.channel_id
    )
    notes: list[Fact] = []
    if result:
        arena, notes = await _with_result(connection, arena, number, table, result)
    for seat, entrant in enumerate((fixture.first, fixture.second)):
        if entrant is not None:
            resting = arena.entrants[entrant].resting or seat in absentees(table)
            arena = arena.with_entrant(entrant, free_since=now(), offered=False, resting=resting)
    await tournaments.save(connection, before, arena)
    await jobs.put(connection, links.ARENA, arena_id, now())
    if absentees(table):
        await jobs.put(connection, MISSED, table.id, now())
    return joined([*notes, *_what_next(arena, table)])


def _what_next(arena: Tournament, table: Table) -> list[Fact]:
    home = f"<#{arena.channel_id}>"
    if pairing.is_open(arena):
        return _breaks_and_calls(arena, table) or [facts.STAY(channel=home)]
    if not arena.night_id:
        return [facts.ARENA_OVER(channel=home)]
    notes = [facts.ON_A_BREAK(player=who(seat)) for seat in absentees(table)]
    return notes or ([] if table.channel_id == arena.channel_id else [facts.NIGHT_GOES_ON(channel=home)])


def _breaks_and_calls(arena: Tournament, table: Table) -> list[Fact]:
    """Nothing, unless somebody ran out of time or asked for a break in mid-game."""
    resting = {each.user_id for each in arena.entrants if each.resting}
    if not (away := [seat for seat, each in enumerate(table.seats) if each.user_id in resting]):
        return []
    staying = [seat for seat, each in enumerate(table.seats) if each.user_id and seat not in away]
    return [
        *(facts.ON_A_BREAK(player=who(seat)) for seat in away),
        *(facts.ONE_STAYS(player=who(seat)) for seat in staying),
    ]


async def crowned(connection: Connection, arena: Tournament) -> Tournament:
    name, podium = restored(arena.name), [] if arena.options.get(FILLER) else ladder.places(arena)
    for place, (record, count) in enumerate(zip(podium, PLACE_PRIZES, strict=False), 1):
        reason = tournament_facts.PLACED(tournament=name, place=place)
        await progress.award(connection, arena, record.entrant, count, f"place{place}", reason)
    if podium:
        await progress.honour(connection, arena, podium[0].entrant)
    return replace(arena, stage=Stage.FINISHED)


async def _with_result(
    connection: Connection, arena: Tournament, number: int, table: Table, result: Result
) -> tuple[Tournament, list[Fact]]:
    sides = arena.fixtures[number].first, arena.fixtures[number].second
    seat = next((seat for seat, player in enumerate(result.players) if player.won), None)
    winner = None if seat is None else sides[seat]
    arena = arena.with_fixture(number, how=DecidedBy.PLAYED, winner=winner, drawn=result.drawn)
    if seat is None or winner is None:
        return arena, []
    points, streak = points_won(table, result, seat), ladder.records(arena)[winner].streak
    notes = [facts.HALF_POINTS(points=points)] if None in sides else []
    if streak >= STREAK and None not in sides:
        reason = facts.STREAK_PRIZE(tournament=restored(arena.name), n=streak)
        counts = await ledger.is_for_event(connection, ledger.game_source(table.id))
        if prize := await progress.award(
            connection, arena, winner, 1, f"streak{number}", reason, on_nights_board=counts
        ):
            points += prize.points
            notes.append(
                facts.ON_A_STREAK(n=streak, player=who(seat), victims=victims(prize), points=prize.points)
            )
    return arena.with_fixture(number, **{("first_points", "second_points")[seat]: points}), notes
