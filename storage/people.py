"""What a person has chosen for themselves, in every server."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from storage.database import Connection
from storage.lane import Prepared
from storage.schema import table_of
from storage.schema_nights import PersonRow


class Notices(StrEnum):
    """How somebody is told that it is their turn."""

    PING = "ping"
    DM = "dm"
    NOTHING = "nothing"


@dataclass(frozen=True, slots=True)
class Speech:
    """Somebody's language."""

    chosen: str | None = None
    seen: str | None = None  # that of their Discord, which is kept only for those who may get a DM


_people = table_of(PersonRow)
_IS = _people.c.user_id == sa.bindparam("key")
_TIPS = Prepared(sa.select(_people.c.wants_tips, _people.c.tips_had).where(_IS))
_SPEECH = _people.c.language, _people.c.discord_language
_SET_TIPS = Prepared(_people.update().where(_IS), ["tips_had"])
_ADD = Prepared(_people.insert(), ["user_id", "notices", "tips_had"])


async def notices(connection: Connection, people: Collection[int]) -> dict[int, Notices]:
    rows = await connection.execute(sa.select(_people).where(_people.c.user_id.in_(people)))
    return dict.fromkeys(people, Notices.PING) | {row.user_id: Notices(row.notices) for row in rows}


async def choose_notices(connection: Connection, user_id: int, how: Notices) -> None:
    await _change(connection, user_id, notices=how)


async def tips_had(connection: Connection, people: Collection[int]) -> dict[int, tuple[str, ...] | None]:
    """The codes of each one's tips so far, or None if they want no more."""
    rows = await connection.execute(sa.select(_people).where(_people.c.user_id.in_(people)))
    return dict.fromkeys(people, ()) | {row["user_id"]: tips_in(row) for row in rows.mappings()}


def tips_in(row: Mapping[Any, Any]) -> tuple[str, ...] | None:
    """As `tips_had`, from an outer join with this table."""
    return None if row["wants_tips"] is False else tuple(row["tips_had"] or ())


async def note_tip(connection: Connection, user_id: int, code: str) -> None:
    if not (rows := await _TIPS.read(connection, {"key": user_id})):
        await _ADD.write(connection, {"user_id": user_id, "notices": Notices.PING, "tips_had": [code]})
    elif (had := tips_in(rows[0])) is not None and code not in had:
        await _SET_TIPS.write(connection, {"key": user_id, "tips_had": [*had, code]})


async def choose_tips(connection: Connection, user_id: int, *, wanted: bool) -> None:
    await _change(connection, user_id, wants_tips=wanted)


async def speech(connection: Connection, user_id: int) -> Speech:
    return Speech(*(await connection.execute(sa.select(*_SPEECH).where(_IS), {"key": user_id})).first() or ())


async def speeches(connection: Connection) -> dict[int, Speech]:
    """Of everybody who has one kept."""
    query = sa.select(_people.c.user_id, *_SPEECH).where(sa.func.coalesce(*_SPEECH).is_not(None))
    return {user_id: Speech(chosen, seen) for user_id, chosen, seen in await connection.execute(query)}


async def note_speech(connection: Connection, user_id: int, theirs: Speech) -> None:
    await _change(connection, user_id, language=theirs.chosen, discord_language=theirs.seen)


async def _change(connection: Connection, user_id: int, **values: object) -> None:
    changed = await connection.execute(_people.update().where(_people.c.user_id == user_id), values)
    if not changed.rowcount:
        await connection.execute(_people.insert(), {"user_id": user_id, "notices": Notices.PING, **values})
