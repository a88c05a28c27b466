"""Commands that could hold up a game: `/leaderboard` on a million ledger rows, an endless `/roll`, and exports."""

import asyncio
import json
import re
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import psutil

from benchmarks.crowd import Party, act
from benchmarks.standin import GUILD_ID, Exchange, StandIn, text_of
from games import GAMES
from games.victims import CAST

SERVERS, ROWS, PLAYERS = 10, 1_000_000, 5_000
EXPORTS = 5
ROLLS = ("10000000d6", "1d1e1", "199d1e1", "9d1rr2e1", "1d1rr1", "(" * 3000 + "1d6" + ")" * 3000)


def fill(database: Path) -> None:
    """A tenth of the rows are the measured server's, all in one season."""
    rng, games = Random(0), list(GAMES)
    with closing(sqlite3.connect(database)) as raw, raw:
        raw.executemany(
            "INSERT INTO season (id, guild_id, channel_id, number, name, started_at, monthly, ended)"
            " VALUES (?, ?, 1, 1, 'Season 1', 0, 0, 0)",
            [(server + 1, GUILD_ID + server) for server in range(SERVERS)],
        )
        raw.executemany(
            "INSERT INTO member VALUES (?, ?, ?, 'account')",
            [(n, GUILD_ID, f"Player {n}") for n in range(PLAYERS)],
        )
        raw.executemany(
            "INSERT INTO ledger (season_id, user_id, board, game, source, kind, reason, points, victims, at)"
            " VALUES (?, ?, 'versus', ?, ?, 'game', '', ?, ?, ?)",
            (
                (
                    n % SERVERS + 1,
                    rng.randrange(PLAYERS),
                    rng.choice(games),
                    f"table:{n}",
                    rng.randint(3, 6),
                    json.dumps([victim.name for victim in rng.sample(CAST, 3)]),
                    n,
                )
                for n in range(ROWS)
            ),
        )


async def timed(standin: StandIn, command: str, expected: str, **options: str) -> str:
    times = []
    for user in range(1, 31):
        exchange = await standin.command(1, user, command, **options)
        answer = text_of(await exchange.answer)
        times.append(1000 * (time.perf_counter() - exchange.sent_at))
        if expected not in answer:
            raise SystemExit(f"Unexpected answer: {answer}")
    return f"first {times[0]:.0f}, median {statistics.median(times):.0f}, worst after the first {max(times[1:]):.0f} ms"


async def answer_to(exchange: Exchange) -> str | None:
    """None if the bot took more than Discord's 3 seconds to acknowledge it."""
    while not exchange.answer.done():
        if (exchange.acknowledged_after or 0) > 3:
            return None
        await asyncio.wait([exchange.answer], timeout=0.05)
    return text_of(exchange.answer.result())


async def presses_during(standin: StandIn, pid: int, work: asyncio.Future[object]) -> str:
    """Two people play on, 20 presses a second at most, until the work is done."""
    party, rng, bot = Party(2, "fourrow", against_computer=False), Random(0), psutil.Process(pid)
    times, sizes, started = [], [], time.perf_counter()

    async def weigh() -> None:
        while not work.done():
            sizes.append(bot.memory_info().rss)
            await asyncio.sleep(0.02)

    weighing = asyncio.create_task(weigh())
    while not work.done():
        exchange, _ = await act(standin, party, rng)
        await answer_to(exchange)
        times.append(1000 * (time.perf_counter() - exchange.sent_at))
        await asyncio.sleep(0.05)
    await weighing
    return (
        f"{len(times)} presses in {time.perf_counter() - started:.1f} s, median {statistics.median(times):.0f}, "
        f"worst {max(times):.0f} ms; peak memory {max(sizes) / 1e6:.0f} MB"
    )


async def export(standin: StandIn, user: int) -> bool:
    """Whether the file came."""
    answer = await answer_to(await standin.command(1, user, "season export"))
    return re.search(r"\b1\d{5} scores\.", answer or "") is not None


async def exports(standin: StandIn, pid: int) -> None:
    for label in ("Warming up", "No export"):
        print(f"{label}:", await presses_during(standin, pid, asyncio.create_task(asyncio.sleep(5))))
    all_at_once = asyncio.gather(*(export(standin, user) for user in range(1, EXPORTS + 1)))
    print(f"{EXPORTS} exports of {ROWS // SERVERS:,} rows:", await presses_during(standin, pid, all_at_once))
    print(f"Delivered: {sum(await all_at_once)} of {EXPORTS}")


async def main(database: Path) -> None:
    async with StandIn().serving() as standin:
        async with standin.bot(database):  # which makes the tables
            pass
        fill(database)
        async with standin.bot(database) as bot:
            print("/leaderboard:", await timed(standin, "leaderboard", "◀"))
            print("/leaderboard game:", await timed(standin, "leaderboard", "`1.`", game="teeth"))
            for dice in ROLLS:
                print(f"/roll {dice[:12]}:", await timed(standin, "roll", "00 ", dice=dice))
            await exports(standin, bot.pid)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "answers.db")))
