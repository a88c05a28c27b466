import sqlite3
import sys

from bot import cli


def test_it_names_a_cog_that_cannot_be_loaded(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "cogs.game.undo", None)
    assert cli.main(["doctor"]) == 1
    assert "FAIL  Commands: cogs.game cannot be loaded" in capsys.readouterr().out


def test_it_names_an_sqlite_that_is_too_old(monkeypatch, capsys):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert cli.main(["doctor"]) == 1
    output = capsys.readouterr().out
    assert "needs 3.35 or newer" in output
    assert "ok    Commands" in output
