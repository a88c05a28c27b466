"""The first button is the one that is lit, and is a good order."""

import pytest

from benchmarks.hougan import first_button
from bot.controls import Menu
from bot.testing.playouts import playout, sample
from cogs.hougan import wording
from cogs.hougan.screens import board
from tests.hougan.scenes import LOW, TWO, order, pictured
from tests.hougan.test_offers import offered, screen, view_of

FIRED = {"move": False, "shot": False}


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (pictured("* aa . . . Z0+4"), "move b1 a1"),
        (pictured("* . aa Z0+4"), "fire c1 d1"),
        (pictured("ae . . Z0+4", hand="tank"), "move a1 c1"),
        (pictured("e . aae Z0+4", hand="tank").with_left(move=False), "tank c1"),
        (pictured("H . aa Z0+4", hand="recruit", reserve="aas"), "recruit a1 aa"),
        (pictured("6+0 ss Z0+4", hand="aim"), "aim then fire b1 c1"),
        (pictured("aaa Z0+4", hand="volley brace").with_left(**FIRED), "volley then fire a1 b1"),
        (pictured("aa . . Z0+4", hand="dash").with_left(**FIRED), "dash then move a1 c1"),
        (pictured("aa Z0+4", hand="brace").with_left(**FIRED), "brace a1 then end"),
        (pictured("aa Z0+4").with_left(**FIRED), "end"),
    ],
)
def test_the_first_button_takes_flags_and_plays_cards(position, move):
    assert offered(position)[0] == move


@pytest.mark.parametrize("seats", [1, 3])
def test_one_button_is_lit_and_it_comes_first(seats):
    for state, _events in sample(playout("hougan", 1, seats=seats, level="easy"), 40)[:-1]:
        rows = screen(state.position).rows
        lit = [button.style != "secondary" for row in rows if not isinstance(row, Menu) for button in row]
        assert lit[0]
        assert not any(lit[1:])


def test_the_first_button_alone_wins_a_fair_share_of_missions():
    assert first_button(20) >= 0.25


def test_the_first_tip_explains_the_card_that_the_first_button_plays():
    assert screen(pictured("aae Z0+4", hand="tank")).tips[0].code == "hougan.tank"


def test_a_shots_button_has_its_odds():
    assert screen(pictured("aaa 1+0 Z")).rows[0][0].label == "Fire A1 → B1: 98% to kill"


def test_no_menu_only_repeats_the_first_button():
    position = pictured("aa Z0+4", hand="brace").with_left(move=False)
    assert offered(position).count("fire a1 b1") == 1


def test_a_squads_own_screen_begins_with_the_same_move():
    position = pictured("* aa . # . Z0+4")
    assert board(view_of(position), "move b1").rows[0][0].action == screen(position).rows[0][0].action


def test_the_fall_of_the_last_squad_is_the_last_news():
    position, turn = order(pictured("a 1+0 . . Z"), "end", LOW, TWO, LOW)
    assert "wiped out" in wording.headlines(view_of(position), turn.events)[-1].text
