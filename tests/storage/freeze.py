"""`python -m tests.storage.freeze [LABEL]` freezes a database in the newest format. It replaces no old one.

A label names a further database of one format, for when games have been added.
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

import simcord

from storage.formats import known_formats
from tests.release.record import STARTS, dumped, start_each_game
from tests.support.world import World, new_bot

HEADER = """\
-- Format {}, with every game in mid-play, a season, a tournament, a night, a daily mission,
-- a saved Horde and chosen languages. Never edit it.
-- Discord's ids are named with a dollar sign, for the test to fill in.
"""


async def start_a_night(world):
    """A weekly one, in its first party game. Returns its channel."""
    lounge = world.guild.create_text_channel("lounge")
    await world.env.settle()
    await world.mod.at(lounge).slash("night schedule", when="in 30 minutes", repeat="weekly", name="Fright")
    hub = (await world.mod.at(lounge).slash("night start")).shown
    for person in (world.ann, world.ben, world.cat):
        await person.at(lounge).press("I'm in", hub)
    return lounge


async def start_a_daily(world):
    """With a preset and a named victim. Returns the mission's channel."""
    nook = world.guild.create_text_channel("nook")
    await world.env.settle()
    await world.mod.at(nook).slash("zombiemadness challenge", game="deathrows", rows="2 3 4")
    await world.mod.at(nook).slash("preset save", name="Short rows")
    await world.mod.at(nook).press("Leave")
    await world.mod.slash("victims rename", victim="Granny", name="Lunch Lady")
    world.bot.threads.kept_in_channel.add(world.ann.id)
    await world.ann.at(nook).press("Play", (await world.ann.at(nook).slash("daily")).shown)
    return nook


async def start_a_saved_horde(world):
    """Waiting to be told what a card is. Returns its channel."""
    cellar = world.guild.create_text_channel("cellar")
    await world.env.settle()
    cat, cards = world.cat.at(cellar), b"20 Ogre King\n10 Imp token 1/1 black, flying"
    await cat.slash("horde save", name="Kings", file=("horde.txt", cards))
    await cat.slash("horde start", horde="Kings", extra_turns=-5)
    await cat.press("Start")
    return cellar


async def frozen():
    async with simcord.run(new_bot(), settle_timeout=120) as env:
        world = World(env)
        await world.mod.slash("season start", name="Winter")
        await world.mod.slash("season adjust", player=world.cat, points=7, reason="form")
        await world.mod.slash("settings", language="en")
        await world.cat.pick("English", on=(await world.cat.slash("language")).shown)
        card = (await world.mod.slash("tournament create", games="teeth")).shown
        for person in (world.ben, world.cat, world.ann):
            await person.press("Join", card)
        await world.mod.press("Start", card)
        (match,) = world.channel.threads
        rooms = await start_each_game(world)
        lounge, nook = await start_a_night(world), await start_a_daily(world)
        cellar = await start_a_saved_horde(world)
        async with world.bot.database.transaction() as connection:  # SimCord gives out the same ids each time
            for table in ("game_table", "tournament", "night"):
                await connection.exec_driver_sql(f"UPDATE {table} SET message_id = message_id / 2 + id")
        ids = {match.id: "$match", lounge.id: "$night", nook.id: "$daily", cellar.id: "$saved_horde"}
        return await dumped(world, ids | {rooms[name].id: f"$in_{name}" for name in STARTS})


if __name__ == "__main__":
    newest = known_formats()[0]
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DATABASE_URL"] = str(Path(scratch, "frozen.db"))
        script = asyncio.run(frozen())
    with (
        Path(__file__)
        .with_name("-".join(["format", newest, *sys.argv[1:]]) + ".sql")
        .open("x", encoding="utf-8") as file
    ):
        file.write(HEADER.format(newest) + script)
