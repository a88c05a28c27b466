"""A PostgreSQL server of one's own, in a temporary folder and on loopback, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

# It sorts as a dictionary does, passing over punctuation, as most hosts' databases do.
LOCALE = "--locale=C", "--locale-provider=icu", "--icu-locale=en-US-u-ka-shifted"


def programs() -> Path | None:
    """Debian keeps them off the PATH."""
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    return Path(found).resolve().parent if found else None


class Server:
    def __init__(self, folder: Path) -> None:
        self.folder, self._numbers = folder, count(1)
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.port = free.getsockname()[1]
        if self._user:
            shutil.chown(folder, self._user)
        self._run(
            "initdb",
            "--pgdata=data",
            "--username=graveyard",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-sync",
            *LOCALE,
        )

    def start(self, *settings: str) -> None:
        options = " ".join(
            f"-c {each}"
            for each in (
                f"port={self.port}",
                "listen_addresses=127.0.0.1",
                "unix_socket_directories=''",
                *settings,
            )
        )
        self._run("pg_ctl", "start", "--pgdata=data", "--wait", "--log=log", f"--options={options}")

    def stop(self) -> None:
        """As in a crash."""
        self._run("pg_ctl", "stop", "--pgdata=data", "--wait", "--mode=immediate")

    def new_database(self, like: str = "template1") -> str:
        """Returns its address."""
        name = f"graveyard{next(self._numbers)}"
        self._run(
            "createdb",
            "--host=127.0.0.1",
            f"--port={self.port}",
            "--username=graveyard",
            f"--template={like}",
            name,
        )
        return f"postgres://graveyard@127.0.0.1:{self.port}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str((programs() or Path()) / program), *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL)  # noqa: S603


@contextmanager
def running(*settings: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        server.start(*settings)
        try:
            yield server
        finally:
            server.stop()
