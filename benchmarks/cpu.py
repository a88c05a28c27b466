"""The CPU that a press costs, workers included, here and in an earlier release, measured in turn."""

import argparse
import asyncio
import io
import subprocess
import sys
import tarfile
import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil

from benchmarks.crowd import parties
from benchmarks.load import seat, steady
from benchmarks.standin import ROOT, StandIn

# The release did not install orjson, which discord.py would use if it found it.
AS_RELEASED = "import runpy, sys; sys.modules['orjson'] = None; runpy.run_module('bot', run_name='__main__')"


@dataclass
class Side:
    standin: StandIn
    process: psutil.Process
    rng: Random = field(default_factory=lambda: Random(0))
    rounds: list[float] = field(default_factory=list)  # milliseconds a press
    private: float = 0  # the share of answers, which mostly have no picture

    def seconds(self) -> float:
        """Its own, and those of its workers, whether they still run or not."""
        times = [each.cpu_times() for each in (self.process, *self.process.children(recursive=True))]
        return sum(each.user + each.system + each.children_user + each.children_system for each in times)


def check_out(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, capture_output=True).stdout  # noqa: S603, S607
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


async def main(folder: Path, args: argparse.Namespace) -> None:
    crowd, sides = parties(args.tables), dict[str, Side]()
    starts = {
        args.release: {
            "command": (sys.executable, "-c", AS_RELEASED),
            "cwd": check_out(args.release, folder / "release"),
        },
        "now": {},
    }
    async with AsyncExitStack() as running:
        for name, start in starts.items():
            standin = await running.enter_async_context(StandIn().serving())
            standin.checks_controls = False  # the release has some that Discord would refuse
            bot = await running.enter_async_context(standin.bot(folder / f"{name}.db", **start))
            sides[name] = side = Side(standin, psutil.Process(bot.pid))
            await seat(standin, crowd, side.rng)
            await steady(standin, crowd, side.rng, args.rate, args.seconds)  # to warm the caches
        for _ in range(args.rounds):
            for side in sides.values():
                before = side.seconds()
                run = await steady(side.standin, crowd, side.rng, args.rate, args.seconds)
                await asyncio.sleep(1)  # for the computer's last answers
                side.rounds.append(1000 * (side.seconds() - before) / len(run.answered))
                side.private += run.refused / len(run.answered) / args.rounds
    means = {name: sum(side.rounds) / args.rounds for name, side in sides.items()}
    for name, side in sides.items():
        spread = f"{min(side.rounds):.1f} to {max(side.rounds):.1f}"
        print(f"{name}: {means[name]:.1f} ms a press ({spread}); {side.private:.0%} answered privately")
    print(f"A press costs {means['now'] / means[args.release]:.0%} of what it did.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default="9359886", help="a commit")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=int, default=50, help="presses a second")
    parser.add_argument("--seconds", type=int, default=10, help="in each turn")
    parser.add_argument("--rounds", type=int, default=3)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), parser.parse_args()))
