"""Servers' settings, seasons and their ledger, titles and tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _in_tournament() -> list[sa.Column[Any]]:
    parent = sa.ForeignKey("tournament.id", ondelete="CASCADE")
    return [
        sa.Column("tournament_id", sa.BigInteger, parent, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
    ]


def upgrade() -> None:
    op.create_table(
        "server",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        *_required(sa.JSON, "game_channels"),
        *_required(sa.String, "pace", "timezone"),
        *_optional(sa.BigInteger, "host_role_id", "announce_channel_id"),
    )
    op.create_table(
        "member",
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        *_required(sa.String, "name", "account"),
    )
    op.create_table(
        "season",
        sa.Column("id", SERIAL, primary_key=True),
        *_required(sa.BigInteger, "guild_id", "channel_id"),
        *_required(sa.Integer, "number"),
        *_required(sa.String, "name"),
        *_required(sa.Double, "started_at"),
        *_optional(sa.Double, "ends_at"),
        *_required(sa.Boolean, "monthly", "ended"),
        sa.UniqueConstraint("guild_id", "number"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ledger",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("season_id", sa.BigInteger, sa.ForeignKey("season.id", ondelete="CASCADE"), nullable=False),
        *_required(sa.BigInteger, "user_id"),
        *_required(sa.String, "board", "game", "source", "kind", "reason"),
        *_required(sa.Integer, "points"),
        *_required(sa.JSON, "victims"),
        *_required(sa.Double, "at"),
        sa.UniqueConstraint("source", "user_id"),
        sa.Index("ix_ledger_standings", "season_id", "board", "user_id", "game", "points"),
        sa.Index("ix_ledger_person", "user_id", "at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "title",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        *_required(sa.BigInteger, "guild_id"),
        *_required(sa.String, "title"),
    )
    op.create_table(
        "tournament",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("live_channel_id", sa.BigInteger, unique=True),
        *_required(sa.BigInteger, "channel_id", "host_id"),
        *_optional(sa.BigInteger, "message_id"),
        *_required(sa.Integer, "announced", "round_minutes"),
        *_required(sa.Boolean, "by_host"),
        *_required(sa.String, "name", "format", "stage", "seed", "note"),
        *_required(sa.JSON, "options"),
        *_optional(sa.Double, "starts_at"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entrant",
        *_in_tournament(),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        *_required(sa.String, "name", "account"),
        *_required(sa.Boolean, "out"),
    )
    op.create_table(
        "fixture",
        *_in_tournament(),
        *_required(sa.Integer, "round", "first_points", "second_points"),
        *_optional(sa.Integer, "first", "second", "winner"),
        *_required(sa.String, "how"),
        *_required(sa.Boolean, "drawn"),
        *_optional(sa.BigInteger, "channel_id", "table_id"),
        *_optional(sa.Double, "called_at", "ends_at"),
    )
