"""The threads that a night or an arena uses again and again. Their owner is a name such as `night:4`."""

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import TableRow, table_of
from storage.schema_nights import PooledThreadRow

_threads, _tables = table_of(PooledThreadRow), table_of(TableRow)


async def add(connection: Connection, owner: str, guild_id: int, thread_id: int) -> None:
    await connection.execute(
        _threads.insert(), {"thread_id": thread_id, "guild_id": guild_id, "owner": owner}
    )


async def of_owner(connection: Connection, owner: str) -> dict[int, bool]:
    """Each thread, oldest first, with whether a game is live in it."""
    in_use = sa.exists().where(_tables.c.live_channel_id == _threads.c.thread_id)
    query = sa.select(_threads.c.thread_id, in_use).where(_threads.c.owner == owner)
    return {
        thread: bool(busy) for thread, busy in await connection.execute(query.order_by(_threads.c.thread_id))
    }


async def is_pooled(connection: Connection, thread_id: int) -> bool:
    return bool(await connection.scalar(sa.select(sa.exists().where(_threads.c.thread_id == thread_id))))


async def remove(connection: Connection, *thread_ids: int) -> None:
    await connection.execute(_threads.delete().where(_threads.c.thread_id.in_(thread_ids)))
