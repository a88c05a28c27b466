"""Sparing the simulated bots work on their databases that no test looks at."""

from collections import Counter
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import aiosqlite
import sqlalchemy as sa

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


def fewer_thread_trips():
    """aiosqlite goes to its thread four times for a query, and SimCord tracks every trip. One is enough.

    Statements, commits and rollbacks still go, so tasks take turns at each, and a lock holds up no other.
    """
    in_thread, unanswered = aiosqlite.Connection._execute, Counter()

    async def execute(self, function, *args, **options):
        if self._connection and not unanswered[self] and _is_chore(function):
            return function(*args, **options)
        unanswered[self] += 1
        result = await in_thread(self, function, *args, **options)
        unanswered[self] -= 1  # not after a cancellation, when the thread may still be using the cursor
        return result

    return patch.object(aiosqlite.Connection, "_execute", execute)


def _is_chore(function):
    return getattr(function, "__qualname__", "") in ("Connection.cursor", "Cursor.fetchall", "Cursor.close")
