"""The statements whose other tests look inside a SQLite file, and so cannot run with `--postgres`."""

import json

import pytest
from sqlmodel import SQLModel

from bot.discord.clock import DAY
from tests.support.cups import open_tournament

pytestmark = pytest.mark.postgres


async def every_row(world):
    async with world.bot.database.reading() as connection:
        return str(
            [(await connection.execute(each.select())).all() for each in SQLModel.metadata.sorted_tables]
        )


async def test_scores_are_exported_a_person_is_deleted_and_a_server_is_forgotten(world, quick_win):
    zed = world.person("Zebedee")
    await quick_win(zed, world.ben)
    await zed.slash("horde save", name="Ki\0ngs", file=("horde.txt", b"20 Ogre King"))
    await open_tournament(world, [zed, world.ann])
    assert b"Zebedee" in (await world.mod.slash("season export")).shown.file()
    mine = json.loads((await zed.press("Download mine", (await zed.slash("privacy")).shown)).shown.file())
    assert all(mine[part] for part in ("seat", "ledger", "horde_list"))

    await zed.delete_data()
    rows = await every_row(world)
    assert [each in rows for each in (str(zed.id), "Zebedee", str(world.ben.id))] == [False, False, True]

    await world.bot.get_guild(world.guild.id).leave()
    await world.wait(30 * DAY)
    assert str(world.guild.id) not in await every_row(world)
