"""Running tests on a real PostgreSQL. Without one they are skipped, and the summary says so."""

import asyncio
import os

import pytest

from benchmarks import postgres
from storage import Database

NO_SERVER = "needs PostgreSQL 15 or newer, whose pg_ctl is not installed"


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.programs() and not os.environ.get("CI"):
        pytest.skip(NO_SERVER)
    with postgres.running("fsync=off") as server:
        yield server


@pytest.fixture
def postgres_url(postgres_server):
    """Of a new, empty database."""
    return postgres_server.new_database()


@pytest.fixture(scope="session")
def postgres_template(postgres_server):
    """The name of an empty database in today's format."""

    async def migrate(database):
        await database.open()
        await database.close()

    url = postgres_server.new_database()
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(migrate(Database(url)))
    return url.rpartition("/")[2]


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """Of a new database of each kind."""
    if request.param == "sqlite":
        return f"sqlite+aiosqlite:///{tmp_path}/new folder/test.db"
    return request.getfixturevalue("postgres_url")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="give every simulated bot a PostgreSQL database")


def pytest_terminal_summary(terminalreporter):
    if skipped := [
        each for each in terminalreporter.stats.get("skipped", []) if NO_SERVER in str(each.longrepr)
    ]:
        terminalreporter.write_line(
            f"PostgreSQL is not installed, so its {len(skipped)} tests were skipped.", yellow=True
        )
