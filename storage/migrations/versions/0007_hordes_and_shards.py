"""The Hordes that servers and people save, and what several processes need to share one database."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "horde_list",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("guild_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("cards", sa.JSON, nullable=False),
        sqlite_autoincrement=True,
    )
    for column in ("guild_id", "user_id"):
        op.create_index(f"ix_horde_list_{column}", "horde_list", [column])
    op.add_column("job", sa.Column("guild_id", sa.BigInteger))
    op.add_column("job", sa.Column("leased_until", sa.Double))
    if op.get_bind().dialect.name == "postgresql":
        op.alter_column("ledger", "source", type_=sa.String(collation="C"))
