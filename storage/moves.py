"""The move log, and the positions that an undo goes back to."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.lane import Prepared
from storage.schema import MoveRow, table_of
from storage.wording import Stored


class Line(NamedTuple):
    content: Stored  # an event or a fact; in older games, its words
    seen_by: tuple[int, ...] | None = None  # seats; None: everybody

    def shows_to(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


@dataclass(frozen=True, slots=True)
class Entry:
    seat: int | None  # None where nobody moved: the set-up, or a seat changing hands
    move: str
    lines: tuple[Line, ...]
    undoable: bool = False
    dice: str = ""  # every draw that the move made
    version: int = 0  # of the table, once it is saved


_moves = table_of(MoveRow)
_ADD = Prepared(_moves.insert(), _moves.c.keys())
_DROP_POSITIONS = Prepared(
    _moves.update().where(_moves.c.table_id == sa.bindparam("key"), _moves.c.played_on.is_not(None)),
    ["played_on"],
)
_FIELDS = [field.name for field in fields(Entry)]
_ENTRY = [column for column in _moves.c if column.name != "played_on"]


async def add(
    connection: Connection, table_id: int, version: int, entry: Entry, played_on: str | None = None
) -> None:
    row = {name: getattr(entry, name) for name in _FIELDS}
    row |= {"table_id": table_id, "version": version, "played_on": played_on}
    await _ADD.write(connection, row)


async def made_by(connection: Connection, table_id: int, seats: Collection[int]) -> int:
    """How many moves those seats have made."""
    theirs = _moves.c.table_id == table_id, _moves.c.seat.in_(seats)
    return await connection.scalar(sa.select(sa.func.count()).where(*theirs)) or 0


async def strike(connection: Connection, table_id: int, first: int) -> None:
    """Take back every entry from that version on."""
    await connection.execute(_moves.delete().where(_moves.c.table_id == table_id, _moves.c.version >= first))


async def position_before(connection: Connection, table_id: int, version: int) -> str | None:
    wanted = _moves.c.table_id == table_id, _moves.c.version == version
    snapshot: str | None = await connection.scalar(sa.select(_moves.c.played_on).where(*wanted))
    return snapshot


async def drop_positions(connection: Connection, table_id: int) -> None:
    await _DROP_POSITIONS.write(connection, {"key": table_id, "played_on": None})


async def history(connection: Connection, table_id: int) -> list[Entry]:
    rows = await connection.execute(
        sa.select(*_ENTRY).where(_moves.c.table_id == table_id).order_by(_moves.c.version)
    )
    return [
        Entry(
            row.seat,
            row.move,
            tuple(Line(content, None if seats is None else tuple(seats)) for content, seats in row.lines),
            row.undoable,
            row.dice,
            row.version,
        )
        for row in rows
    ]
