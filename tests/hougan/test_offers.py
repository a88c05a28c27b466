"""Nothing is offered that changes nothing, and the prompt says what can be done."""

from dataclasses import replace

import pytest

from benchmarks.hougan import offers
from bot.testing.routes import actions_of, move_of
from cogs.hougan.screens import board, panel
from cogs.hougan.wording import rules_now
from games import IllegalMove, State
from games.hougan import refusals, turns
from tests.hougan.scenes import GAME, LOW, after, order, pictured


def view_of(position, seat=None):
    return GAME.view(State(position, len(position.players), ""), seat)


def screen(position):
    return board(view_of(position), "")


def offered(position):
    return [move for action in actions_of(screen(position)) if (move := move_of(action))]


def refusal(position, move):
    with pytest.raises(IllegalMove) as refused:
        order(position, move)
    return refused.value.args[0]


BOXED_IN = pictured("as 6+0 Z0+4", hand="dash")
IDLE = [
    (pictured("aaa 3+0 Z", hand="aim"), "aim", refusals.AIM_ADDS_NOTHING),
    (after(pictured("aae 3+0 Z", hand="aim tank"), "tank a1"), "aim", refusals.AIM_ADDS_NOTHING),
    (BOXED_IN.with_left(move=False), "dash", refusals.NOWHERE_TO_GO),
    (BOXED_IN, "detach a1 a", refusals.NOWHERE_TO_GO),
    (BOXED_IN, "casualties e", refusals.ALREADY_RANKED),
    (BOXED_IN, "casualties s", refusals.ALREADY_RANKED),
]


@pytest.mark.parametrize(("position", "move", "kind"), IDLE)
def test_an_order_that_changes_nothing_is_refused_except_in_an_older_mission(position, move, kind):
    assert kind.matches(refusal(position, move))
    assert move not in GAME.legal(position, 0)
    assert move in GAME.legal(replace(position, spares_waste=False), 0)


def test_only_missions_from_the_third_rules_refuse_idle_orders():
    assert [GAME.new(rules_version=version).position.spares_waste for version in (1, 2, 3)] == [
        False,
        False,
        True,
    ]


def test_aim_is_offered_only_with_the_shots_that_it_improves():
    position = pictured("aaa 3+0 ss Z", hand="aim")
    for each in (position, replace(position, spares_waste=False)):
        assert [move for move in offered(each) if move.startswith("aim then")] == ["aim then fire c1 b1"]
    assert refusals.AIM_ADDS_NOTHING.matches(refusal(position, "aim then fire a1 b1"))


def test_the_board_says_why_aim_is_not_offered():
    assert "Aim would not improve" in screen(pictured("aaa 3+0 Z", hand="aim")).text


def test_the_board_says_why_a_card_in_the_hand_has_no_menu():
    position = pictured("Haaessr . . . Z", hand="recruit", reserve="a")
    assert "Recruits need room at your landing zone, A1" in screen(position).text


def test_a_squad_that_no_bite_can_hurt_is_not_offered_another_brace_with_the_end_of_the_turn():
    position, _ = order(pictured("aa 1+0 . . Z", hand="brace brace"), "fire a1 b1", *[LOW] * 3)
    assert "brace a1 then end" in offered(position)
    assert "brace a1 then end" not in offered(after(position, "brace a1"))


def test_no_offer_is_idle_in_whole_missions():
    counted, idle = offers(2)
    assert counted["aim"]
    assert not idle


def test_the_first_button_brings_up_another_squad_rather_than_firing_the_move_away():
    assert offered(pictured("ss . . aaa Z0+4"))[0] == "move a1 c1"


def test_a_player_with_no_squad_is_led_to_recruit():
    position = pictured("H . AA . Z0+4", hand="recruit", reserve="aas", seats=2)
    assert "Recruit one to get back in" in screen(position).text
    assert offered(position)[0] == "recruit a1 aa"
    assert [row[0].style for row in screen(position).rows[-2:-1]] == ["secondary"]


@pytest.mark.parametrize(
    ("picture", "hand", "words"),
    [
        ("H . AA Z", "tank", "A Recruit card will bring you back"),
        ("H2+0 . AA Z", "recruit", "no room to Recruit"),
        ("H . AA Z", "tank " * 7, "Discard under More…"),
    ],
)
def test_a_player_with_no_squad_who_cannot_recruit_is_told_why(picture, hand, words):
    assert words in screen(pictured(picture, hand=hand, reserve="aas", seats=2)).text


def test_a_card_that_needs_a_squad_says_so():
    position = pictured("H . AA Z", hand="tank", reserve="a", seats=2)
    assert "Not now: You have no squad." in panel(view_of(position, 0), "more").text


def test_a_waiting_player_sees_their_own_squads_under_more_and_no_orders():
    more = panel(view_of(pictured("ae . SS Z", seats=2), 1), "more")
    assert "Squad at C1: Support ×2." in more.text
    assert not more.rows


def test_a_team_that_is_outnumbered_four_to_one_may_pull_out():
    position = pictured("aa . 4+0 Z0+4")
    assert "withdraw" in offered(position)
    assert "withdraw" not in GAME.legal(position, 0)
    outcome = order(position, "withdraw")[1].outcome
    assert (outcome.winners, outcome.reason) == ((), turns.PULLED_OUT())


def answered(*moves):
    """A lost cause of three players, after each seat's move."""
    state = State(pictured("a A 4+0 Z0+4", seats=3), 3, "")
    for seat, move in moves:
        state, _events = GAME.play(state, seat, move)
    return GAME.load(GAME.dump(state))


def test_a_team_pulls_out_only_once_every_partner_agrees():
    asked, half = answered((0, "withdraw")), answered((0, "withdraw"), (2, "withdraw"))
    assert (GAME.to_move(asked), GAME.to_move(half)) == ((1, 2), (1,))
    assert GAME.moves(asked, 1) == offered(asked.position) == ["withdraw", "stay"]
    assert GAME.decision(asked, None) == GAME.decision(half, None)
    assert GAME.play(half, 1, "withdraw")[0].outcome.reason == turns.PULLED_OUT()


def test_a_partner_who_is_asked_cannot_give_the_askers_orders():
    asked = answered((0, "withdraw"))
    with pytest.raises(IllegalMove, match="whether you agree"):
        GAME.play(asked, 1, "end")
    assert not panel(GAME.view(asked, 1), "more").rows


def test_one_partner_who_declines_keeps_the_team_in_and_is_not_asked_again_that_turn():
    state = answered((0, "withdraw"), (1, "withdraw"), (2, "stay"))
    assert GAME.to_move(state) == (0,)
    assert refusals.OVERRULED.matches(refusal(state.position, "withdraw"))
    assert refusals.NOT_ASKED.matches(refusal(state.position, "stay"))
    assert "again next turn" in screen(state.position).text
    assert "withdraw" in offered(order(state.position, "end", *[LOW] * 5)[0])


def test_a_lost_cause_under_older_rules_says_how_to_give_up():
    position = replace(pictured("aa . 4+0 Z0+4"), spares_waste=False)
    assert "/game resign" in screen(position).text
    assert "/game resign" in rules_now(position)


@pytest.mark.parametrize(
    "position",
    [
        pictured("aa . 3+0 Z0+4"),
        pictured("aa . 4+0 Z0+4", reserve="s"),
        pictured("aa A 4+0 Z0+4", seats=2),
        pictured("a . 6+0 Z"),
        replace(pictured("aa . 4+0 Z0+4"), spares_waste=False),
    ],
)
def test_nobody_pulls_out_while_there_is_hope_or_under_older_rules(position):
    assert "withdraw" not in offered(position)
    assert refusals.CANNOT_WITHDRAW.matches(refusal(position, "withdraw"))
