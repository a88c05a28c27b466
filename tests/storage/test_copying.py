"""`graveyard copy`, from the frozen databases into a real PostgreSQL."""

import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from itertools import count
from pathlib import Path
from string import Template

import asyncpg
import pytest

from bot.cli import main

FROZEN = sorted(Path(__file__).parent.glob("format-*.sql"))


def thawed(frozen, *changes):
    ids = defaultdict(count(1 << 60).__next__)
    with closing(sqlite3.connect(path := Path("old.db"))) as raw:
        raw.executescript(";".join([Template(frozen.read_text("utf-8")).substitute(ids), *changes]))
    return path


@pytest.fixture
def ask(postgres_server, postgres_template, monkeypatch):
    """Puts a query to the database that DATABASE_URL names."""
    monkeypatch.setenv("DATABASE_URL", url := postgres_server.new_database(postgres_template))

    async def rows(query):
        connection = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await connection.fetch(query)]
        finally:
            await connection.close()

    return rows


async def copy(path):
    return await asyncio.to_thread(main, ["copy", str(path)])


@pytest.mark.parametrize("frozen", [FROZEN[0], FROZEN[-1]], ids=lambda path: path.stem)
async def test_a_database_of_any_format_arrives_whole_and_the_file_is_left_alone(ask, capsys, frozen):
    path = thawed(frozen, "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'game_table'")
    before = path.read_bytes()
    assert await copy(path) == 0
    assert "Every value matches." in capsys.readouterr().out
    assert path.read_bytes() == before
    with closing(sqlite3.connect(path)) as raw:
        for query in (
            "SELECT id, guild_id, game, snapshot FROM game_table ORDER BY id",
            "SELECT user_id, points, source FROM ledger ORDER BY id",
            "SELECT count(*) FROM move",
        ):
            assert await ask(query) == raw.execute(query).fetchall()
    assert await ask("SELECT nextval(pg_get_serial_sequence('game_table', 'id'))") == [(501,)]
    assert await copy(path) == 2
    assert "is in use" in capsys.readouterr().err


async def test_a_copy_that_differs_leaves_nothing(ask, capsys):
    await ask("ALTER TABLE ledger ALTER at TYPE real")
    assert await copy(thawed(FROZEN[-1], "UPDATE ledger SET at = 1767225600.125")) == 2
    assert capsys.readouterr().err == "The copy of ledger differs, so nothing was copied.\n"
    assert await ask("SELECT count(*) FROM game_table") == [(0,)]


async def test_a_file_that_is_missing_or_no_database_is_named(ask, capsys):
    Path("notes.txt").write_text("not a database " * 99)  # noqa: ASYNC240
    for name in ("missing.db", "notes.txt"):
        assert await copy(name) == 2
        assert name in capsys.readouterr().err


def test_it_needs_a_postgresql_address(capsys):
    assert main(["copy", str(thawed(FROZEN[0]))]) == 2
    assert "DATABASE_URL must name the PostgreSQL database" in capsys.readouterr().err
