"""Sparing the simulated bots work on their databases that no test looks at."""

import asyncio
from collections import Counter
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from storage.formats import upgrade


def migrated(path):
    """Writes an empty database of today's format. The storage and process tests start without one."""
    path.write_bytes(_empty())
    return path


@cache
def _empty():
    with TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        with sa.create_engine(f"sqlite:///{path}", poolclass=sa.NullPool).begin() as connection:
            upgrade(connection)
        return path.read_bytes()


class _CompiledSql(dict):
    """SQLAlchemy's keys begin with the engine's own dialect object, but all of these are alike."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


_COMPILED = _CompiledSql()


def sql_compiled_once():
    """Each new bot would compile every statement again."""
    sharing = partial(create_async_engine, execution_options={"compiled_cache": _COMPILED})
    return patch("storage.database.create_async_engine", sharing)


def fewer_thread_trips():
    """aiosqlite goes to its thread four times for a query, and SimCord tracks every trip.

    Only what may wait for a lock still goes, so that a lock holds up no other task. Tasks still take turns
    at every statement, commit and rollback.
    """
    in_thread, unanswered = aiosqlite.Connection._execute, Counter()

    async def execute(self, function, *args, **options):
        name = getattr(function, "__qualname__", "")
        if self._connection and not unanswered[self]:
            if name in ("Connection.cursor", "Cursor.fetchall", "Cursor.close"):
                return function(*args, **options)
            if _needs_no_lock(self, name, args):
                try:
                    return function(*args, **options)
                finally:
                    await asyncio.sleep(0)
        unanswered[self] += 1
        result = await in_thread(self, function, *args, **options)
        unanswered[self] -= 1  # not after a cancellation, when the thread may still be using the cursor
        return result

    return patch.object(aiosqlite.Connection, "_execute", execute)


def _needs_no_lock(connection, name, args):
    """With a write-ahead log, a read takes none. A transaction has had its lock since its first write."""
    if name in ("Cursor.execute", "Cursor.executemany"):
        return connection.in_transaction or args[0].startswith("SELECT")
    return name in ("Connection.commit", "Connection.rollback")
