"""The tips that a person has had, and whether they want more."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("person", sa.Column("wants_tips", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("person", sa.Column("tips_had", sa.JSON, nullable=False, server_default="[]"))
    _excuse_those_who_have_played()


def _excuse_those_who_have_played() -> None:
    """A game's name stands for all of its tips."""
    connection = op.get_bind()
    person = sa.table("person", sa.column("user_id"), sa.column("notices"), sa.column("tips_had", sa.JSON))
    finished = "SELECT DISTINCT user_id, game FROM result_player JOIN result USING (table_id)"
    played: dict[int, list[str]] = {}
    for user_id, game in connection.execute(sa.text(f"{finished} WHERE user_id > 0")):
        played.setdefault(user_id, []).append(game)
    known = set(connection.scalars(sa.select(person.c.user_id)))
    for user_id, games in played.items():
        if user_id in known:
            connection.execute(person.update().where(person.c.user_id == user_id).values(tips_had=games))
        else:
            connection.execute(person.insert().values(user_id=user_id, notices="ping", tips_had=games))
