"""`/privacy` reaches every table that knows a person, and a server's deletion every one that knows it."""

import json
import sqlite3
from contextlib import closing

from bot.discord.clock import DAY
from storage import honours, standings
from tests.seasons.steps import end_season

NEW = {"rating", "feat", "best", "role_holder", "leaver", "daily_try"}


def tables_with(world, value):
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        return {
            line.split('"')[1] for line in raw.iterdump() if line.startswith("INSERT") and str(value) in line
        }


async def fill_every_table(world, quick_win):
    await quick_win(world.ann, world.ben)
    await end_season(world)
    await world.ann.press("Play", (await world.ann.slash("daily")).shown)
    await world.mod.slash("hougan start", difficulty="hard")
    await world.mod.slash("preset save", name="Hard")
    async with world.bot.database.transaction() as connection:
        await honours.note_score(connection, world.ann.id, world.guild.id, "hougan", "normal", 4000)
        await honours.note_role(connection, world.guild.id, world.ann.id, 5, held=True)
        await standings.note_leavers(connection, 1, [world.ann.id])
    assert tables_with(world, world.ann.id) >= NEW


async def test_all_that_is_new_is_handed_over_and_deleted(world, quick_win):
    await fill_every_table(world, quick_win)
    mine = (await world.ann.press("Download mine", (await world.ann.slash("privacy")).shown)).shown.file()
    assert {part for part, rows in json.loads(mine).items() if rows} >= NEW
    await world.ann.delete_data()
    assert tables_with(world, world.ann.id) == set()
    assert "rating" in tables_with(world, world.ben.id)


async def test_all_that_is_new_goes_with_its_server(world, quick_win):
    await fill_every_table(world, quick_win)
    await world.mod.slash("victims rename", victim="Granny", name="Mabel")
    await world.bot.get_guild(world.guild.id).leave()
    await world.wait(DAY)
    await world.restart(down_for=30 * DAY)
    assert tables_with(world, world.guild.id) | tables_with(world, world.ann.id) == set()
    assert world.bot.own_words.of(world.guild.id) == {}
