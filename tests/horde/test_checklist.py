"""A task stays on the checklist until it is done or has lapsed."""

import pytest

from cogs.horde.screens import checklist
from games import RESIGN, IllegalMove
from tests.horde.table import GAME, Table
from tests.horde.test_commands import start


def shown(table):
    return checklist.lines(GAME.view(table.state, None).position)


def test_a_task_outlasts_steps_until_everybody_has_ticked_it_off():
    table = Table("cackling-fiend", seats=2).do("end", "resolve", "fight", "done", "end")
    assert shown(table)[1:] == [
        "-# From Horde turn 1",
        "☐ **Cackling Fiend:** each of you discards 1 card.",
        "-# Waiting for <seat:1>.",
    ]
    with pytest.raises(IllegalMove, match="Nothing on the checklist"):
        table.do("done")
    assert shown(table.do("done", seat=1)) == []


def test_one_survivor_may_tick_off_for_everybody():
    assert Table("plague-wind", seats=3).cast().do("done all").tasks == {}


def test_a_task_for_one_waits_for_that_survivor_or_their_leaving():
    table = Table("chainers-edict", seats=2).cast()
    chosen = table.board.checklist[0].defender
    assert ["done" in GAME.moves(table.state, seat) for seat in (chosen, 1 - chosen)] == [True, False]
    assert table.do(RESIGN, seat=chosen).tasks == {}


@pytest.mark.parametrize("ending", ["done", "dismiss jace"])
def test_a_planeswalkers_damage_waits_for_its_reporter_or_its_leaving(ending):
    table = Table(field="zombie*12", seats=2).do("walker Jace", seat=1).charge()
    damage = table.board.threats()[10]
    line = f"☐ Jace takes **{damage}** damage. If it dies, tell me in **More…**"
    assert line in shown(table.do("fight", "end"))
    assert "done" not in GAME.moves(table.state, 0)
    assert table.do(ending, seat=1).tasks == {}


def test_once_its_turn_is_over_a_shrinking_leaves_only_its_dead():
    table = Table("zombie*3 noxious-ghoul").do("end", "resolve")
    assert shown(table)[1:] == ["☐ **Noxious Ghoul:** your non-Zombies get −4/−4 this turn."]
    assert shown(table.do("fight"))[-1].endswith("had −4/−4 for that turn, so remove any that it killed.")


def test_tasks_of_different_turns_are_not_added_up():
    table = Table("cackling-fiend*2").do("end", "resolve", "fight", "end", "resolve")
    assert [task.amount for task in table.board.checklist] == [1, 1]


def test_bad_moons_task_goes_with_it():
    table = Table("bad-moon*2", emblems=2).cast()
    assert [table.tasks, table.do("destroy a").tasks, table.do("destroy a").tasks] == [
        {"bad-moon": 2},
        {"bad-moon": 1},
        {},
    ]


def test_two_bad_moons_are_one_item_with_their_whole_bonus():
    table = Table("bad-moon*2", seats=2).do("end", "resolve", "done", "end", "resolve")
    item = "☐ **Bad Moon:** your black creatures get +2/+2 as well."
    assert [line for line in shown(table) if "☐" in line or "Waiting" in line] == [item]
    assert shown(table.do("done"))[-2:] == [item, "-# Waiting for <seat:1>."]


def test_tasks_that_wait_for_the_same_survivors_say_so_once():
    table = Table("plague-wind cackling-fiend delirium-skeins", seats=3)
    table.do("end", "resolve", "end", "resolve", "done")
    assert [line for line in shown(table) if "Waiting" in line] == ["-# Waiting for <seat:1> and <seat:2>."]
    table.do("fight", "end", "resolve").do("done", seat=1)
    assert [line for line in shown(table) if "Waiting" in line] == [
        "-# Waiting for <seat:2>.",
        "-# Waiting for <seat:0> and <seat:2>.",
    ]


async def test_a_new_task_is_on_the_board_once(world):
    ann, _ben = await start(world, 2, extra_turns=-5, deck=("deck.txt", b"30 Cackling Fiend"))
    await ann.press("Resolve")
    assert (await world.board()).text.count("each of you discards") == 1


def test_a_kept_tick_does_not_cover_a_task_that_an_undo_brings():
    table = Table("plague-wind cackling-fiend", seats=2, emblems=2).do("end", "counter plague-wind")
    table.do("resolve", "done", seat=1).agreed("undo")
    assert {task.card: task.owed_by for task in table.board.checklist} == {
        "plague-wind": (0, 1),
        "cackling-fiend": (0,),
    }


def test_a_checklist_that_nobody_ticks_stays_within_a_message():
    table = Table(field="call-to-the-grave zombie", under=99)
    for _ in range(checklist.MOST_TASKS + 3):
        table.skip()
    assert sum(line.startswith("☐") for line in shown(table)) == checklist.MOST_TASKS
    assert "-# `/game log` has 3 earlier tasks." in shown(table)


async def test_the_checklist_survives_a_team_mates_presses_and_is_in_the_log(world):
    ann, ben = await start(world, 2, extra_turns=-5, deck=("deck.txt", b"30 Cackling Fiend"))
    task = "**Cackling Fiend:** each of you discards 1 card."
    for label in ("Resolve", "I have done my part", "Take 2"):
        await ben.press(label)
    assert f"☐ {task}\n-# Waiting for 1️⃣ **Ann**." in (await world.board()).text
    await ann.press("I have done my part")
    assert "☐" not in (await world.board()).text
    assert task in (await ann.slash("game log")).text
