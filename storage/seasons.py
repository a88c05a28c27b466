"""Seasons, and the titles won in them and in tournaments."""

from dataclasses import asdict, dataclass, replace

import sqlalchemy as sa

from storage.database import Connection
from storage.postgres import hold_servers
from storage.schema import table_of
from storage.schema_seasons import SeasonRow, TitleRow
from storage.wording import Stored


@dataclass(frozen=True, slots=True, kw_only=True)
class Season:
    id: int = 0
    guild_id: int
    number: int  # within its server, from 1
    name: Stored  # a fact, unless somebody named it
    channel_id: int  # where its podium goes, unless the server has a channel for announcements
    started_at: float
    ends_at: float | None = None
    monthly: bool = False
    ended: bool = False


_seasons, _titles = table_of(SeasonRow), table_of(TitleRow)
_NEWEST = (
    sa.select(_seasons)
    .where(_seasons.c.guild_id == sa.bindparam("guild_id"))
    .order_by(_seasons.c.number.desc())
)


async def get(connection: Connection, season_id: int) -> Season | None:
    await hold_servers(connection, sa.select(_seasons.c.guild_id).where(_seasons.c.id == season_id))
    row = (await connection.execute(sa.select(_seasons).where(_seasons.c.id == season_id))).mappings().first()
    return Season(**row) if row else None


async def of_server(connection: Connection, guild_id: int) -> list[Season]:
    """Newest first."""
    await hold_servers(connection, guild_id)
    return [Season(**row) for row in (await connection.execute(_NEWEST, {"guild_id": guild_id})).mappings()]


async def latest(connection: Connection, guild_id: int) -> Season | None:
    await hold_servers(connection, guild_id)
    row = (await connection.execute(_NEWEST.limit(1), {"guild_id": guild_id})).mappings().first()
    return Season(**row) if row else None


async def add(connection: Connection, season: Season) -> Season:
    values = {name: value for name, value in asdict(season).items() if name != "id"}
    added = await connection.execute(_seasons.insert().returning(_seasons.c.id), values)
    return replace(season, id=added.scalar_one())


async def edit(connection: Connection, season: Season) -> None:
    """Save its name, its end and whether it is monthly."""
    await connection.execute(
        _seasons.update()
        .where(_seasons.c.id == season.id)
        .values(name=season.name, ends_at=season.ends_at, monthly=season.monthly)
    )


async def end(connection: Connection, season: Season, at: float) -> None:
    await connection.execute(
        _seasons.update()
        .where(_seasons.c.id == season.id)
        .values(ended=True, ends_at=at, channel_id=season.channel_id)
    )


async def award_title(connection: Connection, guild_id: int, user_id: int, title: Stored) -> None:
    await connection.execute(_titles.insert(), {"guild_id": guild_id, "user_id": user_id, "title": title})


async def holders(connection: Connection, guild_id: int, title: Stored) -> list[int]:
    """Somebody who won it twice is listed twice."""
    held = _titles.c.guild_id == guild_id, _titles.c.title == title
    return list(await connection.scalars(sa.select(_titles.c.user_id).where(*held)))


async def title_holders(connection: Connection, guild_id: int) -> list[int]:
    """A person for each title in the server, oldest first."""
    query = sa.select(_titles.c.user_id).where(_titles.c.guild_id == guild_id).order_by(_titles.c.id)
    return list(await connection.scalars(query))


async def replace_title(
    connection: Connection, guild_id: int, user_id: int, title: Stored, new: Stored
) -> None:
    await connection.execute(_titles.update().where(_one_title(guild_id, user_id, title)).values(title=new))


async def withdraw_title(connection: Connection, guild_id: int, user_id: int, title: Stored) -> None:
    await connection.execute(_titles.delete().where(_one_title(guild_id, user_id, title)))


def _one_title(guild_id: int, user_id: int, title: Stored) -> sa.ColumnElement[bool]:
    """Only one, since two seasons of one name give equal titles."""
    held = _titles.alias()
    theirs = held.c.guild_id == guild_id, held.c.user_id == user_id, held.c.title == title
    return _titles.c.id == sa.select(sa.func.max(held.c.id)).where(*theirs).scalar_subquery()
