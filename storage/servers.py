"""Each server's settings, and the names that its members last played under."""

from dataclasses import asdict, dataclass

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


_servers, _members = table_of(ServerRow), table_of(MemberRow)
_GET = sa.select(_servers).where(_servers.c.guild_id == sa.bindparam("guild_id"))


async def get(connection: Connection, guild_id: int) -> Server:
    row = (await connection.execute(_GET, {"guild_id": guild_id})).mappings().first()
    return Server(**{**row, "game_channels": tuple(row["game_channels"])}) if row else Server(guild_id)


async def save(connection: Connection, server: Server) -> None:
    await connection.execute(_servers.delete().where(_servers.c.guild_id == server.guild_id))
    await connection.execute(_servers.insert(), asdict(server))


async def note_name(connection: Connection, guild_id: int, user_id: int, name: str, account: str) -> None:
    await connection.execute(
        _members.delete().where(_members.c.guild_id == guild_id, _members.c.user_id == user_id)
    )
    await connection.execute(
        _members.insert(), {"guild_id": guild_id, "user_id": user_id, "name": name, "account": account}
    )
