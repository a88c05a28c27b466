"""Small things that the bot remembers about itself, by name."""

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import FactRow, table_of

_facts = table_of(FactRow)


async def recall(connection: Connection, name: str) -> str | None:
    value: str | None = await connection.scalar(sa.select(_facts.c.value).where(_facts.c.name == name))
    return value


async def remember(connection: Connection, name: str, value: str) -> None:
    await connection.execute(_facts.delete().where(_facts.c.name == name))
    await connection.execute(_facts.insert(), {"name": name, "value": value})
