"""Two commands with a limit of 100 ms: `/leaderboard` on a million ledger rows, and refusing an endless `/roll`."""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.standin import GUILD_ID, StandIn, text_of
from games import GAMES

SERVERS, ROWS, PLAYERS = 10, 1_000_000, 5_000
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
            " VALUES (?, ?, 'versus', ?, ?, 'game', '', ?, '[]', ?)",
            (
                (
                    n % SERVERS + 1,
                    rng.randrange(PLAYERS),
                    rng.choice(games),
                    f"table:{n}",
                    rng.randint(3, 6),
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


async def main(database: Path) -> None:
    async with StandIn().serving() as standin:
        async with standin.bot(database):  # which makes the tables
            pass
        fill(database)
        async with standin.bot(database):
            print("/leaderboard:", await timed(standin, "leaderboard", "◀"))
            print("/leaderboard game:", await timed(standin, "leaderboard", "`1.`", game="teeth"))
            for dice in ROLLS:
                print(f"/roll {dice[:12]}:", await timed(standin, "roll", "00 ", dice=dice))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "answers.db")))
