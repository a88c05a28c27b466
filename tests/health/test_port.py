"""The health check and the metrics, of the real client against the loopback stand-in for Discord."""

import asyncio
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.standin import reply, text_of
from bot import cli, create_bot
from cogs.health import vitals
from tests.live.conftest import live  # noqa: F401

CHANNEL, OWNER = 7654321, 1


@pytest.fixture
def port(monkeypatch, free_port):
    monkeypatch.setenv("HEALTH_PORT", str(free_port))
    return free_port


@pytest.fixture
async def running(port, live):  # noqa: F811
    await live.bot.wait_until_ready()
    return live


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}/{path}") as response:
        return response.status, await response.text()


async def ask(capsys):
    return await asyncio.to_thread(cli.main, ["health"]), capsys.readouterr().out.strip()


async def test_what_is_unhealthy_and_what_is_not(running, port, monkeypatch, capsys):
    bot, standin = running.bot, running.standin
    assert await ask(capsys) == (0, "OK")

    with monkeypatch.context() as briefly:
        briefly.setattr(vitals, "DATABASE_WAIT", 0.01)
        async with bot.database.transaction():
            assert await get(port, "health") == (503, "The database does not answer.\n")
            assert "graveyard_live_tables NaN" in (await get(port, "metrics"))[1]
    assert await get(port, "health") == (200, "OK\n")

    standin.fault = lambda _request: reply({}, 503)
    await bot.uptime.check()
    assert (bot.uptime.down, await get(port, "health")) == (True, (200, "OK\n"))
    standin.fault = None
    await bot.uptime.check()

    await running.duel(CHANNEL)
    await bot.timers.stop()
    running.skip(3600)
    assert await ask(capsys) == (1, "Due work is not being done.")
    bot.uptime.start()  # as after a restart, when a backlog is to be expected
    assert await get(port, "health") == (200, "OK\n")

    standin.gateway_open.clear()
    await standin.drop_gateway()
    await running.until(lambda: bot.uptime.lost_shards)
    assert await get(port, "health") == (200, "OK\n")
    running.skip(vitals.RECONNECT_WAIT + 1)
    assert await get(port, "health") == (503, "The bot is not connected to Discord's gateway.\n")
    standin.gateway_open.set()
    await running.until(lambda: not bot.uptime.lost_shards)
    assert await get(port, "health") == (200, "OK\n")


async def test_the_metrics_count_play_and_name_nobody(port, live):  # noqa: F811
    await live.duel(CHANNEL)
    assert "**Live tables:** 1" in text_of(await live.command(CHANNEL, OWNER, "status"))
    await live.until(lambda: len(live.bot.get_cog("Health").vitals.answers) == 4)
    _status, text = await get(port, "metrics")
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    values = {each.name: each.value for each in samples}
    assert (values["graveyard_live_tables"], values["graveyard_answer_seconds_count"]) == (1, 4)
    assert {label for each in samples for label in each.labels} == {"le", "part"}


async def test_a_port_in_use_is_one_sentence_and_play_goes_on(world, set_up, status, caplog):
    world.expect_errors = True
    with socket.create_server(("127.0.0.1", 0)) as taken:
        number = taken.getsockname()[1]
        await set_up(health_port=number)
    (record,) = [each for each in caplog.records if each.levelname == "ERROR"]
    words = f"Port {number} is in use, so there is no health check: set HEALTH_PORT to a free one."
    assert (record.getMessage(), record.exc_info) == (words, None)
    assert words in await status()


async def test_loading_the_commands_as_the_doctor_does_opens_no_port(port, capsys):
    bot = create_bot()
    await bot.load_extension("cogs.health")
    status, words = await ask(capsys)
    assert (status, words.startswith("The bot does not answer")) == (1, True)


@pytest.mark.parametrize(("setting", "named"), [("", "is not set"), ("many", "HEALTH_PORT is wrong")])
async def test_with_no_port_to_ask_the_command_exits_1(monkeypatch, capsys, setting, named):
    monkeypatch.setenv("HEALTH_PORT", setting)
    status, words = await ask(capsys)
    assert (status, named in words) == (1, True)
