import codecs
from pathlib import Path

import pytest

from bot.settings import BadSetting, load_settings

EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
TOKEN = f"{'M' * 26}.{'G' * 6}.{'x' * 38}"
LINE = f"DISCORD_TOKEN={TOKEN}"


@pytest.fixture(autouse=True)
def _no_database_in_the_environment(monkeypatch):
    monkeypatch.delenv("DATABASE_URL")


def save(text, name=".env"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def mistake():
    with pytest.raises(BadSetting) as caught:
        load_settings()
    assert not any(part.lower() in str(caught.value).lower() for part in TOKEN.split("."))
    return str(caught.value)


@pytest.mark.parametrize("quoted", ['"{}"', "'{}'", "“{}”", '"{}"  # a comment', '"{}"\r'])
def test_every_setting_may_come_with_its_quotes(monkeypatch, quoted):
    values = {
        "DISCORD_TOKEN": TOKEN,
        "DATABASE_URL": "night.db",
        "LOG_LEVEL": "debug",
        "SHARD_COUNT": "2",
        "SHARD_IDS": "0,1",
        "BACKUPS_KEPT": "3",
        "BACKUP_FOLDER": "copies",
        "KEEP_LOGS_DAYS": "30",
        "HEALTH_PORT": "9464",
        "HEALTH_HOST": "localhost",
        "DISCORD_API_URL": "http://127.0.0.1:8080/api",
        "DISCORD_GATEWAY_URL": "ws://127.0.0.1:7878/",
    }
    monkeypatch.delenv("BACKUPS_KEPT")
    save("\n".join(f"{name}={value}" for name, value in values.items()))
    plain = load_settings()
    assert plain.model_fields_set == set(type(plain).model_fields)
    save("\n".join(f"{name}={quoted.format(value)}" for name, value in values.items()))
    assert load_settings() == plain
    save("")
    for name, value in values.items():
        monkeypatch.setenv(name, quoted.format(value))
    assert load_settings() == plain


def test_the_environment_wins_over_the_file_unless_it_is_empty(monkeypatch):
    save("LOG_LEVEL=ERROR\nSHARD_COUNT=3")
    for name, value in {"LOG_LEVEL": "DEBUG", "SHARD_COUNT": '""', "DISCORD_API_URL": "''"}.items():
        monkeypatch.setenv(name, value)
    settings = load_settings()
    assert (settings.log_level, settings.shard_count, settings.discord_api_url) == ("DEBUG", 3, None)


@pytest.mark.parametrize(
    ("written", "path"),
    [
        (r'"C:\bots\new\night.db"', r"C:\bots\new\night.db"),
        (r"'C:\bots\new\night.db'", r"C:\bots\new\night.db"),
        (r"C:\bots\new\night.db # mine", r"C:\bots\new\night.db"),
        (r'"C:\\bots\\new\\night.db"', r"C:\bots\new\night.db"),
        (r'"\\nas\bots\night.db"', r"\\nas\bots\night.db"),
        ('"Ann\'s #1.db"', "Ann's #1.db"),
        ("${NAME}${UNSET:-s}.db", "nights.db"),
    ],
)
def test_a_path_is_read_as_written(written, path):
    save(f"NAME=night\nDATABASE_URL={written}\n")
    assert load_settings().database_url == f"sqlite+aiosqlite:///{path}"


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.encode() + f"{LINE}\r\n".encode("utf-16-le"),
        EXAMPLE.rstrip().encode() + f"{LINE}\r\n".encode("utf-16-le"),
        EXAMPLE.encode() + f"{LINE}\r\n".encode("utf-16"),
        EXAMPLE.encode("utf-16") + f"{LINE}\n".encode(),
        codecs.BOM_UTF16_BE + f"# Ċ上\n{LINE}".encode("utf-16-be"),
        EXAMPLE.encode() + LINE.encode("utf-8-sig"),
        LINE.encode("utf-32"),
        f"{LINE}\n{EXAMPLE}",
        f"# note\r{LINE}\r",
        f'$env:DISCORD_TOKEN = "{TOKEN}"',
        f"set {LINE}",
        f"DISCORD_TOKEN: {TOKEN}",
        f"DISCORD_TOKEN={TOKEN}\u200b",
    ],
    ids=lambda _: "",
)
def test_the_token_is_read_however_it_was_added(saved):
    save(saved)
    assert load_settings().discord_token.get_secret_value() == TOKEN


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        (f"TOKEN={TOKEN}", "Line 1 of .env has the token under TOKEN"),
        ("bot_token=abc", "under BOT_TOKEN"),
        ("DISCORD_BOT_TOKEN=abc", "under DISCORD_BOT_TOKEN"),
        ("DISCROD_TOKEN=abc", "under DISCROD_TOKEN"),
        ("Discord Token=abc", "under DISCORD TOKEN"),
        (f"DISCORD_TOKEN=\n\n{TOKEN}", "on the next line, line 3"),
        ("DISCORD_TOKEN=\na.b-c", "on the next line"),
        (f"DISCORD_TOKEN {TOKEN}", "needs ="),
        (f"# {LINE}", "in a comment"),
        (TOKEN, "not right after DISCORD_TOKEN="),
        (f"{EXAMPLE}{TOKEN}", "not right after DISCORD_TOKEN="),
        (f'"{LINE}"', "not right after DISCORD_TOKEN="),
        ("DISCORD_TOKEN=${UNSET}", "comes to nothing"),
        (f"{LINE}\nDATABASE_URL=\nnight.db", "DATABASE_URL is on the next line"),
        (f'{LINE}\nDATABASE_URL="night.db', "DATABASE_URL is wrong: its quotation marks"),
    ],
    ids=lambda _: "",
)
def test_a_mistake_in_the_file_is_named(saved, named):
    save(saved)
    assert named in mistake()


@pytest.mark.parametrize("name", [".env.txt", ".env.example", "env", "bot.env", ".env.local"])
def test_a_token_in_another_file_is_pointed_out_unless_there_is_one_to_use(name):
    save(EXAMPLE.replace("DISCORD_TOKEN=", LINE), name)
    assert f"The token is in {name}," in mistake()
    save("DISCORD_TOKEN=a.b-c")
    assert load_settings().discord_token.get_secret_value() == "a.b-c"


def test_a_token_under_another_name_in_the_environment_is_pointed_out(monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", TOKEN)
    assert "under BOT_TOKEN" in mistake()
    assert load_settings(token_wanted=False).discord_token is None


def test_an_untouched_example_and_other_programs_tokens_mean_no_token(monkeypatch):
    monkeypatch.setenv("TOKEN", "something else")
    Path("env").mkdir()
    save(EXAMPLE, ".env.example")
    save(f"{EXAMPLE}GITHUB_TOKEN=abc\n")
    assert load_settings().discord_token is None
