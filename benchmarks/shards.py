"""Two processes with a shard each on one PostgreSQL, killed and replaced under load, and an audit."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from pathlib import Path
from random import Random

from benchmarks import postgres
from benchmarks.crowd import PATIENCE, Party, act, parties, press_a_move
from benchmarks.kills import HOST, host_cup
from benchmarks.shard_audits import NOTE_JOBS
from benchmarks.shard_leaver import Leaver
from benchmarks.shard_pair import SHARDS, Pair, Stuck, pair_on
from benchmarks.standin import GUILD_ID, PRIVATE, Exchange, Json, text_of
from storage import jobs, servers

SERVERS = [GUILD_ID + (n << 22) for n in range(4)]  # on shards 0, 1, 0 and 1
RELAXED = SERVERS[2:]  # where people are pinged for their turns
REMOVED = [GUILD_ID + (n << 22) for n in (4, 5)]  # by shard: these did remove the bot
CUPS = 100, 200  # channels, by shard
IN_A_DM = Party(900, "fourrow", against_computer=True)
PAUSE = 0.5  # seconds between a channel's presses, on average
MEANWHILE = 5  # answers that one process must give while the other is dead

DM_MOVES = f"move JOIN game_table ON id = table_id WHERE channel_id = {IN_A_DM.channel_id}"
COUNTED = {  # each has a `guild_id`
    "moves": "move JOIN game_table ON id = table_id",
    "moves in the DM": DM_MOVES,
    "games": "result",
    "scores": "ledger JOIN season ON season.id = season_id",
    "matches": "fixture JOIN tournament ON id = tournament_id WHERE how = 'played'",
    "champions": "tournament WHERE stage = 'finished'",
}

Step = Callable[[], Awaitable[Exchange | None]]


class Run:
    def __init__(self, pair: Pair, tables: int, pause: float = PAUSE) -> None:
        self.pair, self._standin, self._rng = pair, pair.standin, Random(0)
        self._crowd, self._pause = parties(tables), pause
        self.leavers: list[Leaver] = []
        self.counts: dict[str, Counter[int]] = {  # by shard
            name: Counter() for name in ("kills", "deletions", "answers", "answers with the other dead")
        }

    async def play(self, kills: int, deletions: int, life: float) -> None:
        """Shards take turns. Between kills there are `life` seconds of play, on average."""
        await self._set_up()
        load = [asyncio.create_task(each) for each in self._load()]
        try:
            for number in range(max(kills, deletions)):
                shard = SHARDS[number % len(SHARDS)]
                if leaver := Leaver(self.pair, shard, SERVERS) if number < deletions else None:
                    await leaver.settle_in()
                await asyncio.sleep(self._rng.uniform(0, 2 * life))
                if number < kills:
                    await self._replace(shard)
                if leaver:
                    await self._see_off(leaver, shard)
            await self.pair.until(
                "the jobs that were due were done",
                f"SELECT 1 WHERE NOT EXISTS (SELECT FROM job WHERE due < {time.time()})",
            )
        except Stuck as stuck:
            self.pair.faults.add(str(stuck))
        finally:
            for task in load:
                task.result() if task.done() else task.cancel()
        await self.pair.audit()
        for leaver in self.leavers:
            await leaver.audit()
        await self._count()

    async def _set_up(self) -> None:
        """Both start at once, on an empty database."""
        pair, self._standin.guilds = self.pair, SERVERS
        for number, party in enumerate(self._crowd):
            pair.place(party.channel_id, SERVERS[(number + number // 10) % len(SERVERS)])
        for channel, guild_id in zip(CUPS, SERVERS, strict=False):
            pair.place(channel, guild_id)
        self._standin.add_dm(IN_A_DM.host, IN_A_DM.channel_id)
        await asyncio.gather(*map(pair.start, SHARDS))
        await pair.database.open()
        async with pair.database.transaction() as connection:
            for statement in NOTE_JOBS:
                await connection.exec_driver_sql(statement)
            for guild_id in (*RELAXED, *REMOVED):
                await servers.save(connection, servers.Server(guild_id, pace="relaxed"))

    def _load(self) -> list[Coroutine[None, None, None]]:
        return [
            *(self._keep(partial(self._at_table, each), "game show") for each in (*self._crowd, IN_A_DM)),
            *(self._keep(partial(host_cup, self._standin, each), "tournament show") for each in CUPS),
            *(self._keep(partial(self._at_match, each), "game show") for each in CUPS),
        ]

    async def _keep(self, step: Step, show: str) -> None:
        """`show` brings up a board that a kill left stale."""
        while True:
            await asyncio.sleep(self._rng.uniform(0, 2 * self._pause))
            if not (exchange := await step()):
                continue
            exchange.answer.add_done_callback(partial(self._note_answer, exchange.channel_id))
            done, _ = await asyncio.wait([exchange.answer], timeout=PATIENCE)
            if done and exchange.answer.result().get("flags", 0) & PRIVATE:
                await self._standin.command(exchange.channel_id, HOST, show)

    def _note_answer(self, channel_id: int, answer: asyncio.Future[Json]) -> None:
        self.counts["answers"][self._standin.shard_of(channel_id)] += 1
        if "cannot save" in text_of(answer.result()):
            self.pair.faults.add("a press could not be saved")

    async def _at_table(self, party: Party) -> Exchange:
        return (await act(self._standin, party, self._rng))[0]

    async def _at_match(self, cup: int) -> Exchange | None:
        standin = self._standin
        boards = [
            self.pair.board(channel)
            for channel in standin.boards
            if standin.channel(channel).get("parent_id") == str(cup)
        ]
        for board in self._rng.sample(boards, len(boards)):
            if exchange := await press_a_move(standin, board, self._rng):
                return exchange
        return None

    async def _replace(self, shard: int) -> None:
        pair, other, answers = self.pair, 1 - shard, self.counts["answers"]
        pair.processes[shard].kill()
        await pair.processes[shard].wait()
        self.counts["kills"][shard] += 1
        before = answers[other]
        await pair.audit()
        async with pair.database.transaction() as connection:
            await jobs.put(connection, "forget-server", REMOVED[shard], None)
        await pair.until(f"shard {other} answered alone", lambda: answers[other] >= before + MEANWHILE)
        [(in_dm,)] = await pair.rows(f"SELECT count(*) FROM {DM_MOVES}")
        await pair.start(shard)
        self.counts["answers with the other dead"][other] += answers[other] - before
        await pair.until("the DM game went on", f"SELECT 1 FROM {DM_MOVES} HAVING count(*) > {in_dm + 1}")
        await pair.until(
            f"shard {shard} noticed the server that had removed the bot",
            f"SELECT 1 FROM job WHERE kind = 'forget-server' AND subject = {REMOVED[shard]}",
        )
        await pair.audit()

    async def _see_off(self, leaver: Leaver, shard: int) -> None:
        self.leavers.append(leaver)
        await leaver.delete()
        self.counts["deletions"][shard] += 1

    async def _count(self) -> None:
        for name, source in COUNTED.items():
            query = f"SELECT (coalesce(guild_id, 0) >> 22) % 2, count(*) FROM {source} GROUP BY 1"
            self.counts[name] = Counter(dict(await self.pair.rows(query)))
        self.counts["jobs"] = Counter(
            shard for (shard,) in await self.pair.rows("SELECT shard FROM job_taken")
        )
        pings = [[int(each[0]) for each in callers] for callers in self.pair.witness.pinged_by.values()]
        self.counts["pings"] = Counter(shards[0] for shards in pings)
        self.counts["pings repeated under their nonce"] = Counter(n for shards in pings for n in shards[1:])


async def main(url: str, folder: Path, kills: int, tables: int) -> int:
    async with pair_on(url, folder) as pair:
        await (run := Run(pair, tables)).play(kills, deletions=len(SHARDS), life=4)
    print("| | Shard 0 | Shard 1 |", "|---|---|---|", sep="\n")
    for name, counts in run.counts.items():
        print(f"| {name} | {counts[0]} | {counts[1]} |")
    print(f"{len(pair.faults)} faults", *sorted(pair.faults), sep="\n")
    return bool(pair.faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--logs", type=Path, help="an empty folder in which to keep the processes' logs")
    args = parser.parse_args()
    with postgres.running() as server, tempfile.TemporaryDirectory() as temporary:
        logs = args.logs or Path(temporary)
        raise SystemExit(asyncio.run(main(server.new_database(), logs, args.kills, args.tables)))
