"""A person's achievements and personal bests, and who has been given a server's champion's role.

`places` are servers, where None among them is the person's DM. Given None for `places`, it is everywhere.
"""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_honours import BestRow, FeatRow, RoleHolderRow

Places = Sequence[int | None] | None

_feats, _bests, _holders = table_of(FeatRow), table_of(BestRow), table_of(RoleHolderRow)


async def feats(connection: Connection, user_id: int, places: Places) -> list[str]:
    """Their codes, oldest first."""
    query = sa.select(_feats.c.code).where(_theirs(_feats, user_id, places)).order_by(_feats.c.at)
    return list(dict.fromkeys(await connection.scalars(query)))


async def grant(
    connection: Connection, user_id: int, guild_id: int | None, codes: Collection[str], at: float
) -> list[str]:
    """Returns those that they did not have there."""
    had = await feats(connection, user_id, [guild_id]) if codes else []
    if new := [code for code in codes if code not in had]:
        rows = [{"user_id": user_id, "guild_id": guild_id or 0, "code": code, "at": at} for code in new]
        await connection.execute(_feats.insert(), rows)
    return new


async def bests(connection: Connection, user_id: int, places: Places) -> dict[tuple[str, str], int]:
    """By game and set-up."""
    query = sa.select(_bests.c.game, _bests.c.setup, sa.func.max(_bests.c.score))
    rows = await connection.execute(query.where(_theirs(_bests, user_id, places)).group_by("game", "setup"))
    return {(game, setup): score for game, setup, score in rows}


async def note_score(
    connection: Connection, user_id: int, guild_id: int | None, game: str, setup: str, score: int
) -> None:
    """It is kept if it is their best there."""
    kept = (await bests(connection, user_id, [guild_id])).get((game, setup))
    key = {"user_id": user_id, "guild_id": guild_id or 0, "game": game, "setup": setup}
    if kept is None:
        await connection.execute(_bests.insert(), {**key, "score": score})
    elif score > kept:
        await connection.execute(_bests.update().filter_by(**key).values(score=score))


async def role_holders(connection: Connection, guild_id: int) -> set[tuple[int, int]]:
    """Each person with the role that they were given. The bot cannot ask Discord who has a role."""
    query = sa.select(_holders.c.user_id, _holders.c.role_id).where(_holders.c.guild_id == guild_id)
    return {(user_id, role_id) for user_id, role_id in await connection.execute(query)}


async def roles_of(connection: Connection, user_id: int) -> list[tuple[int, int]]:
    """Each server with the role that they were given there."""
    query = sa.select(_holders.c.guild_id, _holders.c.role_id).where(_holders.c.user_id == user_id)
    return [(guild_id, role_id) for guild_id, role_id in await connection.execute(query)]


async def note_role(connection: Connection, guild_id: int, user_id: int, role_id: int, *, held: bool) -> None:
    key = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
    await connection.execute(_holders.delete().filter_by(**key))
    if held:
        await connection.execute(_holders.insert(), key)


def _theirs(table: sa.Table, user_id: int, places: Places) -> sa.ColumnElement[bool]:
    there = sa.true() if places is None else table.c.guild_id.in_([place or 0 for place in places])
    return sa.and_(table.c.user_id == user_id, there)
