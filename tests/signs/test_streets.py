"""The base game on the ground: walking, fighting, and the zombies' move."""

from dataclasses import replace

import pytest

from games import IllegalMove
from games.signs.position import Zombie
from tests.signs.tables import do, horde, moves, on, pawn, square, squares, table, tile, unarmed

MALL = (tile("door"), tile("appliances", "k20"), tile("food", "n17", 1), tile("music", "h17", 3))


def stops(position):
    return sorted(move[3:] for move in moves(position, "go "))


def test_a_pawn_moves_up_to_its_roll_along_roads_and_never_diagonally():
    assert stops(table(s1="k15", steps=2)) == ["j14", "k13", "k14", "l14"]


def test_a_move_may_be_made_in_parts():
    after = do(do(table(s1="k14", steps=3), "go l14"), "go j14")
    assert (after.pawn.square, stops(after)) == (square("j14"), [])


def test_a_building_is_entered_by_its_door_alone():
    assert stops(table(tile("hospital"), s1="k16", steps=1)) == ["k15", "k17"]
    assert stops(table(tile("hospital"), s1="j16", steps=1)) == ["j17"]


def test_a_walk_takes_the_way_with_fewest_zombies():
    assert do(table(s1="g14", zombies="h14", steps=4), "go i14").pawn.trail[2] in squares("h13 h15")


def test_toward_goes_as_far_as_the_roll_allows():
    assert do(table(s1="h14", steps=4), "toward Q 14").pawn.square == square("l14")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("go q14", "9 squares away"),
        ("go a1", "nowhere to stand"),
        ("go h14", "already"),
        ("go zz99", "from a1 to x24"),
        ("shoot", "The choices are: go"),
        ("discard key", "Try: discard rage"),
    ],
)
def test_a_refusal_names_its_cause(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        do(table(s1="h14"), move)


def test_counters_are_picked_up_in_passing_up_to_five_hearts():
    loot = [("l14", "heart"), ("m14", "bullet"), ("n14", "heart")]
    after = do(table(s1=on("k14", life=9), loot=loot), "go o14")
    assert (after.pawn.life, after.pawn.bullets, len(after.loot)) == (10, 4, 1)


@pytest.mark.parametrize(("breed", "needs", "life"), [("zombie", 4, 4), ("enhanced", 5, 4), ("dog", 5, 5)])
def test_a_miss_costs_a_bite_and_is_rolled_again_and_then_the_walk_goes_on(breed, needs, life):
    after = do(table(s1=unarmed("k14"), zombies="l14", breed=breed), "go m14", needs - 1, needs)
    assert (after.pawn.life, after.pawn.square, after.zombies) == (life, square("m14"), ())


def test_both_dogs_on_a_square_are_fought():
    assert do(table(s1="k14", zombies="l14 l14", breed="dog"), "go l14", 5, 6).zombies == ()


@pytest.mark.parametrize(
    ("order", "life", "dice", "left"),
    [
        ("careful", 6, [2], (6, 1)),
        ("spend", 6, [2], (6, 1)),
        ("hoard", 6, [2, 4], (4, 3)),
        ("hoard", 2, [2], (2, 1)),
    ],
)
def test_bullets_are_spent_by_standing_order(order, life, dice, left):
    after = do(
        table(s1=on("k14", order=order, life=life, hand=()), zombies="l14", reserve=()), "go l14", *dice
    )
    assert (after.pawn.life, after.pawn.bullets) == left


def test_a_fight_stops_only_where_there_is_a_choice():
    def choices(who, *dice):
        after = do(table(s1=who, zombies="l14"), "go l14", *dice)
        return moves(after) if after.go.miss else None

    assert choices(on("k14", order="ask", hand=()), 2) == ["shoot", "bleed"]
    assert choices(unarmed("k14", order="ask"), 2, 4) is None
    assert choices(unarmed("k14", hand=("rage",)), 2) == ["bleed", "play rage"]
    assert choices(unarmed("k14", hand=("rage",)), 1, 4) is None
    assert choices(unarmed("k14", table=("chainsaw",)), 2, 4) is None
    assert choices(unarmed("k14", table=("chainsaw",), life=2), 2) == ["bleed", "play chainsaw"]
    assert choices(on("k14", hand=()), 3) is None
    assert choices(on("k14", hand=()), 2) == ["shoot", "bleed"]  # too few would be left for a search


def test_a_standing_order_holds_for_all_of_a_seats_pawns():
    assert [each.order for each in do(table(), "bullets ask").pawns] == ["ask", "careful"] * 2


def test_a_die_of_zombies_the_nearest_first_close_on_the_movers_rivals():
    position = table(c1="r14", c2="r14", zombies="j14 l14 n14")
    assert horde(do(position, "end", 2)) == ["j14", "m14", "o14"]


@pytest.mark.parametrize(("breed", "ends"), [("zombie", "l14"), ("enhanced", "m14"), ("dog", "m14")])
def test_enhanced_zombies_and_dogs_move_two(breed, ends):
    assert horde(do(table(zombies="k14", breed=breed), "end", 6)) == [ends]


@pytest.mark.parametrize(("breed", "ends"), [("enhanced", ["p14", "q14"]), ("dog", ["q14", "q14"])])
def test_only_dogs_share_a_square_and_only_two(breed, ends):
    position = table(c1="r14", c2="q14", zombies="q14 p14", breed=breed)
    assert horde(do(position, "end", 6)) == ends
    packed = replace(position, zombies=(*[Zombie(square("q14"), "dog")] * 2, Zombie(square("p14"), "dog")))
    assert horde(do(packed, "end", 6)) == ["p14", "q14", "q14"]


def test_zombies_keep_off_the_masters_square():
    assert horde(do(table(master="n14", zombies="m14"), "end", 6)) == ["m14"]


def test_a_jeep_from_the_motor_pool_doubles_moves_on_roads():
    driving = do(table(tile("motors"), s1="k17", steps=3), "go m14")
    assert (driving.pawn.jeep, driving.go.strides) == (True, 0)
    assert "q14" in stops(table(s1=on("k14", jeep=True), steps=3))


def test_a_jeep_is_lost_indoors_and_at_death():
    assert not do(table(tile("fire"), s1=on("k15", jeep=True)), "go k17").pawn.jeep
    assert not do(table(*MALL, s1=on("k15", jeep=True)), "go k16").pawn.jeep
    dead = do(table(s1=unarmed("k14", jeep=True, life=2), zombies="l14", stillness=9), "go l14", 1)
    assert not pawn(dead, "S1").jeep


def test_a_duct_leads_to_a_touching_store_in_place_of_the_move():
    position = table(*MALL, s1="j21")
    assert sorted(moves(position, "duct")) == ["duct g16", "duct o18"]
    after = do(position, "duct o18")
    assert (after.pawn.square, stops(after), moves(after, "duct")) == (square("o18"), [], [])
    assert not moves(do(table(*MALL, s1="k21"), "go j21"), "duct")


def test_no_duct_joins_the_malls_floors():
    assert not moves(table(*MALL[:2], tile("food", "n17", 1, upstairs=True), s1="j21"), "duct")


def test_in_the_woods_all_ground_but_water_is_open():
    woods = (tile("bridge"), tile("woods-pond", "k20"))
    assert stops(table(*woods, s1="j18", steps=2)) == ["j19", "k17", "k18", "k19", "l18"]
