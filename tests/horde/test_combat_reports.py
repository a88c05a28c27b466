"""Which of several like creatures a name means, and steps that would end the game."""

import pytest

from games import RESIGN
from games.horde.events import Deciding
from games.horde.moves import read
from games.horde.moves.steps import EndTurn, could_end
from tests.horde.table import GAME, Table
from tests.horde.test_commands import SNAKES, board_of, start

FATAL_STEPS = {
    "combat damage": ({"life": 5}, ["end", "resolve"], "fight"),
    "a spell": ({"top": "syphon-soul", "life": 2}, ["end"], "resolve wait"),
    "an attack trigger": ({"field": "infectious-horror", "life": 2}, ["end", "resolve wait"], "attack"),
    "a death in combat": (
        {"field": "vengeful-dead", "life": 1},
        ["end", "counter all", "resolve", "block 2 a"],
        "fight",
    ),
    "the last creature's death": ({"under": 1}, ["end", "resolve", "block 1 a"], "fight"),
}


@pytest.mark.parametrize("seed", "abcdef")
def test_blocks_by_name_go_to_the_unblocked(seed):
    table = Table(field="zombie*3", seats=3, seed=seed).charge().do(*["block 1 zombie"] * 3)
    assert table.board.incoming() == 0
    table.do(*["block 1 zombie"] * 3)
    assert [len(pack.permanent.blockers) for pack in table.board.lettered()] == [2]


@pytest.mark.parametrize(
    "verb", ["destroy", "bury", "exile", "bounce", "tap", "damage 2", "shrink 2", "move battlefield top"]
)
def test_removal_by_name_takes_the_unblocked(verb):
    for seed in "abcdef":
        table = Table(field="zombie*3", seats=3, seed=seed).charge().do("block 1 a")
        assert table.do(f"{verb} zombie", f"{verb} zombie").board.incoming() == 0


def test_removal_by_name_takes_a_planeswalkers_attacker_before_a_bystander():
    table = Table(field="zombie*12").do("walker Jace", "pacify a").charge()
    assert table.do("exile zombie*11").attacking == {}


def test_a_name_means_a_creature_that_the_report_would_change():
    table = Table(field="zombie").do("pacify a", "token 2", "pacify zombie", "pacify zombie")
    assert [pack.permanent.pacified for pack in table.board.lettered()] == [True]
    table.do(*["release zombie"] * 3)
    assert [pack.permanent.pacified for pack in table.board.lettered()] == [False]


@pytest.mark.parametrize("cause", FATAL_STEPS)
def test_a_step_that_ends_the_game_waits_for_anybody_to_confirm_or_undo_it(cause):
    facts, moves, step = FATAL_STEPS[cause]
    table = Table(seats=2, **facts).do(*moves)
    before = table.board
    assert (table.do(step).state.outcome, table.events[-1]) == (None, Deciding(seen_by=(0, 1)))
    assert GAME.moves(table.state, 1) == ["finish", "undo"]
    assert table.do("undo", seat=1).board == before
    assert table.do(step, "finish").state.outcome


@pytest.mark.parametrize("cause", FATAL_STEPS)
def test_under_the_first_rules_such_a_step_ends_it_at_once_but_is_foreseen(cause):
    facts, moves, step = FATAL_STEPS[cause]
    table = Table(seats=2, rules_version=1, **facts)
    assert not could_end(table.board, EndTurn())
    assert could_end(table.do(*moves).board, read(step, table.state.position))
    assert table.do(step).state.outcome


def test_a_resignation_does_not_confirm_a_loss_for_the_others():
    table = Table(seats=2).do("lose 55").do(RESIGN).do("undo", seat=1)
    assert (table.board.life, table.board.survivors) == (50, (1,))


async def test_three_blocks_by_command_stop_three_attackers(world):
    ann, *_ = await start(world, 3, extra_turns=-5, emblems=3, deck=SNAKES)
    await ann.press("Resolve")
    for _ in range(3):
        await ann.slash("horde block", cards="fensnake", power=0)
    assert "Finish combat" in (await world.board()).labels


async def test_the_block_panel_warns_of_a_loss_which_a_team_mate_can_undo(world):
    ann, ben = await start(world, 2, extra_turns=-5, extra_life=-55, deck=SNAKES)
    await ann.press("Resolve")
    panel = (await ann.press("Block")).shown
    assert "lose the game" in panel.text
    assert "Confirm that on the board" in (await ann.press("We are all done: damage, and lose", panel)).text
    text = (await world.board()).text
    assert text.count("The attack costs you **5** life") == 1
    assert "**You have no life left.** Was 1️⃣ **Ann** right to go on?" in text
    assert (text.count("went on to combat damage"), text.count("on the board")) == (0, 0)
    await ben.press("No, undo it")
    assert (await board_of(world)).life == 5
    await ben.press("Take 5 and lose")
    await ann.press("Yes, we lose")
    assert "The zombies win" in (await world.board()).text


async def test_anns_undo_by_command_leaves_what_ben_and_cat_reported(world):
    team = await start(world, 3)
    for person, amount in zip(team, (12, 3, 4), strict=True):
        await person.slash("horde hit", amount=amount)
    answer = await team[0].slash("game undo")
    assert answer.text.startswith("↩️ Taken back: 1️⃣ **Ann** dealt 12 damage")
    assert "The 2 later reports still stand" in (await team[0].press("What happened?")).text
    assert len((await board_of(world)).library) == 93


async def test_a_team_mate_goes_back_a_step_and_what_that_drops_is_named(world):
    ann, ben = await start(world, 2, extra_turns=-5, deck=SNAKES)
    await ann.press("Resolve")
    await ann.slash("horde block", cards="a", power=2)
    await ben.pick("Go back a step", on=(await ben.press("More…")).shown)
    await ann.press("Accept")
    board = await world.board()
    assert "Also undone: 1️⃣ **Ann** blocked Rotting Fensnake with power 2." in board.text
    assert "Resolve" in board.labels
