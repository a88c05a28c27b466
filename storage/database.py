"""Opening and migrating the database, and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import filelock
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, InvalidRequestError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from storage.backups import back_up
from storage.formats import DatabaseError, known_formats, stored_format, upgrade

Connection = AsyncConnection

OLDEST_SQLITE = (3, 35)  # for RETURNING
_WAIT_FOR_LOCKS = "busy_timeout=2000"

# NORMAL survives a killed process. A power cut may cost the last moves, never the file.
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=NORMAL",
    "foreign_keys=ON",
    _WAIT_FOR_LOCKS,
    "secure_delete=ON",
)


class Database:
    """All writes take turns on one connection, which is faster on SQLite than a pool of writers."""

    def __init__(self, url: str) -> None:
        try:
            self._engine = create_async_engine(url, hide_parameters=True)  # parameters hold live seeds
        except (ArgumentError, InvalidRequestError, ImportError, ValueError) as error:
            raise DatabaseError(f"DATABASE_URL cannot be used: {error}.") from None
        self._sqlite = self._engine.dialect.name == "sqlite"
        name = self._engine.url.database
        self.path = Path(name) if self._sqlite and name and name != ":memory:" else None
        self._turn = asyncio.Lock()
        self._writer: AsyncConnection | None = None
        self._claim: filelock.BaseFileLock | None = None
        if self._sqlite:
            sa.event.listen(self._engine.sync_engine, "connect", _set_pragmas)

    def claim(self) -> None:
        """Be the only process that plays on this file, until `close` or its death. Two would score twice."""
        if self.path is None or self._claim is not None:
            return
        lock = filelock.FileLock(f"{self.path.resolve()}.lock", thread_local=False, is_singleton=True)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise DatabaseError(
                f"Another copy of the bot is running on {self.path}: stop it first."
            ) from None
        except OSError as error:
            raise DatabaseError(f"The database {self.path} cannot be opened: {error.strerror}.") from None
        self._claim = lock

    async def open(self) -> None:
        """Connect, and bring the schema up to date. A file is backed up beside itself before it changes."""
        if self._writer is not None:
            return
        if self._sqlite:
            require_sqlite()
        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await self._engine.connect()
            async with self.transaction() as connection:
                stored = await connection.run_sync(stored_format)
                if stored == known_formats()[0]:
                    return
                if stored and self.path:
                    await asyncio.to_thread(back_up, self.path, self.path.with_suffix(f".format-{stored}.db"))
                if self._sqlite:  # the driver begins no transaction for schema changes by itself
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                await connection.run_sync(upgrade)
        except (OSError, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise DatabaseError(f"The database {self.path or 'server'} cannot be opened: {cause}.") from None

    async def close(self) -> None:
        """Wait for the write in hand, and let go of the file."""
        async with self._turn:
            if self._writer is not None:
                await self._writer.close()
                self._writer = None
            await self._engine.dispose()
            if self._claim is not None:
                self._claim.release()
                self._claim = None

    async def scrub(self) -> bool:
        """Deleted rows linger in SQLite's file and log until this. False: a reader was in the way."""
        if not self._sqlite:
            return True
        async with self.transaction() as connection:
            await connection.exec_driver_sql("PRAGMA busy_timeout=0")  # every press would wait with it
            try:
                blocked = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
            finally:
                await connection.exec_driver_sql(f"PRAGMA {_WAIT_FOR_LOCKS}")
        return not blocked

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commits on leaving. Everyone else waits meanwhile, so never nest it or talk to Discord in it."""
        async with self._turn:
            if self._writer is None:
                raise DatabaseError("The database is closed.")
            try:
                async with self._writer.begin():
                    yield self._writer
            except OperationalError as error:  # locked, full or failing
                await self._writer.run_sync(lambda sync: sync.dialect.do_rollback(sync.connection))
                raise DatabaseError(f"The database {self.path or 'server'} failed: {error.orig}.") from None

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        """A connection for long reads, which holds up no move."""
        in_memory = self._sqlite and self.path is None
        async with self.transaction() if in_memory else self._engine.connect() as connection:
            yield connection


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise DatabaseError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs {needed} or newer: "
            "install a newer Python."
        )


def sqlite_version() -> str:
    return sqlite3.sqlite_version


def _set_pragmas(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
