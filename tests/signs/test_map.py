"""Laying tiles, and what stays true of every map and every game."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.testing.playouts import playout
from games.grid import STRAIGHT, distances
from games.signs import growth
from games.signs.cards import CARDS, LIMITS, in_slot
from games.signs.position import SETS, Go, Phase
from games.signs.tiles import TILES, cell_of, layout, read_tiles
from tests.signs.tables import GAME, STREET, do, horde, moves, on, square, table, tile, working_copy

FULL = {"preset": "full"}
ZONES = st.fixed_dictionaries({zone: st.booleans() for zone in ("base", "mall", "woods")})


def grown(seed, options, *, by_hand):
    """Every tile laid, by the bot or by somebody who picks any legal place."""
    work, rng = working_copy(GAME.new(2, seed, options).position, seed=f"map {seed}"), Random(seed)
    for each in work.now.pawns:
        work.set_pawn(each, lays_tiles=by_hand)
    while work.now.stack:
        work.set(go=Go(rng.randrange(len(work.now.pawns))))
        growth.choose_stack(work)
        if work.go.phase is Phase.STACK:
            growth.draw(work, rng.choice(work.now.open_stacks))
        if work.go.phase is Phase.LAY:
            growth.lay(work, rng.choice(growth.places(work.now)))
    return work.now


def drawn(kind, *tiles, stack=(), **rest):
    return table(*tiles, stack=stack, go=Go(0, Phase.LAY, drawn=kind), **rest)


@settings(max_examples=12)
@given(st.text("abc", min_size=1, max_size=6), ZONES, st.booleans())
def test_roads_always_match_everything_can_be_reached_and_the_master_comes(seed, zones, by_hand):
    position = grown(seed, {"master_rolls": True, **zones}, by_hand=by_hand)
    ground = {  # read from the shapes, so that it owes nothing to the rules for laying
        laid.centre.shifted(*at): mark
        for laid in position.tiles
        for at, mark in layout(laid.tile.shape, laid.turns).items()
    }
    assert len(ground) == 9 * len(position.tiles)
    for laid in position.tiles:
        for right, up in STRAIGHT:
            if ground[laid.centre.shifted(right, up)] == "r":
                assert ground.get(laid.centre.shifted(2 * right, 2 * up), "r") == "r"
    reached = distances([position.home(0)], position.streets.ways.__getitem__)
    assert set(reached) == {at for at, mark in ground.items() if mark not in ".~"}
    assert {each.square for each in (*position.zombies, *position.loot)} <= set(reached)
    assert position.master in reached
    for here, ways in position.streets.ways.items():
        for there in ways:
            one, other = (position.streets.tile_at[at] for at in (here, there))
            assert here in position.streets.ways[there]
            same_area = (one.tile.zone, one.upstairs) == (other.tile.zone, other.upstairs)
            assert same_area or one.tile.opens or other.tile.opens


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.sampled_from([2, 5, 12]), st.sampled_from([None, "hard"]), ZONES)
def test_no_team_is_ever_locked_out_of_an_item_or_the_master(seed, seats, level, zones):
    quest_items = Counter({key: card.count for key, card in CARDS.items() if card.slot})
    for state, _events in playout("signs", seed, seats=seats, options=zones, level=level):
        now = state.position
        tabled = [card for each in now.pawns for card in each.table]
        held = [card for each in now.pawns for card in each.hand]
        loose = [*now.deck, *now.discards, *(loot.thing for loot in now.loot if loot.thing in CARDS)]
        assert (
            Counter(card for card in (*tabled, *held, *loose, *now.reserve) if card in quest_items)
            == quest_items
        )
        for slot, count in (need for wanted in SETS for need in wanted.items()):
            assert len(in_slot((*tabled, *loose), slot)) >= min(count, LIMITS[slot])
        for each in now.pawns:
            assert 0 < each.life <= 10
            assert each.bullets >= 0
            assert each.square != now.master or now.go.path
            for slot, limit in LIMITS.items():
                assert len(in_slot(each.table, slot)) == min(
                    limit, len(in_slot(each.table + each.hand, slot))
                )
        for at, count in Counter(zombie.square for zombie in now.zombies).items():
            assert at != now.master
            assert count == 1 or [zombie.breed for zombie in now.zombies_on(at)] == ["dog", "dog"]
        assert now.master or any(TILES[kind].lair for kind in (*now.stack, now.go.drawn) if kind)


def test_a_named_place_is_the_only_one_and_a_plain_tile_is_one_of_many():
    for each in TILES.values():
        assert each.title == (f"the {each.name}" if each.holds else f"a {each.name}")


def test_a_tile_must_join_a_road_and_cut_none_off():
    spots = moves(drawn("town-straight", tile("fire")))
    assert "lay n17 south" in spots
    assert "lay n17 west" not in spots
    assert not [spot for spot in spots if "k20" in spot]
    assert not moves(drawn("town-straight", tile("town-bend", "k17")), "lay n17")
    assert moves(drawn("town-bend", tile("town-bend", "k17")), "lay n17") == ["lay n17 west"]


def test_a_zones_tiles_join_only_that_zone():
    spots = {move.split()[1] for move in moves(drawn("armory", tile("gate", "t14", 1), options=FULL))}
    assert spots == {"t17", "t11", "w14"}


def test_tiles_past_the_escalator_do_not_join_those_before_it():
    mall = (tile("door", "t14", 1), tile("escalator", "w14", 1), tile("mall-cross", "t17"))
    places = growth.places(drawn("mall-cross", *mall, options=FULL))
    floors = {str(laid.centre): laid.upstairs for laid in places}
    assert (floors["z14"], floors["t20"]) == (True, False)
    assert "w17" not in floors


def last_road():
    """A street with one open end, on k17."""
    walls = [("e14", 3), ("h17", 0), ("n17", 0), ("q17", 0), ("t14", 1)]
    walls += [(at, 2) for at in ("h11", "k11", "n11", "q11")]
    return [tile("sports", at, turns) for at, turns in walls]


def test_no_placement_may_close_a_zone_that_still_has_tiles():
    assert moves(drawn("fire", *last_road())) == ["lay k17 south"]
    assert not growth.places(drawn("fire", *last_road(), stack=("gas",)))


def test_a_tile_that_fits_nowhere_goes_to_the_bottom():
    work = working_copy(table(*last_road(), stack=("fire", "town-straight", "police")))
    growth.draw(work, "town")
    assert (work.now.tiles[-1].kind, work.now.stack) == ("town-straight", ("police", "fire"))


def test_a_road_is_added_for_needed_tiles_that_never_fit():
    work = working_copy(table(*last_road(), stack=("fire", "police")))
    growth.draw(work, "town")
    assert (work.now.tiles[-1].kind, work.now.stack) == ("town-straight", ("fire", "police"))


def test_if_no_tile_can_be_laid_the_master_appears_in_a_lair_on_the_map():
    work = working_copy(table(tile("police"), *last_road(), stack=("hospital",)))
    growth.draw(work, "town")
    assert (work.now.stack, work.now.master) == ((), square("k17"))


def test_a_player_may_choose_the_stack_and_the_place():
    position = table(tile("gate"), c1=on("r14", lays_tiles=True), stack=("police", "armory"), options=FULL)
    choosing = do(position, "end")
    assert moves(choosing) == ["draw town", "draw base"]
    after = do(do(choosing, "draw base"), "lay k20 south")
    assert (after.tiles[-1], after.go.phase) == (tile("armory", "k20"), Phase.ACT)


@pytest.mark.parametrize("kind", [kind for kind, each in TILES.items() if each.holds])
def test_a_named_tile_gets_its_figures_inside_one_of_a_kind_to_a_square(kind):
    laid = tile(kind)
    work = working_copy(table(laid))
    growth.populate(work, laid)
    now, things = work.now, Counter(loot.thing for loot in work.now.loot)
    assert (len(now.zombies), things["heart"], things["bullet"]) == laid.tile.holds
    assert {each.square for each in (*now.zombies, *now.loot)} <= set(
        now.streets.rooms(laid) or now.streets.squares(laid)
    )
    breed = "dog" if laid.tile.zone == "woods" else "enhanced" if kind == "lab" else "zombie"
    assert all(
        zombie.breed == breed and horde(now).count(str(zombie.square)) <= 1 + (breed == "dog")
        for zombie in now.zombies
    )


@pytest.mark.parametrize(
    ("kind", "dice", "count"), [("town-bend", [], 2), ("base-junction", [], 3), ("woods-pond", [5], 5)]
)
def test_a_road_gets_a_zombie_for_each_exit_and_plain_woods_a_die_of_dogs(kind, dice, count):
    work = working_copy(replace(table(), tiles=(*STREET, tile(kind))), *dice)
    growth.populate(work, tile(kind))
    assert [cell_of(zombie.square) for zombie in work.now.zombies] == [tile(kind).cell] * count


@pytest.mark.parametrize(
    ("shape", "rest", "reason"),
    [
        ("###/rrr/...", "", "cannot be reached"),
        ("#D#/rrr/...", ", holds = [4, 0, 0]", "no room"),
        (".r./rrr/...", ', finds = ["key"]', "no building"),
        ("rrr/r.r/rrr", "", "should match pattern"),
    ],
)
def test_an_unplayable_tile_is_refused_on_load(shape, rest, reason):
    with pytest.raises(ValueError, match=reason):
        read_tiles(f'[shapes]\nodd = "{shape}"\n[town]\nodd = {{ name = "Odd", shape = "odd"{rest} }}')
