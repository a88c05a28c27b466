"""The rules and options that a game began with, and the positions that an undo goes back to."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game_table", sa.Column("rules_version", sa.Integer, nullable=False, server_default="1"))
    op.add_column("game_table", sa.Column("resolved_options", sa.JSON))
    parent = sa.ForeignKey("game_table.id", ondelete="CASCADE")
    op.create_table(
        "position",
        sa.Column("table_id", sa.BigInteger, parent, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
