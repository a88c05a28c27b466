"""The statements of every press, with far fewer trips to SQLite's thread than SQLAlchemy makes.

Each is compiled once. Writes wait until their transaction reads or ends, and then go in one trip with its
commit. A read with no writes before it makes no trip: it finds its rows by a key and, with a write-ahead log,
waits for no lock, so it is over before the thread could wake. On any other connection they are ordinary
statements.

This is the one module that uses parts of aiosqlite which are not public.
"""

import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.formats import Overtaken

T = TypeVar("T")
Row = Mapping[str, Any]
Processor = Callable[[Any], Any] | None

LANE = "lane"  # its key in a connection's `info`
_DIALECT = sqlite.dialect()


class Write(NamedTuple):
    sql: str
    rows: list[list[Any]]
    must_match: bool


@dataclass
class Batch:
    """A transaction that only writes. SQLite's thread fills in how it went."""

    writes: list[Write]
    done: bool = False
    error: Exception | None = None


class Prepared:
    """`columns` are those that an insert or an update sets. Every other value must be a named parameter."""

    def __init__(
        self, statement: sa.Select[Any] | sa.Insert | sa.Update | sa.Delete, columns: Collection[str] = ()
    ) -> None:
        self._statement, self._columns = statement, list(columns)

    async def read(self, connection: AsyncConnection, values: Row) -> Sequence[Row]:
        if (lane := lane_of(connection)) is None:
            return [dict(row) for row in (await connection.execute(self._statement, values)).mappings()]
        rows = await lane.read(self._sql, self._bound(values))
        names, processors = self._results
        return [dict(zip(names, _processed(processors, row), strict=True)) for row in rows]

    async def write(self, connection: AsyncConnection, *rows: Row, must_match: bool = False) -> None:
        """With `must_match`, Overtaken is raised by the end of the transaction unless a row changes."""
        if not rows:
            return
        if lane := lane_of(connection):
            lane.waiting.append(Write(self._sql, [self._bound(row) for row in rows], must_match))
        elif (await connection.execute(self._statement, list(rows))).rowcount != 1 and must_match:
            raise Overtaken

    def _bound(self, values: Row) -> list[Any]:
        names, processors = self._parameters
        return _processed(processors, [values[name] for name in names])

    @cached_property
    def _compiled(self) -> Any:
        return self._statement.compile(dialect=_DIALECT, column_keys=self._columns)

    @cached_property
    def _sql(self) -> str:
        return str(self._compiled)

    @cached_property
    def _parameters(self) -> tuple[list[str], list[Processor]]:
        names = self._compiled.positiontup
        kinds = (self._compiled.binds[name].type.dialect_impl(_DIALECT) for name in names)
        return names, [kind.bind_processor(_DIALECT) for kind in kinds]

    @cached_property
    def _results(self) -> tuple[list[str], list[Processor]]:
        columns = self._statement.exported_columns
        kinds = (column.type.dialect_impl(_DIALECT) for column in columns)
        return list(map(str, columns.keys())), [kind.result_processor(_DIALECT, None) for kind in kinds]


class Lane:
    """The way to the writing connection's thread."""

    def __init__(self, driver: aiosqlite.Connection) -> None:
        self._driver = driver
        self.waiting: list[Write] = []
        self.used = False  # whether the transaction in hand has read
        self._idle = True  # not after a cancelled trip, which the thread may still be on

    def take(self) -> list[Write]:
        writes, self.waiting = self.waiting, []
        return writes

    async def read(self, sql: str, values: Sequence[Any]) -> list[Any]:
        writes, self.used = self.take(), True
        if self._idle and not writes:
            return self._driver._conn.execute(sql, values).fetchall()
        return await self._in_thread(lambda raw: _write(raw, writes).execute(sql, values).fetchall())

    async def flush(self) -> None:
        writes = self.take()
        await self._in_thread(lambda raw: _write(raw, writes))

    async def commit(self) -> None:
        if (writes := self.take()) or self._driver.in_transaction:
            await self._in_thread(lambda raw: _write(raw, writes).commit())

    async def roll_back(self) -> None:
        self.take()
        await self._in_thread(lambda raw: raw.rollback())

    async def commit_together(self, batches: Sequence[Batch]) -> None:
        """One commit for all. A batch that fails is left out, and costs the others nothing."""
        await self._in_thread(lambda raw: _commit_together(raw, batches))

    async def _in_thread(self, work: Callable[[sqlite3.Connection], T]) -> T:
        self._idle = False
        result: T = await self._driver._execute(work, self._driver._conn)  # type: ignore[no-untyped-call]
        self._idle = True
        return result


def lane_of(connection: AsyncConnection) -> Lane | None:
    return connection.info.get(LANE)


def _processed(processors: Sequence[Processor], values: Sequence[Any]) -> list[Any]:
    return [each(value) if each else value for each, value in zip(processors, values, strict=True)]


def _write(raw: sqlite3.Connection, writes: Sequence[Write]) -> sqlite3.Connection:
    for sql, rows, must_match in writes:
        if raw.executemany(sql, rows).rowcount != 1 and must_match:
            raise Overtaken
    return raw


def _commit_together(raw: sqlite3.Connection, batches: Sequence[Batch]) -> None:
    """After a failure it starts again without that batch, which is cheaper than a savepoint for each."""
    left = list(batches)
    while left:
        at_fault = left
        try:
            for batch in left:
                at_fault = [batch]
                _write(raw, batch.writes)
            at_fault = left
            raw.commit()
            break
        except Exception as error:  # noqa: BLE001 - each batch's own task raises it
            raw.rollback()
            for batch in left if isinstance(error, sqlite3.OperationalError) else at_fault:  # locked, or full
                batch.error = error
            left = [batch for batch in left if batch.error is None]
    for batch in batches:
        batch.done = True
