"""Commands that could hold up a game: standings on a million ledger rows, an endless `/roll`, and exports."""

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
GUESTS, ROWS_A_NIGHT = 25, 375
ASKERS, GAMES_EACH = 30, 1_000
EXPORTS = 5
ROLLS = ("10000000d6", "1d1e1", "199d1e1", "9d1rr2e1", "1d1rr1", "(" * 3000 + "1d6" + ")" * 3000)


def fill(database: Path) -> None:
    """A tenth of the rows are the measured server's, all in one season, and half of those are from nights."""
    rng, games = Random(0), list(GAMES)

    def score(number: int) -> tuple[object, ...]:
        night, official = number // (2 * SERVERS * ROWS_A_NIGHT), number // SERVERS % 2
        player = night * GUESTS + rng.randrange(GUESTS) if official else rng.randrange(PLAYERS)
        victims = json.dumps([victim.name for victim in rng.sample(CAST, 3)])
        event = ("official", f"night:{night}") if official else ("game", "")
        return (
            number % SERVERS + 1,
            player,
            rng.choice(games),
            f"table:{number}",
            *event,
            rng.randint(3, 6),
            victims,
            number,
        )

    with closing(sqlite3.connect(database)) as raw, raw:
        raw.executemany(
            "INSERT INTO season (id, guild_id, channel_id, number, name, started_at, monthly, ended)"
            " VALUES (?, ?, 1, 1, 'Season 1', 0, 0, 0)",
            [(server + 1, GUILD_ID + server) for server in range(SERVERS)],
        )
        raw.executemany(
            "INSERT INTO member (user_id, guild_id, name, account) VALUES (?, ?, ?, 'account')",
            [(n, GUILD_ID, f"Player {n}") for n in range(PLAYERS)],
        )
        raw.executemany(
            "INSERT INTO rating (user_id, guild_id, mu, sigma, games, run) VALUES (?, ?, ?, 3, 30, 0)",
            [(n, GUILD_ID, rng.gauss(25, 5)) for n in range(PLAYERS)],
        )
        raw.executemany(
            "INSERT INTO ledger (season_id, user_id, board, game, source, kind, event, reason, points, victims, at)"
            " VALUES (?, ?, 'versus', ?, ?, ?, ?, '', ?, ?, ?)",
            map(score, range(ROWS)),
        )
        raw.execute(
            "INSERT INTO event (season_id, name, at) SELECT DISTINCT season_id, event, 0 FROM ledger WHERE event > ''"
        )
        _fill_results(raw, rng, games)


def _fill_results(raw: sqlite3.Connection, rng: Random, games: list[str]) -> None:
    """Each of those who ask has finished that many games. Their ids are far above any that the bot will use."""
    duels = [(10**9 + n, n % ASKERS + 1, ASKERS + 1 + rng.randrange(100)) for n in range(ASKERS * GAMES_EACH)]
    raw.executemany(
        "INSERT INTO result (table_id, guild_id, game, reason, drawn, finished_at) VALUES (?, ?, ?, '', 0, ?)",
        [(table, GUILD_ID, rng.choice(games), table) for table, *_ in duels],
    )
    seats = [(table, seat, player) for table, *players in duels for seat, player in enumerate(players)]
    raw.executemany(
        "INSERT INTO result_player (table_id, seat, user_id, won, points, victims) VALUES (?, ?, ?, ?, 0, '[]')",
        [(table, seat, player, table // ASKERS % 2 == seat) for table, seat, player in seats],
    )
    raw.executemany(
        "INSERT INTO seat (table_id, number, user_id, name, team, account) VALUES (?, ?, ?, 'Player', 0, '')",
        seats,
    )


async def timed(standin: StandIn, command: str, expected: str, **options: str) -> str:
    times = []
    for user in range(1, ASKERS + 1):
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
            print("/leaderboard:", await timed(standin, "leaderboard", "Nights"))
            for board in ("versus", "rating"):
                print(f"/leaderboard {board}:", await timed(standin, "leaderboard", "◀", board=board))
            print("/profile:", await timed(standin, "profile", "Win streak"))
            print("/leaderboard game:", await timed(standin, "leaderboard", "`1.`", game="teeth"))
            for dice in ROLLS:
                print(f"/roll {dice[:12]}:", await timed(standin, "roll", "00 ", dice=dice))
            await exports(standin, bot.pid)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "answers.db")))
