"""`kill -9` at random moments under load, with tournaments running, and the database audited after each."""

import argparse
import asyncio
import json
import re
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from benchmarks.crowd import Party, act, parties, press_a_move
from benchmarks.standin import PRIVATE, Exchange, Json, StandIn, controls, text_of

CUPS = {100: "swiss", 200: "knockout", 300: "round robin"}  # by channel

# Each must find nothing.
AUDITS = {
    "a snapshot and its move log disagree": """
        SELECT id FROM game_table WHERE snapshot != '' AND json_extract(snapshot, '$.state.step')
            != (SELECT count(*) FROM move WHERE table_id = game_table.id AND seat IS NOT NULL)""",
    "a finished game has no result, or a live one has": """
        SELECT id FROM game_table WHERE (status = 'finished') != (id IN (SELECT table_id FROM result))""",
    "the ledger differs from a result": """
        SELECT source FROM ledger WHERE source LIKE 'table:%' GROUP BY source, user_id HAVING sum(points) IS NOT
            (SELECT points FROM result_player WHERE table_id = substr(source, 7) AND user_id = ledger.user_id)""",
    "a game said that it scored, and did not": """
        SELECT id FROM game_table WHERE note LIKE '%"season.scored.%' AND 'table:' || id NOT IN (SELECT source FROM ledger)""",
    "somebody is paired twice in a round": """
        SELECT 1 FROM (SELECT tournament_id, round, first AS who FROM fixture
            UNION ALL SELECT tournament_id, round, second FROM fixture)
        WHERE who IS NOT NULL GROUP BY tournament_id, round, who HAVING count(*) > 1""",
    "a match has two tables": "SELECT origin FROM game_table WHERE origin != '' GROUP BY origin HAVING count(*) > 1",
    "a foreign key is broken": "PRAGMA foreign_key_check",
    "the file is damaged": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
}


class Witness:
    """What players have been shown."""

    def __init__(self) -> None:
        self.steps: dict[int, int] = {}
        self.finished: set[int] = set()

    def see(self, message: Json) -> None:
        for control in controls(message):
            if found := re.match(r"move:(\d+):(\d+):", control["custom_id"]):
                self.steps[int(found[1])] = max(int(found[2]), self.steps.get(int(found[1]), 0))
            if found := re.match(r"replay:(\d+)", control["custom_id"]):
                self.finished.add(int(found[1]))

    def audit(self, database: Path) -> list[str]:
        with closing(sqlite3.connect(database)) as raw:
            faults = [name for name, query in AUDITS.items() if raw.execute(query).fetchone()]
            saved = raw.execute("SELECT id, snapshot FROM game_table WHERE snapshot != ''")
            states = {table_id: json.loads(snapshot)["state"] for table_id, snapshot in saved}
        faults += [f"table {n} lost a move" for n, step in self.steps.items() if states[n]["step"] < step]
        return faults + [f"table {n} lost its ending" for n in self.finished if not states[n]["outcome"]]


async def host_cup(standin: StandIn, channel_id: int) -> Exchange | None:
    board = standin.messages.get(standin.boards.get(channel_id, 0), {})
    labels = {control.get("label"): control["custom_id"] for control in controls(board)}
    if "Drop out" in labels:
        return None
    if "Join" not in labels:
        options = {"format": CUPS[channel_id], "games": "teeth", "count": 1}
        return await standin.command(channel_id, 1, "tournament create", **options)
    absent = [user for user in range(channel_id, channel_id + 5) if f"user{user}" not in text_of(board)]
    return await standin.press(board, absent[0] if absent else 1, labels["Join" if absent else "Start"])


async def keep_busy(standin: StandIn, crowd: list[Party], rng: Random) -> None:
    """In turn at casual tables, at the tournaments' own messages, and in their threads."""
    while True:
        threads = [
            standin.messages.get(board, {}) for channel, board in standin.boards.items() if channel > 10**6
        ]
        live = [
            board
            for board in threads
            if any(each["custom_id"].startswith("move:") for each in controls(board))
        ]
        exchanges = [
            (await act(standin, rng.choice(crowd), rng))[0],
            await host_cup(standin, rng.choice(list(CUPS))),
            await press_a_move(standin, rng.choice(live), rng) if live else None,
        ]
        for exchange in filter(None, exchanges):
            with suppress(TimeoutError):
                answer = await asyncio.wait_for(exchange.answer, 0.3)
                if answer.get("flags", 0) & PRIVATE:  # a board that the last kill left stale
                    command = "tournament show" if exchange.channel_id in CUPS else "game show"
                    await standin.command(exchange.channel_id, 1, command)


async def main(database: Path, kills: int) -> int:
    crowd, rng, witness, faults = parties(40), Random(0), Witness(), []
    async with StandIn().serving() as standin:
        standin.on_message = witness.see
        for _ in range(kills):
            async with standin.bot(database) as bot:
                players = [asyncio.create_task(keep_busy(standin, crowd[n::3], rng)) for n in range(3)]
                enough, done = standin.calls["POST interactions callback"] + rng.randint(10, 150), set()
                while standin.calls["POST interactions callback"] < enough and not done:
                    done, _ = await asyncio.wait(players, timeout=rng.uniform(0, 0.1))
                bot.kill()
                for player in players:
                    player.result() if player in done else player.cancel()
            faults += witness.audit(database)
    with closing(sqlite3.connect(database)) as raw:
        counted = {
            "moves": "move",
            "games": "result",
            "scores": "ledger",
            "matches": "fixture WHERE how = 'played'",
        }
        counted["champions"] = "tournament WHERE stage = 'finished'"
        counts = {
            name: raw.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for name, rows in counted.items()
        }
    print(f"{kills} kills, {len(faults)} faults, over {counts}", *sorted(set(faults)), sep="\n")
    print(f"Tracebacks in the log: {database.with_suffix('.log').read_text().count('Traceback')}")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(asyncio.run(main(Path(folder, "kills.db"), parser.parse_args().kills)))
