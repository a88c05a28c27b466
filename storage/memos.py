"""Small things that the bot remembers about itself, by name."""

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import MemoRow, table_of

_memos = table_of(MemoRow)


async def recall(connection: Connection, name: str) -> str | None:
    value: str | None = await connection.scalar(sa.select(_memos.c.value).where(_memos.c.name == name))
    return value


async def remember(connection: Connection, name: str, value: str) -> None:
    await connection.execute(_memos.delete().where(_memos.c.name == name))
    await connection.execute(_memos.insert(), {"name": name, "value": value})
