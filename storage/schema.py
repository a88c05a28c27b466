"""The SQLModel tables behind games. Times are seconds since 1970, UTC."""

from typing import Any

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from storage.wording import FactOrText

# SQLite numbers rows by itself only in a column that is declared INTEGER; it is 64 bits wide there.
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def table_of(model: type[SQLModel]) -> sa.Table:
    """The table behind a model, for statements that are built once and skip the ORM."""
    return SQLModel.metadata.tables[str(model.__tablename__)]


def serial() -> Any:
    return Field(default=None, sa_column=sa.Column(SERIAL, primary_key=True))


def belongs_to(column: str) -> Any:
    """A part of the primary key that names a parent row, and goes when the parent does."""
    return Field(sa_type=sa.BigInteger, primary_key=True, foreign_key=column, ondelete="CASCADE")


class TableRow(SQLModel, table=True):
    __tablename__ = "game_table"
    __table_args__ = ({"sqlite_autoincrement": True},)  # old buttons must never find a new table

    id: int | None = serial()
    guild_id: int | None = Field(sa_type=sa.BigInteger, index=True)
    channel_id: int = Field(sa_type=sa.BigInteger, index=True)
    live_channel_id: int | None = Field(sa_type=sa.BigInteger, unique=True)  # one live game a channel
    message_id: int | None = Field(sa_type=sa.BigInteger)
    host_id: int | None = Field(sa_type=sa.BigInteger)
    invited_id: int | None = Field(sa_type=sa.BigInteger)
    game: str
    options: dict[str, Any] = Field(sa_type=sa.JSON)
    rules_version: int = Field(sa_column_kwargs={"server_default": "1"})
    resolved_options: dict[str, Any] | None = Field(sa_type=sa.JSON)
    level: str
    pace: str
    origin: str
    status: str
    version: int
    seed: str
    snapshot: str = Field(sa_type=sa.Text)
    news: list[Any] = Field(sa_type=sa.JSON)
    note: str = Field(sa_type=FactOrText)
    assisted: bool
    moved_at: float = Field(sa_type=sa.Double)
    clock_started_at: float | None = Field(sa_type=sa.Double)
    night_id: int | None = Field(sa_type=sa.BigInteger, index=True)
    sealed_until: float | None = Field(sa_type=sa.Double)


class SeatRow(SQLModel, table=True):
    __tablename__ = "seat"

    table_id: int = belongs_to("game_table.id")
    number: int = Field(primary_key=True)
    user_id: int | None = Field(sa_type=sa.BigInteger, index=True)
    name: str
    team: int
    account: str
    acted_at: float | None = Field(sa_type=sa.Double)
    lapses: int = Field(sa_column_kwargs={"server_default": "0"})


class MoveRow(SQLModel, table=True):
    __tablename__ = "move"

    table_id: int = belongs_to("game_table.id")
    version: int = Field(primary_key=True)
    seat: int | None
    move: str
    lines: list[Any] = Field(sa_type=sa.JSON)
    undoable: bool
    dice: str = Field(sa_type=sa.Text)
    played_on: str | None = Field(sa_type=sa.Text)  # the snapshot before it, for an undo


class JobRow(SQLModel, table=True):
    __tablename__ = "job"
    __table_args__ = (sa.UniqueConstraint("subject", "kind"), {"sqlite_autoincrement": True})

    id: int | None = serial()
    kind: str
    subject: int = Field(sa_type=sa.BigInteger)
    due: float = Field(sa_type=sa.Double, index=True)
    version: int
    failures: int
    guild_id: int | None = Field(sa_type=sa.BigInteger)
    leased_until: float | None = Field(sa_type=sa.Double)


class ResultRow(SQLModel, table=True):
    __tablename__ = "result"

    table_id: int = belongs_to("game_table.id")
    guild_id: int | None = Field(sa_type=sa.BigInteger, index=True)
    game: str
    reason: str = Field(sa_type=FactOrText)
    drawn: bool
    finished_at: float = Field(sa_type=sa.Double)


class ResultPlayerRow(SQLModel, table=True):
    __tablename__ = "result_player"

    table_id: int = belongs_to("result.table_id")
    seat: int = Field(primary_key=True)
    user_id: int | None = Field(sa_type=sa.BigInteger, index=True)
    won: bool
    points: int
    victims: list[Any] = Field(sa_type=sa.JSON)


class MemoRow(SQLModel, table=True):
    __tablename__ = "fact"

    name: str = Field(primary_key=True)
    value: str
