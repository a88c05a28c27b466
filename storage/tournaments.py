"""Tournaments, each loaded and saved whole, with its entrants and fixtures."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

import sqlalchemy as sa

from storage.database import Connection, add_unless_taken
from storage.postgres import hold_servers
from storage.schema import TableRow, table_of
from storage.schema_seasons import EntrantRow, FixtureRow, TournamentRow
from storage.tables import ChannelBusy
from storage.wording import Stored

RULES_VERSION = 2  # the first had no check-in, and a round not played added nothing to a tie-break


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class DecidedBy(StrEnum):
    OPEN = ""
    PLAYED = "played"
    BYE = "bye"
    FORFEIT = "forfeit"
    SETTLED = "settled"  # by the host
    VOID = "void"  # an arena game that ended with no result


@dataclass(frozen=True, slots=True)
class Entrant:
    user_id: int
    name: str
    account: str
    out: bool = False
    came: bool = False  # has shown that they are there, as prizes and places require
    resting: bool = False  # is not to be paired for now
    free_since: float | None = None  # has been waiting for a game
    offered: bool = False  # has been offered the computer during this wait
    checked_in: bool = False  # before a scheduled start, or by entering late
    removed: bool = False  # by the host, so that they cannot come back by themselves
    seeking: bool = False  # wants a game with somebody else who waits for the next round


@dataclass(frozen=True, slots=True)
class Fixture:
    """One match. Its players are indexes into the entrants."""

    round: int
    first: int | None
    second: int | None
    how: str = DecidedBy.OPEN
    winner: int | None = None
    drawn: bool = False
    first_points: int = 0
    second_points: int = 0
    channel_id: int | None = None
    table_id: int | None = None
    called_at: float | None = None
    ends_at: float | None = None
    game: str = ""  # in an arena, its minigame; there, a side of None is the computer
    ended_at: float | None = None

    @property
    def players(self) -> list[int]:
        return [entrant for entrant in (self.first, self.second) if entrant is not None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Tournament:
    id: int = 0
    guild_id: int
    channel_id: int
    message_id: int | None = None
    announced: int = 0  # the round that its message was posted for; below 0 for other news
    host_id: int
    by_host: bool  # its creator had Manage Server or the host role
    name: Stored  # a fact, unless somebody named it
    format: str
    options: Mapping[str, Any]
    round_minutes: int
    stage: str = Stage.SIGN_UP
    starts_at: float | None = None
    last_call_ends: float | None = None  # for those who have won without coming, before the podium
    seed: str = field(repr=False)
    note: Stored = ""  # why it was cancelled, or is paused
    night_id: int | None = None  # the game night that it is a part of
    ends_at: float | None = None  # when an arena makes no more pairings
    rounds: int | None = None  # how many it has, if that does not just follow from its entrants
    check_in_at: float | None = None  # when those who had signed up were called to check in
    interval_minutes: int | None = None  # after each round, if its host chose that
    interval_ends: float | None = None
    rules_version: int = RULES_VERSION
    entrants: tuple[Entrant, ...] = ()  # by seed, once it runs
    fixtures: tuple[Fixture, ...] = ()

    @property
    def live(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.RUNNING)

    @property
    def paused(self) -> bool:
        return self.live and bool(self.note)

    @property
    def round(self) -> int:
        return self.fixtures[-1].round if self.fixtures else 0

    @property
    def open_fixtures(self) -> dict[int, Fixture]:
        return {number: fixture for number, fixture in enumerate(self.fixtures) if not fixture.how}

    def entrant_of(self, user_id: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.user_id == user_id), None)

    def with_fixture(self, number: int, **changes: Any) -> "Tournament":
        changed = replace(self.fixtures[number], **changes)
        return replace(self, fixtures=(*self.fixtures[:number], changed, *self.fixtures[number + 1 :]))

    def with_entrant(self, number: int, **changes: Any) -> "Tournament":
        changed = replace(self.entrants[number], **changes)
        return replace(self, entrants=(*self.entrants[:number], changed, *self.entrants[number + 1 :]))

    def without(self, *leaving: int) -> "Tournament":
        entrants = (replace(each, out=each.out or n in leaving) for n, each in enumerate(self.entrants))
        return replace(self, entrants=tuple(entrants))


class Listing(NamedTuple):
    """Enough of a tournament to pick it from a list."""

    id: int
    channel_id: int
    name: Stored
    format: str
    stage: str
    entrants: int


_tournaments, _entrants, _fixtures = table_of(TournamentRow), table_of(EntrantRow), table_of(FixtureRow)
_COLUMNS = [column.name for column in fields(Tournament) if column.name not in ("entrants", "fixtures")]
_LIVE_IN = sa.select(_tournaments.c.id).where(_tournaments.c.live_channel_id == sa.bindparam("channel_id"))


async def get(connection: Connection, tournament_id: int) -> Tournament | None:
    await hold_servers(
        connection, sa.select(_tournaments.c.guild_id).where(_tournaments.c.id == tournament_id)
    )
    query = sa.select(*(_tournaments.c[name] for name in _COLUMNS)).where(_tournaments.c.id == tournament_id)
    if (row := (await connection.execute(query)).mappings().first()) is None:
        return None
    parts: dict[str, Any] = {}
    for name, table, record in (("entrants", _entrants, Entrant), ("fixtures", _fixtures, Fixture)):
        columns = (table.c[column.name] for column in fields(record))
        rows = await connection.execute(
            sa.select(*columns).where(table.c.tournament_id == tournament_id).order_by(table.c.number)
        )
        parts[name] = tuple(record(*each) for each in rows)
    return Tournament(**row, **parts)


async def live_in(connection: Connection, channel_id: int) -> int | None:
    """The id of the channel's tournament."""
    tournament_id: int | None = await connection.scalar(_LIVE_IN, {"channel_id": channel_id})
    return tournament_id


async def all_live(connection: Connection) -> list[int]:
    """The ids of the live tournaments in every server."""
    return list(
        await connection.scalars(sa.select(_tournaments.c.id).where(_tournaments.c.live_channel_id > 0))
    )


async def live_in_server(connection: Connection, guild_id: int) -> list[int]:
    live = _tournaments.c.live_channel_id.is_not(None), _tournaments.c.guild_id == guild_id
    return list(await connection.scalars(sa.select(_tournaments.c.id).where(*live)))


async def entered_by(connection: Connection, user_id: int) -> list[int]:
    """The ids of the live tournaments that a person is in."""
    live = _entrants.c.user_id == user_id, _tournaments.c.live_channel_id.is_not(None)
    return list(await connection.scalars(sa.select(_tournaments.c.id).join(_entrants).where(*live)))


async def hosted_by(connection: Connection, user_id: int) -> list[int]:
    """The ids of the live tournaments that a person created."""
    live = _tournaments.c.host_id == user_id, _tournaments.c.live_channel_id.is_not(None)
    return list(await connection.scalars(sa.select(_tournaments.c.id).where(*live)))


async def of_server(connection: Connection, guild_id: int) -> list[Listing]:
    """Newest first, without a night's arenas and those that were cancelled before any pairing."""
    own = _tournaments.c
    field = sa.select(sa.func.count()).where(_entrants.c.tournament_id == own.id).scalar_subquery()
    query = sa.select(own.id, own.channel_id, own.name, own.format, own.stage, field).where(
        own.guild_id == guild_id,
        sa.or_(own.night_id.is_(None), own.format != "arena"),
        sa.or_(own.stage != Stage.CANCELLED, sa.exists().where(_fixtures.c.tournament_id == own.id)),
    )
    return [Listing(*row) for row in await connection.execute(query.order_by(own.id.desc()))]


def waiting_origin(tournament_id: int, key: object) -> str:
    """The origin of a table at which people play while they wait for a round."""
    return f"waiting:{tournament_id}:{key}"


async def waiting_tables(connection: Connection, tournament_id: int) -> list[int]:
    """The ids of those that are live."""
    table = table_of(TableRow).c
    ours = table.live_channel_id > 0, table.origin.startswith(waiting_origin(tournament_id, ""))
    return list(await connection.scalars(sa.select(table.id).where(*ours)))


async def add(connection: Connection, tournament: Tournament) -> Tournament:
    if (added := await add_unless_taken(connection, _tournaments, _values(tournament))) is None:
        raise ChannelBusy
    return replace(tournament, id=added)


async def save(connection: Connection, loaded: Tournament, changed: Tournament) -> None:
    """Load it in the same transaction. Only rows that differ are written."""
    if _values(changed) != _values(loaded):
        await connection.execute(
            _tournaments.update().where(_tournaments.c.id == loaded.id), _values(changed)
        )
    await _rewrite(connection, _entrants, loaded.id, loaded.entrants, changed.entrants)
    await _rewrite(connection, _fixtures, loaded.id, loaded.fixtures, changed.fixtures)


def _values(tournament: Tournament) -> dict[str, object]:
    values = {name: getattr(tournament, name) for name in _COLUMNS if name != "id"}
    hidden = tournament.night_id and tournament.format == "arena"  # the night's hub is its message
    return {**values, "live_channel_id": tournament.channel_id if tournament.live and not hidden else None}


async def _rewrite(
    connection: Connection, table: sa.Table, parent: int, old: Sequence[Any], new: Sequence[Any]
) -> None:
    differing = [n for n in range(max(len(old), len(new))) if old[n : n + 1] != new[n : n + 1]]
    if differing:
        await connection.execute(
            table.delete().where(table.c.tournament_id == parent, table.c.number.in_(differing))
        )
    if rows := [{"tournament_id": parent, "number": n, **asdict(new[n])} for n in differing if n < len(new)]:
        await connection.execute(table.insert(), rows)
