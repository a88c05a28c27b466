"""Counting what is in play."""

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import TableRow, table_of
from storage.shards import Shards

_tables = table_of(TableRow)
_LIVE = sa.select(_tables.c.guild_id).where(_tables.c.live_channel_id > 0)


async def live_tables(connection: Connection, shards: Shards) -> int:
    """The lobbies and games of those shards."""
    return sum(map(shards.serve, await connection.scalars(_LIVE)))
