"""Game tables, seats, the move log, due work and results."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _table_id(parent: str = "game_table.id") -> sa.Column[int]:
    return sa.Column("table_id", sa.BigInteger, sa.ForeignKey(parent, ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "game_table",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("live_channel_id", sa.BigInteger, unique=True),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("host_id", sa.BigInteger),
        sa.Column("invited_id", sa.BigInteger),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("level", sa.String, nullable=False),
        sa.Column("pace", sa.String, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("seed", sa.String, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("news", sa.JSON, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("assisted", sa.Boolean, nullable=False),
        sa.Column("moved_at", sa.Double, nullable=False),
        sa.Column("clock_started_at", sa.Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seat",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, index=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("team", sa.Integer, nullable=False),
        sa.Column("account", sa.String, nullable=False),
    )
    op.create_table(
        "move",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("move", sa.String, nullable=False),
        sa.Column("lines", sa.JSON, nullable=False),
        sa.Column("undoable", sa.Boolean, nullable=False),
        sa.Column("dice", sa.Text, nullable=False),
    )
    op.create_table(
        "job",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("subject", sa.BigInteger, nullable=False),
        sa.Column("due", sa.Double, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.UniqueConstraint("subject", "kind"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "result",
        _table_id(),
        sa.Column("guild_id", sa.BigInteger, index=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("drawn", sa.Boolean, nullable=False),
        sa.Column("finished_at", sa.Double, nullable=False),
    )
    op.create_table(
        "result_player",
        _table_id("result.table_id"),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, index=True),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("victims", sa.JSON, nullable=False),
    )
    op.create_table(
        "fact",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
