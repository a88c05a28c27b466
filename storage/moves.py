"""The move log, and the positions that an undo goes back to."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

import sqlalchemy as sa

from storage.database import Connection
from storage.schema import MoveRow, PositionRow, table_of


class Line(NamedTuple):
    text: str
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


_moves, _positions = table_of(MoveRow), table_of(PositionRow)
_ADD, _KEEP = _moves.insert(), _positions.insert()
_DROP = _positions.delete().where(
    _positions.c.table_id == sa.bindparam("table_id"), _positions.c.version >= sa.bindparam("first")
)


async def add(connection: Connection, table_id: int, version: int, entry: Entry) -> None:
    await connection.execute(_ADD, {**asdict(entry), "table_id": table_id, "version": version})


async def strike(connection: Connection, table_id: int, first: int) -> None:
    """Take back every entry from that version on."""
    await connection.execute(_moves.delete().where(_moves.c.table_id == table_id, _moves.c.version >= first))
    await drop_positions(connection, table_id, first)


async def keep_position(connection: Connection, table_id: int, version: int, snapshot: str) -> None:
    """What the entry of that version was played on."""
    await connection.execute(_KEEP, {"table_id": table_id, "version": version, "snapshot": snapshot})


async def drop_positions(connection: Connection, table_id: int, first: int = 0) -> None:
    await connection.execute(_DROP, {"table_id": table_id, "first": first})


async def position_before(connection: Connection, table_id: int, version: int) -> str | None:
    wanted = _positions.c.table_id == table_id, _positions.c.version == version
    snapshot: str | None = await connection.scalar(sa.select(_positions.c.snapshot).where(*wanted))
    return snapshot


async def history(connection: Connection, table_id: int) -> list[Entry]:
    rows = await connection.execute(
        sa.select(_moves).where(_moves.c.table_id == table_id).order_by(_moves.c.version)
    )
    return [
        Entry(
            row.seat,
            row.move,
            tuple(Line(text, None if seats is None else tuple(seats)) for text, seats in row.lines),
            row.undoable,
            row.dice,
            row.version,
        )
        for row in rows
    ]
