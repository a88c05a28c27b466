"""What was stored with a release opens whole, and plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

import pytest

from games import GAMES
from storage import tournaments
from tests.support.frozen import undoes_replays_and_verifies

FROZEN = sorted(Path(__file__).parent.glob("format-*.sql"))
WITH_NIGHTS = [path for path in FROZEN if "$night," in path.read_text("utf-8")]
WITH_DAILIES = [path for path in FROZEN if "$daily," in path.read_text("utf-8")]
WITH_HORDES = [path for path in FROZEN if "$saved_horde," in path.read_text("utf-8")]
EVENTS = "night", "daily", "saved_horde"


async def thaw(world, frozen):
    """Restarts the bot on that database. Returns its channels, by game, "match" and the EVENTS."""
    script = Template(frozen.read_text(encoding="utf-8"))
    names = [
        name for name in script.get_identifiers() if name.startswith("in_") or name in ("match", *EVENTS)
    ]
    channels = {name: world.guild.create_text_channel(name) for name in names}
    known = {"server": world.guild, "channel": world.channel, **channels}
    known |= {name: getattr(world, name) for name in ("ann", "ben", "cat", "mod")}
    await world.stop()
    world.bot.database.path.unlink()
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        raw.executescript(script.substitute({name: each.id for name, each in known.items()}))
    await world.restart()
    return {name.removeprefix("in_"): channel for name, channel in channels.items()}


def test_every_game_is_in_a_frozen_database():
    assert [
        name for name in GAMES if not any(f"$in_{name}," in each.read_text("utf-8") for each in FROZEN)
    ] == []


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.stem)
async def test_every_game_plays_on(world, frozen):
    for name, channel in (await thaw(world, frozen)).items():
        if name in EVENTS:
            continue
        before = await world.loaded(channel)
        assert name in (before.table.game, "match")
        assert (await world.cat.at(channel).slash("game show")).shown.alt
        assert (await world.play(channel, moves=2, level="easy")).state.step > before.state.step


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.stem)
async def test_the_season_and_the_tournament_go_on(world, frozen):
    channels = await thaw(world, frozen)
    assert "**Cat** 7 points" in (await world.cat.slash("leaderboard", season="Winter")).text
    await world.ann.at(channels["match"]).slash("game show")
    await world.play(channels["match"])
    async with world.bot.database.reading() as connection:
        assert (await tournaments.get(connection, 1)).round == 2


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.stem)
async def test_every_game_undoes_replays_and_verifies(world, frozen):
    channels = await thaw(world, frozen)
    undone = [await undoes_replays_and_verifies(world, channels[name]) for name in channels if name in GAMES]
    assert sum(undone) >= 3


@pytest.mark.parametrize("frozen", WITH_NIGHTS, ids=lambda path: path.stem)
async def test_the_night_goes_on_and_plans_the_next(world, frozen):
    lounge = (await thaw(world, frozen))["night"]
    assert "3 people are in" in (await world.cat.at(lounge).slash("night show")).text
    assert len((await world.loaded(lounge)).table.people) == 3
    await world.mod.press("End the night", (await world.mod.at(lounge).slash("night cancel")).shown)
    await world.wait(10)
    assert "Going" in (card := world.messages(lounge)[-1]).labels
    assert "Fright" in card.text


@pytest.mark.parametrize("frozen", WITH_DAILIES, ids=lambda path: path.stem)
async def test_the_daily_mission_the_presets_and_the_names_go_on(world, frozen):
    ann = world.ann.at((await thaw(world, frozen))["daily"])
    await ann.press("Resign", (await ann.slash("game resign")).shown)
    assert "`1.` **Ann**" in (await ann.slash("daily")).text
    assert "**Lunch Lady** (Granny)" in (await ann.slash("victims list")).text
    assert "Rows of 2, 3 and 4" in (await ann.slash("preset play", name="short rows")).text


@pytest.mark.parametrize("frozen", WITH_HORDES, ids=lambda path: path.stem)
async def test_a_saved_horde_plays_on_and_keeps_its_answer(world, frozen):
    cat = world.cat.at((await thaw(world, frozen))["saved_horde"])
    assert "What is Ogre King?" in (await cat.slash("game show")).text
    await cat.fill(await cat.press("Creature…"), "3/3", "", "", "", "")
    kept = await cat.pick("Kings", on=(await cat.slash("horde lists")).shown)
    assert b"20 Ogre King: creature 3/3" in kept.shown.file()
