"""The rules and options that a game began with, positions for undo, and who came to a tournament."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("game_table", sa.Column("rules_version", sa.Integer, nullable=False, server_default="1"))
    op.add_column("game_table", sa.Column("resolved_options", sa.JSON))
    op.add_column("move", sa.Column("played_on", sa.Text))
    op.add_column("tournament", sa.Column("last_call_ends", sa.Double))
    op.add_column("entrant", sa.Column("came", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(
        """
        UPDATE entrant SET came = EXISTS (
            SELECT 1 FROM fixture
            WHERE fixture.tournament_id = entrant.tournament_id
                AND entrant.number IN (fixture.first, fixture.second)
                AND (how = 'played' OR (how != 'bye' AND (drawn OR winner = entrant.number)))
        )
        """
    )
