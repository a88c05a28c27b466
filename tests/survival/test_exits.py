"""An exit can always be opened, and then stays open."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.testing.playouts import play, playout
from cogs.survival.wording import news
from games import IllegalMove, IllegalSetup
from games.survival import events
from games.survival.bestiary import DECKS, TEAMS, cost
from games.survival.position import Phase
from tests.survival.scenes import GAME, GRANNY, HIT, alone, altered, order, scene, told

BY_VICTIMS = {"exit": "victims", "exit_at": 1, "healing": True}
HORDE = 289  # points


def one_victim_from_shut(**options):
    position = scene("E a b|1", "slasher-v", **BY_VICTIMS | options)
    return altered(position, "a", victims=(GRANNY,), wounds=1)


@pytest.mark.parametrize("by", ["victims", "points"])
def test_healing_leaves_the_exit_open(by):
    position = order(one_victim_from_shut(exit=by), "heal a")[0]
    assert position.exit_progress == (0, 1)
    assert order(altered(position, "a", square=0), "escape a")[0].escaped


def test_in_version_1_healing_shuts_it():
    assert not order(replace(one_victim_from_shut(), rules_version=1), "heal a")[0].exits


def test_healing_does_not_open_a_shut_exit():
    assert not order(one_victim_from_shut(exit_at=2), "heal a")[0].exits


def test_it_stays_open_though_whoever_opened_it_dies_in_the_same_move():
    position = altered(scene("a v 1 .|b E", **BY_VICTIMS), "a", wounds=3)
    position, turn = order(replace(position, actions=1), "move a b1", 1, *HIT)
    assert (position.find("a"), position.haul, bool(position.exits)) == (None, (), True)
    assert told(turn, events.ExitOpened) == [events.ExitOpened()]


def test_a_victim_too_far_from_an_exit_held_open_is_told_so():
    position = replace(scene("E . . . v a|1", phase=Phase.SUSPENSE, **BY_VICTIMS), exit_held_open=True)
    with pytest.raises(IllegalMove, match="cannot get past the exit"):
        alone(position, "lead e1 out")


@settings(max_examples=10)
@given(st.integers(0, 999), st.sampled_from([("victims", 1), ("victims", 2), ("points", 20)]))
def test_no_exit_shuts_within_a_level_and_each_level_begins_shut(seed, exit_):
    options = {"exit": exit_[0], "exit_at": exit_[1], "healing": True, "campaign": True}
    positions = [state.position for state, _ in playout("survival", seed, options=options, level="normal")]
    for before, after in pairwise(positions):
        if before.phase is Phase.CAMP and after.phase is not Phase.CAMP:
            assert not after.exits
        elif before.exits:
            assert after.exits


@pytest.mark.parametrize(
    ("options", "most"),
    [
        ({}, 12),
        ({"campaign": True}, 12),
        ({"crowd": 6, "extra": 3, "tougher": 4}, 17),
        ({"crowd": 6, "two_maps": True, "unique": True}, 29),
        ({"unique": True, "team": "court", "deck": "harvester, bone king, 10 cops"}, 12),
        ({"unique": True, "deck": "build"}, 13),
        ({"exit": "victims"}, 12),
        ({"exit": "victims", "two_maps": True}, 24),
        ({"exit": "victims", "difficulty": "nightmare"}, 4),
        ({"exit": "victims", "transformation": True, "two_maps": True, "team": "build"}, 8),
        ({"exit": "points"}, HORDE + 12 * 10),
        ({"exit": "points", "points": 100}, HORDE + 12 * 5),
        ({"exit": "points", "two_maps": True}, 2 * HORDE + 24 * 10),
        ({"exit": "points", "transformation": True}, HORDE + 4 * 10 + 8 * 5),  # decoys end as minions
        ({"exit": "points", "team": "bride"}, HORDE + 12 * 1),
        ({"exit": "points", "team": "bride", "subplot": "minions"}, HORDE + 12 * 5),  # worth more risen
        ({"exit": "points", "extra": 2, "unique": True}, HORDE + 2 * 15 + 95 + 12 * 10),
        ({"exit": "points", "tougher": 1}, HORDE - 15 + 22 + 12 * 10),
        ({"exit": "points", "team": "build", "points": 100}, 400 + 8 * 64 + 12 * 5),
    ],
    ids=str,
)
def test_an_exit_out_of_reach_is_refused_with_the_most_that_can_be_reached(options, most):
    assert GAME.options({**options, "exit_at": most}).exit_at == most
    with pytest.raises(IllegalSetup, match=rf"the most that can be reached is {most}\."):
        GAME.options({**options, "exit_at": most + 1})


def test_a_number_is_not_refused_for_an_exit_that_is_switched_off():
    assert not GAME.new(1, "", {"exit_at": 99, "escape": False}).position.exits


def test_a_version_1_game_keeps_an_exit_that_never_opens():
    state = GAME.new(1, "", {"exit_at": 99}, rules_version=1)
    assert GAME.load(GAME.dump(state)).position.exit_progress == (0, 99)


MIXES = st.fixed_dictionaries(
    {
        "exit": st.sampled_from(["kills", "points", "victims"]),
        "team": st.sampled_from(list(TEAMS)),
        "deck": st.sampled_from(list(DECKS)),
        "tougher": st.integers(0, 12),
        "extra": st.integers(0, 3),
        "crowd": st.integers(4, 8),
        **dict.fromkeys(("unique", "two_maps", "transformation"), st.booleans()),
    }
)


def highest_allowed(options):
    try:
        return GAME.options({**options, "exit_at": 1000}).exit_at
    except IllegalSetup as refusal:
        return int(re.search(r"reached is (\d+)", str(refusal))[1])


@settings(max_examples=100)
@given(MIXES, st.text(max_size=3))
def test_the_highest_number_allowed_opens_the_exit_for_a_team_that_takes_everything(options, seed):
    highest = highest_allowed(options)
    position = GAME.new(1, seed, {**options, "exit_at": highest}).position
    dead = [*(key for pile in position.piles for key in pile), *(f.key for f in position.figures if f.enemy)]
    victims = tuple(token.victim for token in position.tokens if token.victim)
    minions = ["crawler-r" for token in position.tokens if not token.victim]
    swept = replace(position, kills=len(dead), points=cost(dead + minions), saved=victims)
    have, needed = swept.exit_progress
    assert have >= needed == highest
    assert have == needed or options["exit"] == "points"


def test_the_builder_will_not_start_until_the_exit_is_within_reach():
    state = GAME.new(1, "", {"deck": "build", "exit": "points", "exit_at": 410})
    state = play(GAME, state, "use horde")
    assert "done" not in GAME.moves(state, 0)
    with pytest.raises(IllegalMove, match="the most that can be reached is 409"):
        play(GAME, state, "done")
    assert play(GAME, state, "drop shambler-r", "add cop-r", "done").position.exit_progress == (0, 410)


@pytest.mark.parametrize(
    "options",
    [{"team": "build", "points": 100}, {"deck": "build", "team": "court"}, {"deck": "build", "unique": True}],
    ids=str,
)
def test_the_computer_builds_for_the_highest_number_allowed(options):
    options = {**options, "exit": "points"}
    state = GAME.new(1, "", {**options, "exit_at": highest_allowed(options)})
    for _ in range(8):
        if not state.position.figures:
            state = play(
                GAME, state, GAME.choose(GAME.view(state, 0), GAME.moves(state, 0), "hard", Random(0))
            )
    assert state.position.exit_progress == (0, highest_allowed(options))


def thinned(version):
    options = {"campaign": True, "exit": "points", "exit_at": HORDE + 12 * 10}
    position = GAME.new(1, "", options, rules_version=version).position
    return order(replace(position, phase=Phase.CAMP, ratings="E", team=("nun-e",)), "onward")


def test_a_level_that_holds_too_little_for_a_thinned_team_asks_for_all_that_it_holds():
    position, turn = thinned(2)
    most = cost(position.deck) + 12 * 5  # each victim is worth most as a minion
    assert position.exit_progress == (0, most)
    assert f"opens at **{most} points**, not 409" in news.word(told(turn, events.ExitLowered)[0])


def test_in_version_1_that_level_asks_for_as_much_as_the_first():
    assert thinned(1)[0].exit_progress == (0, 409)
