"""Copying a SQLite database into an empty PostgreSQL one, and checking the copy."""

import hashlib
import json
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

import storage.schema_honours
import storage.schema_nights
import storage.schema_seasons  # noqa: F401 - for their tables
from storage.database import Connection, Database
from storage.formats import DatabaseError
from storage.postgres import storable

AT_A_TIME = 1000  # rows


async def copy(source: Database, target: Database) -> Counter[str]:
    """Returns the rows of each table. In one transaction, so a copy that fails its check leaves nothing."""
    tables, copied = SQLModel.metadata.sorted_tables, Counter[str]()
    async with source.transaction() as old, target.transaction() as new:
        await _require_unused(new, tables)
        for table in tables:
            try:
                async for rows in _rows(old, table):
                    await new.execute(table.insert(), rows)
                    copied[table.name] += len(rows)
            except DBAPIError as error:
                cause = str(error.orig).partition("\n")[0]
                raise DatabaseError(
                    f"A row of {table.name} does not fit, so nothing was copied: {cause}."
                ) from None
        for table in tables:
            if await _digest(old, table) != await _digest(new, table):
                raise DatabaseError(f"The copy of {table.name} differs, so nothing was copied.")
            await _carry_on_numbering(old, new, table)
    return copied


async def _require_unused(connection: Connection, tables: Sequence[sa.Table]) -> None:
    """A bot that has only been started there has left notes and jobs of its own, which can go."""
    for table in tables:
        if table.name in ("fact", "job"):
            await connection.execute(table.delete())
        elif await connection.scalar(sa.select(sa.exists().select_from(table))):
            raise DatabaseError(
                f"The PostgreSQL database is in use: {table.name} has rows. Give an empty one."
            )


async def _rows(connection: Connection, table: sa.Table) -> AsyncIterator[list[dict[str, Any]]]:
    async with connection.stream(sa.select(table)) as result:
        async for rows in result.mappings().partitions(AT_A_TIME):
            yield [dict(row) for row in rows]


async def _digest(connection: Connection, table: sa.Table) -> tuple[int, int]:
    """Of every value in every row, in whatever order they come. A NUL counts as what it is stored as."""
    count, total = 0, 0
    async for rows in _rows(connection, table):
        for row in rows:
            values = storable(row.values())
            total += int.from_bytes(hashlib.sha256(json.dumps(values, sort_keys=True).encode()).digest())
        count += len(rows)
    return count, total


async def _carry_on_numbering(old: Connection, new: Connection, table: sa.Table) -> None:
    """Past every id that was ever given out, since a posted button may name a row that has gone."""
    if (column := table.autoincrement_column) is None:
        return
    given = await old.scalar(
        sa.text("SELECT max(seq) FROM sqlite_sequence WHERE name = :name"), {"name": table.name}
    )
    last = max(given or 0, await old.scalar(sa.select(sa.func.max(column))) or 0)
    sequence = sa.func.pg_get_serial_sequence(table.name, column.name)
    await new.execute(sa.select(sa.func.setval(sequence, sa.literal(last + 1, sa.BigInteger), False)))
