"""A season's boards, summed from its ledger."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.ledger import Board
from storage.schema import table_of
from storage.schema_seasons import EventRow, LeaverRow, LedgerRow, MemberRow, SeasonRow
from storage.seasons import Season

DROP_ONE_IN = 4  # events, on the nights board

Totals = list[tuple[int, int]]  # each person with points, and their sum, best first


class Ranked(NamedTuple):
    rank: int  # shared by equal points
    user_id: int
    points: int
    name: str
    account: str
    gone: bool = False  # they have left the server


class Standings(NamedTuple):
    rows: list[Ranked]
    own: Ranked | None
    total: int


_ledger, _members = table_of(LedgerRow), table_of(MemberRow)
_seasons, _leavers, _events = table_of(SeasonRow), table_of(LeaverRow), table_of(EventRow)
_POINTS = sa.func.sum(_ledger.c.points)


async def totals(
    connection: Connection, season_id: int, board: str, game: str = "", *, before: float = math.inf
) -> Totals:
    """An index alone answers this, unless it is for the board as it stood `before` some moment."""
    wanted = _scored(season_id, game, before)
    query = sa.select(_ledger.c.user_id, _POINTS).where(*wanted, _ledger.c.board == board)
    rows = await connection.execute(query.group_by(_ledger.c.user_id))
    points = Counter({row[0]: row[1] for row in rows.all()})
    if board == Board.NIGHTS:
        played, held = await _by_event(connection, wanted), await events_held(connection, season_id, before)
        points.update(without_worst([played[event] for event in held]))
    return sorted((row for row in points.items() if row[1]), key=lambda row: (-row[1], row[0]))


def without_worst(events: Sequence[Mapping[int, int]]) -> dict[int, int]:
    """From everybody's points at each event, each one's sum. An event that they missed is their worst.

    >>> without_worst([{1: 9, 2: 5}, {1: 1, 2: 5}, {1: 9, 2: 5}, {1: 9}])
    {1: 27, 2: 15}
    """
    results, counted = defaultdict(list), len(events) - len(events) // DROP_ONE_IN
    for event in events:
        for user_id, points in event.items():
            results[user_id].append(points)
    return {user_id: sum(sorted(own, reverse=True)[:counted]) for user_id, own in results.items()}


async def events_held(connection: Connection, season_id: int, before: float = math.inf) -> list[str]:
    """Its official nights and tournaments. One at which only one person played does not count."""
    held = sa.select(_events.c.name).where(_events.c.season_id == season_id).order_by(_events.c.name)
    return list(await connection.scalars(held.where(_events.c.at < before) if before < math.inf else held))


async def has_points(connection: Connection, season_id: int, board: str) -> bool:
    """Whether the versus or the solo board has anybody on it."""
    people = sa.select(_ledger.c.user_id).where(_ledger.c.season_id == season_id, _ledger.c.board == board)
    return (
        await connection.scalar(people.group_by(_ledger.c.user_id).having(_POINTS != 0).limit(1)) is not None
    )


async def leaders(connection: Connection, season_id: int, board: str) -> list[int]:
    """Those who share first place. It takes more than 0 points, and not to have left before its end."""
    gone = await leavers(connection, season_id)
    staying = [row for row in await totals(connection, season_id, board) if row[0] not in gone]
    return [user_id for user_id, points in staying if points > 0 and points == staying[0][1]]


async def passed_over(connection: Connection, season_id: int, boards: Collection[str]) -> list[int]:
    """Those who would lead one of the boards, had they not left."""
    gone, found = await leavers(connection, season_id), list[int]()
    for board in boards if gone else ():
        found += takewhile(
            gone.__contains__, (person for person, _ in await totals(connection, season_id, board))
        )
    return list(dict.fromkeys(found))


async def leavers(connection: Connection, season_id: int) -> set[int]:
    """Those who had left its server when it ended; or, while it runs, who are known to have."""
    then = sa.select(_leavers.c.user_id).where(_leavers.c.season_id == season_id)
    running = sa.select(_seasons.c.guild_id).where(_seasons.c.id == season_id, ~_seasons.c.ended)
    at_present = sa.select(_members.c.user_id).where(_members.c.guild_id.in_(running), _members.c.gone)
    return set(await connection.scalars(sa.union(then, at_present)))


async def note_leavers(connection: Connection, season_id: int, people: Collection[int]) -> None:
    """In place of any noted before. Somebody who leaves after this keeps their title."""
    await connection.execute(_leavers.delete().where(_leavers.c.season_id == season_id))
    if people:
        await connection.execute(
            _leavers.insert(), [{"season_id": season_id, "user_id": who} for who in people]
        )


async def standings(
    connection: Connection, season: Season, board: str, game: str = "", *, page: slice, user_id: int = 0
) -> Standings:
    everyone = await totals(connection, season.id, board, game)
    return await ranked(connection, season.guild_id, everyone, page=page, user_id=user_id)


async def ranked(
    connection: Connection, guild_id: int, everyone: Totals, *, page: slice, user_id: int = 0
) -> Standings:
    """One page of any board, with names, and that person's own row."""
    shown = {person for person, _ in everyone[page]}
    rows = await rows_of(connection, guild_id, everyone, {*shown, user_id})
    own = next((row for row in rows if row.user_id == user_id), None)
    return Standings([row for row in rows if row.user_id in shown], own, len(everyone))


async def rows_of(
    connection: Connection, guild_id: int, everyone: Totals, people: Collection[int]
) -> list[Ranked]:
    """Those people's, best first."""
    query = sa.select(_members.c.user_id, _members.c.name, _members.c.account, _members.c.gone)
    found = await connection.execute(
        query.where(_members.c.guild_id == guild_id, _members.c.user_id.in_(people))
    )
    known, ranks = (
        {person: (name, account, gone) for person, name, account, gone in found},
        ranks_of(everyone),
    )
    return [
        Ranked(ranks[person], person, points, *known.get(person, ("", "", False)))
        for person, points in everyone
        if person in people
    ]


def ranks_of(everyone: Totals) -> dict[int, int]:
    """By person."""
    firsts: dict[int, int] = {}
    return {who: firsts.setdefault(points, place) for place, (who, points) in enumerate(everyone, 1)}


def _scored(season_id: int, game: str, before: float) -> list[Any]:
    wanted = [_ledger.c.season_id == season_id]
    if game:
        wanted.append(_ledger.c.game == game)
    if before < math.inf:
        wanted.append(_ledger.c.at < before)
    return wanted


async def _by_event(connection: Connection, wanted: Sequence[Any]) -> dict[str, dict[int, int]]:
    query = sa.select(_ledger.c.event, _ledger.c.user_id, _POINTS).where(*wanted, _ledger.c.event > "")
    events = defaultdict[str, dict[int, int]](dict)
    for event, user_id, points in (await connection.execute(query.group_by("event", "user_id"))).all():
        events[event][user_id] = points
    return events
