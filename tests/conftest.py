import gc
import os
import sys
from itertools import islice

import pytest
from hypothesis import HealthCheck, settings

from bot.settings import Settings
from tests.support.databases import migrated
from tests.support.shortcuts import shortcuts
from tests.support.world import World, new_bot

# Containers often forbid bytecode. Each new bot and process would then compile its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(300_000)  # at Python's own, collecting takes a tenth of the tests' time

settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a process or for the simulator, so a worker does not fill a core."""
    return (os.cpu_count() or 1) + 2


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """xdist gives each worker an equal run of the list. Slow tests head each run, so that none comes last."""
    workers = getattr(config, "workerinput", {}).get("workercount")
    if not workers:
        return
    slow = [item for item in reversed(items) if item.get_closest_marker("slow")]
    quick = (item for item in items if not item.get_closest_marker("slow"))
    dealt = []
    for number in range(workers):
        share, head = (len(items) - len(dealt)) // (workers - number), slow[number::workers]
        dealt += [*head, *islice(quick, max(0, share - len(head)))]
    items[:] = dealt


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test may see the developer's token, `.env` or database."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DATABASE_URL", str(tmp_path / "test.db"))
    monkeypatch.setenv("BACKUPS_KEPT", "0")  # or every simulated day would make one
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def simcord_bot(request, tmp_path, monkeypatch):
    if request.config.getoption("postgres") or request.node.get_closest_marker("postgres"):
        server, template = map(request.getfixturevalue, ("postgres_server", "postgres_template"))
        monkeypatch.setenv("DATABASE_URL", server.new_database(template))
        yield new_bot()
        return
    migrated(tmp_path / "test.db")
    with shortcuts():
        yield new_bot()


@pytest.fixture
async def world(simcord_env, caplog):
    """The real bot under SimCord. An error that it logs fails the test, unless `expect_errors` is set."""
    simcord_env.settle_timeout = 120
    world = World(simcord_env)
    await simcord_env.settle()
    yield world
    await world.stop()
    errors = [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert bool(errors) == world.expect_errors, [(record.getMessage(), record.exc_info) for record in errors]
