"""Every minigame, played to its end by commands and presses, across a restart."""

import pytest

from cogs.madness.minigames import MINIGAMES


async def finish_across_a_restart(world, channel):
    await world.play(channel, moves=1)
    before = await world.board(channel)
    await world.restart()
    assert (await world.board(channel)).buttons == before.buttons
    sitting = await world.play(channel)
    board, result = await world.board(channel), await world.result(channel)
    assert "🏆" in board.text
    assert board.labels == ["Play again"]
    assert len(board.attachments) == 1
    assert [len(player.victims) for player in result.players] == [player.won for player in result.players]
    assert sum(player.won for player in result.players) == 1
    assert [player.user_id for player in result.players] == [seat.user_id for seat in sitting.table.seats]


@pytest.mark.parametrize("name", MINIGAMES)
async def test_between_two_people_in_a_server(world, name):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game=name)
    await world.ben.press("Accept")
    await finish_across_a_restart(world, world.channel)


@pytest.mark.parametrize("name", MINIGAMES)
async def test_against_the_computer_in_a_dm(world, name):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game=name)
    await finish_across_a_restart(world, dee.channel)
