"""Storage formats, which are Alembic's revisions."""

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory


class DatabaseError(Exception):
    """The database cannot be used. The message is one sentence for the operator."""


class NewerFormat(DatabaseError):
    """The database is sound, but not for this release."""


class Overtaken(Exception):
    """Another writer got there first, and nothing was saved. Load it again, and try again."""


def known_formats() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def stored_format(connection: sa.Connection) -> str | None:
    """None for an empty database. One from a newer release is refused."""
    stored = MigrationContext.configure(connection).get_current_revision()
    if stored is not None and stored not in known_formats():
        raise NewerFormat("The database was written by a newer release of Graveyard Shift: upgrade it.")
    return stored


def upgrade(connection: sa.Connection, to: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, to)


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "storage:migrations")
    return config
