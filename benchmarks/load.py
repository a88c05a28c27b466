"""The real process under load: a press alone, 1,000 tables at up to 150 presses a second, and the ceiling."""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
import time
from collections import deque
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import psutil

from benchmarks.crowd import LARGE, MINIGAMES, Party, act, parties
from benchmarks.standin import PRIVATE, Exchange, StandIn

UNHURRIED = 20  # presses a second, at which few wait behind another


@dataclass
class Run:
    answered: list[float] = field(default_factory=list)  # milliseconds, dispatch to final answer
    acknowledged: list[float] = field(default_factory=list)
    refused: int = 0
    deferred: int = 0
    missed: int = 0

    async def watch(self, exchange: Exchange) -> None:
        with suppress(TimeoutError):
            answer = await asyncio.wait_for(exchange.answer, 60)
            self.answered.append(1000 * (time.perf_counter() - exchange.sent_at))
            self.refused += bool(answer.get("flags", 0) & PRIVATE)
        self.acknowledged.append(1000 * (exchange.acknowledged_after or 60))
        self.deferred += exchange.deferred
        self.missed += self.acknowledged[-1] > 3000

    def __str__(self) -> str:
        cuts = statistics.quantiles(self.answered, n=100, method="inclusive")
        return (
            f"{len(self.acknowledged)} sent; answered in median {cuts[49]:.0f}, p99 {cuts[98]:.0f}, "
            f"worst {max(self.answered):.0f} ms; {self.deferred} deferred, {self.missed} missed, "
            f"{self.refused} answered privately"
        )


async def seat(standin: StandIn, crowd: list[Party], rng: Random) -> None:
    """Until every channel has a game under way."""

    async def one_after_another(waiting: list[Party]) -> None:
        for party in waiting:
            playing = False
            while not playing:
                exchange, playing = await act(standin, party, rng)
                await asyncio.wait_for(exchange.answer, 60)

    await asyncio.gather(*(one_after_another(crowd[start::4]) for start in range(4)))


async def alone(standin: StandIn, crowd: list[Party], rng: Random) -> None:
    for game in (*MINIGAMES, *LARGE):
        tables = [party for party in crowd if party.game == game and not party.against_computer][:10]
        run, requests = Run(), set()
        for party in tables * 12:
            exchange, playing = await act(standin, party, rng)
            await (run if playing else Run()).watch(exchange)
            requests |= {exchange.requests} if playing else set()
            await asyncio.sleep(0.1 if game == "signs" else 0.01)  # let the computer's pawns finish
        print(f"  {game}: {run}; requests for each: {sorted(requests)}")


async def steady(standin: StandIn, crowd: list[Party], rng: Random, rate: int, seconds: int) -> Run:
    """Presses arrive at random, whether or not earlier ones have been answered."""
    run, idle, start = Run(), deque(rng.sample(crowd, len(crowd))), time.perf_counter()

    async def press(party: Party) -> None:
        await run.watch((await act(standin, party, rng))[0])
        idle.append(party)

    async with asyncio.TaskGroup() as presses:
        due = 0.0
        while (due := due + rng.expovariate(rate)) < seconds:
            await asyncio.sleep(start + due - time.perf_counter())
            if idle:
                presses.create_task(press(idle.popleft()))
    return run


def multiply(database: Path, times: int) -> None:
    """Copies every table with its seats, moves, timers and results into other channels."""
    with closing(sqlite3.connect(database)) as raw, raw:
        (span,) = raw.execute("SELECT max(id) FROM game_table").fetchone()
        keys = {
            "game_table": "id",
            "job": "subject",
            **dict.fromkeys(("seat", "move", "result", "result_player"), "table_id"),
        }
        for copy in range(1, times):
            for table, key in keys.items():
                shifted = {key: f"{key} + {copy * span}", **({"id": "NULL"} if table == "job" else {})}
                shifted |= {name: f"{name} + {copy * 10**6}" for name in ("channel_id", "live_channel_id")}
                shifted |= {"due": "due + 86400"}
                columns = [shifted.get(row[1], row[1]) for row in raw.execute(f"PRAGMA table_info({table})")]
                raw.execute(
                    f"INSERT INTO {table} SELECT {', '.join(columns)} FROM {table} WHERE {key} BETWEEN 1 AND {span}"
                )


def memory(pid: int) -> str:
    bot = psutil.Process(pid)
    own, workers = bot.memory_info().rss, sum(child.memory_info().rss for child in bot.children())
    return f"memory {(own + workers) / 1e6:.0f} MB, of which workers {workers / 1e6:.0f}"


def finished_games(database: Path) -> int:
    with closing(sqlite3.connect(database)) as raw:
        return int(raw.execute("SELECT count(*) FROM result").fetchone()[0])


async def main(database: Path, seconds: int, rates: list[int]) -> None:
    crowd, rng = parties(1000), Random(0)
    async with StandIn().serving() as standin:
        async with standin.bot(database) as bot:
            await seat(standin, crowd, rng)
            print("One press at a time, with 1,000 live tables")
            await alone(standin, crowd, rng)
            for rate in rates:
                run = await steady(standin, crowd, rng, rate, seconds if rate == rates[0] else seconds // 3)
                print(f"{rate} a second: {run}; {memory(bot.pid)}; {finished_games(database)} games finished")
        for times in (1, 10):
            multiply(database, times)
            started = time.perf_counter()
            async with standin.bot(database) as bot:
                print(
                    f"{times} times the tables and history: connected in {time.perf_counter() - started:.1f} s"
                )
                await steady(standin, crowd, rng, 30, seconds // 6)  # to warm the caches
                for rate in (UNHURRIED, rates[0]):
                    run = await steady(standin, crowd, rng, rate, seconds // 3)
                    print(f"  {rate} a second: {run}; {memory(bot.pid)}")
    print(f"Tracebacks in the log: {database.with_suffix('.log').read_text().count('Traceback')}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seconds", type=int, default=30, help="at the first rate; a third of it at the others"
    )
    parser.add_argument("--rates", type=int, nargs="+", default=[60, 80, 100, 120, 150])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "load.db"), args.seconds, args.rates))
