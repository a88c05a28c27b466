import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support.databases import fewer_thread_trips, migrated
from tests.support.world import World, new_bot

# Containers often forbid bytecode. Each new bot and process would then compile its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

gc.set_threshold(50_000)  # at Python's own, collecting takes a tenth of the tests' time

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


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test may see the developer's token, `.env` or database."""
    for name in ("DISCORD_TOKEN", "DISCORD_API_URL", "DISCORD_GATEWAY_URL", "LOG_LEVEL", "SHARD_COUNT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_URL", str(tmp_path / "test.db"))
    monkeypatch.setenv("BACKUPS_KEPT", "0")  # or every simulated day would make one
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def simcord_bot(tmp_path):
    migrated(tmp_path / "test.db")
    with fewer_thread_trips():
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
