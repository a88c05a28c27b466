"""A game begun under version 1, with options that version 2 refuses."""

from dataclasses import replace

from tests.survival.scenes import GAME


async def test_a_win_in_a_server_is_recorded_though_its_exit_could_never_open(world):
    options = {"team": "court", "deck": "12 shamblers"}
    await world.ann.slash("survival start", **options)
    await world.ann.press("Start")
    options["exit_at"] = 99
    async with world.bot.referee.hold((await world.loaded()).table.id) as loaded:
        state = GAME.new(1, loaded.table.seed, options, rules_version=1)
        table = replace(loaded.table, options=options, snapshot=GAME.dump(state))
        await world.bot.referee.save(loaded, table, state)
    await world.ann.slash("game show")
    await world.play(level="hard")
    assert (await world.result()).players[0].won
