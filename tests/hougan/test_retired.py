"""A program written against the release's orders and screens still runs."""

import pytest

from cogs.hougan.retired import Screens
from cogs.hougan.screens import board
from games import IllegalMove, State
from games.hougan import retired
from games.hougan.turns import rehearsal
from tests.hougan.scenes import GAME, after, at, pictured

STREET = pictured("Hae . 1+0 Z0+4", hand="tank aim recruit", reserve="s")


def test_each_order_is_listed_read_and_carried_out_without_a_seat():
    orders = retired.legal_orders(STREET)
    assert list(map(str, orders)) == GAME.legal(STREET, 0)
    for order in orders:
        assert retired.read(str(order), STREET.town) == order
        assert order in retired.KINDS[order.verb()].candidates(STREET)
        assert order.objection(STREET) == retired.objection(order, STREET) == ""
        if not isinstance(order, retired.End):
            assert order.carry_out(STREET, rehearsal(STREET)) == after(STREET, str(order))


def test_an_objection_is_its_english_sentence():
    assert retired.Move(at("b1"), at("a1")).objection(STREET) == "You have no squad at B1."
    assert "splitting" in retired.objection(retired.End(), after(STREET, "detach a1 a"))


def test_a_card_and_its_order_are_read_and_written_as_a_list():
    tank, end = retired.read_all("tank a1 then end", STREET.town)
    assert isinstance(tank, retired.Play)
    assert retired.written(tank, end) == "tank a1 then end"
    with pytest.raises(IllegalMove):
        retired.read("tank a1 then end", STREET.town)


def test_screens_are_found_by_their_step():
    assert Screens(STREET).at("more") == board(GAME.view(State(STREET, 1, ""), None), "more")
