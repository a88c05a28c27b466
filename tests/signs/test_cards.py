"""The event deck: every card's effect, and hands that stay private."""

from dataclasses import replace

import pytest

from games.signs.cards import CARDS, HIDDEN, read_cards
from games.signs.events import Saw
from tests.signs.tables import GAME, do, horde, moves, on, pawn, played, square, table, tile, unarmed

FIRE = tile("fire")


def holding(card, at="k14", *tiles, bullets=0, life=6, **rest):
    return table(*tiles, s1=on(at, hand=(card,), bullets=bullets, life=life), **rest)


def test_the_deck_has_two_of_each_item_twelve_pages_and_over_twenty_other_kinds():
    assert {card.count for card in CARDS.values() if card.slot in ("weapon", "magic")} == {2}
    assert sum(card.count for card in CARDS.values() if card.slot == "page") == 12
    assert sum(not card.slot for card in CARDS.values()) > 20


def test_a_card_that_names_an_unknown_place_is_refused_on_load():
    with pytest.raises(ValueError, match="called moon"):
        read_cards('axe = { name = "Axe", text = "", places = ["moon"] }')


def test_a_card_has_each_form_of_its_name_that_a_story_can_need():
    for card in CARDS.values():
        if card.slot or card.gear:
            assert card.definite == f"the {card.name}"
        if card.slot:
            assert card.indefinite.endswith(card.name)
            assert card.another == f"another {card.name}"
        assert card.effect.lower() in ("", card.text.lower())


def test_one_card_may_be_played_a_turn():
    assert not moves(do(table(s1=on("k14", hand=("sprint", "truce"))), "play sprint"), "play")


def test_a_discard_ends_the_turn_and_the_discards_refill_an_empty_deck():
    after = do(table(s1=on("k14", hand=("lure",)), c1=on("r14", hand=()), deck=()), "discard lure")
    assert (pawn(after, "S1").hand, after.pawn.hand, after.discards) == ((), ("lure",), ())


def test_a_seat_sees_its_own_hands_and_no_other_nor_the_deck():
    state = GAME.new(4, "a")
    shown = GAME.view(state, 2).position
    assert [set(each.hand) <= {HIDDEN} for each in shown.pawns] == [True, True, False, True]
    assert set(shown.deck) == {HIDDEN}


def test_the_chainsaw_adds_two_all_turn():
    assert do(do(holding("chainsaw", zombies="l14 m14"), "play chainsaw"), "go m14", 2, 2).zombies == ()


def test_the_grenade_clears_a_building_from_its_door_for_a_heart():
    after = do(holding("grenade", "k16", FIRE, zombies="k17 j18 k15"), "play grenade")
    assert (horde(after), after.pawn.life) == (["k15"], 4)
    assert not moves(holding("grenade", "k15", FIRE, zombies="k17"), "play")


def test_the_molotov_adds_two_inside_one_building():
    lit = do(holding("molotov", "k16", FIRE, zombies="k17 k15"), "play molotov")
    assert do(lit, "go k17", 2).pawn.life == 6
    assert do(lit, "go k15", 2, 4).pawn.life == 4


def test_dynamite_clears_three_squares_on_four_or_costs_two_hearts():
    position = holding("dynamite", zombies="j14 l14 k13 k15 m14")
    assert len(do(position, "play dynamite", 4).zombies) == 2
    failed = do(position, "play dynamite", 3)
    assert (len(failed.zombies), failed.pawn.life) == (5, 2)


def test_the_rocket_clears_a_tile_at_the_edge():
    position = holding("rocket", "h14", FIRE, tile("police", "k11", 2), zombies="k14 n14 o14")
    assert moves(position, "play") == ["play rocket n14"]
    assert horde(do(position, "play rocket n14")) == ["k14"]


def test_the_key_shows_a_rivals_hand_to_its_player_alone_who_takes_a_card():
    opened, turn = played(holding("key", c1=on("r14", hand=("lure", "dash"))), "play key c1")
    assert [event.seen_by for event in turn.events if isinstance(event, Saw)] == [(0,)]
    assert pawn(GAME.show(opened, 0), "C1").hand == ("lure", "dash")
    assert pawn(GAME.show(opened, None), "C1").hand == (HIDDEN, HIDDEN)
    after = do(opened, "take dash")
    assert (after.pawn.hand, pawn(GAME.show(after, 0), "C1").hand) == (("dash",), (HIDDEN,))


def test_the_amulet_jumps_to_a_neighbouring_tile_and_into_any_fight():
    position = holding("amulet", "k14", FIRE, zombies="j18")
    assert "play amulet q14" not in moves(position)
    after = do(position, "play amulet j18", 4)
    assert (after.pawn.square, after.zombies) == (square("j18"), ())


def test_the_page_of_tithes_takes_a_bullet_from_each_rival_who_has_one():
    after = do(holding("tithe", c2=on("q14", bullets=0)), "play tithe")
    assert [each.bullets for each in after.pawns] == [1, 2, 3, 0]


def test_the_page_of_exile_puts_a_rival_out_of_a_building():
    position = holding("exile", "k14", FIRE, c1="j18")
    assert moves(position, "play") == ["play exile c1"]
    assert pawn(do(position, "play exile c1"), "C1").square == square("k16")


def test_the_page_of_hounds_looses_two_dogs_beside_a_rival():
    dogs = do(holding("hounds", c1="n14"), "play hounds c1").zombies
    assert [(dog.breed, dog.square.reach(square("n14"))) for dog in dogs] == [("dog", 1)] * 2


def test_the_page_of_palsy_weakens_a_rival_for_one_turn():
    cursed = do(holding("palsy", c1=unarmed("n14"), zombies="n14"), "play palsy c1")
    after = do(cursed, "end", 1, 1, 4, 5)
    assert after.pawn.life == 4
    assert pawn(do(after, "end"), "C1").curses == ()


@pytest.mark.parametrize(("card", "strides", "life"), [("sprint", 12, 4), ("dash", 20, 4), ("rest", 0, 8)])
def test_boosts_change_the_move(card, strides, life):
    after = do(holding(card, steps=3, life=4), f"play {card}")
    assert (after.go.strides, after.pawn.life) == (strides, life)


@pytest.mark.parametrize("card", ["dash", "rest"])
def test_a_card_that_replaces_the_move_comes_before_it(card):
    assert not moves(do(holding(card), "go l14"), "play")


def test_seeing_red_turns_one_fight():
    waiting = do(holding("rage", zombies="l14 m14"), "go m14", 2)
    after = do(waiting, "play rage", 2, 4)
    assert (after.zombies, after.pawn.life) == ((), 4)


def test_steady_hands_last_three_fights():
    steady = do(holding("streak", zombies="l14 m14 n14 o14"), "play streak")
    assert do(steady, "go o14", 3, 3, 3, 3, 4).pawn.life == 4


def test_gear_is_played_inside_its_place_and_stays():
    assert not moves(holding("axe", "k16", FIRE), "play")
    assert not moves(holding("axe", "k17", tile("police")), "play")
    armed = do(holding("axe", "k17", FIRE, zombies="k18"), "play axe")
    after = do(armed, "go k18", 3)
    assert (after.pawn.table, after.zombies) == (("axe",), ())


def test_the_skateboard_adds_two_to_the_move():
    assert do(table(c1=on("r14", table=("skateboard",))), "end", 1, 3).go.strides == 10


def test_bandages_stop_one_wound():
    after = do(table(s1=unarmed("k14", table=("bandages",)), zombies="l14"), "go l14", 1, 1, 4)
    assert (after.pawn.life, after.pawn.table, after.discards) == (4, (), ("bandages",))


def test_a_box_of_shells_gives_three_bullets():
    assert do(holding("ammo", "k17", tile("police")), "play ammo").pawn.bullets == 3


def test_marbles_keep_zombies_still_for_a_round():
    position = do(holding("marbles", "j18", tile("toys"), zombies="n14"), "play marbles")
    for _ in range(4):
        position = do(position, "end")
    assert horde(position) == ["n14"]
    assert horde(do(position, "end")) == ["o14"]


@pytest.mark.parametrize(("card", "strides"), [("freeze", 0), ("limp", 6)])
def test_a_rivals_move_is_stopped_or_halved(card, strides):
    assert do(do(holding(card), f"play {card} c1"), "end", 1, 5).go.strides == strides


def test_bolted_doors_keep_a_rival_out_of_buildings():
    after = do(do(holding("dread", "h14", FIRE, c1="k16"), "play dread c1"), "end", 1, 1)
    assert moves(after, "go") == ["go k15"]


def test_a_torn_pocket_loses_gear_or_else_two_bullets():
    position = holding("fumble", c1=on("r14", table=("key", "axe")))
    assert pawn(do(position, "play fumble c1"), "C1").table == ("key",)
    assert pawn(do(position, "play fumble c2"), "C2").bullets == 1


def test_a_rival_is_lured_five_squares_or_sent_home():
    assert pawn(do(holding("lure", c1="j14"), "play lure c1"), "C1").square == square("o14")
    assert pawn(do(holding("lure", "h14", c1="l14", master="k14"), "play lure c1"), "C1").square == square(
        "q14"
    )
    assert pawn(do(holding("home", c1="j14"), "play home c1"), "C1").square == square("q14")


def test_rush_hour_adds_ten_zombies_outdoors_on_empty_squares():
    after = do(holding("swarm", "k14", FIRE), "play swarm c1")
    taken = {zombie.square for zombie in after.zombies}
    assert len(taken) == 10
    assert not taken & {*after.streets.indoors, *(each.square for each in after.pawns)}


@pytest.mark.parametrize(("card", "zombies"), [("infest", 6), ("breed", 4)])
def test_a_building_is_filled_or_its_zombies_doubled(card, zombies):
    assert len(set(horde(do(holding(card, "k14", FIRE, zombies="j18 k18"), f"play {card} k17")))) == zombies


def test_a_decoy_sends_the_two_nearest_zombies_to_a_rival():
    after = do(holding("shift", zombies="j14 l14 h14", c1="n14"), "play shift c1")
    assert sorted(zombie.square.reach(square("n14")) for zombie in after.zombies) == [1, 1, 6]


def test_dead_calm_stops_fights_for_a_round():
    position = do(do(holding("truce", zombies="l14", stillness=9), "play truce"), "go l14")
    for _ in range(3):
        position = do(position, "end")
    assert horde(position) == ["l14"]
    assert horde(do(position, "end", 6)) == []


@pytest.mark.parametrize(
    ("move", "wasted", "useful"),
    [
        (
            "chainsaw",
            holding("chainsaw", zombies="n14", steps=2),
            holding("chainsaw", zombies="n14", steps=3),
        ),
        ("chainsaw", holding("chainsaw", zombies="l14", truce=1), holding("chainsaw", zombies="l14")),
        (
            "molotov",
            holding("molotov", "k16", FIRE, zombies="k18 k15", steps=1),
            holding("molotov", "k16", FIRE, zombies="k18", steps=2),
        ),
        ("lure c1", holding("lure", c1="q14"), holding("lure", c1="p14")),
        ("limp c1", holding("limp", c1=on("r14", curses=("freeze",))), holding("limp")),
        (
            "dread c1",
            holding("dread", c1=on("r14", curses=("freeze",))),
            holding("dread", c1=on("r14", curses=("freeze",), table=("amulet",))),
        ),
        ("palsy c1", holding("palsy", truce=2), holding("palsy", truce=1)),
        (
            "freeze c1",
            table(turn="S2", s2=on("g15", hand=("freeze",)), round=40),
            table(turn="S2", s2=on("g15", hand=("freeze",)), round=39),
        ),
    ],
)
def test_a_card_cannot_be_played_to_no_effect(move, wasted, useful):
    assert f"play {move}" not in moves(wasted)
    assert f"play {move}" in moves(useful)
    assert f"play {move}" in moves(replace(wasted, spares_waste=False))


def test_a_game_from_before_version_3_may_still_waste_a_card():
    spared = [GAME.new(2, "", rules_version=version).position.spares_waste for version in (1, 2, 3)]
    assert spared == [False, False, True]
