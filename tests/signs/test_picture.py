"""Nothing that matters on the map is hidden by a label."""

from itertools import combinations

import pytest

from rendering.boards.signs.plan import CLOSE_UP, Plan
from rendering.theme import YELLOW
from tests.signs.tables import square, table, tile

PLAN = Plan(square("g13"), 11, 7, CLOSE_UP)


def apart(one, other):
    return one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def body(at):
    x, y = PLAN.centre(at)
    return x - 26, y - 26, x + 26, y + 26


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("at", ["j18", "k18", "l18", "k16"])
def test_a_sign_keeps_clear_of_pawns_and_the_master(at, turns):
    position = table(tile("police", turns=turns), master="k17", s1=at, zombies="j17 l17")
    ((_, _, sign),) = PLAN.signs(position, position.tiles)
    assert apart(sign, body(square(at)))
    assert apart(sign, body(position.master))


def test_a_sign_at_the_top_of_the_view_keeps_clear_of_a_dropped_item():
    low = Plan(square("g12"), 11, 7, CLOSE_UP)
    position = table(tile("police"), loot=[("k18", "key")])
    ((_, _, sign),) = low.signs(position, position.tiles)
    assert sign[1] >= CLOSE_UP


def test_a_sign_keeps_off_the_building_next_door():
    position = table(tile("police"), tile("fire", "k20", 2))
    plan = Plan(square("g15"), 11, 7, CLOSE_UP)
    signs = {laid.kind: box for laid, _, box in plan.signs(position, position.tiles)}
    assert signs["police"][1] >= plan.centre(square("k18"))[1]


def test_the_labels_of_neighbouring_crowds_do_not_overlap():
    position = table(s1="k14", s2="k14", c1="l14", c2="l14", master="j14")
    boxes = [box for _, _, box in PLAN.tags(position)]
    assert all(apart(*pair) for pair in combinations([*boxes, body(position.master)], 2))


def test_the_master_is_ringed_in_a_crowd():
    position = table(tile("police"), master="k17", zombies="j17 l17 j18 k18 l18 k16")
    x, y = PLAN.centre(position.master)
    assert PLAN.draw(position).image.getpixel((x - 24, y - 24))[:3] == YELLOW
