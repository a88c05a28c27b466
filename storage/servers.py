"""Each server's settings, and the names of its members who have scored."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_seasons import MemberRow, ServerRow


@dataclass(frozen=True, slots=True)
class Server:
    guild_id: int
    game_channels: tuple[int, ...] = ()  # none: every channel
    pace: str = "normal"
    host_role_id: int | None = None
    announce_channel_id: int | None = None
    timezone: str = "UTC"
    champion_role_id: int | None = None
    daily_channel_id: int | None = None  # where each day's mission is posted
    recaps: bool = True  # each week, and before a season ends
    victim_names: Mapping[str, str] = field(default_factory=dict, hash=False)  # by the victim's English name
    language: str | None = None  # None: as Discord has it


_servers, _members = table_of(ServerRow), table_of(MemberRow)
_GET = sa.select(_servers).where(_servers.c.guild_id == sa.bindparam("guild_id"))
_MEMBER = sa.and_(_members.c.guild_id == sa.bindparam("guild"), _members.c.user_id == sa.bindparam("user"))
_NAME = sa.select(_members.c.name, _members.c.account, _members.c.gone).where(_MEMBER)


async def get(connection: Connection, guild_id: int) -> Server:
    row = (await connection.execute(_GET, {"guild_id": guild_id})).mappings().first()
    return Server(**{**row, "game_channels": tuple(row["game_channels"])}) if row else Server(guild_id)


async def save(connection: Connection, server: Server) -> None:
    await connection.execute(_servers.delete().where(_servers.c.guild_id == server.guild_id))
    await connection.execute(_servers.insert(), asdict(server))


async def victim_names(connection: Connection) -> dict[int, Mapping[str, str]]:
    """Of every server that has named any."""
    rows = await connection.execute(sa.select(_servers.c.guild_id, _servers.c.victim_names))
    return {guild_id: names for guild_id, names in rows if names}


async def languages(connection: Connection) -> dict[int, str]:
    """Of every server that has chosen one."""
    query = sa.select(_servers.c.guild_id, _servers.c.language).where(_servers.c.language.is_not(None))
    return {row.guild_id: row.language for row in await connection.execute(query)}


async def note_name(connection: Connection, guild_id: int, user_id: int, name: str, account: str) -> None:
    """Keep the name of somebody who scores. One that is kept already stays: a seat's may be days older."""
    if (await connection.execute(_NAME, {"guild": guild_id, "user": user_id})).first() is None:
        await connection.execute(
            _members.insert(), {"guild_id": guild_id, "user_id": user_id, "name": name, "account": account}
        )


async def refresh_name(connection: Connection, guild_id: int, user_id: int, name: str, account: str) -> bool:
    """Bring a kept name up to date, and return whether there is one. They are evidently still a member."""
    member = {"guild": guild_id, "user": user_id}
    kept = (await connection.execute(_NAME, member)).first()
    if kept is not None and tuple(kept) != (name, account, False):
        fresh = _members.update().where(_MEMBER).values(name=name, account=account, gone=False)
        await connection.execute(fresh, member)
    return kept is not None


async def note_gone(connection: Connection, guild_id: int, user_id: int, *, gone: bool) -> bool:
    """Returns whether that is news."""
    changed = _members.update().where(_MEMBER, _members.c.gone != gone).values(gone=gone)
    return bool((await connection.execute(changed, {"guild": guild_id, "user": user_id})).rowcount)


async def gone(connection: Connection, guild_id: int) -> set[int]:
    """Those who are known to have left."""
    query = sa.select(_members.c.user_id).where(_members.c.guild_id == guild_id, _members.c.gone)
    return set(await connection.scalars(query))


async def namesakes(
    connection: Connection, guild_id: int, names: Collection[str]
) -> dict[int, tuple[str, str]]:
    """The name and account of each member who goes by one of those names, in capitals or not."""
    alike = sa.func.lower(_members.c.name).in_([sa.func.lower(name) for name in set(names)])
    return await _names(connection, guild_id, alike)


async def names_of(
    connection: Connection, guild_id: int, people: Collection[int]
) -> dict[int, tuple[str, str]]:
    """The name and account of each of them who has one kept."""
    return await _names(connection, guild_id, _members.c.user_id.in_(people))


async def _names(
    connection: Connection, guild_id: int, which: sa.ColumnElement[bool]
) -> dict[int, tuple[str, str]]:
    query = sa.select(_members.c.user_id, _members.c.name, _members.c.account)
    rows = await connection.execute(query.where(_members.c.guild_id == guild_id, which))
    return {user_id: (name, account) for user_id, name, account in rows}
