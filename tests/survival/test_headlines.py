"""The board's news, held against what happened."""

import re
from dataclasses import replace
from itertools import accumulate

import pytest

from bot.testing.playouts import playout
from cogs.survival import wording
from games.survival import events
from games.survival.position import Phase
from tests.survival.scenes import GAME, GRANNY, HIT, MISS, alone, altered, order, scene

JARGON = re.compile(r"suspense|click|frenz|blooded|\bdials?\b|board order|nearest|🎲", re.IGNORECASE)


def headlines(position, *turns):
    view = replace(GAME.view(GAME.new(), None), position=position)
    return wording.headlines(view, [event for turn in turns for event in turn.events])


def plain(position, *turns):
    return [line.text.replace("**", "") for line in headlines(position, *turns)]


@pytest.mark.parametrize(
    "options",
    [
        {"deck": "sabbath", "two_maps": True},
        {"difficulty": "nightmare", "team_minions": True},
        {"difficulty": "gentle", "campaign": True, "clock": "dawn", "exit_at": 2},
    ],
    ids=str,
)
def test_any_stretch_of_play_comes_to_a_few_short_plain_lines(options):
    moments = list(playout("survival", 1, options=options, level="hard"))
    told = [event for _, happened in moments for event in happened]
    ends = [0, *accumulate(len(happened) for _, happened in moments)]
    for number, (state, happened) in enumerate(moments):
        view = GAME.view(state, None)
        for moves in (1, 5, 13):
            lines = wording.headlines(view, told[ends[max(0, number + 1 - moves)] : ends[number + 1]])
            assert lines or not happened
            assert len(lines) <= 6 or not any(line.minor for line in lines)
            for line in lines:
                assert len(line.text.replace("**", "")) <= 72, line.text
                assert "\n" not in line.text
                assert not JARGON.search(line.text), line.text


def test_the_briefing_says_how_to_win():
    state, turn = GAME.first_turn(1, "", {"map": "manor", "escape": True})
    assert plain(state.position, turn) == [
        "🌙 Hollow Manor",
        "Lead the orange team. Kill all 12 purple enemies to win.",
        "Or escape by the arrows at the top, once they are green.",
    ]


def test_a_kill_and_its_replacement_are_two_monsters():
    position = altered(scene("a 1 E", "vampire-v", "bride-r", pile=["cop-r"]), "1", wounds=2)
    assert plain(*alone(position, "attack a 1", *HIT)) == [
        "⚔️ Vampire A kills Bride 1.",
        "A new enemy, Cop 2, enters on c1.",
    ]


def test_an_enemy_turn_is_summed_up_after_the_players_own_blow_and_its_reasons_are_left_to_the_log():
    position, turn = order(scene("1 a 2", "nun-v", "cop-r", "cop-r"), "attack a 1", *MISS, 2, *HIT, *HIT)
    lost = position.find("a").wounds
    assert plain(position, turn) == [
        "Earlier: ⚔️ Nun A misses Cop 1.",
        "🟪 The enemy lands 2 of 2 attacks.",
        f"💔 Nun A loses {lost} ♥ to Cop 1 and Cop 2.",
    ]
    assert [(line.done_to, line.minor) for line in headlines(position, turn)] == [
        ((), False),
        ((), True),
        ((0,), False),
    ]
    assert "It is next to act: board order" in " ".join(map(wording.word, turn.events))


def test_a_partners_turn_is_summed_up_and_the_last_press_told():
    position, first = alone(scene("a v . 1 b", "vampire-v", "nun-v", "shambler-v"), "move a b1")
    position, second = alone(position, "attack b 1", *MISS)
    assert plain(position, first, second) == [
        "Earlier, the team caught the Granny.",
        "⚔️ Nun B misses Shambler 1.",
    ]


def test_a_monster_that_serves_the_enemy_is_not_taken_for_the_players_own_move():
    position = altered(scene("a b|1", "nun-v", "nun-v"), "b", turned=1)
    position, turn = order(position, "end", 1, *MISS)
    assert position.phase is Phase.HUNTING
    assert events.Returned(position.find("b").identity) in turn.events
    assert plain(position, turn) == ["🟪 The enemy attacks once, and misses.", "Nun B is yours again."]


def test_a_rating_comes_with_its_meaning():
    state = GAME.new()
    (line,) = wording.headlines(GAME.view(state, None), [events.Survived("D", 3, 0)])
    assert line.text == "🚪 Rating **D** (A to E): half or more of the team got out, not all."


@pytest.mark.parametrize(("version", "loss"), [(3, " 2 victims are lost."), (2, "")])
def test_a_death_tells_of_the_victims_that_go_with_it(version, loss):
    position = altered(scene("1 a|b", "nun-r", "nun-r", "cop-v"), "a", wounds=3, victims=(GRANNY, GRANNY))
    position, turn = order(replace(position, rules_version=version), "end", 1, *HIT)
    assert f"💀 Your Nun A is dead.{loss}" in plain(position, turn)
    assert ("2 victims are lost with **Nun A**." in map(wording.word, turn.events)) == bool(loss)


def test_a_token_that_flips_unasked_comes_out_of_hiding_and_one_that_is_caught_is_told_once():
    position = scene("a . ?|1", "vampire-v")
    assert plain(*alone(position, "move a b1"))[1:] == ["The Granny comes out of hiding on c1."]
    assert plain(*alone(position, "move a c1")) == ["🩸 Vampire A catches the Granny."]
    assert plain(*order(replace(position, phase=Phase.SUSPENSE), "flip c1")) == ["The ? on c1 is the Granny."]


def test_with_two_maps_the_briefing_does_not_take_the_way_across_for_the_exit():
    state, turn = GAME.first_turn(1, "", {"two_maps": True, "escape": True})
    assert "atop the second map" in plain(state.position, turn)[-1]
