import asyncio
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from types import NoneType

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateTable
from sqlmodel import SQLModel

import storage.schema_honours
import storage.schema_nights
import storage.schema_seasons  # noqa: F401 - for its tables
from storage import Database, DatabaseError, backups, formats, jobs, memos, tables
from storage.formats import Overtaken
from storage.tables import ChannelBusy, Seat, Status, Table

BIG = 2**63 - 1
TABLE = Table(
    guild_id=BIG, channel_id=BIG - 1, game="teeth", seats=(Seat(BIG - 2, "'; DROP TABLE seat; --"), Seat())
)


on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def add(database, table=TABLE):
    async with database.transaction() as connection:
        return await tables.add(connection, table)


async def save(database, loaded, **changes):
    async with database.transaction() as connection:
        await tables.save(connection, loaded, replace(loaded, version=loaded.version + 1, **changes))


async def test_the_migrations_build_exactly_the_models(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), SQLModel.metadata)
        )
        assert differences == []


@on_sqlite
async def test_a_file_is_in_wal_mode(database):
    async with database.reading() as connection:
        assert (await connection.exec_driver_sql("PRAGMA journal_mode")).scalar() == "wal"


def test_every_id_is_64_bits_wide_on_postgresql():
    for table in SQLModel.metadata.tables.values():
        lines = str(CreateTable(table).compile(dialect=postgresql.dialect())).splitlines()
        ids = [line for line in lines if line.strip().split(" ")[0].endswith("id")]
        assert all("BIGINT" in line or "BIGSERIAL" in line for line in ids), ids


async def test_a_table_comes_back_whole(database):
    added = await add(database)
    async with database.reading() as connection:
        assert await tables.get(connection, added.id) == replace(TABLE, id=added.id)


async def test_a_channel_has_one_live_table(database):
    first = await add(database)
    with pytest.raises(ChannelBusy):
        await add(database)
    await save(database, first, status=Status.CLOSED)
    assert (await add(database)).id > first.id


async def test_a_save_from_an_old_version_is_refused(database):
    table = await add(database)
    await save(database, table, note="first")
    with pytest.raises(Overtaken):
        await save(database, table, note="second")


async def test_saves_that_share_a_commit_do_not_share_a_failure(database):
    first, stale, last = [await add(database, replace(TABLE, channel_id=n)) for n in range(3)]
    await save(database, stale, note="kept")

    async def with_a_job(table):
        async with database.transaction() as connection:
            await jobs.put(connection, "remind", table.id, 5)
            await tables.save(connection, table, replace(table, version=1, note="new"))

    outcomes = await asyncio.gather(*map(with_a_job, (first, stale, last)), return_exceptions=True)
    assert [type(each) for each in outcomes] == [NoneType, Overtaken, NoneType]
    async with database.reading() as connection:
        notes = [(await tables.get(connection, each.id)).note for each in (first, stale, last)]
        assert notes == ["new", "kept", "new"]
        assert await jobs.subjects(connection, "remind") == {first.id, last.id}


async def test_a_transaction_sees_its_own_writes_and_a_failure_takes_them_all_back(database):
    table = await add(database)
    with suppress(KeyError):
        async with database.transaction() as connection:
            await tables.save(connection, table, replace(table, version=1, note="new"))
            seen = [(await tables.get(connection, table.id)).note]
            await jobs.put(connection, "remind", table.id, 5)
            seen.append(await jobs.subjects(connection, "remind"))
            await jobs.put(connection, "expire", table.id, 5)
            raise KeyError
    assert seen == ["new", {table.id}]
    await add(database, replace(TABLE, channel_id=1))
    async with database.reading() as connection:
        assert (await tables.get(connection, table.id), await jobs.soonest(connection, 9)) == (table, [])


async def test_a_busy_channel_does_not_spoil_the_transaction_that_met_it(database):
    await add(database)
    async with database.transaction() as connection:
        await memos.remember(connection, "before", "yes")
        with pytest.raises(ChannelBusy):
            await tables.add(connection, TABLE)
        assert await memos.recall(connection, "before") == "yes"


async def test_a_nul_in_a_name_or_an_option_is_harmless(database):
    table = await add(database, replace(TABLE, seats=(Seat(1, "A\0nn"),), options={"deck": "a\0b"}))
    await save(database, table, note="x\0y")
    async with database.reading() as connection:
        found = await tables.get(connection, table.id)
    assert (found.seats[0].name[::2], found.note[::2], found.options) == ("An", "xy", {"deck": "a\0b"})


async def test_fifty_writers_share_one_connection_and_none_fails(database):
    async def write(channel_id):
        async with database.transaction() as connection:
            await tables.add(connection, replace(TABLE, channel_id=channel_id))
            return connection

    assert len(set(await asyncio.gather(*map(write, range(50))))) == 1


@on_sqlite
async def test_a_database_from_a_newer_release_is_refused_untouched(database):
    await database.close()
    with closing(sqlite3.connect(database.path)) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    before = database.path.read_bytes()
    with pytest.raises(DatabaseError, match="newer release"):
        await database.open()
    await database.close()
    assert database.path.read_bytes() == before


async def test_a_file_that_is_no_database_gets_a_sentence(tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, but long enough to look for a header" * 9)
    database = Database(f"sqlite+aiosqlite:///{tmp_path}/notes.txt")
    with pytest.raises(DatabaseError, match="not a database"):
        await database.open()
    await database.close()


async def test_an_older_database_is_backed_up_and_then_migrated(tmp_path):
    with sa.create_engine(f"sqlite:///{tmp_path}/old.db", poolclass=sa.NullPool).begin() as connection:
        formats.upgrade(connection, "0001")
        connection.exec_driver_sql("INSERT INTO fact VALUES ('kept', 'yes')")
    database = Database(f"sqlite+aiosqlite:///{tmp_path}/old.db")
    await database.open()
    async with database.reading() as connection:
        assert await memos.recall(connection, "kept") == "yes"
    await database.close()
    assert backups.check(tmp_path / "old.format-0001.db") == "0001"
    assert backups.check(tmp_path / "old.db") == formats.known_formats()[0]
