"""Each member's rating in a server."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_honours import RatingRow


class Rated(NamedTuple):
    mu: float
    sigma: float
    games: int
    run: int  # of rated wins, up to the latest game


_ratings = table_of(RatingRow)
_SELECT = sa.select(_ratings.c.user_id, *(_ratings.c[name] for name in Rated._fields))


async def of_people(connection: Connection, guild_id: int, people: Collection[int]) -> dict[int, Rated]:
    """Of those who have one."""
    query = _SELECT.where(_ratings.c.guild_id == guild_id, _ratings.c.user_id.in_(people))
    return {user_id: Rated(*rest) for user_id, *rest in await connection.execute(query)}


async def skills(connection: Connection, guild_id: int, fewest_games: int) -> list[tuple[int, float]]:
    """Each person who has played that many games, with their `mu`, best first."""
    wanted = _ratings.c.guild_id == guild_id, _ratings.c.games >= fewest_games
    query = sa.select(_ratings.c.user_id, _ratings.c.mu).where(*wanted).order_by(_ratings.c.mu.desc())
    return [(user_id, mu) for user_id, mu in (await connection.execute(query)).all()]


async def save(connection: Connection, guild_id: int, rated: Mapping[int, Rated]) -> None:
    theirs = _ratings.c.guild_id == guild_id, _ratings.c.user_id.in_(list(rated))
    await connection.execute(_ratings.delete().where(*theirs))
    rows = [{"guild_id": guild_id, "user_id": user_id, **each._asdict()} for user_id, each in rated.items()]
    await connection.execute(_ratings.insert(), rows)
