"""What `./run` decides, on a machine whose only Pythons are fakes. `test_install.py` installs for real."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import fake_python
from tests.fake_python import script

pytestmark = pytest.mark.skipif(os.name != "posix", reason="./run is a shell script")

ROOT = Path(__file__).parents[1]
TOKEN = "a.b.c"


class Machine:
    """A checkout at a path with spaces, and a PATH with a few POSIX tools."""

    def __init__(self, folder):
        self.folder, self.bin, self.checkout = folder, folder / "bin", folder / "my games"
        self.bin.mkdir()
        self.checkout.mkdir()
        for tool in ("cat", "cksum", "dirname", "grep", "mkdir", "rm"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        for name in ("run", "pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, self.checkout)
        (folder / "installs").touch()

    def python(self, name, version, lacks="nothing"):
        fake = shlex.join([sys.executable, fake_python.__file__])
        script(self.bin / name, f'exec {fake} "$0" {version} {lacks} "$@"')
        return self.bin / name

    def run(self, *arguments, **settings):
        environment = {"PATH": self.bin, "PYTHONPATH": ROOT, "INSTALLS": self.folder / "installs", **settings}
        command = [self.checkout / "run", *arguments]
        return subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, text=True, check=False
        )

    def refusal(self, *arguments, **settings):
        """The one line that is said beside the lines of progress."""
        done = self.run(*arguments, **settings)
        assert (done.returncode, done.stdout) == (1, "")
        [sentence] = [line for line in done.stderr.splitlines() if not line.startswith(("Making", "Install"))]
        return sentence

    @property
    def installs(self):
        return (self.folder / "installs").read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    machine = Machine(tmp_path.resolve())
    machine.python("python3", "3.12")
    return machine


def test_with_a_token_in_the_environment_the_demo_is_not_installed(machine):
    assert machine.run(DISCORD_TOKEN=TOKEN).stdout == f"graveyard run --or-demo in {machine.checkout}\n"
    assert machine.installs == ["3.12 ."]


@pytest.mark.parametrize(("comment", "installs"), [("", ["3.12 .", "3.12 .[postgres]"]), ("# ", ["3.12 ."])])
def test_a_postgresql_address_brings_its_driver_once(machine, comment, installs):
    machine.python("python3", "3.12", lacks="asyncpg")
    (machine.checkout / ".env").write_text(f"{comment}DATABASE_URL=postgres://host/graveyard\n")
    assert [machine.run(DISCORD_TOKEN=TOKEN).returncode for _ in range(2)] == [0, 0]
    assert machine.installs == installs


def test_with_a_token_in_the_checkouts_env_file_the_demo_is_not_installed(machine):
    (machine.checkout / ".env").write_text(f'DISCORD_TOKEN = "{TOKEN}"\n', encoding="utf-16")
    assert machine.run().returncode == 0
    assert machine.installs == ["3.12 ."]


@pytest.mark.parametrize("arguments", [(), ("--port", "8000"), ("run", "--dm", "--or-demo"), ("demo",)])
def test_with_no_token_the_demo_is_installed(machine, arguments):
    shutil.copy(ROOT / ".env.example", machine.checkout / ".env")
    assert " ".join(arguments) in machine.run(*arguments).stdout
    assert machine.installs[-1] == "3.12 .[demo]"


def test_a_wrong_setting_gets_its_own_sentence_and_no_demo(machine):
    machine.run("--version")
    script(machine.checkout / ".venv/bin/graveyard", f'exec {shlex.quote(sys.executable)} -m bot "$@"')
    done = machine.run(SHARD_COUNT="many")
    assert done.returncode == 2
    assert done.stderr.startswith("The setting SHARD_COUNT is wrong")
    assert machine.installs == ["3.12 ."]


@pytest.mark.parametrize("command", ["run", "doctor", "backup demo", "--help"])
def test_other_commands_need_no_demo_and_run_where_they_were_typed(machine, command):
    assert machine.run(*command.split()).stdout == f"graveyard {command} in {machine.folder}\n"
    assert machine.installs == ["3.12 ."]


def test_nothing_is_installed_twice_until_the_requirements_change(machine):
    tested = machine.run("test", "-k", "dice").stdout
    assert tested == f"python -m pytest --numprocesses auto -k dice in {machine.checkout}\n"
    assert [machine.run(command).stderr for command in ("doctor", "demo", "test")] == ["", "", ""]
    (machine.checkout / "constraints.txt").write_text("newer==2\n")
    for command in ("doctor", "demo", "doctor", "test"):
        machine.run(command)
    assert machine.installs == ["3.12 .[demo,dev]", "3.12 .", "3.12 .[demo]", "3.12 .[demo,dev]"]


UNFIT = [
    ("3.10", "nothing", "needs Python 3.11 or newer"),
    ("3.12", "ensurepip", "sudo apt install python3-venv"),
    ("3.12", "sqlite3", "built without sqlite3 or ssl"),
    ("3.12", "ssl", "built without sqlite3 or ssl"),
]


@pytest.mark.parametrize(("version", "lacks", "words"), UNFIT)
def test_an_unfit_python_gets_a_sentence_or_gives_way_to_another(machine, version, lacks, words):
    machine.python("python3", version, lacks)
    assert words in machine.refusal("doctor")
    assert not (machine.checkout / ".venv").exists()
    machine.python("python3.15", "3.15")
    assert machine.run("doctor").returncode == 0
    assert machine.installs == ["3.15 ."]


def test_a_machine_with_no_python_gets_a_sentence(machine):
    (machine.bin / "python3").unlink()
    assert "needs Python 3.11 or newer" in machine.refusal()


def test_the_python_named_is_used_and_then_kept(machine):
    machine.python("another python", "3.14")
    for settings in ({}, {"PYTHON": "bin/another python"}, {"PYTHON": "another python"}, {}):
        assert machine.run("doctor", **settings).returncode == 0
    assert machine.installs == ["3.12 .", "3.14 ."]


def test_naming_a_wrong_python_loses_nothing(machine):
    machine.run("doctor")
    assert "PYTHON names pyhton, which is not" in machine.refusal("doctor", PYTHON="pyhton")
    assert machine.run("doctor").stderr == ""


def half_made(machine):
    (machine.checkout / ".venv/bin/pip").unlink()


def moved(machine):
    machine.checkout = machine.checkout.rename(machine.folder / "moved")


def copied(machine):
    machine.checkout = shutil.copytree(machine.checkout, machine.folder / "copy", symlinks=True)


def upgraded_in_place(machine):
    machine.python("python3", "3.13")


def upgraded_away(machine):
    (machine.bin / "python3").unlink()
    machine.python("python3.13", "3.13")


@pytest.mark.parametrize("spoil", [half_made, moved, copied, upgraded_in_place, upgraded_away])
def test_a_spoilt_venv_is_made_again(machine, spoil):
    machine.run("doctor")
    spoil(machine)
    done = machine.run("doctor")
    assert done.stderr.startswith("Making a new .venv")
    assert done.stdout.startswith("graveyard doctor")
    assert len(machine.installs) == 2


def test_a_sound_venv_keeps_what_its_owner_added(machine):
    machine.run("doctor")
    added = machine.checkout / ".venv/lib/asyncpg"
    added.touch()
    (machine.checkout / "constraints.txt").write_text("newer==2\n")
    assert machine.run("doctor").returncode == 0
    assert added.exists()


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("error: command 'gcc' failed\nerror: failed-wheel-build", "could not be installed on Python 3.12"),
        ("WARNING: Retrying (Retry(total=0, connect=None)) after connection broken", "check the network"),
    ],
)
def test_a_failed_install_gets_a_sentence_and_a_log_and_is_tried_again(machine, trouble, words):
    sentence, log = machine.refusal("doctor", PIP_TROUBLE=trouble), machine.checkout / ".venv/install.log"
    assert words in sentence
    assert str(log) in sentence
    assert trouble in log.read_text()
    assert machine.run("doctor").stdout.startswith("graveyard doctor")


def test_a_demo_that_cannot_be_installed_does_not_stop_the_bot(machine):
    machine.run("doctor")
    assert "could not be installed" in machine.refusal("demo", PIP_TROUBLE="no wheel")
    assert machine.run("run", PIP_TROUBLE="no wheel").stdout.startswith("graveyard run")
