"""Real installs, each into a new environment. The packages are downloaded once for them all."""

import os
import shutil
import subprocess
import sys
import tomllib
import urllib.request
from pathlib import Path

import pytest
from filelock import FileLock

from benchmarks.standin import ROOT, StandIn
from games.i18n import LANGUAGES
from tests.support.plugins import EXAMPLE
from tests.test_process import ANN, BEN, start_teeth

pytestmark = pytest.mark.slow


@pytest.fixture(scope="session")
def wheels(tmp_path_factory):
    """Reading the index takes pip longer than installing. Each install still takes only what it declares."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [
        *declared["build-system"]["requires"],
        *declared["project"]["dependencies"],
        *declared["project"]["optional-dependencies"]["demo"],
        *("editables", "pytest", "pytest-asyncio"),  # Hatchling asks for the first in an editable install
    ]
    with FileLock(shared / "wheels.lock"):
        if not (shared / "wheels").exists():
            options = "--constraint", ROOT / "constraints.txt", "--wheel-dir", own / "downloads"
            run(sys.executable, "-m", "pip", "wheel", *options, *wanted, tries=3)
            (own / "downloads").rename(shared / "wheels")
    return shared / "wheels"


@pytest.fixture(autouse=True)
def _quick_pip(monkeypatch, wheels):
    """By the environment, to reach the pip of `./run` and of each build too."""
    monkeypatch.setenv("PIP_NO_INDEX", "yes")
    monkeypatch.setenv("PIP_FIND_LINKS", wheels.as_uri())
    monkeypatch.setenv("PIP_COMPILE", "no")  # most modules are never imported


def run(*command, tries=1, **options):
    for _ in range(tries):
        done = subprocess.run(command, check=False, capture_output=True, text=True, **options)
        if done.returncode == 0:
            return done.stdout
    pytest.fail(done.stdout[-3000:] + done.stderr[-3000:])


def copy_of_the_project(folder):
    """The working tree as a git repository of its own, so that uncommitted work is tested too."""
    for name in ("bot", "cogs", "games", "rendering", "storage"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (
        "pyproject.toml",
        "constraints.txt",
        "README.md",
        "LICENSE",
        "run",
        "graveyard_old_names.py",
    ):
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


def installed(folder, source, extra="demo", *others):
    """Into a new environment, with only the dependencies that the project declares. Returns the command."""
    project = copy_of_the_project(folder / "project")
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, project)
    repository = f"git+{project.as_uri()}".replace("://", "://localhost", 1)  # an older pip wants a host
    url = next(folder.glob("*.whl")).as_uri() if source == "wheel" else repository
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    scripts = folder / "venv" / Path(sys.executable).parent.name
    pip = (sys.executable, "-m", "pip", "--python", scripts / Path(sys.executable).name)
    run(
        *pip,
        "install",
        "--constraint",
        ROOT / "constraints.txt",
        f"graveyard-shift[{extra}] @ {url}",
        *others,
    )
    shutil.rmtree(project, ignore_errors=True)
    return str(scripts / "graveyard")


async def starts_a_game(command, folder):
    async with StandIn().serving() as standin, standin.bot(folder / "live.db", [command], folder):
        return await start_teeth(standin) in (ANN, BEN)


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
async def test_installed_outside_the_checkout_both_the_bot_and_the_demo_start(tmp_path, source):
    graveyard = installed(tmp_path, source)
    assert await starts_a_game(graveyard, tmp_path)
    assert "SimCord" in demo_page(graveyard)
    shipped = {each.parts[-2:] for each in tmp_path.glob("venv/**/site-packages/games/locales/*/*")}
    assert shipped >= {(name, file) for name in LANGUAGES[1:] for file in ("messages.po", "nouns.toml")}


A_MATCH_OF_NAILS = """
import pytest
from world import World, new_bot

import coffin_nails

@pytest.fixture
def simcord_bot():
    return new_bot()

async def test_a_match(simcord_env):
    assert "site-packages" in coffin_nails.__file__
    simcord_env.settle_timeout = 120
    world = World(simcord_env)
    await simcord_env.settle()
    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Coffin Nails", "Deathrows")
    await world.ann.press("Play the computer")
    assert (await world.play()).state.outcome
    log = (await world.ann.slash("game log")).text
    assert "**Ann** pulled" in log and "**Computer** pulled" in log and "from row" in log
    await world.stop()
"""


def test_the_example_installs_beside_the_bot_passes_its_tests_and_is_played_in_a_match(tmp_path):
    example = shutil.copytree(EXAMPLE, tmp_path / "example")
    scripts = Path(installed(tmp_path, "git", "testing", example, "pytest-asyncio")).parent
    tests = shutil.move(example / "tests", tmp_path / "tests")
    shutil.rmtree(example)
    shutil.copy(ROOT / "tests/support/world.py", tests)
    (tests / "test_match.py").write_text(A_MATCH_OF_NAILS)
    assert run(scripts / "pytest", "--asyncio-mode=auto", "-v", cwd=tests).count("PASSED") > 20


@pytest.mark.skipif(os.name != "posix", reason="./run is a shell script")
async def test_run_starts_the_bot_without_the_demo_in_a_checkout_that_was_moved(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHON", sys.executable)
    first = copy_of_the_project(tmp_path / "first")
    run(first / "run", "--version")
    moved = first.rename(tmp_path / "Zoë's games [2]")
    run(moved / "run", "--version")
    assert await starts_a_game(moved / "run", tmp_path)
    packages = {each.name for each in moved.glob(".venv/lib/*/site-packages/*")}
    assert "discord" in packages
    assert "simcord" not in packages
