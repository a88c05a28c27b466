"""Opening and migrating the database, and its transactions."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

import filelock
import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, InvalidRequestError, OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from storage import postgres
from storage.backups import back_up
from storage.formats import DatabaseError, Overtaken, known_formats, stored_format, upgrade
from storage.lane import LANE, Batch, Lane
from storage.shards import Shards

T = TypeVar("T")
Connection = AsyncConnection

ATTEMPTS = 4  # at work that is overtaken
RECONNECT_EVERY = 1  # seconds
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
        self._postgres = postgres.is_address(url)
        try:
            address, more = postgres.engine_arguments(url) if self._postgres else _engine_arguments(url)
            self._engine = create_async_engine(address, hide_parameters=True, **more)  # they hold live seeds
        except (ArgumentError, InvalidRequestError, ImportError, ValueError) as error:
            if self._postgres and isinstance(error, ImportError):
                raise DatabaseError(
                    'PostgreSQL needs the bot\'s postgres extra: pip install ".[postgres]".'
                ) from None
            raise DatabaseError(f"DATABASE_URL cannot be used: {error}.") from None
        self._sqlite = self._engine.dialect.name == "sqlite"
        name = self._engine.url.database
        self.path = Path(name) if self._sqlite and name and name != ":memory:" else None
        self.on_return: Callable[[float], None] = lambda _seconds: None  # from a server's outage of that long
        self.on_ousted: Callable[[DatabaseError], None] = lambda _why: None  # another process has our shards
        self._turn = asyncio.Lock()
        self._writer: AsyncConnection | None = None
        self._lane: Lane | None = None
        self._batches: list[Batch] = []
        self._claim: filelock.BaseFileLock | None = None
        self._shards: Shards | None = None
        self._lost_at: float | None = None
        self._tried_at = 0.0
        if self._sqlite:
            sa.event.listen(self._engine.sync_engine, "connect", _set_pragmas)
            sa.event.listen(self._engine.sync_engine, "before_cursor_execute", _send_waiting_writes)
        elif self._postgres:
            sa.event.listen(
                self._engine.sync_engine, "before_cursor_execute", postgres.without_nuls, retval=True
            )

    def claim(self, shards: Shards | None = None) -> None:
        """Be the only process that plays these shards, or all, until `close` or its death.

        Two would score twice. Call it before `open`, which is when a database server is asked.
        """
        self._shards = shards or self._shards or Shards()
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
                await self._migrate(connection)
            await self._equip(self._writer)
        except Exception as error:
            if not isinstance(error, OSError | DBAPIError) and not postgres.is_trouble(error):
                raise
            raise DatabaseError(
                f"The database {self.path or 'server'} cannot be opened: {_cause(error)}."
            ) from None

    async def close(self) -> None:
        """Wait for the write in hand, and let go of the file."""
        async with self._turn:
            if self._writer is not None:
                await self._writer.close()
            self._writer = self._lane = self._lost_at = None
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
        with self._failing_calmly():
            async with self._turn:
                writer = self._writer or await self._reconnect()
                try:
                    yield writer
                    batch = await self._commit(writer)
                except BaseException as error:
                    await self._roll_back(writer, error)
                    raise
            if batch:
                await self._commit_with_others(batch)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Connection]:
        """A connection for long reads, which holds up no move."""
        in_memory = self._sqlite and self.path is None
        with self._failing_calmly():
            async with self.transaction() if in_memory else self._engine.connect() as connection:
                yield connection

    async def _migrate(self, connection: Connection) -> None:
        if self._postgres:
            await postgres.wait_to_migrate(connection)
        stored = await connection.run_sync(stored_format)
        if stored == known_formats()[0]:
            return
        if stored and self.path:
            await asyncio.to_thread(back_up, self.path, self.path.with_suffix(f".format-{stored}.db"))
        if self._sqlite:  # the driver begins no transaction for schema changes by itself
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
        elif self._postgres:
            await postgres.require_nobody_playing(connection)
        await connection.run_sync(upgrade)

    async def _equip(self, writer: Connection) -> None:
        """Make a new connection the one that writes."""
        if self._sqlite:
            driver: Any = (await writer.get_raw_connection()).driver_connection
            self._lane = writer.info[LANE] = Lane(driver)
        elif self._postgres and self._shards:
            await postgres.claim(writer, self._shards)
            await writer.commit()
            writer.info[postgres.SHARED] = not self._shards.whole

    async def _commit(self, writer: Connection) -> Batch | None:
        """A transaction that has read nothing need not keep its turn, so its writes are returned instead."""
        if lane := self._lane:
            used, lane.used = lane.used, False
            if not (used or writer.in_transaction()):
                return Batch(lane.take()) if lane.waiting else None
            await lane.commit()
        if writer.in_transaction():
            await writer.commit()
        return None

    async def _commit_with_others(self, batch: Batch) -> None:
        """It queues for a turn again. The first to get one commits for all who have queued by then."""
        self._batches.append(batch)
        try:
            async with self._turn:
                if not batch.done:
                    if self._lane is None:
                        raise DatabaseError("The database is closed.")
                    batches, self._batches = self._batches, []
                    await self._lane.commit_together(batches)
        finally:
            self._batches = [each for each in self._batches if each is not batch]
        if batch.error:
            raise batch.error

    async def _roll_back(self, writer: Connection, error: BaseException) -> None:
        if self._postgres and (writer.invalidated or _is_lost(error)):
            await self._lose(writer)
            return
        try:
            if writer.in_transaction():
                await writer.rollback()
        except (DBAPIError, OSError):
            if not self._postgres:
                raise
            await self._lose(writer)
        if lane := self._lane:  # after a commit that failed too, which SQLAlchemy takes to have ended it
            lane.used = False
            await lane.roll_back()

    async def _lose(self, writer: Connection) -> None:
        """SQLAlchemy would quietly use another connection, which would not hold our shards."""
        self._writer, self._lost_at = None, self._lost_at or time.monotonic()
        with suppress(DBAPIError, OSError):
            await writer.invalidate()
            await writer.close()

    async def _reconnect(self) -> Connection:
        """Between attempts it fails at once, so that presses do not queue behind a dead server."""
        if self._lost_at is None:
            raise DatabaseError("The database is closed.")
        if time.monotonic() < self._tried_at + RECONNECT_EVERY:
            raise DatabaseError("The database server is out of reach.")
        writer = None
        try:
            await self._equip(writer := await self._engine.connect())
        except BaseException as error:
            self._tried_at = time.monotonic()
            if writer:
                await self._lose(writer)
            if isinstance(error, postgres.Claimed):
                self.on_ousted(error)
            raise
        self.on_return(time.monotonic() - self._lost_at)
        self._writer, self._lost_at = writer, None
        return writer

    @contextmanager
    def _failing_calmly(self) -> Iterator[None]:
        """A database that is locked, full, failing or out of reach is a DatabaseError."""
        try:
            yield
        except Exception as error:
            if self._shards and not self._shards.whole and postgres.is_rivalry(error):
                raise Overtaken from error
            failed = isinstance(error, OperationalError | sqlite3.OperationalError)
            if failed or (self._postgres and (_is_lost(error) or postgres.is_trouble(error))):
                raise DatabaseError(
                    f"The database {self.path or 'server'} failed: {_cause(error)}."
                ) from None
            raise


async def until_not_overtaken(work: Callable[[], Awaitable[T]]) -> T:
    """The work must load afresh whatever it saves."""
    for _ in range(ATTEMPTS - 1):
        with suppress(Overtaken):
            return await work()
    return await work()


async def add_unless_taken(connection: Connection, table: sa.Table, values: dict[str, object]) -> int | None:
    """The new row's id, or None if a unique value is taken. The transaction can go on either way."""
    is_sqlite = connection.dialect.name == "sqlite"  # which needs no savepoint for that
    try:
        async with nullcontext() if is_sqlite else connection.begin_nested():
            added: int = (await connection.execute(table.insert().returning(table.c.id), values)).scalar_one()
    except IntegrityError:
        return None
    return added


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        needed = ".".join(map(str, OLDEST_SQLITE))
        raise DatabaseError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs {needed} or newer: "
            "install a newer Python."
        )


def sqlite_version() -> str:
    return sqlite3.sqlite_version


def _engine_arguments(url: str) -> tuple[sa.URL, dict[str, Any]]:
    """A lane reads from the event loop's thread."""
    return sa.make_url(url), {"connect_args": {"check_same_thread": False}} if url.startswith(
        "sqlite"
    ) else {}


def _is_lost(error: BaseException) -> bool:
    return isinstance(error, OSError) or (isinstance(error, DBAPIError) and error.connection_invalidated)


def _cause(error: BaseException) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0].rstrip(".") or "it did not answer in time"


def _send_waiting_writes(connection: sa.Connection, *_statement: object) -> None:
    """An ordinary statement must see them."""
    if (lane := connection.info.get(LANE)) and lane.waiting:
        adapted: Any = connection.connection.dbapi_connection
        adapted.run_async(lambda _driver: lane.flush())


def _set_pragmas(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
