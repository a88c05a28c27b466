"""Daily backups."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot import create_bot
from bot.discord.clock import DAY
from bot.settings import Settings
from cogs.health.backups import Backups
from cogs.health.chores import HOUR, RETRY
from storage import DatabaseError, backups, daily_backups, jobs
from tests.support.databases import migrated
from tests.support.world import duel


def made(folder="backups"):
    return sorted(Path(folder).glob("test.daily*"))


async def test_one_is_made_each_day_and_only_the_oldest_of_its_own_are_deleted(
    world, set_up, status, tmp_path
):
    await set_up(backups_kept=2, backup_folder=".")
    others = ["test.backup-20200101-000000.db", "test.format-0003.db", "other.daily-20200101.db"]
    others += ["test.db.daily-20200101.db", "xtest.daily-20200101.db"]
    for name in others:
        (tmp_path / name).touch()
    await duel(world, "teeth")
    assert (made("."), "**Last backup:** none yet" in await status()) == ([], True)
    await world.wait(HOUR / 2)
    await world.restart()  # which puts nothing off
    await world.wait(HOUR / 2 + 1)
    (first,) = made(".")
    with closing(sqlite3.connect(first)) as copy:
        assert copy.execute("SELECT game FROM game_table").fetchall() == [("teeth",)]
    await world.wait(2 * DAY)
    assert (len(made(".")), first.exists()) == (2, False)
    assert all((tmp_path / name).exists() for name in others)
    assert "**Last backup:** <t:" in await status()


async def test_a_long_stop_is_followed_by_one_backup_and_turning_them_off_deletes_none(world, set_up, status):
    await set_up(backups_kept=7)
    await world.restart(down_for=30 * DAY)
    await world.wait(HOUR)
    assert len(made()) == 1
    await set_up(backups_kept=0)
    await world.wait(2 * DAY)
    assert (len(made()), "**Backups:** off" in await status()) == (1, True)


async def test_a_missing_folder_is_reported_and_tried_for_ever_while_play_goes_on(
    world, set_up, status, tmp_path
):
    world.expect_errors = True
    await set_up(backups_kept=7, backup_folder="mounted")
    assert "Backups are failing. The backup folder mounted is missing." in await status()
    await world.wait(4 * HOUR)  # more failures than an ordinary job is allowed
    first, _ = await duel(world, "teeth")
    await first.press("B2")
    assert "B2" not in (await world.board()).labels
    (tmp_path / "mounted").mkdir()
    await world.wait(RETRY)
    assert (len(made("mounted")), "All is well" in await status()) == (1, True)


@pytest.mark.parametrize("fault", ["too full", "not a database"])
async def test_a_failed_backup_leaves_the_older_ones(world, set_up, status, monkeypatch, fault):
    world.expect_errors = True
    await set_up(backups_kept=1)
    await world.wait(HOUR + 1)
    before = made()
    if fault == "too full":
        monkeypatch.setattr(daily_backups, "SPARE", shutil.disk_usage(".").total)
    else:
        monkeypatch.setattr(daily_backups, "back_up", lambda _path, copy: copy.write_bytes(b"x" * 4096))
    await world.wait(DAY)
    assert (len(before), made()) == (1, before)
    assert fault in await status()


async def test_a_database_in_memory_has_none():
    bot = create_bot(Settings(database_url="sqlite+aiosqlite:///:memory:", backups_kept=7))
    await bot.database.open()
    await Backups(bot).start()
    async with bot.database.transaction() as connection:
        planned = await jobs.soonest(connection, 1)
    await bot.database.close()
    assert planned == []


def test_a_second_run_keeps_the_days_backup_unless_that_is_damaged(tmp_path):
    path, day = migrated(tmp_path / "test.db"), date(2030, 1, 2)
    copy = daily_backups.make(path, tmp_path, day)
    first = copy.read_bytes()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO fact VALUES ('a', 'b')")
    assert daily_backups.make(path, tmp_path, day).read_bytes() == first
    copy.write_bytes(first[:5000])
    with pytest.raises(DatabaseError):
        backups.check(copy)
    assert backups.check(daily_backups.make(path, tmp_path, day))
    assert made(tmp_path) == [copy]


def test_the_new_backup_stays_even_if_the_clock_was_once_ahead(tmp_path):
    path = migrated(tmp_path / "test.db")
    _ahead, new = (daily_backups.make(path, tmp_path, date(year, 1, 1)) for year in (2040, 2030))
    daily_backups.prune(path, new, 1)
    assert made(tmp_path) == [new]
