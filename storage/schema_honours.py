"""The SQLModel tables behind what people can show off. A `guild_id` of 0 stands for their DM."""

from typing import Any

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from storage.schema import belongs_to, serial


def _key(*, index: bool = False) -> Any:
    return Field(sa_type=sa.BigInteger, primary_key=True, index=index)


class RatingRow(SQLModel, table=True):
    __tablename__ = "rating"

    guild_id: int = _key()
    user_id: int = _key(index=True)
    mu: float = Field(sa_type=sa.Double)
    sigma: float = Field(sa_type=sa.Double)
    games: int
    run: int


class FeatRow(SQLModel, table=True):
    __tablename__ = "feat"

    user_id: int = _key()
    guild_id: int = _key()
    code: str = Field(primary_key=True)
    at: float = Field(sa_type=sa.Double)


class BestRow(SQLModel, table=True):
    __tablename__ = "best"

    user_id: int = _key()
    guild_id: int = _key()
    game: str = Field(primary_key=True)
    setup: str = Field(primary_key=True)
    score: int


class RoleHolderRow(SQLModel, table=True):
    __tablename__ = "role_holder"

    guild_id: int = _key()
    user_id: int = _key()
    role_id: int = _key()


class DailyRow(SQLModel, table=True):
    __tablename__ = "daily"
    __table_args__ = (sa.UniqueConstraint("guild_id", "day"), {"sqlite_autoincrement": True})

    id: int | None = serial()
    guild_id: int = Field(sa_type=sa.BigInteger)
    day: str
    opens_at: float = Field(sa_type=sa.Double)
    closes_at: float = Field(sa_type=sa.Double)
    twist: str
    game: str
    options: dict[str, Any] = Field(sa_type=sa.JSON)
    seed: str
    par: int
    posted: bool


class DailyTryRow(SQLModel, table=True):
    __tablename__ = "daily_try"

    daily_id: int = belongs_to("daily.id")
    user_id: int = _key(index=True)
    table_id: int = Field(sa_type=sa.BigInteger)
    channel_id: int = Field(sa_type=sa.BigInteger)
    ended_at: float | None = Field(sa_type=sa.Double)
    won: bool
    turns: int
    losses: int
    progress: float = Field(sa_type=sa.Double)
    shared: bool


class OutageRow(SQLModel, table=True):
    __tablename__ = "outage"

    began_at: float = Field(sa_type=sa.Double, primary_key=True)
    ended_at: float = Field(sa_type=sa.Double)
