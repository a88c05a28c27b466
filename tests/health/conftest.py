import socket

import pytest


@pytest.fixture
def set_up(world, monkeypatch):
    """The operator changes these settings, and restarts the bot."""

    async def restart(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(name.upper(), str(value))
        await world.restart()

    return restart


@pytest.fixture
def status(world):
    async def ask():
        world.bot.owner_id = world.mod.id
        return (await world.mod.slash("status")).text.replace("\\", "")

    return ask


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]
