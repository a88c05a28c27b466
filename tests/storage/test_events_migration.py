"""Scores from before the nights board join it if their season is running, and stay as they are if not."""

import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

from storage import Database, jobs, standings

ANN, BEN = 1, 2


async def test_only_a_running_seasons_official_scores_get_their_events(tmp_path):
    script = Template((Path(__file__).parent / "format-0004.sql").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw, raw:
        raw.executescript(
            script.substitute({name: 500 + n for n, name in enumerate(script.get_identifiers())})
        )
        (match,) = raw.execute("SELECT id FROM game_table WHERE origin LIKE 'tournament:1:%'").fetchone()
        raw.execute("DELETE FROM ledger")
        raw.execute("UPDATE season SET ends_at = 1000000")
        raw.execute(
            "INSERT INTO season (id, guild_id, number, name, channel_id, started_at, ends_at, monthly, ended)"
            " VALUES (2, 9, 1, 'Over', 1, 0, 1, 0, 1)"
        )
        raw.executemany(
            "INSERT INTO ledger (id, season_id, user_id, source, kind, night_id, points, board, game, reason,"
            " victims, at) VALUES (?, ?, ?, ?, ?, ?, ?, 'versus', 'madness', '', '[]', 0)",
            [
                (1, 1, ANN, f"table:{match}", "official", None, 5),
                (2, 1, BEN, "prize:1:place1", "official", None, 12),
                (3, 1, ANN, "table:900", "official", 7, 3),
                (4, 1, BEN, "prize:mission901:0", "official", 7, 4),
                (5, 1, BEN, "void:4", "void", 7, -4),
                (6, 1, ANN, "table:902", "game", 8, 100),
                (7, 2, ANN, "table:903", "official", 6, 5),
                (8, 2, BEN, "table:903", "official", 6, 5),
            ],
        )
    await (database := Database(f"sqlite+aiosqlite:///{tmp_path / 'old.db'}")).open()
    async with database.reading() as connection:
        assert await standings.events_held(connection, 1) == ["night:7", "tournament:1"]
        assert await standings.totals(connection, 1, "nights") == [(BEN, 12), (ANN, 8)]
        assert await standings.totals(connection, 1, "versus") == [(ANN, 108), (BEN, 12)]
        assert await standings.events_held(connection, 2) == []
        assert await jobs.subjects(connection, "season-notice") == {1}
    await database.close()
