"""Checking, copying and restoring a SQLite file."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from storage.formats import DatabaseError, stored_format


def check(path: Path, *, quick: bool = False) -> str:
    """Returns the file's format if it is whole and ours, changing nothing. `quick` leaves out the indexes."""
    if path.is_file() and not path.stat().st_size:  # opening it would discard its log, which may be whole
        raise DatabaseError(f"{path} is empty.")
    with _opened(path) as connection:
        (verdict,), *_ = connection.execute(f"PRAGMA {'quick' if quick else 'integrity'}_check").fetchall()
        (page_size,) = connection.execute("PRAGMA page_size").fetchone()
        if path.stat().st_size % page_size:  # SQLite would read the missing end as zeros
            verdict = "its end is cut off"
        if verdict != "ok":
            raise DatabaseError(f"{path} is damaged: {' '.join(verdict.split())}.")
        with sa.create_engine(
            "sqlite://", creator=lambda: connection, poolclass=sa.NullPool
        ).connect() as wrapped:
            stored = stored_format(wrapped)
    if stored is None:
        raise DatabaseError(f"{path} is not a Graveyard Shift database.")
    return stored


def back_up(path: Path, copy: Path) -> None:
    """A consistent copy, even while the bot writes. It appears whole or not at all, for its owner alone."""
    partial = copy.with_name(f"{copy.name}.partial")
    with _opened(path) as connection:
        try:
            partial.unlink(missing_ok=True)
            partial.touch(0o600)
            connection.execute("VACUUM INTO ?", [str(partial)])
            partial.replace(copy)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                partial.unlink()
            cause = error.strerror if isinstance(error, OSError) else error
            raise DatabaseError(f"The backup {copy} cannot be written: {cause}.") from None


def restore(copy: Path, path: Path, old: Path) -> None:
    """Put a backup in the database's place. What was there, even if damaged, is kept as `old`."""
    check(copy)
    if path.exists() and path.stat().st_size and _in_use(path):
        raise DatabaseError("The database is in use: stop the bot first.")
    path.parent.mkdir(parents=True, exist_ok=True)
    back_up(copy, restored := path.with_name(f"{path.name}.restored"))
    _skip_used_ids(restored)
    for suffix in ("", "-wal", "-shm"):
        if (part := path.with_name(path.name + suffix)).exists():
            part.replace(old.with_name(old.name + suffix))
    restored.replace(path)


def _skip_used_ids(path: Path) -> None:
    """Buttons posted since the backup name ids that it would hand out again. The time is above them all."""
    with _opened(path) as connection, connection:
        for table in ("game_table", "tournament", "season"):
            last = connection.execute(
                "SELECT max(seq) FROM sqlite_sequence WHERE name = ?", [table]
            ).fetchone()
            connection.execute("DELETE FROM sqlite_sequence WHERE name = ?", [table])
            connection.execute(
                "INSERT INTO sqlite_sequence VALUES (?, ?)", [table, max(last[0] or 0, int(time.time()))]
            )


def _in_use(path: Path) -> bool:
    with closing(sqlite3.connect(path, timeout=0)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise DatabaseError(f"There is no database at {path}.")
    try:
        with closing(sqlite3.connect(path)) as connection:
            yield connection
    except (sqlite3.Error, DBAPIError) as error:
        raise DatabaseError(f"{path} cannot be read: {getattr(error, 'orig', error)}.") from None
