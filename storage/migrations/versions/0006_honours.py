"""The nights board, ratings, achievements, personal bests, the daily mission, presets and named victims."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
THREE_DAYS = 3 * 24 * 60 * 60


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _keys(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True) for name in names]


def _part_of(parent: str) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE")
    return sa.Column(f"{parent}_id", sa.BigInteger, key, primary_key=True)


def upgrade() -> None:
    op.add_column("server", sa.Column("champion_role_id", sa.BigInteger))
    op.add_column("server", sa.Column("daily_channel_id", sa.BigInteger))
    for table, name, kind, default in (
        ("server", "recaps", sa.Boolean(), sa.true()),
        ("server", "victim_names", sa.JSON(), sa.text("'{}'")),
        ("member", "gone", sa.Boolean(), sa.false()),
        ("night", "presets", sa.JSON(), sa.text("'[]'")),
        ("ledger", "event", sa.String(), sa.text("''")),
    ):
        op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    _create_tables()
    _name_the_events_of_running_seasons()
    op.create_index("ix_ledger_events", "ledger", ["season_id", "event", "user_id", "game", "points"])
    op.execute(
        "INSERT INTO event (season_id, name, at) SELECT season_id, event, min(at) FROM ledger"
        " WHERE event > '' GROUP BY season_id, event HAVING min(user_id) < max(user_id)"
    )
    notices = sa.text(
        "INSERT INTO job (kind, subject, due, version, failures)"
        " SELECT 'season-notice', id, ends_at - :ahead, 0, 0 FROM season WHERE NOT ended AND ends_at > 0"
    )
    op.execute(notices.bindparams(ahead=THREE_DAYS))


def _create_tables() -> None:
    op.create_table(
        "preset",
        sa.Column("id", SERIAL, primary_key=True),
        *_required(sa.BigInteger, "guild_id"),
        *_required(sa.String, "name", "game"),
        *_required(sa.JSON, "options"),
        sqlite_autoincrement=True,
    )
    op.create_table("event", _part_of("season"), *_keys(sa.String, "name"), *_required(sa.Double, "at"))
    op.create_table("leaver", _part_of("season"), *_keys(sa.BigInteger, "user_id"))
    op.create_table(
        "rating",
        *_keys(sa.BigInteger, "guild_id", "user_id"),
        *_required(sa.Double, "mu", "sigma"),
        *_required(sa.Integer, "games", "run"),
    )
    op.create_table(
        "feat",
        *_keys(sa.BigInteger, "user_id", "guild_id"),
        *_keys(sa.String, "code"),
        *_required(sa.Double, "at"),
    )
    op.create_table(
        "best",
        *_keys(sa.BigInteger, "user_id", "guild_id"),
        *_keys(sa.String, "game", "setup"),
        *_required(sa.Integer, "score"),
    )
    op.create_table("role_holder", *_keys(sa.BigInteger, "guild_id", "user_id", "role_id"))
    op.create_table(
        "daily",
        sa.Column("id", SERIAL, primary_key=True),
        *_required(sa.BigInteger, "guild_id"),
        *_required(sa.String, "day", "twist", "game", "seed"),
        *_required(sa.Double, "opens_at", "closes_at"),
        *_required(sa.JSON, "options"),
        *_required(sa.Integer, "par"),
        *_required(sa.Boolean, "posted"),
        sa.UniqueConstraint("guild_id", "day"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "daily_try",
        _part_of("daily"),
        *_keys(sa.BigInteger, "user_id"),
        *_required(sa.BigInteger, "table_id", "channel_id"),
        sa.Column("ended_at", sa.Double),
        *_required(sa.Boolean, "won", "shared"),
        *_required(sa.Integer, "turns", "losses"),
        *_required(sa.Double, "progress"),
    )
    op.create_table("outage", *_keys(sa.Double, "began_at"), *_required(sa.Double, "ended_at"))
    for table, column in (("preset", "guild_id"), ("rating", "user_id"), ("daily_try", "user_id")):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _name_the_events_of_running_seasons() -> None:
    """A season that is over gets no nights board, so its champion stays who it was."""
    connection = op.get_bind()
    rows = connection.execute(
        sa.text(
            "SELECT ledger.id, source, kind, night_id FROM ledger JOIN season ON season.id = season_id"
            " WHERE NOT ended AND kind IN ('official', 'void') ORDER BY ledger.id"
        )
    )
    origin_of, events = sa.text("SELECT origin FROM game_table WHERE id = :id"), dict[int, str]()
    for score_id, source, kind, night_id in rows.all():
        what, key = source.split(":")[:2]
        if kind == "void":
            events[score_id] = events.get(int(key), "")
        elif night_id:
            events[score_id] = f"night:{night_id}"
        elif what == "prize":
            events[score_id] = f"tournament:{key}"
        elif origin := connection.scalar(origin_of, {"id": int(key)}):
            events[score_id] = f"tournament:{origin.split(':')[1]}"
    if named := [{"id": score_id, "event": event} for score_id, event in events.items() if event]:
        connection.execute(sa.text("UPDATE ledger SET event = :event WHERE id = :id"), named)
