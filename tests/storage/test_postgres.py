"""Addresses, outages, and two processes' connections to one real server."""

import asyncio
from dataclasses import replace

import pytest
import sqlalchemy as sa

from storage import DatabaseError, jobs, memos, nights, seasons, tournaments
from storage import database as database_module
from storage.jobs import About
from storage.nights import Night
from storage.seasons import Season
from storage.shards import ID_SHIFT, Shards
from storage.tournaments import Tournament

EVEN, ODD = Shards(2, (0,)), Shards(2, (1,))
OF_EVEN, OF_ODD = 2 << ID_SHIFT, 3 << ID_SHIFT  # servers
CUT_OFF = sa.text(
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
    " WHERE datname = current_database() AND pid <> pg_backend_pid()"
)


@pytest.fixture
def url(postgres_server, postgres_template):
    return postgres_server.new_database(postgres_template)


@pytest.fixture(autouse=True)
def _no_pause_between_attempts(monkeypatch):
    monkeypatch.setattr(database_module, "RECONNECT_EVERY", 0)


async def remember(database, value):
    async with database.transaction() as connection:
        await memos.remember(connection, "note", value)
        return await memos.recall(connection, "note")


async def cut_off_the_others(database):
    async with database.transaction() as connection:
        await connection.execute(CUT_OFF)


@pytest.mark.parametrize(
    ("scheme", "options"),
    [
        ("postgres", ""),
        ("postgresql", "?sslmode=disable"),
        ("postgresql", "?sslmode=prefer&channel_binding=require&connect_timeout=10"),
        ("postgresql+asyncpg", "?ssl=false"),
    ],
)
async def test_addresses_work_as_hosts_give_them(opened, url, scheme, options):
    assert await remember(await opened(url.replace("postgres", scheme, 1) + options), "yes") == "yes"


@pytest.mark.parametrize(
    ("ending", "cause"),
    [("?sslmode=require", "rejected SSL"), ("?sslmode=maybe", "sslmode"), ("x", "does not exist")],
)
async def test_an_address_that_fails_gets_a_sentence_without_its_password(opened, url, ending, cause):
    with pytest.raises(DatabaseError, match=cause) as caught:
        await opened(url.replace("@", ":hunter2@") + ending)
    assert "hunter2" not in str(caught.value)


async def test_a_lost_connection_fails_calmly_and_comes_back_with_its_shards(opened, url):
    database, outages = await opened(url, EVEN), []
    database.on_return = outages.append
    await cut_off_the_others(await opened(url))
    with pytest.raises(DatabaseError, match="server failed"):
        await remember(database, "lost")
    assert (await remember(database, "back"), len(outages)) == ("back", 1)
    with pytest.raises(DatabaseError, match="is playing shard 0"):
        await opened(url, EVEN)


async def test_a_process_whose_shard_was_taken_meanwhile_writes_nothing_more(opened, url):
    database, reasons = await opened(url, EVEN), []
    database.on_ousted = reasons.append
    await cut_off_the_others(await opened(url))
    successor = await opened(url, EVEN)
    await remember(successor, "the successor's")
    for _ in range(3):
        with pytest.raises(DatabaseError):
            await remember(database, "stale")
    async with successor.reading() as connection:
        assert await memos.recall(connection, "note") == "the successor's"
    assert "is playing shard 0" in str(reasons[0])


@pytest.mark.parametrize(
    ("first", "second", "why"),
    [
        (Shards(), Shards(), "is running on this database"),
        (Shards(4, (0, 1)), Shards(4, (1, 2)), "is playing shard 1"),
        (EVEN, Shards(3, (1,)), "another SHARD_COUNT"),
        (ODD, Shards(), "another SHARD_COUNT"),
    ],
)
async def test_no_server_is_played_by_two_processes_until_the_first_has_gone(opened, url, first, second, why):
    holder, rival = await opened(url, first), database_module.Database(url)
    rival.claim(second)
    with pytest.raises(DatabaseError, match=why):
        await rival.open()
    await rival.close()
    await holder.close()
    assert await remember(await opened(url, second), "mine") == "mine"


async def test_two_processes_that_start_together_migrate_once(opened, postgres_url):
    both = await asyncio.gather(opened(postgres_url, EVEN), opened(postgres_url, ODD))
    assert [await remember(each, "yes") for each in both] == ["yes", "yes"]


PLACE = {"guild_id": OF_ODD, "channel_id": 1}
EVENT = {**PLACE, "host_id": 1, "by_host": True, "name": "", "seed": "s"}


async def edit_season(connection, _loaded, changed):
    await seasons.edit(connection, changed)


@pytest.mark.parametrize(
    ("store", "save", "new"),
    [
        (tournaments, tournaments.save, Tournament(**EVENT, format="swiss", options={}, round_minutes=5)),
        (nights, nights.save, Night(**EVENT, first_at=0, starts_at=0, programme=())),
        (seasons, edit_season, Season(**PLACE, number=1, name="", started_at=0)),
    ],
    ids=["tournament", "night", "season"],
)
async def test_two_writers_lose_none_of_each_others_changes(opened, url, store, save, new):
    even, odd = await opened(url, EVEN), await opened(url, ODD)
    async with odd.transaction() as connection:
        added = await store.add(connection, new)

    async def lengthen_the_name(database):
        async with database.transaction() as connection:
            loaded = await store.get(connection, added.id)
            await save(connection, loaded, replace(loaded, name=loaded.name + "x"))

    await asyncio.gather(*map(lengthen_the_name, [even, odd] * 10))
    async with even.reading() as connection:
        assert (await store.get(connection, added.id)).name == "x" * 20


async def test_a_job_falls_to_the_shard_of_its_subjects_server_and_a_lease_hides_it(opened, url):
    async with (await opened(url, EVEN)).transaction() as connection:
        season = await seasons.add(connection, Season(**PLACE, number=1, name="", started_at=0))
        for kind, subject in (("podium", season.id), ("podium", 99), ("forget", OF_EVEN), ("scrub", OF_ODD)):
            await jobs.put(connection, kind, subject, 1)
        await jobs.place(connection, {"podium": About.SEASON, "forget": About.SERVER})

        async def due(shards, moment):
            return [(job.kind, job.subject) for job in await jobs.soonest_of(connection, shards, 9, moment)]

        assert await due(EVEN, 5) == [("podium", 99), ("forget", OF_EVEN), ("scrub", OF_ODD)]
        assert await due(ODD, 5) == [("podium", season.id)]
        (job,) = await jobs.soonest_of(connection, ODD, 9, 5)
        await jobs.lease(connection, [job.id], until=20)
        assert (await due(ODD, 19), await due(ODD, 21)) == ([], [("podium", season.id)])
