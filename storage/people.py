"""What a person has chosen for themselves, in every server."""

from collections.abc import Collection
from enum import StrEnum

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import table_of
from storage.schema_nights import PersonRow


class Notices(StrEnum):
    """How somebody is told that it is their turn."""

    PING = "ping"
    DM = "dm"
    NOTHING = "nothing"


_people = table_of(PersonRow)


async def notices(connection: Connection, people: Collection[int]) -> dict[int, Notices]:
    rows = await connection.execute(sa.select(_people).where(_people.c.user_id.in_(people)))
    return dict.fromkeys(people, Notices.PING) | {row.user_id: Notices(row.notices) for row in rows}


async def choose_notices(connection: Connection, user_id: int, how: Notices) -> None:
    await connection.execute(_people.delete().where(_people.c.user_id == user_id))
    await connection.execute(_people.insert(), {"user_id": user_id, "notices": how})
