"""`/season export` holds up nobody, and never holds a season in memory."""

import asyncio
import csv
import gzip
import io
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest

from cogs.seasons import export
from storage import ledger as books
from storage import seasons
from tests.seasons.steps import give, next_season
from tests.support.world import Answer

ROWS = 1000
COLUMNS = "season_id, user_id, board, game, source, kind, reason, points, victims, at"
INSERT = f"INSERT INTO ledger ({COLUMNS}) VALUES"


@pytest.fixture
async def full(world):
    """Two seasons whose scores alternate in the ledger."""
    await give(world, world.ann, 1)
    await next_season(world)
    rng = Random(0)
    with closing(sqlite3.connect(world.bot.database.path)) as raw, raw:
        raw.executemany(
            f"""{INSERT} (?, ?, 'versus', 'teeth', ?, 'game', 'Zoë, "x"', ?, '["Mayor", "Busker"]', ?)""",
            [(1 + n % 2, world.ann.id, f"table:{n}", rng.randrange(99), n) for n in range(2 * ROWS)],
        )


@pytest.fixture
def gate(world, monkeypatch):
    """Every export waits for `gate.open` before its first batch, and is counted in `gate.begun`."""

    class Gate:
        open, begun = asyncio.Event(), 0

    async def gated(*args, batches=books.in_batches):
        Gate.begun += 1
        await world.env.external_wait(Gate.open.wait(), reason="the test holds this export")
        async for batch in batches(*args):
            yield batch

    turn = world.bot.get_cog("Seasons")._exports._turn

    def queued(acquire=turn.acquire):
        return world.env.external_wait(acquire(), reason="this export is behind one that is held")

    monkeypatch.setattr(books, "in_batches", gated)
    monkeypatch.setattr(turn, "acquire", queued)
    return Gate


def rows_of(file):
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))


async def test_an_export_has_each_score_of_its_season_once_under_its_id(world, full, ledger):
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        stored = raw.execute("SELECT id, points FROM ledger WHERE season_id = 2 ORDER BY id").fetchall()
    rows = await ledger()
    assert [(int(row["score_id"]), int(row["points"])) for row in rows] == stored
    assert {(row["name"], row["victims"], row["reason"]) for row in rows} == {
        ("Ann", "Mayor, Busker", 'Zoë, "x"')
    }


async def test_a_season_with_no_scores_exports_its_headings(world):
    await world.mod.slash("season start")
    answer = await world.ann.slash("season export")
    assert "0 scores" in answer.text
    assert answer.shown.file().decode("utf-8-sig").startswith('"score_id","time_utc"')


async def test_a_file_over_the_limit_is_gzipped_and_one_still_over_it_is_refused(world, full, monkeypatch):
    async with world.bot.database.reading() as connection:
        whole = export.to_csv(await books.of_season(connection, await seasons.get(connection, 2)))

    async def sent(limit):
        monkeypatch.setattr(export, "LARGEST_FILE", limit)
        return (await world.ann.slash("season export")).shown

    assert (await sent(len(whole))).file() == whole
    for limit in (len(whole) - 1, len(whole) // 3):
        zipped = await sent(limit)
        assert zipped.attachments[0]["filename"] == "season-2.csv.gz"
        assert gzip.decompress(zipped.file()) == whole
    refused = await sent(len(zipped.file()) - 100)
    assert ("even gzipped" in refused.text, refused.attachments) == (True, [])


async def test_batches_are_small_off_the_loop_and_leave_no_read_open(world, full, monkeypatch):
    seen = []

    def watched(sheet, scores, add=export.Sheet.add):
        scores = list(scores)
        with closing(sqlite3.connect(world.bot.database.path, timeout=0)) as raw:
            with raw:  # a score that comes meanwhile, and fills the log
                raw.execute(
                    f"{INSERT} (2, 1, 'solo', 'teeth', ?, 'game', '', 1, '[]', 0)",
                    [f"late:{len(seen)}"],
                )
            busy, _, _ = raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        seen.append((len(scores), threading.current_thread() is threading.main_thread(), busy))
        add(sheet, scores)

    monkeypatch.setattr(export.Sheet, "add", watched)
    assert len(rows_of((await world.ann.slash("season export")).shown.file())) == ROWS
    assert seen == [(export.BATCH, False, 0)] * (ROWS // export.BATCH)


async def test_one_export_is_made_at_a_time_and_only_four_may_wait(world, full, gate):
    people = [world.person(f"P{number}") for number in range(6)]
    asked = [await person.slash("season export") for person in people]
    assert "4 exports are waiting" in asked[5].text
    assert "still on its way" in (await people[0].slash("season export")).text
    assert "Season 2" in (await people[0].slash("leaderboard")).text
    assert gate.begun == 1
    gate.open.set()
    await world.env.settle()
    assert [len(rows_of(Answer(world.env, each.result).shown.file())) for each in asked[:5]] == [ROWS] * 5
    assert f"{ROWS} scores" in (await people[0].slash("season export")).text


async def test_a_failed_export_is_answered_and_frees_its_place(world, full, monkeypatch):
    world.expect_errors = True
    with monkeypatch.context() as broken:
        broken.setattr(export, "_row", None)
        assert "went wrong" in (await world.ann.slash("season export")).text
    assert f"{ROWS} scores" in (await world.ann.slash("season export")).text


async def test_those_who_wait_are_told_when_the_bot_stops(world, full, gate):
    asked = [await person.slash("season export") for person in (world.ann, world.ben)]
    await world.bot.remove_cog("Seasons")
    assert ["restarting" in Answer(world.env, each.result).text for each in asked] == [True, True]
