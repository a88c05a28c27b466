"""The language of each server and each person."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("server", sa.Column("language", sa.String))
    op.add_column("person", sa.Column("language", sa.String))
    op.add_column("person", sa.Column("discord_language", sa.String))
