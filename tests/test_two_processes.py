"""Real processes that share a PostgreSQL database. Starting one is dear, so each test asks much of it."""

import asyncio
import signal

import pytest

from benchmarks import postgres
from benchmarks.shard_audits import AUDITS, Witness, rows, traces_of
from benchmarks.shard_pair import pair_on
from benchmarks.shards import SERVERS, Run
from benchmarks.standin import Request, StandIn, text_of
from storage import Database
from storage.shards import Shards
from tests.test_process import ANN, BEN, CHANNEL, finished, press, start_teeth

pytestmark = pytest.mark.slow

# For each audit, a fault that it must find.
SABOTAGE = {
    "a snapshot and its move log disagree": "DELETE FROM move",
    "a finished game has no result, or a live one has": "DELETE FROM result",
    "a game scored more than its result, or less without saying so": "UPDATE ledger SET points = 2 * points",
    "a game said that it scored, and did not": "DELETE FROM ledger",
    "somebody is paired twice in a round": "UPDATE fixture SET round = 1",
    "a fixture has two tables": "UPDATE game_table SET origin = 'tournament:1:0'",
    "a table's job was done by the wrong shard": "UPDATE job_taken SET shard = 0",
    "a tournament's job was done by the wrong shard": "UPDATE job_taken SET shard = 0",
    "a server was taken for one that removed the bot": (
        "INSERT INTO job (kind, subject, due, version, failures) "
        f"VALUES ('forget-server', {SERVERS[1]}, 0, 0, 0)"
    ),
    "lost a move": "UPDATE game_table SET snapshot = jsonb_set(snapshot::jsonb, '{state,step}', '0') "
    "WHERE snapshot != ''",
    "lost its ending": "DELETE FROM game_table WHERE status = 'finished'",
}
SHARD_0 = {"SHARD_COUNT": "2", "SHARD_IDS": "0"}


async def test_one_is_killed_and_replaced_and_a_deletion_spans_both(postgres_url, tmp_path):
    async with pair_on(postgres_url, tmp_path) as pair:
        await (run := Run(pair, tables=2, pause=1.5)).play(kills=1, deletions=1, life=0)
        assert pair.faults == set()
        assert all(run.counts[name][shard] for name in ("moves", "scores", "jobs") for shard in (0, 1))

        assert set(AUDITS) <= set(SABOTAGE)
        for process in pair.processes.values():
            process.kill()
        async with pair.database.reading() as connection:
            assert {"seat", "ledger", "member"} <= set(await traces_of(connection, run.leavers[0].id + 1))
            for fault, statement in SABOTAGE.items():
                await connection.exec_driver_sql(statement)
                assert fault in str(await pair.witness.faults(connection))
                await connection.rollback()


@pytest.mark.parametrize(
    ("callers", "nonce", "strays", "twice"),
    [
        (["0.1"], None, 0, 0),
        (["1.1"], None, 1, 0),
        (["0.1", "0.2"], None, 0, 1),
        (["0.1", "0.1"], "call1", 0, 1),
        (["0.1", "0.2"], "call1", 0, 0),
    ],
)
def test_the_witness_notices_the_wrong_shard_and_a_second_ping(callers, nonce, strays, twice):
    witness = Witness(StandIn())
    ping = {"content": "Your move.", "nonce": nonce, "allowed_mentions": {"users": [ANN]}}
    for caller in callers:
        witness.hear(Request("POST", f"channels/{CHANNEL}/messages", ping, caller))
    assert (len(witness.strays), len(witness.pinged_twice())) == (strays, twice)


@pytest.fixture
def own_server(postgres_server):
    """One that may be stopped. It is skipped where the shared one is."""
    with postgres.running() as server:
        yield server


async def test_a_shard_is_kept_from_rivals_and_through_an_outage_until_it_is_taken(own_server, tmp_path):
    url, place = own_server.new_database(), tmp_path / "shard0"
    async with StandIn().serving() as standin, standin.bot(place, DATABASE_URL=url, **SHARD_0) as process:
        first = await start_teeth(standin)
        for rival, why in (
            (SHARD_0, "is playing shard 0"),
            ({"SHARD_COUNT": "3", "SHARD_IDS": "1"}, "with another SHARD_COUNT"),
        ):
            status, output = await finished(standin, place, "run", DATABASE_URL=url, **rival)
            assert (status, len(output.splitlines()), why in output) == (2, 1, True), output

        own_server.stop()
        try:
            assert "cannot save" in text_of(await press(standin, first, "B2"))
        finally:
            own_server.start()
        async with asyncio.timeout(60):
            while "cannot save" in (answer := text_of(await press(standin, first, "B2"))):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        assert "played B2" in answer

        successor = Database(url)
        successor.claim(Shards(2, (0,)))
        process.send_signal(signal.SIGSTOP)
        try:
            own_server.stop()
            own_server.start()
            await successor.open()
            late = asyncio.create_task(press(standin, ANN + BEN - first, "A1"))
            await asyncio.sleep(0)
        finally:
            process.send_signal(signal.SIGCONT)
        assert await asyncio.wait_for(process.wait(), 60) == 2
        late.cancel()
        async with successor.reading() as connection:
            assert len(await rows(connection, "SELECT 1 FROM move WHERE seat IS NOT NULL")) == 1
        await successor.close()
    log = place.with_suffix(".log").read_text()
    assert "this copy has been replaced" in log.splitlines()[-1]
    assert "Traceback" not in log
