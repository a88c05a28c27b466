"""Tables, migrations and repositories. A repository is a module whose functions take a `Connection`."""

import graveyard_old_names  # noqa: F401
from storage.database import Connection, Database
from storage.formats import DatabaseError

__all__ = ["Connection", "Database", "DatabaseError"]
