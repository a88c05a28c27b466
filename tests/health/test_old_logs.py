"""Games whose logs have been deleted."""

from dataclasses import replace

from bot.discord.clock import DAY, now
from cogs.health import logs
from storage import old_logs
from tests.support.world import duel


async def has_log(world, *table_ids):
    async with world.bot.database.reading() as connection:
        return [bool(await old_logs.length(connection, each)) for each in table_ids]


async def resigned(world):
    first, _ = await duel(world, "teeth")
    await first.press("Resign", (await first.slash("game resign")).shown)
    return (await world.loaded()).table.id


async def test_all_but_the_moves_stays_and_each_command_says_so(world, set_up):
    await set_up(keep_logs_days=2)
    first, second = await duel(world, "teeth")
    await first.press("B2")
    request = (await first.slash("game undo")).shown
    ended = await world.play()
    assert (await world.cat.slash("game replay")).shown.attachments

    async def kept():
        shown = [(await world.ann.slash(name)).shown for name in ("leaderboard", "profile")]
        return await world.result(), [(each.text, each.alt) for each in shown]

    await world.wait(2 * DAY - 60)
    before = await kept()
    assert await has_log(world, 1) == [True]
    await world.wait(DAY / 2)
    assert (await has_log(world, 1), await kept()) == ([False], before)
    answers = [await world.cat.slash(f"game {name}") for name in ("log", "replay", "verify")]
    for answer in [*answers, await world.cat.press("Replay")]:
        assert ("moves have been deleted" in answer.text, answer.shown.attachments) == (True, [])
    assert ended.note.splitlines()[0] in answers[0].text
    assert ended.table.seed in answers[2].text
    assert "is over" in (await first.slash("game undo")).text
    assert (await second.press("Accept", request)).text == "The game is over, so this request is closed."
    await first.press("Play again")
    assert (await world.loaded()).table.live


async def test_a_sweep_goes_through_every_batch_and_spares_live_new_and_sealed_games(
    world, set_up, monkeypatch
):
    monkeypatch.setattr(logs, "GAMES_A_RUN", 2)
    monkeypatch.setattr(logs, "ROWS_AT_ONCE", 3)
    *old, sealed = [await resigned(world) for _ in range(4)]
    async with world.bot.referee.hold(sealed) as loaded:
        await world.bot.referee.save(loaded, replace(loaded.table, sealed_until=now() + 3 * DAY))
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="fourrow", level="easy")
    await dee.press("End it", (await dee.slash("game end")).shown)
    closed = (await world.loaded(dee.channel)).table.id
    await dee.slash("survival start", map="manor")
    live = (await world.loaded(dee.channel)).table.id
    await world.wait(3 * DAY)
    assert all(await has_log(world, *old, closed))  # by default, for ever
    new = await resigned(world)
    await set_up(keep_logs_days=2)
    await world.wait(logs.FIRST_AFTER + 10)
    assert await has_log(world, *old, closed, sealed, live, new) == [False] * 4 + [True] * 3
