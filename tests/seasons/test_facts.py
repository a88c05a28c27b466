"""Seasons and tournaments store facts, word them when they are shown, and still read older rows."""

import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from cogs.seasons import facts
from games.facts import restored, stored, worded
from games.i18n import speaking
from rendering.standings import numeral
from tests.seasons.steps import end_season, give, next_season, season_names, titles_of
from tests.support import cups
from tests.support.pseudo import every_message_reworded, leaks, reworded
from tests.support.untranslated import LANGUAGE_NAMES

STORED = [
    "SELECT number, name FROM season ORDER BY id",
    "SELECT user_id, board, game, kind, reason, points, victims FROM ledger ORDER BY id",
    "SELECT user_id, title FROM title ORDER BY id",
    "SELECT name, stage, note, options FROM tournament ORDER BY id",
    "SELECT origin, note FROM game_table ORDER BY id",
]


def sql(world, statement, *values):
    with closing(sqlite3.connect(world.bot.database.path)) as raw, raw:
        return raw.execute(statement, values).fetchall()


async def download(person, words=str):
    answer = await person.press(words("Download mine"), (await person.slash("privacy")).shown)
    return json.loads(answer.shown.file())


def all_read(message):
    entries = [entry["label"] for menu in message.menus for entry in menu.get("options", [])]
    prompts = [menu.get("placeholder") or "" for menu in message.menus]
    return " ".join([message.text, message.alt or "", *message.labels, *entries, *prompts])


async def a_season(world, people, words):
    """On a new database. Returns the rows that it stored, and all that it showed."""
    await world.stop()
    world.bot.database.path.unlink()
    await world.restart(down_for=3600)
    world.seed("1")
    mod, (first, second, third), read = world.mod, people, []
    earlier = {each.id for place in (world.channel, *world.channel.threads) for each in world.messages(place)}

    async def answered(asking):
        read.append(all_read((answer := await asking).shown))
        return answer.shown

    await answered(give(world, first, 2, reason="Ω"))
    await mod.slash("tournament create")
    await answered(mod.press(words("Cancel the tournament"), await answered(mod.slash("tournament cancel"))))

    sign_up = await answered(mod.slash("tournament create", games="teeth", count=1))
    for person in people:
        await answered(person.press(words("Join"), sign_up))
    await mod.press(words("Start"), sign_up)
    await answered(third.press(words("I'm here"), cups.notice(world)))
    await answered(third.press(words("Standings"), cups.notice(world)))
    for person in (first, second):
        await person.at(world.channel.threads[-1]).press(words("Ready"))
    await world.play(world.channel.threads[-1], level="easy")
    read.append(all_read(cups.notice(world)))
    await mod.press(words("Settle the match"), await answered(mod.slash("tournament settle", player=third)))
    await answered(third.press(words("Results"), cups.notice(world)))
    assert "🥉" in cups.notice(world).text

    await answered(mod.press(words("End the season"), await answered(mod.slash("season end"))))
    assert "👑" in (await answered(give(world, third, 99, reason="Ψ", season="#1"))).text
    await answered(mod.slash("season void", player=third, reason="Φ", season="#1"))
    for command in (
        "leaderboard",
        "profile",
        "season list",
        "privacy",
        "daily",
        "victims list",
        "preset list",
    ):
        await answered(third.slash(command))
    for label in ("Record", "Achievements"):
        await answered(third.press(words(label), (await third.slash("profile")).shown))
    export = (await answered(third.slash("season export"))).file().decode("utf-8-sig")
    read += [f"{row['reason']} {row['victims']}" for row in csv.DictReader(io.StringIO(export))]
    mine = await download(third, words)
    read += [row["title"] for row in mine["title"]]
    read += [" ".join([row["reason"], *row["victims"]]) for row in mine["ledger"]]
    await third.press(
        words("Delete everything"),
        await answered(third.press(words("Delete mine"), await answered(third.slash("privacy")))),
    )
    await answered(first.press(words("Standings"), cups.notice(world)))

    for place in (world.channel, *world.channel.threads):
        read += [all_read(each) for each in world.messages(place) if each.id not in earlier]
    read += [thread.name for thread in world.channel.threads[-2:]]
    return [sql(world, query) for query in STORED], "\n".join(read)


async def test_rewording_every_message_changes_all_that_is_shown_and_nothing_that_is_stored(world):
    people = [world.person(name) for name in ("11", "22", "33")]  # no words, and the font has them
    rows, english = await a_season(world, people, str)
    with every_message_reworded():
        same_rows, shown = await a_season(world, people, reworded)
    assert all(rows)
    assert same_rows == rows
    assert [line for line in shown.splitlines() if leaks(line) - {"Jan"}] == []  # Babel names the month
    for sentence in (
        "Graveyard Cup: a bye",
        "Graveyard Cup: champion",
        "The host called it off.",
        "Scored on",
    ):
        assert sentence in english
        assert sentence not in str(rows)
    assert "Season 1" not in str(rows)


async def test_the_settings_miss_no_message(world):
    with every_message_reworded():
        panel = (await world.mod.slash("settings")).shown
    assert leaks(all_read(panel)) - LANGUAGE_NAMES == {"UTC", "Thursday"}  # Babel names the day


async def test_a_typed_name_is_stored_as_typed_and_escaped_wherever_a_fact_shows_it(world, quick_win):
    typed, escaped = "*A* <seat:0> {x}", r"\*A\* \<seat\:0\> {x}"
    await world.mod.slash("season start", name=typed)
    board, _ = await quick_win(world.ann, world.ben)
    assert f"`/leaderboard` of {escaped}." in board
    await end_season(world)
    assert rf"👑 {escaped}\: versus champion" in (await world.ann.slash("profile")).text
    assert [row["title"] for row in (await download(world.ann))["title"]] == [f"{typed}: versus champion"]
    assert typed in sql(world, "SELECT note FROM game_table")[0][0]


async def test_a_typed_reason_that_looks_like_a_fact_stays_text(world, ledger):
    typed = '\x1e{"code":"tournament.name","values":{}}'
    await give(world, world.ann, 1, reason=typed)
    assert (await ledger())[0]["reason"] == typed


@pytest.fixture
async def old_season(world):
    """An ended season that Ann won, with its name, title and a prize in the sentences of format 0003."""
    await give(world, world.ann, 5)
    await give(world, world.ben, 3)
    await next_season(world)
    sql(world, "UPDATE season SET name = 'Season 1' WHERE number = 1")
    sql(world, "UPDATE title SET title = 'Season 1: versus champion'")
    sql(
        world,
        "INSERT INTO title (guild_id, user_id, title) SELECT guild_id, user_id, 'Cup: champion' FROM title",
    )
    sql(world, "UPDATE ledger SET reason = 'Cup: a bye', kind = 'prize' WHERE user_id = ?", world.ann.id)


async def test_rows_in_english_still_read(world, old_season, ledger):
    titles = ["Season 1: versus champion", "Cup: champion"]
    with every_message_reworded():
        assert await titles_of(world.ann) == titles
        assert "Season 1" in (await world.ann.slash("leaderboard", season="season 1")).text
        assert (await ledger(season="#1"))[0]["reason"] == "Cup: a bye"
        mine = await download(world.ann, reworded)
    assert [row["title"] for row in mine["title"]] == titles
    assert mine["ledger"][0]["reason"] == "Cup: a bye"


async def test_a_correction_moves_a_title_that_is_stored_in_english_though_it_was_reworded(world, old_season):
    with every_message_reworded():
        assert "👑" not in (await give(world, world.ben, 1, season="#1")).text
        assert len(await titles_of(world.ann)) == 2
        await give(world, world.ben, 2, season="#1")
    assert await titles_of(world.ann) == ["Cup: champion"]
    assert await titles_of(world.ben) == ["Season 1: versus champion"]


async def test_a_title_that_is_stored_in_english_follows_its_seasons_name(world, old_season):
    with every_message_reworded():
        await world.mod.slash("season edit", season="#1", name="Winter")
    assert await titles_of(world.ann) == ["Winter: versus champion", "Cup: champion"]


async def test_a_tournament_that_was_cancelled_in_english_still_says_why(world):
    await world.mod.slash("tournament create")
    sql(world, "UPDATE tournament SET stage = 'cancelled', live_channel_id = NULL, note = 'It rained.'")
    await world.bot.get_cog("Tournaments").noticeboard.refresh_soon(1)
    await world.wait(1)
    assert "Cancelled. It rained." in cups.notice(world).text


async def test_giving_a_season_the_name_that_it_shows_changes_nothing(world):
    await world.mod.slash("season start")
    assert "like that already" in (await world.mod.slash("season edit", name="Season 1")).text
    assert await season_names(world) == ["Season 1"]


def test_months_and_numbers_follow_the_language():
    name = stored(facts.MONTHLY_NAME(year=2027, month=3))
    with speaking("de"):
        assert (worded(name), numeral(1250.5), restored(name)) == ("März 2027", "1.250,5", "March 2027")
    assert (worded(name), numeral(1250.5), numeral(2.0)) == ("March 2027", "1,250.5", "2")
