"""Each server's daily missions, everybody's try at them, and the outages that excuse a missed day."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_honours import DailyRow, DailyTryRow, OutageRow

Span = tuple[float, float]


@dataclass(frozen=True, slots=True, kw_only=True)
class Daily:
    id: int = 0
    guild_id: int
    day: str  # such as 2027-03-31
    opens_at: float
    closes_at: float
    twist: str
    game: str
    options: Mapping[str, Any]  # every one, so that an upgrade in the day changes none
    seed: str = field(repr=False)
    par: int  # the turns in which the computer won it
    posted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Try:
    daily_id: int
    user_id: int
    table_id: int
    channel_id: int  # where it was begun, and so where it is shared
    ended_at: float | None = None
    won: bool = False
    turns: int = 0
    losses: int = 0
    progress: float = 0.0
    shared: bool = False


_dailies, _tries, _outages = table_of(DailyRow), table_of(DailyTryRow), table_of(OutageRow)


async def get(connection: Connection, daily_id: int) -> Daily | None:
    found = await connection.execute(sa.select(_dailies).where(_dailies.c.id == daily_id))
    return next((Daily(**row) for row in found.mappings()), None)


async def latest(connection: Connection, guild_id: int, *, before: str = "9999") -> Daily | None:
    wanted = _dailies.c.guild_id == guild_id, _dailies.c.day < before
    query = sa.select(_dailies).where(*wanted).order_by(_dailies.c.day.desc()).limit(1)
    return next((Daily(**row) for row in (await connection.execute(query)).mappings()), None)


async def add(connection: Connection, daily: Daily) -> Daily:
    values = {name: value for name, value in asdict(daily).items() if name != "id"}
    added = await connection.execute(_dailies.insert().returning(_dailies.c.id), values)
    return replace(daily, id=added.scalar_one())


async def note_posted(connection: Connection, daily_id: int) -> None:
    await connection.execute(_dailies.update().where(_dailies.c.id == daily_id).values(posted=True))


async def tries(connection: Connection, daily_id: int) -> list[Try]:
    query = sa.select(_tries).where(_tries.c.daily_id == daily_id).order_by(_tries.c.table_id)
    return [Try(**row) for row in (await connection.execute(query)).mappings()]


async def try_of(connection: Connection, daily_id: int, user_id: int) -> Try | None:
    query = sa.select(_tries).filter_by(daily_id=daily_id, user_id=user_id)
    return next((Try(**row) for row in (await connection.execute(query)).mappings()), None)


async def open_tries(connection: Connection, user_id: int, moment: float) -> list[Try]:
    """A person's, in every server, at missions that have not closed. The newest first."""
    wanted = _tries.c.user_id == user_id, _dailies.c.closes_at > moment
    query = sa.select(_tries).join(_dailies).where(*wanted).order_by(_tries.c.table_id.desc())
    return [Try(**row) for row in (await connection.execute(query)).mappings()]


async def add_try(connection: Connection, attempt: Try) -> None:
    await connection.execute(_tries.insert(), asdict(attempt))


async def save_try(connection: Connection, attempt: Try) -> None:
    own = _tries.update().filter_by(daily_id=attempt.daily_id, user_id=attempt.user_id)
    await connection.execute(own.values(asdict(attempt)))


async def days_played(connection: Connection, guild_id: int, user_id: int) -> list[Span]:
    """When each mission that they began opened and closed, oldest first."""
    theirs = _dailies.c.guild_id == guild_id, _tries.c.user_id == user_id
    query = sa.select(_dailies.c.opens_at, _dailies.c.closes_at).join(_tries).where(*theirs)
    return [(opens, closes) for opens, closes in await connection.execute(query.order_by(_dailies.c.day))]


async def odd_days(connection: Connection, guild_id: int) -> list[Span]:
    """The missions that a change of clock or of zone made longer or shorter than 24 hours."""
    odd = _dailies.c.guild_id == guild_id, _dailies.c.closes_at - _dailies.c.opens_at != 24 * 60 * 60
    query = sa.select(_dailies.c.opens_at, _dailies.c.closes_at).where(*odd)
    return [(opens, closes) for opens, closes in await connection.execute(query)]


async def outages(connection: Connection, since: float) -> list[Span]:
    query = sa.select(_outages.c.began_at, _outages.c.ended_at).where(_outages.c.ended_at > since)
    return [(began, ended) for began, ended in await connection.execute(query)]


async def note_outage(connection: Connection, began_at: float, ended_at: float) -> None:
    await connection.execute(_outages.insert(), {"began_at": began_at, "ended_at": ended_at})
