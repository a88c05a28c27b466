"""Each numbered rule of the scenario, in its author's order. The Master's are in `test_master`."""

from collections import Counter
from dataclasses import replace

import pytest

from games import IllegalSetup
from games.signs import quest
from games.signs.cards import CARDS, MASTER, in_slot
from games.signs.position import CULT, SWAT, Loot
from games.signs.tiles import TILES
from tests.signs.tables import (
    CULT_SET,
    GAME,
    SWAT_SET,
    do,
    horde,
    laying,
    moves,
    on,
    pawn,
    played,
    square,
    table,
    tile,
    unarmed,
    working_copy,
)

FULL = {"preset": "full"}
HOSPITAL = tile("hospital")


def all_cards(position):
    held = (card for each in position.pawns for card in (*each.hand, *each.table))
    return Counter((*position.deck, *position.reserve, *position.discards, *held))


def test_setup_1_the_full_game_uses_all_four_zones_and_the_whole_deck():
    position = GAME.new(2, "a", FULL).position
    kinds = [*position.stack, *(laid.kind for laid in position.tiles)]
    assert Counter(TILES[kind].zone for kind in kinds) == {"town": 30, "base": 14, "mall": 15, "woods": 30}
    assert set(all_cards(position)) == set(CARDS)


def test_setup_2_there_is_one_master_card_and_it_is_not_dealt():
    for seed in "abcdefgh":
        position = GAME.new(12, seed).position
        assert all_cards(position)[MASTER] == position.deck.count(MASTER) == 1


def test_setup_3_one_of_each_item_and_three_pages_are_set_aside():
    reserve = GAME.new().position.reserve
    others = sorted(card for card in reserve if CARDS[card].slot != "page")
    assert others == ["amulet", "chainsaw", "dynamite", "grenade", "key", "molotov", "rocket"]
    assert len(in_slot(reserve, "page")) == 3


def test_setup_4_the_starting_tiles_lie_two_tiles_apart():
    position = GAME.new().position
    assert [(laid.kind, str(laid.centre)) for laid in position.tiles[:4]] == [
        ("helipad", "h14"),
        ("town-cross", "k14"),
        ("town-cross", "n14"),
        ("square", "q14"),
    ]


def test_setup_5_swat_start_round_the_helipads_centre_and_cultists_on_the_squares():
    position = GAME.new(12, "a").position
    swat = {each.square for each in position.team(SWAT)}
    assert len(swat) == 6
    assert {at.reach(square("h14")) for at in swat} == {1}
    assert [each.square for each in position.team(CULT)] == [square("q14")] * 6
    assert {(each.life, each.bullets) for each in position.pawns} == {(6, 3)}


def test_setup_6_entrances_are_in_the_towns_stack_and_open_their_own():
    assert {TILES[kind].stack for kind in ("gate", "door", "bridge")} == {"town"}
    stack = ("armory", "cabin", "gas")
    assert table(stack=stack, options=FULL).open_stacks == ["town"]
    assert table(tile("gate"), stack=stack, options=FULL).open_stacks == ["town", "base"]


def test_setup_7_face_down_counters_are_six_bullets_to_three_hearts_to_a_half():
    flips = Counter()
    for seed in range(400):
        work = working_copy(table(loot=[("g13", "counter")]), seed=f"flip {seed}")
        quest.pick_up(work)
        flips[work.pawn.bullets - 3, work.pawn.life - 6] += 1
    assert {gain: round(count / 40) for gain, count in flips.items()} == {(1, 0): 6, (0, 2): 3, (0, 1): 1}


@pytest.mark.parametrize(
    ("name", "cards", "lacks"),
    [
        ("s1", SWAT_SET, {}),
        ("s1", ("palsy", "amulet", "rocket"), {}),
        ("s1", CULT_SET, {"weapon": 1}),
        ("c1", CULT_SET, {}),
        ("c1", SWAT_SET, {"page": 2}),
    ],
)
def test_objectives_each_team_has_its_own_set(name, cards, lacks):
    assert table(**{name: on("k14", table=cards)}).lacks("sc".index(name[0])) == lacks


def test_rule_1_a_turn_lays_a_tile_fights_draws_and_rolls_in_that_order():
    before = table(c1=on("r14", hand=()), zombies="r14", stack=("town-bend", "police"), deck=("lure",) * 5)
    after = do(before, "end", 1, 1, 4, 5)  # the zombies' move, beguiling, the fight, the move
    assert len(after.tiles) == 5
    assert "r14" not in horde(after)
    assert (after.pawn.name, after.pawn.hand, after.go.strides) == ("C1", ("lure",) * 3, 10)


def test_rule_2_face_down_counters_replace_those_that_a_tile_lists():
    assert Counter(loot.thing for loot in laying("fire", stack=("police",)).loot) == {"heart": 4, "bullet": 2}
    hidden = laying("fire", stack=("police",), options={"face_down": True})
    assert [loot.thing for loot in hidden.loot] == ["counter"] * 6


def standoff(attacker=0, defender=0, **rest):
    return table(s1=on("k14", bullets=attacker), c1=on("l14", bullets=defender, table=("key",)), **rest)


def test_rule_3_only_an_adjacent_rival_with_a_needed_item_can_be_attacked():
    assert moves(standoff(), "steal") == ["steal c1 key"]
    assert not moves(table(s1="j14", c1=on("l14", table=("key",))), "steal")
    assert not moves(table(s1="k14", c1=on("l14", hand=("key",), table=("axe",))), "steal")
    assert not moves(standoff(s2=on("h14", table=("amulet",))), "steal")


def test_rule_3_the_higher_roll_takes_the_item_or_costs_the_attacker_a_heart():
    results = [do(standoff(), "steal c1 key", *dice) for dice in ((5, 4), (4, 5), (4, 4))]
    assert [(each.pawn.table, each.pawn.life) for each in results] == [(("key",), 6), ((), 4), ((), 6)]
    assert [pawn(each, "C1").table for each in results] == [(), ("key",), ("key",)]


def test_rule_3_the_attacker_and_then_the_defender_may_add_bullets():
    rolled = do(standoff(3, 3), "steal c1 key", 3, 4)
    assert moves(rolled) == ["add 0", "add 1", "add 2", "add 3"]
    raised = do(rolled, "add 2")
    assert (GAME.movers(raised), moves(raised)) == ((1,), ["add 0", "add 1", "add 2"])
    after = do(raised, "add 2")
    assert (after.pawn.life, after.pawn.bullets, pawn(after, "C1").bullets) == (4, 1, 1)


def test_rule_3_there_is_one_round_of_combat_and_no_aid():
    after = do(standoff(s2="k15"), "steal c1 key", 4, 4)
    assert not after.pawn.table
    assert not moves(after, "steal")


def test_rule_3_a_robbed_pawn_goes_a_full_turn_before_it_can_attack_the_thief():
    position = do(do(standoff(), "steal c1 key", 6, 1), "end")
    assert position.pawn.name == "C1"
    assert not moves(position, "steal")
    for _ in range(4):
        position = do(position, "end")
    assert moves(position, "steal") == ["steal s1 key"]


@pytest.mark.parametrize(("mate", "aided"), [("l14", True), ("k15", True), ("i14", False), ("n14", False)])
def test_rule_4_swat_on_the_same_tile_within_two_squares_give_aid(mate, aided):
    after = do(table(s1=unarmed("k14"), s2=mate, zombies="j14"), "go j14", 3, *([] if aided else [4]))
    assert after.pawn.life == (6 if aided else 4)


def test_rule_4_aid_goes_round_walls_is_given_once_and_is_for_swat_alone():
    assert do(table(HOSPITAL, s1=unarmed("k17"), s2="j16", zombies="k16"), "go k16", 3, 4).pawn.life == 4
    crowded = table(s1=unarmed("k14"), s2="k15", zombies="j14")
    crowded = replace(crowded, pawns=(*crowded.pawns, replace(crowded.pawns[2], number=4), crowded.pawns[3]))
    assert do(crowded, "go j14", 2, 3).pawn.life == 4
    assert do(table(turn="C1", c1=unarmed("k14"), c2="k15", zombies="j14"), "go j14", 1, 3, 4).pawn.life == 4


@pytest.mark.parametrize(("pages", "needs"), [((), 6), (("tithe",), 5), (CULT_SET[:3], 5)])
def test_rule_5_a_cultist_beguiles_on_six_with_one_added_for_any_pages(pages, needs):
    position = table(turn="C1", c1=on("n14", table=pages), zombies="m14")
    passed = do(position, "go l14", needs)
    assert (horde(passed), passed.pawn.square) == (["m14"], square("l14"))
    assert horde(do(position, "go l14", needs - 1, 4)) == []


def test_rule_5_a_beguiled_zombie_stays_where_it_was_unless_attacked():
    beguiled = do(table(turn="C1", c1="n14", zombies="m14"), "go m14", 6)
    assert horde(do(beguiled, "end", 6)) == ["m14"]
    assert horde(do(beguiled, "attack", 4)) == []


def test_items_1_a_drawn_item_goes_face_up_at_once():
    after = do(table(c1=on("r14", hand=()), deck=("lure", "chainsaw", "tithe")), "end")
    assert (after.pawn.hand, after.pawn.table) == (("lure",), ("chainsaw", "tithe"))


def test_items_2_a_search_needs_four_and_costs_two_bullets_only_if_it_succeeds():
    position = table(tile("fire"), s1="k17", options={"item_rolls": True})
    found, missed = do(position, "search key", 4), do(position, "search key", 3)
    assert (found.pawn.table, found.pawn.bullets) == (("key",), 1)
    assert (missed.pawn.table, missed.pawn.bullets, moves(missed, "search")) == ((), 3, [])


def test_items_2_a_search_is_made_inside_with_two_bullets_and_no_zombie():
    assert not moves(table(tile("fire"), s1="k16"), "search")
    assert not moves(table(tile("fire"), s1=on("k17", bullets=1)), "search")
    assert not moves(table(tile("fire"), s1="k17", zombies="k17", truce=2), "search")


def test_items_2_an_item_taken_from_the_reserve_cannot_be_found_again():
    after = do(do(table(tile("fire"), s1="k17", c1="k17"), "search key"), "end")
    assert "key" not in after.reserve
    assert not moves(after, "search")


@pytest.mark.parametrize(
    ("item", "sites"),
    [
        ("dynamite", "garden ranger"),
        ("rocket", "armory"),
        ("grenade", "surplus armory"),
        ("molotov", "gas"),
        ("chainsaw", "hardware garden outfitter shed boathouse"),
        ("key", "fire motors cave"),
        ("amulet", "toys costumes cave"),
        ("page", "drugs florist games consignment barracks mess burnt cabin"),
    ],
)
def test_items_2_each_item_is_found_at_its_sites_and_nowhere_else(item, sites):
    buildings = [kind for kind, each in TILES.items() if each.shape.startswith("#")]
    offering = {kind for kind in buildings if f"search {item}" in moves(table(tile(kind), s1="j18"))}
    assert offering == set(sites.split())


def test_items_3_an_item_that_is_used_no_longer_counts():
    after = do(table(s1=on("k14", table=("tithe", "key", "chainsaw")), zombies="l14"), "play chainsaw")
    assert (after.lacks(SWAT), after.discards) == ({"weapon": 1}, ("chainsaw",))


def test_items_4_and_5_a_pawn_tables_one_weapon_one_magic_item_and_three_pages_and_holds_the_rest():
    work = working_copy(table(s1=on("k14", hand=())))
    work.receive(work.pawn, "key", "amulet", "rocket", "grenade", "tithe", "tithe", "exile", "palsy")
    assert work.pawn.table == ("key", "rocket", "tithe", "tithe", "exile")
    assert work.pawn.hand == ("amulet", "grenade", "palsy")


def test_items_6_a_weapon_in_hand_replaces_one_discarded_against_the_master():
    position = table(HOSPITAL, master="k17", s1=on("k16", table=SWAT_SET, hand=("rocket",)))
    after = do(position, "face weapon", 4)
    assert (after.pawn.table, after.pawn.hand, after.lacks(SWAT)) == (("tithe", "key", "rocket"), (), {})


def test_the_dead_drop_their_items_and_start_afresh_and_a_zombie_makes_way():
    doomed = unarmed("k14", life=2, table=("key", "skateboard"), hand=("amulet", "lure"))
    after = do(table(s1=doomed, zombies="l14 h14", stillness=9), "go m14", 1)
    risen = pawn(after, "S1")
    assert (risen.square, risen.life, risen.bullets, risen.hand) == (square("h14"), 6, 3, ("lure",))
    assert after.loot == tuple(Loot(square("l14"), card) for card in ("key", "skateboard", "amulet"))
    assert sorted(zombie.square.reach(risen.square) for zombie in after.zombies) == [1, 4]
    assert after.pawn.name == "C1"


def test_anybody_picks_up_dropped_items_in_passing():
    after = do(table(turn="C1", c1="m14", loot=[("l14", "key"), ("l14", "axe")]), "go k14")
    assert (after.pawn.table, after.loot) == (("key", "axe"), ())


def test_the_optional_rule_finds_items_and_the_master_without_a_roll():
    assert do(table(tile("fire"), s1="k17"), "search key").pawn.table == ("key",)
    assert laying("police", stack=("hospital",)).master == square("k17")


def test_team_mates_side_by_side_share_items_and_bullets():
    position = table(s1=on("k14", table=("key",)), s2="l14", c1="k14")
    assert moves(position, "give") == ["give s2 key", "give s2 bullet"]
    mate = pawn(do(do(position, "give s2 key"), "give s2 bullet"), "S2")
    assert (mate.table, mate.bullets) == (("key",), 4)
    assert not moves(table(s1="j14", s2="l14"), "give")


@pytest.mark.parametrize(("cards", "winners"), [(CULT_SET[:2], (1,)), (CULT_SET[:1], (0,))])
def test_after_the_last_round_the_team_with_more_of_its_set_wins(cards, winners):
    position = table(turn="C2", round=40, s1=on("h14", table=("key",)), c1=on("q14", table=cards))
    assert played(position, "end")[1].outcome.winners == winners


def test_level_teams_draw_and_the_full_map_has_sixty_rounds():
    assert played(table(turn="C2", round=40), "end")[1].outcome.drawn
    assert played(table(turn="C2", round=59, options=FULL), "end")[1].outcome is None
    assert played(table(turn="C2", round=60, options=FULL), "end")[1].outcome.drawn


def test_teams_are_equal_and_alternate():
    assert [each.seat for each in GAME.new(2).position.pawns] == [0, 1, 0, 1]
    assert [each.seat for each in GAME.new(5).position.pawns] == [0, 1, 2, 3, 4, 1]
    for crew in ([0, 1, 1, 0], [0, 1, 0], [0, 2]):
        with pytest.raises(IllegalSetup, match="teams must be equal"):
            GAME.new(2, "", {"crew": crew})


def test_each_part_of_a_preset_can_be_set_alone():
    rules = GAME.options({"preset": "full", "mall": False, "item_rolls": False, "pawns": 3}).rules
    assert (rules.zones, rules.pawns) == (("town", "base", "woods"), 3)
    assert (rules.item_rolls, rules.master_rolls) == (False, True)


def test_the_house_handicap_gives_swat_five_bullets_in_full_unless_switched_off():
    def bullets(options):
        return [each.bullets for each in GAME.new(2, "a", options).position.pawns[:2]]

    assert (bullets({}), bullets(FULL), bullets({**FULL, "handicap": False})) == ([3, 3], [5, 3], [3, 3])
    dead = do(table(s1=unarmed("k14", life=2), zombies="l14", options=FULL), "go l14", 1)
    assert pawn(dead, "S1").bullets == 5
    assert GAME.easier(GAME.options({"handicap": True}))
    assert not GAME.easier(GAME.options(FULL))
