"""Opening and migrating the database, and its transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import ArgumentError, DBAPIError, InvalidRequestError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

Connection = AsyncConnection

# NORMAL survives a killed process. A power cut may cost the last moves, never the file.
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=NORMAL",
    "foreign_keys=ON",
    "busy_timeout=2000",
    "secure_delete=ON",
)


class DatabaseError(Exception):
    """The database cannot be used. The message is one sentence for the operator."""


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
        if self._sqlite:
            sa.event.listen(self._engine.sync_engine, "connect", _set_pragmas)

    async def open(self) -> None:
        """Connect, and bring the schema up to date."""
        if self._writer is not None:
            return
        try:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._writer = await self._engine.connect()
            async with self.transaction() as connection:
                if self._sqlite:  # the driver begins no transaction for schema changes by itself
                    await connection.exec_driver_sql("BEGIN IMMEDIATE")
                await connection.run_sync(_migrate)
        except (OSError, DBAPIError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error.strerror
            raise DatabaseError(f"The database {self.path or 'server'} cannot be opened: {cause}.") from None

    async def close(self) -> None:
        async with self._turn:
            if self._writer is not None:
                await self._writer.close()
                self._writer = None
            await self._engine.dispose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Commits on leaving. Everyone else waits meanwhile, so never nest it or talk to Discord in it."""
        async with self._turn:
            if self._writer is None:
                raise DatabaseError("The database is closed.")
            async with self._writer.begin():
                yield self._writer

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        """A connection for long reads, which holds up no move."""
        in_memory = self._sqlite and self.path is None
        async with self.transaction() if in_memory else self._engine.connect() as connection:
            yield connection


def _set_pragmas(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise DatabaseError("The database was written by a newer release of Graveyard Shift: upgrade it.")
    command.upgrade(config, "head")
