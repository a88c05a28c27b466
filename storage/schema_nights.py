"""The SQLModel tables behind game nights, their threads, and people's own settings."""

from typing import Any

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from storage.schema import belongs_to, serial
from storage.wording import FactOrText


class NightRow(SQLModel, table=True):
    __tablename__ = "night"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int | None = serial()
    guild_id: int = Field(sa_type=sa.BigInteger, index=True)
    channel_id: int = Field(sa_type=sa.BigInteger, index=True)
    running_channel_id: int | None = Field(sa_type=sa.BigInteger, unique=True)  # one at a time in a channel
    message_id: int | None = Field(sa_type=sa.BigInteger)
    announced: int
    host_id: int = Field(sa_type=sa.BigInteger)
    by_host: bool
    name: str = Field(sa_type=FactOrText)
    role_id: int | None = Field(sa_type=sa.BigInteger)
    repeat: str
    timezone: str
    first_at: float = Field(sa_type=sa.Double)
    last_week: bool
    starts_at: float = Field(sa_type=sa.Double)
    programme: list[Any] = Field(sa_type=sa.JSON)
    presets: list[Any] = Field(sa_type=sa.JSON, sa_column_kwargs={"server_default": "[]"})
    stage: str
    role_told: bool
    guests_told: bool
    event_id: int | None = Field(sa_type=sa.BigInteger)
    part: int
    part_begun: bool
    part_ends_at: float = Field(sa_type=sa.Double)
    paused_until: float = Field(sa_type=sa.Double)
    quiet_since: float | None = Field(sa_type=sa.Double)
    tournament_id: int | None = Field(sa_type=sa.BigInteger)
    seed: str
    note: str = Field(sa_type=FactOrText)


class GuestRow(SQLModel, table=True):
    __tablename__ = "guest"

    night_id: int = belongs_to("night.id")
    user_id: int = Field(sa_type=sa.BigInteger, primary_key=True, index=True)
    name: str
    account: str
    reply: str
    attendance: str
    since: float = Field(sa_type=sa.Double)
    points: int
    channel_id: int | None = Field(sa_type=sa.BigInteger)
    left_mission: int | None


class PooledThreadRow(SQLModel, table=True):
    __tablename__ = "pooled_thread"

    thread_id: int = Field(sa_column=sa.Column(sa.BigInteger, primary_key=True, autoincrement=False))
    guild_id: int = Field(sa_type=sa.BigInteger)
    owner: str = Field(index=True)


class PersonRow(SQLModel, table=True):
    __tablename__ = "person"

    user_id: int = Field(sa_column=sa.Column(sa.BigInteger, primary_key=True, autoincrement=False))
    notices: str
    wants_tips: bool = Field(sa_column_kwargs={"server_default": sa.true()})
    tips_had: list[str] = Field(sa_type=sa.JSON, sa_column_kwargs={"server_default": "[]"})
    language: str | None
    discord_language: str | None
