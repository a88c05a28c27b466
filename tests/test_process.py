"""The real `graveyard` process, against the loopback stand-in for Discord."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.standin import ROOT, TOKEN, StandIn, controls, reply, text_of
from bot.discord.permissions import INVITED, NEEDED

pytestmark = pytest.mark.slow

ANN, BEN, CHANNEL = 1, 2, 10


@pytest.fixture
async def standin():
    async with StandIn().serving() as standin:
        yield standin


@pytest.fixture
def database(tmp_path):
    return tmp_path / "live.db"


@pytest.fixture
def either(database_url):
    """Settings for a database of each kind."""
    return {"DATABASE_URL": database_url}


async def answered(exchange):
    return await asyncio.wait_for((await exchange).answer, 60)


async def press(standin, user, label):
    board = standin.board(CHANNEL)
    control = next(each for each in controls(board) if each.get("label") == label)
    return await answered(standin.press(board, user, control["custom_id"]))


async def start_teeth(standin):
    """Returns who moves first."""
    await answered(standin.command(CHANNEL, ANN, "zombiemadness challenge", game="teeth"))
    await press(standin, BEN, "Join")
    return ANN if "user1**, place" in text_of(await press(standin, ANN, "Start")) else BEN


async def finished(standin, database, *arguments, cwd=ROOT, **settings):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
        cwd=cwd,
        env=standin.environment(database, **settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


async def test_it_connects_plays_and_goes_on_after_a_kill(standin, database, either):
    async with standin.bot(database, LOG_LEVEL="debug", **either) as process:
        first = await start_teeth(standin)
        board = standin.board(CHANNEL)
        presses = [
            await standin.press(board, first, each["custom_id"]) for each in list(controls(board))[:9] * 2
        ]
        answers = [text_of(await exchange.answer) for exchange in presses]
        process.kill()
    assert sum(" played " in answer for answer in answers) == 1
    assert {exchange.requests for exchange in presses if not exchange.deferred} <= {1}
    async with standin.bot(database, **either) as process:
        free = next(controls(standin.board(CHANNEL)))["label"]
        assert f"played {free}" in text_of(await press(standin, ANN + BEN - first, free))
    assert process.returncode == 0
    assert standin.identified["intents"] == 1  # guilds, which is not privileged
    assert standin.calls["PUT applications commands"] == 1
    log = database.with_suffix(".log").read_text()
    assert f"permissions={INVITED.value}" in log
    assert TOKEN not in log
    assert "Traceback" not in log


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"DISCORD_TOKEN": "not.the.token"}, "Discord refused DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"SHARD_COUNT": "many"}, "The setting SHARD_COUNT is wrong"),
        ({"DATABASE_URL": "mystery://where"}, "DATABASE_URL cannot be used"),
    ],
)
async def test_a_wrong_setting_gets_one_plain_sentence(standin, database, settings, sentence):
    status, output = await finished(standin, database, "run", **settings)
    assert status == 2
    assert output.splitlines()[-1].startswith(sentence)
    assert "Traceback" not in output


async def test_it_rides_out_discords_faults_a_locked_disk_and_a_flood(standin, database):
    async with standin.bot(database):
        first = await start_teeth(standin)
        second = ANN + BEN - first
        faults = [reply({"retry_after": 0.1, "global": False}, 429, Via="stand-in"), reply({}, 502)]
        standin.fault = lambda _request: faults.pop() if faults else None
        await standin.drop_gateway()
        await standin.ready.wait()
        await standin.press(
            standin.board(CHANNEL), first, next(controls(standin.board(CHANNEL)))["custom_id"]
        )
        while "played A3" not in text_of(standin.board(CHANNEL)):  # noqa: ASYNC110 - by the answer or by the redraw
            await asyncio.sleep(0.1)
        assert not faults

        with closing(sqlite3.connect(database)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            queued = [await standin.command(channel, channel, "zombiemadness start") for channel in (21, 22)]
            for exchange in queued:
                assert "cannot save" in text_of(await exchange.answer)
            assert queued[1].deferred  # it waited behind the first, and the watchdog answered for it
            assert "cannot save" in text_of(await press(standin, second, "B2"))
        assert "played B2" in text_of(await press(standin, second, "B2"))

        flood = [await standin.command(11, 3, "roll") for _ in range(100)]
        assert "played C3" in text_of(await press(standin, first, "C3"))
        answers = [text_of(await exchange.answer) for exchange in flood]
        assert sum("faster than I can follow" in answer for answer in answers) > 50
    assert "Traceback" not in database.with_suffix(".log").read_text()


async def test_sigterm_finishes_the_move_in_hand(standin, database):
    async with standin.bot(database) as process:
        first = await start_teeth(standin)
        with closing(sqlite3.connect(database, timeout=30)) as rival:
            rival.execute("BEGIN IMMEDIATE")  # holds the move up, so that the signal finds it in hand
            board = standin.board(CHANNEL)
            exchange = await standin.press(board, first, next(controls(board))["custom_id"])
            await answered(standin.command(11, 3, "roll", dice="d20"))
            process.terminate()
            while "restarting" not in text_of(await answered(standin.command(11, 3, "roll", dice="d20"))):
                pass
        assert "played A3" in text_of(await exchange.answer)
        assert await process.wait() == 0


async def test_a_backup_made_while_running_restores(standin, database, tmp_path):
    async with standin.bot(database):
        first, board = await start_teeth(standin), standin.board(CHANNEL)
        assert (await finished(standin, database, "backup", tmp_path / "copy.db"))[0] == 0
        await press(standin, first, "B2")
        assert "stop the bot first" in (await finished(standin, database, "restore", tmp_path / "copy.db"))[1]
    database.write_bytes(b"ruined" * 1000)
    assert (await finished(standin, database, "restore", tmp_path / "copy.db"))[0] == 0
    async with standin.bot(database):
        assert "played A3" in text_of(
            await answered(standin.press(board, first, next(controls(board))["custom_id"]))
        )


async def test_the_doctor_passes_a_sound_setup_and_names_each_fault(standin, database):
    assert (await finished(standin, database, "doctor"))[0] == 0
    database.write_bytes(b"ruined" * 1000)
    standin.permissions = str(NEEDED.value ^ 1 << 15)
    status, output = await finished(standin, database, "doctor")
    assert (status, "not a database" in output, "lacks Attach Files." in output) == (1, True, True)


async def test_a_second_process_on_the_same_database_refuses_to_start(standin, database, either):
    async with standin.bot(database, **either):
        status, output = await finished(standin, database, "run", **either)
        assert (status, output.splitlines()[-1].startswith("Another copy of the bot is running")) == (2, True)
        assert await start_teeth(standin) in (ANN, BEN)
    assert standin.calls["GET users @me"] == 1


async def test_run_refuses_every_damaged_file_that_the_doctor_fails_and_leaves_it_alone(standin, database):
    async with standin.bot(database):
        await start_teeth(standin)
    whole = database.read_bytes()
    for length in (0, len(whole) - 100, len(whole) - 4096):
        database.write_bytes(whole[:length])
        status, output = await finished(standin, database, "run")
        assert (status, "graveyard restore" in output, "Traceback" in output) == (2, True, False), length
        assert (await finished(standin, database, "doctor"))[0] == 1
        assert database.read_bytes() == whole[:length]


@pytest.mark.parametrize("how", ["restore", "by hand"])
async def test_after_a_restore_an_old_button_never_finds_a_new_game(standin, database, tmp_path, how):
    async with standin.bot(database):
        await finished(standin, database, "backup", tmp_path / "copy.db")
        old = await answered(standin.command(CHANNEL, ANN, "hougan start"))
    if how == "restore":
        await finished(standin, database, "restore", tmp_path / "copy.db")
    else:
        shutil.copy(tmp_path / "copy.db", database)
    channel = CHANNEL if how == "restore" else CHANNEL + 1
    async with standin.bot(database):
        await answered(standin.command(channel, 3, "hougan start"))
        join = next(each for each in controls(old) if each.get("label") == "Join")
        assert "no longer on record" in text_of(await answered(standin.press(old, BEN, join["custom_id"])))
        assert "user2" not in text_of(await answered(standin.command(channel, 3, "game show")))


async def test_a_token_that_is_reset_while_running_gets_a_sentence(standin, database):
    async with standin.bot(database) as process:
        await standin.reset_token()
        assert await asyncio.wait_for(process.wait(), 60) == 2
    log = database.with_suffix(".log").read_text()
    assert log.splitlines()[-1].startswith("DISCORD_TOKEN has been reset")
    assert "Traceback" not in log


async def test_the_portals_settings_each_get_a_sentence(standin, database):
    standin.application = {"install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    status, output = await finished(standin, database, "doctor")
    assert (status, "add the scope `bot`" in output, "privacy policy" in output) == (0, True, True)
    standin.application = {"interactions_endpoint_url": "https://example.invalid/interactions"}
    for command, expected in (("run", 2), ("doctor", 1)):
        status, output = await finished(standin, database, command)
        assert (status, "Interactions Endpoint URL" in output.splitlines()[-1]) == (expected, True)


async def test_under_somebody_elses_cogs_folder_it_stops_and_says_why(standin, database, tmp_path):
    (tmp_path / "cogs").mkdir()
    (tmp_path / "cogs/__init__.py").touch()
    for command, expected in (("run", 2), ("doctor", 1)):
        status, output = await finished(standin, database, command, cwd=tmp_path, PYTHONPATH=str(ROOT))
        assert (status, f"{tmp_path / 'cogs'} in place of Graveyard Shift's commands" in output) == (
            expected,
            True,
        )
    assert not standin.commands
