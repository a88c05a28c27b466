"""Tables, migrations and repositories. A repository is a module whose functions take a `Connection`."""

from storage.database import Connection, Database
from storage.formats import DatabaseError

__all__ = ["Connection", "Database", "DatabaseError"]
