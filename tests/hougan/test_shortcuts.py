"""Cards played in one press with the order that they are for."""

import pytest

from cogs.hougan.presenter import HouganPresenter
from cogs.hougan.screens.turn import Screens
from games import IllegalMove
from tests.hougan.scenes import GAME, LOW, after, order, scene
from tests.support.playouts import playout, sample
from tests.support.routes import actions_of, move_of, screens

STREET = "H aas 6+0 . . Z0+4"


def offered(mission):
    return {move for action in actions_of(Screens(mission).at("")) if (move := move_of(action))}


def test_each_card_is_offered_with_the_order_that_it_is_for():
    mission = scene(STREET, hand="aim air volley dash brace recruit", reserve="ae")
    assert {"aim then fire b1 c1", "air b1 then strike c1", "recruit a1 ae"} <= offered(mission)
    fired, _ = order(mission, "fire b1 c1", *[LOW] * 5)
    assert {
        "volley then fire b1 c1",
        "volley then aim then fire b1 c1",
        "dash then move b1 a1",
        "brace b1 then end",
    } <= offered(fired)


def test_no_card_is_offered_that_is_not_held():
    assert not any("then" in move for move in offered(scene(STREET)))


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


def test_only_a_card_comes_before_then_so_that_no_refusal_gives_a_roll_away():
    with pytest.raises(IllegalMove, match="Only a card"):
        after(scene(STREET, hand="volley"), "fire b1 c1 then volley")
