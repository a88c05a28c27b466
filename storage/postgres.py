"""What only PostgreSQL needs: its addresses, and the locks with which several processes share it."""

import secrets
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.formats import DatabaseError
from storage.shards import Shards

SHARED = "shared"  # a key in the writing connection's `info`, set if other processes write too
CONNECT_WITHIN, ANSWER_WITHIN = 2, 30  # seconds

# Classes of advisory locks. A server's lock has its id for a key, which is another kind of key.
_MIGRATING, _SHARD, _SHARD_COUNT = 0x47530001, 0x47530002, 0x47530003
# The server gives up a silent client, and so frees its shards, within half a minute.
_KEEPALIVE = {"tcp_keepalives_idle": "10", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3"}
_RIVALRY = ("40001", "40P01", "23505")  # a serialization failure, a deadlock, and a key that was just taken
_TROUBLE = ("08", "25006", "28", "3D", "53", "55P03", "57", "58", "XX")  # SQLSTATEs that are no fault of ours
_OTHER_COUNTS = sa.text(
    "SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid::bigint = :kind"
    " AND objsubid = 2 AND pid <> pg_backend_pid()"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_END_OWN_OLD_SESSION = sa.text(
    "SELECT pg_terminate_backend(pid, 1000) FROM pg_stat_activity WHERE application_name = :name"
    " AND pid <> pg_backend_pid() AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')"
)


class Claimed(DatabaseError):
    """Another process plays a shard that this one is to play."""


def is_address(url: str) -> bool:
    return url.startswith(("postgres://", "postgresql://", "postgresql+asyncpg://"))


def engine_arguments(url: str) -> tuple[sa.URL, dict[str, Any]]:
    """asyncpg reads the address itself, as it knows libpq's options, such as `sslmode` and `sslrootcert`."""
    address = sa.make_url(url)
    options = dict(address.query)
    if ssl := options.pop("ssl", None):  # SQLAlchemy's name for it
        options["sslmode"] = {"true": "require", "false": "disable"}.get(str(ssl).lower(), ssl)
    for name in ("channel_binding", "connect_timeout"):  # hosts put these in, and asyncpg has neither
        options.pop(name, None)
    dsn = address.set(drivername="postgresql", query=options).render_as_string(hide_password=False)
    settings = {**_KEEPALIVE, "application_name": f"graveyard {secrets.token_hex(8)}"}
    connect = {
        "dsn": dsn,
        "timeout": CONNECT_WITHIN,
        "command_timeout": ANSWER_WITHIN,
        "server_settings": settings,
    }
    return sa.URL.create("postgresql+asyncpg"), {"connect_args": connect, "pool_pre_ping": True}


def storable(values: Iterable[object]) -> tuple[object, ...]:
    """PostgreSQL's text cannot hold a NUL."""
    return tuple(each.replace("\0", "\ufffd") if isinstance(each, str) else each for each in values)


def without_nuls(
    _connection: object, _cursor: object, statement: str, values: Any, _context: object, many: bool
) -> Any:
    """This listens for `before_cursor_execute`."""
    if many and isinstance(values, list):
        return statement, [storable(row) for row in values]
    return statement, storable(values)


def is_rivalry(error: BaseException) -> bool:
    return _state(error) in _RIVALRY


def is_trouble(error: BaseException) -> bool:
    """Whether the server is out of reach, full, read-only or failing."""
    lost = isinstance(error, DBAPIError) and error.connection_invalidated
    return lost or _state(error).startswith(_TROUBLE)


async def wait_to_migrate(connection: AsyncConnection) -> None:
    """Until the end of the transaction, no other process looks at the format."""
    await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING, 0)))


async def require_nobody_playing(connection: AsyncConnection) -> None:
    if await connection.scalar(_OTHER_COUNTS, {"kind": _SHARD_COUNT}):
        raise DatabaseError("Another copy of the bot is running on this database: stop them all first.")


async def claim(connection: AsyncConnection, shards: Shards) -> None:
    """The locks last as long as this connection. All writes use it, so nothing is written without them."""
    name = await connection.scalar(sa.select(sa.func.current_setting("application_name")))
    await connection.execute(_END_OWN_OLD_SESSION, {"name": name})
    await connection.execute(sa.select(sa.func.pg_advisory_lock_shared(_SHARD_COUNT, shards.count)))
    if set(await connection.scalars(_OTHER_COUNTS, {"kind": _SHARD_COUNT})) - {shards.count}:
        raise Claimed(
            "Another copy of the bot is running on this database with another SHARD_COUNT, or without "
            "SHARD_IDS: stop it first."
        )
    for shard in shards.ids:
        if not await connection.scalar(sa.select(sa.func.pg_try_advisory_lock(_SHARD, shard))):
            which = "is running on this database" if shards.count == 1 else f"is playing shard {shard}"
            raise Claimed(f"Another copy of the bot {which}: stop it first.")


async def hold_servers(
    connection: AsyncConnection, guilds: sa.Select[Any] | sa.CompoundSelect[Any] | int
) -> None:
    """Until the transaction ends, no other process loads those servers' events or seasons to change them."""
    if connection.info.get(SHARED):
        chosen = sa.select(sa.literal(guilds, sa.BigInteger)) if isinstance(guilds, int) else guilds
        (guild_id,) = chosen.subquery().c
        in_order = sa.select(guild_id).order_by(guild_id).subquery()
        await connection.execute(sa.select(sa.func.pg_advisory_xact_lock(*in_order.c)))


def _state(error: BaseException) -> str:
    return str(getattr(error.orig if isinstance(error, DBAPIError) else error, "sqlstate", None) or "")
