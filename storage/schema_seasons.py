"""The SQLModel tables behind servers' settings, seasons and tournaments."""

from typing import Any

import sqlalchemy as sa
from sqlmodel import Field, SQLModel

from storage.schema import belongs_to, serial
from storage.wording import FactOrText

# Sources are found by ranges. PostgreSQL would sort them as a dictionary does, passing over their colons.
IN_BYTE_ORDER: Any = sa.String().with_variant(sa.String(collation="C"), "postgresql")


class ServerRow(SQLModel, table=True):
    __tablename__ = "server"

    guild_id: int = Field(sa_column=sa.Column(sa.BigInteger, primary_key=True, autoincrement=False))
    game_channels: list[int] = Field(sa_type=sa.JSON)
    pace: str
    host_role_id: int | None = Field(sa_type=sa.BigInteger)
    announce_channel_id: int | None = Field(sa_type=sa.BigInteger)
    timezone: str
    champion_role_id: int | None = Field(sa_type=sa.BigInteger)
    daily_channel_id: int | None = Field(sa_type=sa.BigInteger)
    recaps: bool = Field(sa_column_kwargs={"server_default": sa.true()})
    victim_names: dict[str, str] = Field(sa_type=sa.JSON, sa_column_kwargs={"server_default": "{}"})
    language: str | None


class PresetRow(SQLModel, table=True):
    __tablename__ = "preset"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int | None = serial()
    guild_id: int = Field(sa_type=sa.BigInteger, index=True)
    name: str
    game: str
    options: dict[str, Any] = Field(sa_type=sa.JSON)


class HordeListRow(SQLModel, table=True):
    __tablename__ = "horde_list"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int | None = serial()
    guild_id: int | None = Field(sa_type=sa.BigInteger, index=True)  # it has this or the next
    user_id: int | None = Field(sa_type=sa.BigInteger, index=True)
    name: str
    cards: dict[str, int] = Field(sa_type=sa.JSON)


class MemberRow(SQLModel, table=True):
    __tablename__ = "member"

    user_id: int = Field(sa_type=sa.BigInteger, primary_key=True)
    guild_id: int = Field(sa_type=sa.BigInteger, primary_key=True)
    name: str
    account: str
    gone: bool = Field(sa_column_kwargs={"server_default": sa.false()})


class SeasonRow(SQLModel, table=True):
    __tablename__ = "season"
    __table_args__ = (sa.UniqueConstraint("guild_id", "number"), {"sqlite_autoincrement": True})

    id: int | None = serial()
    guild_id: int = Field(sa_type=sa.BigInteger)
    number: int
    name: str = Field(sa_type=FactOrText)
    channel_id: int = Field(sa_type=sa.BigInteger)
    started_at: float = Field(sa_type=sa.Double)
    ends_at: float | None = Field(sa_type=sa.Double)
    monthly: bool
    ended: bool


class LeaverRow(SQLModel, table=True):
    __tablename__ = "leaver"

    season_id: int = belongs_to("season.id")
    user_id: int = Field(sa_type=sa.BigInteger, primary_key=True)


class EventRow(SQLModel, table=True):
    __tablename__ = "event"

    season_id: int = belongs_to("season.id")
    name: str = Field(primary_key=True)
    at: float = Field(sa_type=sa.Double)


class LedgerRow(SQLModel, table=True):
    __tablename__ = "ledger"
    __table_args__ = (
        sa.UniqueConstraint("source", "user_id"),  # nothing scores twice
        sa.Index("ix_ledger_standings", "season_id", "board", "user_id", "game", "points"),
        sa.Index("ix_ledger_events", "season_id", "event", "user_id", "game", "points"),
        sa.Index("ix_ledger_person", "user_id", "at"),
        {"sqlite_autoincrement": True},
    )

    id: int | None = serial()
    season_id: int = Field(sa_type=sa.BigInteger, foreign_key="season.id", ondelete="CASCADE")
    user_id: int = Field(sa_type=sa.BigInteger)
    board: str
    game: str
    points: int
    source: str = Field(sa_type=IN_BYTE_ORDER)
    kind: str
    reason: str = Field(sa_type=FactOrText)
    victims: list[str] = Field(sa_type=sa.JSON)
    at: float = Field(sa_type=sa.Double)
    night_id: int | None = Field(sa_type=sa.BigInteger)
    event: str = Field(sa_column_kwargs={"server_default": ""})


class TitleRow(SQLModel, table=True):
    __tablename__ = "title"

    id: int | None = serial()
    guild_id: int = Field(sa_type=sa.BigInteger)
    user_id: int = Field(sa_type=sa.BigInteger, index=True)
    title: str = Field(sa_type=FactOrText)


class TournamentRow(SQLModel, table=True):
    __tablename__ = "tournament"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int | None = serial()
    guild_id: int = Field(sa_type=sa.BigInteger, index=True)
    channel_id: int = Field(sa_type=sa.BigInteger)
    live_channel_id: int | None = Field(sa_type=sa.BigInteger, unique=True)
    message_id: int | None = Field(sa_type=sa.BigInteger)
    announced: int
    host_id: int = Field(sa_type=sa.BigInteger)
    by_host: bool
    name: str = Field(sa_type=FactOrText)
    format: str
    options: dict[str, Any] = Field(sa_type=sa.JSON)
    round_minutes: int
    stage: str
    starts_at: float | None = Field(sa_type=sa.Double)
    last_call_ends: float | None = Field(sa_type=sa.Double)
    seed: str
    note: str = Field(sa_type=FactOrText)
    night_id: int | None = Field(sa_type=sa.BigInteger)
    ends_at: float | None = Field(sa_type=sa.Double)
    check_in_at: float | None = Field(sa_type=sa.Double)
    interval_ends: float | None = Field(sa_type=sa.Double)
    rounds: int | None
    interval_minutes: int | None
    rules_version: int = Field(sa_column_kwargs={"server_default": "1"})


class EntrantRow(SQLModel, table=True):
    __tablename__ = "entrant"

    tournament_id: int = belongs_to("tournament.id")
    number: int = Field(primary_key=True)
    user_id: int = Field(sa_type=sa.BigInteger, index=True)
    name: str
    account: str
    out: bool
    came: bool = Field(sa_column_kwargs={"server_default": sa.false()})
    resting: bool = Field(sa_column_kwargs={"server_default": sa.false()})
    free_since: float | None = Field(sa_type=sa.Double)
    offered: bool = Field(sa_column_kwargs={"server_default": sa.false()})
    checked_in: bool = Field(sa_column_kwargs={"server_default": sa.false()})
    removed: bool = Field(sa_column_kwargs={"server_default": sa.false()})
    seeking: bool = Field(sa_column_kwargs={"server_default": sa.false()})


class FixtureRow(SQLModel, table=True):
    __tablename__ = "fixture"

    tournament_id: int = belongs_to("tournament.id")
    number: int = Field(primary_key=True)
    round: int
    first: int | None
    second: int | None
    how: str
    winner: int | None
    drawn: bool
    first_points: int
    second_points: int
    channel_id: int | None = Field(sa_type=sa.BigInteger)
    table_id: int | None = Field(sa_type=sa.BigInteger)
    called_at: float | None = Field(sa_type=sa.Double)
    ends_at: float | None = Field(sa_type=sa.Double)
    game: str = Field(sa_column_kwargs={"server_default": ""})
    ended_at: float | None = Field(sa_type=sa.Double)
