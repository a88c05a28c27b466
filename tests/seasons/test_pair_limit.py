"""The daily limit on a pair, when somebody deletes their data."""

from bot.discord.clock import DAY
from cogs.seasons import marks
from storage import jobs
from tests.seasons.steps import delete_data, three_moves_each


async def scores(quick_win, winner, loser):
    return "Scored" in (await quick_win(winner, loser))[0]


async def test_a_deleted_persons_opponents_score_against_each_other_and_newcomers(world, quick_win):
    for winner in [world.ann] * 5 + [world.ben] * 5:
        await quick_win(winner, world.cat)
    await delete_data(world.cat)
    assert [await scores(quick_win, world.ann, world.ben) for _ in range(6)] == [True] * 5 + [False]
    assert await scores(quick_win, world.ann, world.person("Newcomer"))
    assert not await scores(quick_win, world.ann, world.cat)


async def test_deleting_after_every_game_or_in_the_middle_of_one_wins_no_more_games(world, quick_win):
    for _ in range(2):
        assert await scores(quick_win, world.ann, world.ben)
        await delete_data(world.ben)
        await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="fourrow")
        await world.ben.press("Accept")
        await three_moves_each(world)
        await delete_data(world.ben)
        assert "Scored" in (await world.board()).text
    await world.restart()
    assert [await scores(quick_win, world.ann, world.ben) for _ in range(2)] == [True, False]


async def test_the_marks_of_a_deleted_person_go_when_the_week_ends(world, quick_win):
    async def kept():
        async with world.bot.database.reading() as connection:
            return len(await jobs.subjects(connection, marks.MARK))

    await world.wait(DAY / 2)
    for _ in range(5):
        await quick_win(world.ann, world.ben)
    await delete_data(world.ben)
    await world.wait(3.5 * DAY - 1)  # from Thursday
    assert await kept() == 5
    await world.wait(1)
    assert await kept() == 0
    assert await scores(quick_win, world.ann, world.ben)
