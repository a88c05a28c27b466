"""A replay is drawn once, never shown stale, and waits behind no longer one."""

import asyncio

import pytest

from cogs.game import replays
from cogs.game.shortest_first import ShortestFirst
from games.i18n import speaking
from tests.support.world import duel


@pytest.fixture
def drawn(monkeypatch):
    """The views of each replay that has been drawn."""
    each, animate = [], replays.animate
    monkeypatch.setattr(replays, "animate", lambda views: each.append(views) or animate(views))
    return each


async def resigned(world):
    first, _ = await duel(world, "teeth")
    await first.press("Resign", (await first.slash("game resign")).shown)
    return await world.loaded()


async def replay(person):
    return (await person.slash("game replay")).shown.file()


async def test_it_is_drawn_again_only_for_other_words(world, drawn):
    loaded = await resigned(world)
    assert (
        await replay(world.ann) == await replay(world.ben) == (await world.cat.press("Replay")).shown.file()
    )
    assert len(drawn) == 1
    await world.mod.slash("victims rename", victim="Granny", name="Dave")
    await replay(world.ann)
    assert len(drawn) == 2
    with speaking("de"):
        ours = world.bot.get_cog("GameCommands").records._replays
        pictures = await asyncio.gather(*(ours.picture(loaded) for _ in range(30)))
    assert (len(drawn), len(set(map(id, pictures)))) == (3, 1)


async def test_somebody_who_deleted_their_data_is_in_no_replay(world, drawn):
    await world.ann.slash("party start", game="party_getaway")
    await world.ben.press("Join")
    await world.cat.press("Join")
    await world.ann.press("Start")
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    await replay(world.cat)
    world.bot.forgetting.clear()  # as when another process does the deleting
    await world.ben.delete_data()
    await replay(world.cat)
    assert ["Ben" in views[-1].names for views in drawn] == [True, False]


async def test_the_longest_unused_makes_room(world, drawn, monkeypatch):
    await resigned(world)
    board = await world.board()
    monkeypatch.setattr(replays, "MOST_KEPT", len(await replay(world.cat)) * 1.5)
    await resigned(world)
    for _ in range(2):
        await replay(world.cat)
    assert len(drawn) == 2
    await world.cat.press("Replay", board)
    assert len(drawn) == 3


async def test_short_work_passes_long_work_only_until_that_has_waited_its_handicap(monkeypatch):
    clock, lock, done = [0], ShortestFirst(), []
    monkeypatch.setattr("cogs.game.shortest_first.now", lambda: clock[0])

    async def work(name, handicap):
        async with lock.turn(handicap):
            done.append(name)

    tasks = {}
    async with lock.turn(0):
        for name, arrives, handicap in ("long", 0, 20), ("gone", 1, 1), ("short", 2, 1), ("late", 20, 1):
            clock[0], tasks[name] = arrives, asyncio.create_task(work(name, handicap))
            await asyncio.sleep(0)
        tasks.pop("gone").cancel()
    await asyncio.gather(*tasks.values())
    await work("alone", 20)
    assert done == ["short", "long", "late", "alone"]
