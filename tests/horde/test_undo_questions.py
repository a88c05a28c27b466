"""No undo takes back a step, or reaches past one, without a question that says what it will do."""

import pytest

from games import IllegalMove
from games.horde.board import Phase
from tests.horde.table import CONFIRMED, GAME, Table
from tests.horde.test_commands import SNAKES, board_of, start


@pytest.mark.parametrize("stepper", [0, 1])
def test_a_plain_undo_neither_takes_back_a_step_nor_reaches_past_one(stepper):
    table = Table(seats=2).do("gain 1").do("end", seat=stepper).do("gain 2", "undo")
    assert {"undo", CONFIRMED} & set(GAME.moves(table.state, 0)) == {CONFIRMED}
    with pytest.raises(IllegalMove, match="Nothing is undone yet"):
        table.do("undo")


def test_a_confirmed_undo_does_not_strike_out_an_ending_that_came_in_between():
    table = Table(seats=2).do("end").do("lose 99", seat=1)
    with pytest.raises(IllegalMove, match="ends the game"):
        table.do(CONFIRMED)


async def test_a_second_undo_leads_to_a_question_that_names_the_step_and_the_reports_since(world):
    ann, ben = await start(world, 2, extra_turns=-5, deck=SNAKES)
    for label in ("Resolve", "Take 5"):
        await ann.press(label)
    await ben.slash("horde hit", amount=3)
    await ann.slash("horde hit", amount=2)
    await ann.press("Undo")
    before = await board_of(world)
    for answer in (await ann.press("Undo"), await ann.slash("game undo")):
        assert "Undo my last move" in answer.text
    asked = await ann.pick("Undo my last move", on=(await ann.press("More…")).shown)
    assert "**Ann** went on to combat damage.\nThe whole table goes back into that combat" in asked.text
    assert "**Ben** dealt 3 damage" in asked.text
    assert await board_of(world) == before
    await ann.press("Yes, undo it", asked.shown)
    assert (await board_of(world)).phase is Phase.BLOCKS


async def test_straight_after_a_step_the_button_itself_asks_each_about_their_own_move(world):
    ann, ben, cat = await start(world, 3)
    await ben.slash("horde hit", amount=3)
    await ann.press("End turn")
    assert "**takes back a step**:\n1️⃣ **Ann** ended the turn." in (await ann.press("Undo")).text
    assert "only your own" in (await cat.press("Undo")).text
    asked = await ben.press("Undo")
    assert "**Ben** dealt 3 damage to the Horde.\nThe game has gone on since" in asked.text
    await ben.press("Yes, undo it", asked.shown)
    board = await board_of(world)
    assert (len(board.library), board.survivor_turns) == (100, 2)
