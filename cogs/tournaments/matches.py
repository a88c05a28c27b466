"""From a match's table to its fixture.

A match that has a table is decided in the transaction that ends that table, so it has one result. If play
had begun, the table pays its victims. If not, the winner draws a prize. It is never both.
"""

from contextlib import suppress

from bot.discord.clock import now
from bot.tables.loaded import Damaged, LoadedTable
from bot.tables.referee import Referee
from cogs.tournaments import progress
from cogs.tournaments.tablenotes import table_note
from storage import Connection, jobs, tournaments
from storage.results import Result
from storage.tables import Table
from storage.tournaments import DecidedBy, Tournament

ADVANCE = "tournament"  # the director's job


def match_of(table: Table) -> tuple[int, int]:
    """The tournament's id and the fixture's number."""
    _, tournament_id, number = table.origin.split(":")
    return int(tournament_id), int(number)


async def table_ended(
    referee: Referee, connection: Connection, table: Table, result: Result | None
) -> str | None:
    if not table.origin.startswith("tournament:"):
        if waiting := await tournaments.live_in(connection, table.channel_id):  # its channel is free again
            await jobs.put(connection, ADVANCE, waiting, now())
        return None
    tournament_id, number = match_of(table)
    stored = await tournaments.get(connection, tournament_id)
    if stored is None or stored.fixtures[number].table_id not in (None, table.id):
        return None
    paid = await progress.prizes(connection, stored)
    players = stored.fixtures[number].players
    came = [*(players[seat] for seat in at_table(referee.with_game(table))), *vouched_for(stored, number)]
    tournament = await progress.arrive(connection, stored, *came, played=number if result else None)
    tournament = await _with_ending(connection, tournament, number, result)
    await tournaments.save(connection, stored, tournament)
    await jobs.put(connection, ADVANCE, tournament_id, now())
    prizes = await progress.prizes(connection, tournament)
    late = [prize for source, prize in prizes.items() if source not in paid]
    return table_note(tournament, number, prizes, late, played=result is not None)


async def leaving(referee: Referee, loaded: LoadedTable, seat: int) -> LoadedTable | None:
    """Resigning during the roll call is a forfeit: the other player may never have come."""
    if not loaded.table.origin.startswith("tournament:") or begun(loaded):
        return None
    tournament_id, number = match_of(loaded.table)

    async def forfeit(connection: Connection) -> None:
        stored = await tournaments.get(connection, tournament_id)
        if stored and stored.live and number in stored.open_fixtures:
            players = stored.fixtures[number].players
            changed = await progress.arrive(connection, stored, players[seat])
            changed = await progress.walk_over(connection, changed, number, players[1 - seat])
            await tournaments.save(connection, stored, changed)

    return await referee.close(loaded, "", also=forfeit)


def vouched_for(tournament: Tournament, number: int) -> list[int]:
    """A host who gives somebody a win or a draw says that they came."""
    fixture = tournament.fixtures[number]
    settled = fixture.how == DecidedBy.SETTLED
    return [each for each in fixture.players if settled and (fixture.drawn or each == fixture.winner)]


async def _with_ending(
    connection: Connection, tournament: Tournament, number: int, result: Result | None
) -> Tournament:
    fixture = tournament.fixtures[number]
    tournament = tournament.with_fixture(number, table_id=None)
    if result:
        first, second = (player.points for player in result.players)
        tournament = tournament.with_fixture(number, first_points=first, second_points=second)
    if fixture.how or not tournament.live:
        return tournament
    if result:
        winner = next(
            (each for each, player in zip(fixture.players, result.players, strict=True) if player.won), None
        )
        return tournament.with_fixture(number, how=DecidedBy.PLAYED, winner=winner, drawn=result.drawn)
    staying = [each for each in fixture.players if not tournament.entrants[each].out]
    if len(staying) < len(fixture.players):
        return await progress.walk_over(connection, tournament, number, next(iter(staying), None))
    # A moderator ended it, or its thread is gone: it is called again.
    return tournament.with_fixture(number, channel_id=None, called_at=None, ends_at=None)


def readable(loaded: LoadedTable) -> bool:
    with suppress(Damaged):
        return loaded.state is not None
    return False


def begun(loaded: LoadedTable) -> bool:
    """Both players answered the roll call."""
    return readable(loaded) and loaded.state.position.bout is not None


def at_table(loaded: LoadedTable) -> tuple[int, ...]:
    """The seats that have answered the roll call."""
    if begun(loaded):
        return 0, 1
    return tuple(loaded.state.position.ready) if readable(loaded) else ()
