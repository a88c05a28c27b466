"""Game nights and their guests, arenas, late entries, reused threads, and how people are told of turns."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]


def _defaulting(kind: Any, name: str, default: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, server_default=default)


def upgrade() -> None:
    _create_tables()
    added = {
        "game_table": [*_optional(sa.BigInteger, "night_id"), *_optional(sa.Double, "sealed_until")],
        "seat": [*_optional(sa.Double, "acted_at"), _defaulting(sa.Integer, "lapses", "0")],
        "ledger": _optional(sa.BigInteger, "night_id"),
        "tournament": [
            *_optional(sa.BigInteger, "night_id"),
            *_optional(sa.Double, "ends_at", "check_in_at", "interval_ends"),
            *_optional(sa.Integer, "rounds", "interval_minutes"),
            _defaulting(sa.Integer, "rules_version", "1"),
        ],
        "entrant": [
            _defaulting(sa.Boolean, "resting", sa.false()),
            *_optional(sa.Double, "free_since"),
            _defaulting(sa.Boolean, "offered", sa.false()),
            _defaulting(sa.Boolean, "checked_in", sa.false()),
            _defaulting(sa.Boolean, "removed", sa.false()),
            _defaulting(sa.Boolean, "seeking", sa.false()),
        ],
        "fixture": [_defaulting(sa.String, "game", ""), *_optional(sa.Double, "ended_at")],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    op.create_index("ix_game_table_night_id", "game_table", ["night_id"])


def _create_tables() -> None:
    op.create_table(
        "night",
        sa.Column("id", SERIAL, primary_key=True),
        *_required(sa.BigInteger, "guild_id", "channel_id", "host_id"),
        sa.Column("running_channel_id", sa.BigInteger, unique=True),
        *_optional(sa.BigInteger, "message_id", "role_id", "event_id", "tournament_id"),
        *_required(sa.Integer, "announced", "part"),
        *_required(sa.String, "name", "repeat", "timezone", "stage", "seed", "note"),
        *_required(sa.JSON, "programme"),
        *_required(sa.Boolean, "by_host", "role_told", "guests_told", "part_begun", "last_week"),
        *_required(sa.Double, "first_at", "starts_at", "part_ends_at", "paused_until"),
        *_optional(sa.Double, "quiet_since"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_night_guild_id", "night", ["guild_id"])
    op.create_index("ix_night_channel_id", "night", ["channel_id"])
    op.create_table(
        "guest",
        sa.Column("night_id", sa.BigInteger, sa.ForeignKey("night.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        *_required(sa.String, "name", "account", "reply", "attendance"),
        *_required(sa.Integer, "points"),
        *_required(sa.Double, "since"),
        *_optional(sa.BigInteger, "channel_id"),
        *_optional(sa.Integer, "left_mission"),
    )
    op.create_index("ix_guest_user_id", "guest", ["user_id"])
    op.create_table(
        "pooled_thread",
        sa.Column("thread_id", sa.BigInteger, primary_key=True, autoincrement=False),
        *_required(sa.BigInteger, "guild_id"),
        *_required(sa.String, "owner"),
    )
    op.create_index("ix_pooled_thread_owner", "pooled_thread", ["owner"])
    op.create_table(
        "person",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        *_required(sa.String, "notices"),
    )
