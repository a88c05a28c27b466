"""Finding live tables: those that a person is at, and those that anybody may join."""

from collections.abc import Collection

import sqlalchemy as sa

from storage import tables
from storage.database import Connection
from storage.schema import JobRow, SeatRow, TableRow, table_of
from storage.tables import Status, Table

_tables, _seats, _jobs = table_of(TableRow), table_of(SeatRow), table_of(JobRow)


async def of_person(connection: Connection, user_id: int, guild_id: int | None) -> list[Table]:
    """Where they sit or are challenged. Given a server, only there and in their DM."""
    seated = sa.select(_seats.c.table_id).where(_seats.c.user_id == user_id)
    challenged = sa.and_(_tables.c.invited_id == user_id, _tables.c.status == Status.LOBBY)
    wanted = [sa.or_(_tables.c.id.in_(seated), challenged)]
    if guild_id is not None:
        wanted.append(sa.or_(_tables.c.guild_id == guild_id, _tables.c.guild_id.is_(None)))
    return await _live(connection, *wanted)


async def open_in(connection: Connection, guild_id: int, drop_ins: Collection[str]) -> list[Table]:
    """A server's lobbies that are no challenge, and its tables of the games that take latecomers."""
    lobby = sa.and_(_tables.c.status == Status.LOBBY, _tables.c.invited_id.is_(None), _tables.c.origin == "")
    return await _live(
        connection, _tables.c.guild_id == guild_id, sa.or_(lobby, _tables.c.game.in_(drop_ins))
    )


async def on_show_in(connection: Connection, guild_id: int) -> list[int]:
    """The ids of a server's live tables whose boards have been posted."""
    posted = _tables.c.live_channel_id > 0, _tables.c.guild_id == guild_id, _tables.c.message_id.is_not(None)
    return list(await connection.scalars(sa.select(_tables.c.id).where(*posted)))


async def job_version(connection: Connection, kind: str, subject: int) -> int | None:
    """That of the subject's job of this kind, if it has one."""
    query = sa.select(_jobs.c.version).where(_jobs.c.kind == kind, _jobs.c.subject == subject)
    version: int | None = await connection.scalar(query)
    return version


async def _live(connection: Connection, *wanted: sa.ColumnElement[bool]) -> list[Table]:
    """The one that has waited longest for a move comes first."""
    query = sa.select(_tables.c.id).where(_tables.c.live_channel_id > 0, *wanted)
    ids = (await connection.scalars(query.order_by(_tables.c.moved_at, _tables.c.id))).all()
    return list(filter(None, [await tables.get(connection, table_id) for table_id in ids]))
