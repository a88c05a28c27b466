"""The real `graveyard` process, against the loopback stand-in for Discord."""

import asyncio
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

from benchmarks.standin import ROOT, TOKEN, StandIn, controls, text_of
from bot.permissions import NEEDED

pytestmark = pytest.mark.slow

ANN, BEN, CHANNEL = 1, 2, 10


@pytest.fixture
async def standin():
    async with StandIn().serving() as standin:
        yield standin


@pytest.fixture
def database(tmp_path):
    return tmp_path / "live.db"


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


async def finished(standin, database, *arguments, **settings):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", *arguments),
        cwd=ROOT,
        env=standin.environment(database, **settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    output, _ = await process.communicate()
    return process.returncode, output.decode()


async def test_it_connects_plays_and_goes_on_after_a_kill(standin, database):
    async with standin.bot(database, LOG_LEVEL="debug") as process:
        first = await start_teeth(standin)
        board = standin.board(CHANNEL)
        presses = [
            await standin.press(board, first, each["custom_id"]) for each in list(controls(board))[:9] * 2
        ]
        answers = [text_of(await exchange.answer) for exchange in presses]
        process.kill()
    assert sum(" played " in answer for answer in answers) == 1
    assert {exchange.requests for exchange in presses if not exchange.deferred} <= {1}
    async with standin.bot(database) as process:
        free = next(controls(standin.board(CHANNEL)))["label"]
        assert f"played {free}" in text_of(await press(standin, ANN + BEN - first, free))
    assert process.returncode == 0
    assert standin.identified["intents"] == 1  # guilds, which is not privileged
    assert standin.calls["PUT applications commands"] == 1
    log = database.with_suffix(".log").read_text()
    assert f"permissions={NEEDED.value}" in log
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


def run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


def copy_of_the_project(folder):
    """The working tree as a git repository of its own, so that uncommitted work is tested too."""
    for name in ("bot", "cogs", "games", "rendering", "storage"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "commit",
        "-m",
        "All",
        cwd=folder,
    )
    return folder


def installed(folder, source):
    """Into a new environment, with only the dependencies that the project declares. Returns the command."""
    project = copy_of_the_project(folder / "project")
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, project)
    url = next(folder.glob("*.whl")).as_uri() if source == "wheel" else f"git+{project.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    scripts = folder / "venv" / Path(sys.executable).parent.name
    pip = (sys.executable, "-m", "pip", "--python", scripts / Path(sys.executable).name)
    run(
        *pip,
        "install",
        "--no-compile",
        "--constraint",
        ROOT / "constraints.txt",
        f"graveyard-shift[demo] @ {url}",
    )
    shutil.rmtree(project, ignore_errors=True)
    return str(scripts / "graveyard")


def demo_page(graveyard):
    with subprocess.Popen(
        [graveyard, "run", "--or-demo", "--dm", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            assert "DISCORD_TOKEN is not set" in demo.stdout.readline()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(demo.stdout.readline().split()[-1]) as page:
                return page.read().decode()
        finally:
            demo.terminate()


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_installed_outside_the_checkout_both_the_bot_and_the_demo_start(
    standin, database, tmp_path, source
):
    graveyard = installed(tmp_path, source)
    async with standin.bot(database, [graveyard], tmp_path):
        assert await start_teeth(standin) in (ANN, BEN)
    assert "SimCord" in demo_page(graveyard)
