"""The owner's `/status`."""

import re

from bot.discord.clock import MINUTE
from storage.shards import ID_SHIFT, Shards
from tests.support.world import duel


async def test_only_the_owner_or_the_team_gets_it_and_privately(world):
    refused = await world.mod.slash("status")
    assert (refused.private, "only for whoever runs the bot" in refused.text) == (True, True)
    world.bot.owner_id, world.bot.owner_ids = None, {world.ann.id, world.ben.id}
    answer = await (await world.dm_of(world.ben)).slash("status")
    assert (answer.private, "All is well" in answer.text) == (True, True)


async def test_it_counts_tables_answers_and_overdue_work(world, status):
    assert "**Answers:** none yet" in await status()
    await duel(world, "teeth")
    await world.bot.timers.stop()
    text = await status()
    assert "**Live tables:** 1\n**Overdue jobs:** 0" in text
    assert re.search(r"\*\*Answers:\*\* \d+ ms\n-# The median of the last 3 answers", text)
    await world.wait(10 * MINUTE)
    text = await status()
    assert ("**Up for:** 10 minutes" in text, "Due work is not being done" in text) == (True, True)
    assert re.search(r"Overdue jobs:\*\* [1-9]", text)


async def test_one_process_of_several_names_its_shards_and_counts_only_their_tables(world, status):
    await duel(world, "teeth")
    others = tuple(each for each in range(3) if each != (world.guild.id >> ID_SHIFT) % 3)
    world.bot.share = Shards(3, others)
    world.bot.settings = world.bot.settings.model_copy(update={"database_url": "postgresql://db/games"})
    text = await status()
    assert f"**Shards:** {others[0]} and {others[1]}, of 3" in text
    assert ("**Live tables:** 0" in text, "Use its own tools" in text) == (True, True)
