"""No undo takes back a step, or reaches past one, without a question that says what it will do."""

import pytest

from games import RESIGN, IllegalMove
from games.horde.board import Phase
from tests.horde.table import CONFIRMED, GAME, Table
from tests.horde.test_commands import SNAKES, board_of, start


@pytest.fixture
def second_rules(monkeypatch):
    """Games begin as they did when version 2 was the newest."""
    monkeypatch.setattr(type(GAME), "rules_version", 2)


@pytest.mark.parametrize("move", ["undo", CONFIRMED, "back"])
def test_no_survivor_takes_a_team_back_a_step_alone(move):
    table = Table(seats=3).do("end")
    board = table.board
    assert table.do(move).board == board
    assert [GAME.moves(table.state, seat) for seat in (0, 1)] == [["decline"], ["decline", "accept"]]
    with pytest.raises(IllegalMove, match="for a team-mate to agree"):
        table.do("accept")
    assert table.do("accept", seat=2).board.phase is Phase.SURVIVORS


@pytest.mark.parametrize("answer", ["decline", "gain 1", "resolve", RESIGN])
def test_a_request_ends_with_any_other_move(answer):
    table = Table(seats=3).do("end", "undo").do(answer, seat=1)
    with pytest.raises(IllegalMove, match="Nobody is asking"):
        table.do("accept", seat=2)
    assert table.board.horde_turns == 1


def test_an_answer_to_one_request_is_no_answer_to_the_next():
    table = Table(seats=2).do("end", "resolve", "undo")
    asked = GAME.decision(table.state, None)
    assert GAME.decision(table.do("decline", "back").state, None) != asked


async def test_a_team_mate_declines_an_undo_by_command_and_then_accepts_it(world):
    ann, ben = await start(world, 2)
    await ann.press("End turn")
    assert "**Ann** asked to take a move back" in (await ann.slash("game undo")).text
    assert "**Ann** ended the turn.\nThe whole table goes back into the turn" in (await world.board()).text
    assert "**Ben** said no" in (await ben.press("Decline")).text
    assert (await board_of(world)).survivor_turns == 2
    await ann.press("Undo")
    await world.restart()
    assert "Taken back: 1️⃣ **Ann** ended the turn." in (await ben.press("Accept")).text
    assert (await board_of(world)).survivor_turns == 1


async def test_the_board_asks_a_lone_survivor_who_would_go_back_a_step(world):
    (ann,) = await start(world)
    await ann.press("End turn")
    await ann.slash("game undo")
    assert (await board_of(world)).survivor_turns == 2
    await ann.press("Yes, undo it")
    assert (await board_of(world)).survivor_turns == 1


@pytest.mark.parametrize("stepper", [0, 1])
def test_under_the_second_rules_a_plain_undo_neither_takes_back_a_step_nor_reaches_past_one(stepper):
    table = Table(seats=2, rules_version=2).do("gain 1").do("end", seat=stepper).do("gain 2", "undo")
    assert {"undo", CONFIRMED} & set(GAME.moves(table.state, 0)) == {CONFIRMED}
    with pytest.raises(IllegalMove, match="Nothing is undone yet"):
        table.do("undo")


def test_a_confirmed_undo_does_not_strike_out_an_ending_that_came_in_between():
    table = Table(seats=2).do("end").do("lose 99", seat=1)
    with pytest.raises(IllegalMove, match="ends the game"):
        table.do(CONFIRMED)


@pytest.mark.usefixtures("second_rules")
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


@pytest.mark.usefixtures("second_rules")
async def test_straight_after_a_step_the_button_itself_asks_each_about_their_own_move(world):
    ann, ben, cat = await start(world, 3)
    await ben.slash("horde hit", amount=3)
    await ann.press("End turn")
    assert "**takes back a step**:\n1️⃣ **Ann** ended the turn." in (await ann.press("Undo")).text
    assert "only your own" in (await cat.press("Undo")).text
    asked = await ben.press("Undo")
    assert "**Ben** dealt 3 damage to the Horde.\nAll that followed is played again" in asked.text
    await ben.press("Yes, undo it", asked.shown)
    board = await board_of(world)
    assert (len(board.library), board.survivor_turns) == (100, 2)
