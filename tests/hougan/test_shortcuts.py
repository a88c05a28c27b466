"""Cards played in one press with the order that they are for."""

from dataclasses import replace

import pytest

from bot.testing.playouts import playout, sample
from bot.testing.routes import actions_of, move_of, screens
from cogs.hougan.presenter import HouganPresenter
from cogs.hougan.screens import board
from games import IllegalMove, State
from tests.hougan.scenes import GAME, LOW, after, order, pictured

STREET = "H aas 6+0 . . Z0+4"


def offered(position):
    view = GAME.view(State(position, len(position.players), ""), None)
    return {move for action in actions_of(board(view, "")) if (move := move_of(action))}


def test_each_card_is_offered_with_the_order_that_it_is_for():
    position = pictured(STREET, hand="aim air volley dash brace recruit", reserve="ae")
    assert {"aim then fire b1 c1", "air b1 then strike c1", "recruit a1 ae"} <= offered(position)
    fired, _ = order(position, "fire b1 c1", *[LOW] * 5)
    assert {
        "volley then fire b1 c1",
        "volley then aim then fire b1 c1",
        "dash then move b1 a1",
        "brace b1 then end",
    } <= offered(fired)


def test_no_card_is_offered_that_is_not_held():
    assert not any("then" in move for move in offered(pictured(STREET)))


@pytest.mark.parametrize("seats", [1, 3])
def test_a_shortcut_does_just_what_its_orders_do_one_by_one(seats):
    tried = 0
    for state, _events in sample(playout("hougan", 3, seats=seats, level="easy"), 25):
        for seat in GAME.to_move(state):
            shown = (screen for _path, screen in screens(HouganPresenter(), state, seat))
            moves = {move_of(action) or "" for screen in shown for action in actions_of(screen)}
            for move in (move for move in moves if " then " in move):
                slow, tried = state, tried + 1
                for part in move.split(" then "):
                    slow, _ = GAME.play(slow, seat, part)
                assert GAME.play(state, seat, move)[0].position == slow.position
    assert tried


def test_a_shortcut_is_described_with_the_odds_that_its_cards_give():
    state = replace(GAME.new(), position=pictured("sss 1+0 Z", hand="aim"))
    card, shot, odds = HouganPresenter().describe(GAME.view(state, 0), "aim then fire a1 b1").splitlines()
    assert card.startswith("Play Aim.")
    assert shot == "Fire from A1 at B1: 1 zombie."
    assert odds == "98% to kill."


def test_only_a_card_comes_before_then_so_that_no_refusal_gives_a_roll_away():
    with pytest.raises(IllegalMove, match="Only a card"):
        after(pictured(STREET, hand="volley"), "fire b1 c1 then volley")
