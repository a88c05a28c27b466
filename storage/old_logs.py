"""Deleting the move logs of games that ended long ago. A log goes whole, so none is ever read in part."""

from collections.abc import Collection

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import MoveRow, ResultRow, TableRow, table_of
from storage.tables import Status

_moves, _tables, _results = table_of(MoveRow), table_of(TableRow), table_of(ResultRow)


async def ended_before(connection: Connection, moment: float, *, after: int, most: int) -> dict[int, int]:
    """The length of each such log, by its table's id, from the first id above `after`.

    A game with no result counts from its last move. A sealed one counts from when its records opened.
    """
    logged = _moves.c.table_id == _tables.c.id
    query = (
        sa.select(_tables.c.id, sa.select(sa.func.count()).where(logged).scalar_subquery())
        .select_from(_tables.outerjoin(_results))
        .where(
            _tables.c.id > after,
            sa.exists().where(logged),
            _tables.c.status.in_([Status.FINISHED, Status.CLOSED]),
            sa.func.coalesce(_results.c.finished_at, _tables.c.moved_at) < moment,
            sa.or_(_tables.c.sealed_until.is_(None), _tables.c.sealed_until < moment),
        )
        .order_by(_tables.c.id)
        .limit(most)
    )
    return {row[0]: row[1] for row in await connection.execute(query)}


async def delete(connection: Connection, table_ids: Collection[int]) -> None:
    await connection.execute(_moves.delete().where(_moves.c.table_id.in_(table_ids)))


async def length(connection: Connection, table_id: int) -> int:
    """A game that has begun has at least its set-up, unless its log was deleted."""
    return await connection.scalar(sa.select(sa.func.count()).where(_moves.c.table_id == table_id)) or 0
