"""Game tables: a channel's lobby or game, and who sits at it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from storage.database import Connection, add_unless_taken
from storage.lane import Prepared
from storage.people import tips_in
from storage.schema import SeatRow, TableRow, table_of
from storage.schema_nights import PersonRow
from storage.wording import Stored

DAILY = "daily:"  # begins an origin


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"  # played to a result
    CLOSED = "closed"  # ended with none


class ChannelBusy(Exception):
    """The channel has a live game already."""


@dataclass(frozen=True, slots=True)
class Seat:
    user_id: int | None = None  # None: the computer
    name: str = ""
    team: int = 0
    account: str = ""  # the account's name, for pictures whose font cannot draw `name`
    acted_at: float | None = None  # when they last moved; kept only at the paces that need it
    lapses: int = 0  # moves for which their time ran out
    # The person's, in every game, so it is read with the seat and not saved with it. None: they get no tips.
    tips_had: tuple[str, ...] | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    id: int = 0
    guild_id: int | None
    channel_id: int
    message_id: int | None = None
    host_id: int | None = None
    invited_id: int | None = None  # the one person who may accept, in a challenge
    game: str
    options: Mapping[str, Any] = field(default_factory=dict)  # as chosen
    rules_version: int = 1  # that the game began under
    resolved_options: Mapping[str, Any] | None = None  # defaults too; None in a lobby, and before format 0003
    level: str = "normal"  # the computer's
    pace: str = "normal"
    origin: str = ""  # what opened the table, if no person did
    status: Status = Status.LOBBY
    version: int = 0
    seed: str = field(default="", repr=False)
    snapshot: str = field(default="", repr=False)
    news: tuple[Stored, ...] = ()  # what just happened, as the board tells it
    note: Stored = ""  # why it was closed, or how it was scored
    assisted: bool = False  # somebody took a hint or a move back
    moved_at: float = 0.0
    clock_started_at: float | None = None
    night_id: int | None = None  # the game night that it is part of
    sealed_until: float | None = None  # others are playing the same dice, so its seed stays secret until then
    seats: tuple[Seat, ...] = ()

    @property
    def live(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def daily_id(self) -> int | None:
        """The daily mission that it is a try at."""
        return int(self.origin.removeprefix(DAILY)) if self.origin.startswith(DAILY) else None

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    @property
    def options_in_force(self) -> Mapping[str, Any]:
        return self.options if self.resolved_options is None else self.resolved_options

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)


_tables, _seats, _people = table_of(TableRow), table_of(SeatRow), table_of(PersonRow)
_COLUMNS = [column.name for column in fields(Table) if column.name != "seats"]
_SEAT_COLUMNS = [column.name for column in fields(Seat) if column.name != "tips_had"]
_SELECT = (
    sa.select(*(_tables.c[name] for name in _COLUMNS), *(_seats.c[name] for name in _SEAT_COLUMNS))
    .add_columns(_seats.c.number, _people.c.wants_tips, _people.c.tips_had)
    .select_from(_tables.outerjoin(_seats).outerjoin(_people, _people.c.user_id == _seats.c.user_id))
    .order_by(_seats.c.number)
)
_BY_ID = Prepared(_SELECT.where(_tables.c.id == sa.bindparam("key")))
_LIVE_IN = Prepared(_SELECT.where(_tables.c.live_channel_id == sa.bindparam("key")))
_past = _tables.alias()
_LAST_PLAYED_IN = _SELECT.where(
    _tables.c.id
    == sa.select(_past.c.id)
    .where(
        _past.c.channel_id == sa.bindparam("key"), _past.c.snapshot != "", _past.c.live_channel_id.is_(None)
    )
    .order_by(_past.c.id.desc())
    .limit(1)
    .scalar_subquery()
)
_UPDATE = _tables.update().where(_tables.c.id == sa.bindparam("key"))
_SET_MESSAGE = Prepared(_UPDATE, ["message_id"])
_CLEAR_SEATS = Prepared(_seats.delete().where(_seats.c.table_id == sa.bindparam("key")))
_ADD_SEAT = Prepared(_seats.insert(), ["table_id", "number", *_SEAT_COLUMNS])


async def get(connection: Connection, table_id: int) -> Table | None:
    return _table(await _BY_ID.read(connection, {"key": table_id}))


async def live_in(connection: Connection, channel_id: int) -> Table | None:
    return _table(await _LIVE_IN.read(connection, {"key": channel_id}))


async def last_played_in(connection: Connection, channel_id: int) -> Table | None:
    """The channel's latest game that is over."""
    return _table(
        [dict(row) for row in (await connection.execute(_LAST_PLAYED_IN, {"key": channel_id})).mappings()]
    )


async def of_night(connection: Connection, night_id: int, origin: str | None = None) -> list[Table]:
    """A night's live tables; or, given an origin, all that it opened. Oldest first."""
    which = _tables.c.live_channel_id.is_not(None) if origin is None else _tables.c.origin == origin
    ids = sa.select(_tables.c.id).where(_tables.c.night_id == night_id, which).order_by(_tables.c.id)
    found = [await get(connection, table_id) for table_id in (await connection.scalars(ids)).all()]
    return list(filter(None, found))


async def games_of_night(connection: Connection, night_id: int) -> list[str]:
    """The game at each table that a night has had, oldest first."""
    query = sa.select(_tables.c.game).where(_tables.c.night_id == night_id).order_by(_tables.c.id)
    return list(await connection.scalars(query))


async def hosted_by(connection: Connection, guild_id: int, user_id: int) -> int:
    """How many live tables a person has opened in a server, other than for daily missions."""
    live = sa.select(_tables.c.host_id, _tables.c.guild_id).where(
        _tables.c.live_channel_id > 0, _tables.c.origin == ""
    )
    return sum(
        row.guild_id == guild_id for row in await connection.execute(live.where(_tables.c.host_id == user_id))
    )


async def add(connection: Connection, table: Table) -> Table:
    """Returns the table with its id."""
    if (table_id := await add_unless_taken(connection, _tables, _values(table))) is None:
        raise ChannelBusy
    table = replace(table, id=table_id)
    await _seat(connection, table)
    return table


async def save(connection: Connection, loaded: Table, changed: Table) -> None:
    """Write what differs. The transaction raises Overtaken if the table has been saved since `loaded`."""
    before = _values(loaded)
    values = {
        name: value for name, value in _values(changed).items() if name == "version" or value != before[name]
    }
    await _saving(*values).write(
        connection, {**values, "key": loaded.id, "loaded": loaded.version}, must_match=True
    )
    if changed.seats != loaded.seats:
        await _CLEAR_SEATS.write(connection, {"key": loaded.id})
        await _seat(connection, changed)


async def set_message(connection: Connection, table_id: int, message_id: int | None) -> None:
    """Where the board is. That is no part of the game, so it needs no lock and no new version."""
    await _SET_MESSAGE.write(connection, {"key": table_id, "message_id": message_id})


@lru_cache(maxsize=256)
def _saving(*columns: str) -> Prepared:
    return Prepared(_UPDATE.where(_tables.c.version == sa.bindparam("loaded")), columns)


def _values(table: Table) -> dict[str, object]:
    values = {name: getattr(table, name) for name in _COLUMNS if name not in ("id", "message_id")}
    return {**values, "live_channel_id": table.channel_id if table.live else None}


async def _seat(connection: Connection, table: Table) -> None:
    rows = [
        {"table_id": table.id, "number": number, **{name: getattr(seat, name) for name in _SEAT_COLUMNS}}
        for number, seat in enumerate(table.seats)
    ]
    await _ADD_SEAT.write(connection, *rows)


def _table(rows: Sequence[Mapping[str, Any]]) -> Table | None:
    """From a row for each seat."""
    if not rows:
        return None
    seats = tuple(
        Seat(**{name: row[name] for name in _SEAT_COLUMNS}, tips_had=tips_in(row) if row["user_id"] else None)
        for row in rows
        if row["number"] is not None
    )
    stored: dict[str, Any] = {name: rows[0][name] for name in _COLUMNS}
    stored |= {"status": Status(stored["status"]), "news": tuple(stored["news"])}
    return Table(**stored, seats=seats)
