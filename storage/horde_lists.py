"""The Hordes that a server or a person has saved under a name."""

from collections.abc import Mapping
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_seasons import HordeListRow


class SavedHorde(NamedTuple):
    name: str
    cards: Mapping[str, int]
    guild_id: int | None = None  # it has this or the next
    user_id: int | None = None
    id: int = 0


_lists = table_of(HordeListRow)


async def within_reach(connection: Connection, guild_id: int | None, user_id: int | None) -> list[SavedHorde]:
    """The server's and the person's, in the order of their names."""
    theirs = sa.or_(_lists.c.guild_id == (guild_id or 0), _lists.c.user_id == (user_id or 0))
    rows = await connection.execute(sa.select(*(_lists.c[name] for name in SavedHorde._fields)).where(theirs))
    return sorted((SavedHorde(*row) for row in rows), key=lambda each: (each.name.casefold(), each.id))


async def add(connection: Connection, horde: SavedHorde) -> SavedHorde:
    """Returns it with its id."""
    values = {name: value for name, value in horde._asdict().items() if name != "id"}
    added = await connection.execute(_lists.insert().returning(_lists.c.id), values)
    return horde._replace(id=added.scalar_one())


async def update(connection: Connection, horde: SavedHorde) -> None:
    await connection.execute(
        _lists.update().where(_lists.c.id == horde.id).values(name=horde.name, cards=horde.cards)
    )


async def remove(connection: Connection, horde_id: int) -> None:
    await connection.execute(_lists.delete().where(_lists.c.id == horde_id))
