"""What must hold when two processes share a database: judged from its rows, and from what Discord was sent."""

import json
import re
from collections import Counter, defaultdict
from typing import Any

from benchmarks import kills
from benchmarks.standin import Request, StandIn
from storage import Connection

# The server notes who takes up each job. A process's address sets `benchmark.shard`.
NOTE_JOBS = (
    "CREATE TABLE job_taken (kind text, subject bigint, shard int)",
    """CREATE FUNCTION note_job() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO job_taken VALUES (NEW.kind, NEW.subject, current_setting('benchmark.shard')::int);
        RETURN NULL; END $$""",
    """CREATE TRIGGER taken AFTER UPDATE OF leased_until ON job FOR EACH ROW
        WHEN (NEW.leased_until IS NOT NULL) EXECUTE FUNCTION note_job()""",
)
OF_A_TABLE = "'redraw', 'computer', 'clock', 'hurry', 'overdue', 'expire', 'turn-notice', 'tournament-tell'"

# Each must find nothing.
AUDITS = {
    "a snapshot and its move log disagree": """
        SELECT id FROM game_table WHERE (nullif(snapshot, '')::json #>> '{state,step}')::int
            != (SELECT count(*) FROM move WHERE table_id = game_table.id AND seat IS NOT NULL)""",
    "a finished game has no result, or a live one has": """
        SELECT id FROM game_table WHERE (status = 'finished') != (id IN (SELECT table_id FROM result))""",
    "a game scored more than its result, or less without saying so": """
        SELECT t.id FROM game_table t JOIN ledger l ON l.source = 'table:' || t.id
            LEFT JOIN result_player p ON p.table_id = t.id AND p.user_id = l.user_id
        GROUP BY t.id, l.user_id, p.points HAVING p.points IS NULL OR sum(l.points) > p.points
            OR (sum(l.points) < p.points AND t.note !~ 'partly.(rival_limit|none_unplayed)')""",
    "a game said that it scored, and did not": """
        SELECT id FROM game_table WHERE note LIKE '%"season.scored.%'
            AND 'table:' || id NOT IN (SELECT source FROM ledger)
            AND id NOT IN (SELECT table_id FROM seat WHERE user_id = 0)""",
    "somebody is paired twice in a round": """
        SELECT tournament_id FROM fixture, unnest(ARRAY[first, second]) who WHERE who IS NOT NULL
        GROUP BY tournament_id, round, who HAVING count(*) > 1""",
    "a fixture has two tables": """
        SELECT origin FROM game_table WHERE origin != '' GROUP BY origin HAVING count(*) > 1""",
    "a table's job was done by the wrong shard": f"""
        SELECT kind FROM job_taken JOIN game_table ON id = subject
        WHERE kind IN ({OF_A_TABLE}) AND shard != (coalesce(guild_id, 0) >> 22) % 2""",
    "a tournament's job was done by the wrong shard": f"""
        SELECT kind FROM job_taken JOIN tournament ON id = subject
        WHERE kind LIKE 'tournament%' AND kind NOT IN ({OF_A_TABLE}) AND shard != (guild_id >> 22) % 2""",
    "a server was taken for one that removed the bot": """
        SELECT subject FROM job WHERE kind = 'forget-server' AND subject IN (SELECT guild_id FROM game_table)""",
}


class Witness(kills.Witness):
    """A process is called `<shard>.<life>`."""

    def __init__(self, standin: StandIn) -> None:
        super().__init__()
        self._standin = standin
        self.strays: set[str] = set()
        self.pinged_by: dict[tuple[str, int], list[str]] = defaultdict(list)  # by subject and person

    def hear(self, request: Request) -> None:
        if not (found := re.match(r"channels/(\d+)", request.path)):
            return
        if request.caller.partition(".")[0] != str(self._standin.shard_of(int(found[1]))):
            self.strays.add(f"process {request.caller} used channel {found[1]}, which is the other shard's")
        if request.method == "POST" and request.path.endswith("/messages"):
            nonce = request.body.get("nonce")
            subject = f"nonce {nonce}" if nonce else request.body.get("content")
            for person in (request.body.get("allowed_mentions") or {}).get("users", ()):
                self.pinged_by[subject, int(person)].append(request.caller)

    def pinged_twice(self) -> list[str]:
        """A replacement may send a call again under the same nonce, which Discord drops."""
        return [
            f"user{person} was pinged twice: {subject}"
            for (subject, person), callers in self.pinged_by.items()
            if (max(Counter(callers).values()) if subject.startswith("nonce") else len(callers)) > 1
        ]

    async def faults(self, connection: Connection) -> list[str]:
        """Play may go on meanwhile."""
        steps, finished = dict(self.steps), set(self.finished)
        faults = [
            f"{name}: {found[0][0]}"
            for name, query in AUDITS.items()
            if (found := await rows(connection, query))
        ]
        saved = await rows(connection, "SELECT id, snapshot FROM game_table WHERE snapshot != ''")
        states: dict[int, Any] = defaultdict(lambda: {"step": -1, "outcome": None})
        states.update((table_id, json.loads(snapshot)["state"]) for table_id, snapshot in saved)
        faults += [f"table {n} lost a move" for n, step in steps.items() if states[n]["step"] < step]
        faults += [f"table {n} lost its ending" for n in finished if not states[n]["outcome"]]
        return [*faults, *self.strays, *self.pinged_twice()]


async def traces_of(connection: Connection, person: int) -> list[str]:
    """The tables in which any column has their id, alone or in their name."""
    tables = await rows(connection, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return [
        name
        for (name,) in tables
        if await rows(
            connection, f"""SELECT 1 FROM "{name}" r WHERE r::text ~ '[^0-9.]{person}[^0-9.]' LIMIT 1"""
        )
    ]


async def rows(connection: Connection, query: str) -> list[Any]:
    return list(await connection.exec_driver_sql(query))
