import re
from pathlib import Path

import pytest

from bot.settings import BadSetting, Settings, load_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line", ["DISCORD_TOKEN=a.b-c", 'discord_token = "a.b-c" ', "export DISCORD_TOKEN=Bot a.b-c"]
)
def test_an_env_file_is_read_however_it_was_saved(encoding, line):
    Path(".env").write_bytes(f"{line}\r\n# café\r\nLOG_LEVEL=debug\r\nSHARD_COUNT=\r\n".encode(encoding))
    settings = load_settings()
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("a.b-c", "DEBUG")


def test_a_bad_token_is_named_but_never_shown(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "my secret")
    with pytest.raises(BadSetting, match="DISCORD_TOKEN is wrong") as caught:
        load_settings()
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("url", ["games.db", "sqlite:///games.db", "sqlite+aiosqlite:///games.db"])
def test_the_database_may_be_a_path_or_a_url(url):
    assert Settings(database_url=url).database_url == "sqlite+aiosqlite:///games.db"


def test_the_example_file_explains_every_setting():
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    assert set(re.findall(r"^#? ?([A-Z_]+)=", example, re.MULTILINE)) == set(
        map(str.upper, Settings.model_fields)
    )


@pytest.mark.parametrize(
    ("typed", "ids"),
    [("2", (2,)), ("0, 3", (0, 3)), ("1-3", (1, 2, 3)), ("[0,1]", (0, 1)), ("3 0 3", (0, 3))],
)
def test_shards_are_listed_as_people_list_them(monkeypatch, typed, ids):
    for name, value in {"SHARD_IDS": typed, "SHARD_COUNT": "4", "DATABASE_URL": "postgres://host/db"}.items():
        monkeypatch.setenv(name, value)
    assert load_settings().shard_ids == ids


@pytest.mark.parametrize(
    ("typed", "count", "why"),
    [
        ("0", "", "needs SHARD_COUNT"),
        ("2", "2", "from 0 to 1"),
        ("0", "2", "need a PostgreSQL database"),
        ("first", "2", "SHARD_IDS is wrong"),
        ("1-0", "2", "SHARD_IDS is wrong"),
    ],
)
def test_shards_that_cannot_be_played_say_why(monkeypatch, typed, count, why):
    monkeypatch.setenv("SHARD_IDS", typed)
    monkeypatch.setenv("SHARD_COUNT", count)
    with pytest.raises(BadSetting, match=why):
        load_settings()
