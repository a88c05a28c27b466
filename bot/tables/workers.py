"""Where the computer thinks: in low-priority processes, from one seat's view alone."""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import games
from bot.tables.loaded import LoadedTable
from bot.tables.pool import Pool, Work, cores
from games import Level
from games.daily import Trial
from games.dice import seal

LONGEST_THOUGHT = 60  # seconds; ours take a few at most, but a plug-in's may never end
MOST_DEEP = 8  # workers, each of about 45 MB


class Worker:
    """One process, started when it is first needed and again if it dies. It takes one question at a time."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._thread = ThreadPoolExecutor(1, "computer")
        atexit.register(self.stop)

    async def ask(self, *question: object) -> str:
        """Raises TimeoutError if the process has to be killed, for it would hold up every other game."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, question)

    def stop(self) -> None:
        if self.process is not None:
            with suppress(OSError), self.process as process:
                process.kill()
            self.process = None

    def _exchange(self, question: object) -> str:
        try:
            answer = self._round_trip(question)
        except TimeoutError:
            raise
        except (EOFError, OSError):
            self.stop()
            answer = self._round_trip(question)
        if isinstance(answer, Exception):
            raise answer
        return str(answer)

    def _round_trip(self, question: object) -> object:
        self.process = self.process or subprocess.Popen(
            [sys.executable, "-m", "games.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(games.__file__).parents[1],
            env={name: value for name, value in os.environ.items() if name.upper() != "DISCORD_TOKEN"},
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
        assert self.process.stdin and self.process.stdout  # noqa: S101, PT018 - both are pipes
        limit, began = threading.Timer(LONGEST_THOUGHT, self.process.kill), time.monotonic()
        limit.daemon = True
        limit.start()
        try:
            pickle.dump(question, self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)  # noqa: S301 - from our own child
        except EOFError:
            if time.monotonic() - began < LONGEST_THOUGHT:
                raise
            self.stop()
            raise TimeoutError(f"The computer found no move in {LONGEST_THOUGHT} seconds.") from None
        finally:
            limit.cancel()


# Quick moves have a worker to themselves, and deep searches one for each core.
QUICK, DEEP = Worker(), Worker()
POOL = Pool(QUICK, [DEEP, *(Worker() for _ in range(min(cores(), MOST_DEEP) - 1))])


async def choose(loaded: LoadedTable, seat: int, level: Level) -> str:
    game, state = loaded.game, loaded.state
    repeatable = seal(f"computer {state.seed} {state.step} {seat}")  # which tells nothing of the dice
    async with POOL.turn(
        Work(f"{game.name} {level}", loaded.table.id, may_be_deep=level == "hard")
    ) as worker:
        return await worker.ask(game.view(state, seat), game.moves(state, seat), level, repeatable)


async def par(trial: Trial) -> int:
    """As `Trial.par`. A whole game is a deep thought."""
    async with POOL.turn(Work(f"par {trial.game}", None, may_be_deep=True)) as worker:
        return int(await worker.ask(trial))
