"""Each rule of the variant as its author wrote it."""

import pytest

from games import IllegalMove
from games.hougan import combat, events, turns
from games.hougan.position import Horde, Squad
from tests.hougan.scenes import GAME, LOW, ONE, TWO, after, at, hordes, order, pictured, squads, told


def defense(units, regulars, ubers):
    return combat.shot(Squad(at("a1"), 0, units), Horde(at("b1"), regulars, ubers)).defense


def test_zombies_move_then_spawn_then_attack_then_move_again():
    _, turn = order(pictured("aaa . . 2+0 . . . Z0+4"), "end")
    steps = (events.Shambled, events.Spawned, events.Bit, events.Emerged)
    assert tuple(map(type, told(turn, steps))) == steps


def test_only_the_newly_spawned_take_the_second_move():
    position, _ = order(pictured("a . . . . 3+0 . . . Z0+4"), "end", 1)
    assert hordes(position) == {"d1": "3+0", "h1": "2+0"}


def test_zombies_use_no_cards():
    before = pictured("aaaaaa 2+0 . . Z0+4", hand="brace aim")
    position, turn = order(before, "end")
    assert not told(turn, (events.Played, events.PlayedOnSquad, events.Recruited))
    assert [drew.seat for drew in told(turn, events.Drew)] == [0]
    assert len(position.player.hand) == len(before.player.hand) + 1


def test_a_horde_moves_as_a_squad_does_two_zones_and_round_water():
    picture = """
        . . . . .   .
        a . . ~ 1+0 .
        . . . ~ ~   .
        . . . . .   Z0+4
    """
    position, _ = order(pictured(picture), "end", 1)
    assert hordes(position)["d4"] == "1+0"


def test_a_horde_moves_toward_the_closest_squad():
    position, _ = order(pictured("a . . . . 1+0 . . . aaa Z0+4"), "end", 1, *[LOW] * 5)
    assert hordes(position) == {"h1": "1+0"}


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_four_ubers_guard_each_starting_zone(seats):
    position = GAME.new(seats, "guards").position
    assert [position.horde_at[lair] for lair in position.town.lairs] == [
        Horde(lair, 0, 4) for lair in position.town.lairs
    ]


@pytest.mark.parametrize(("relentless", "left", "then"), [(True, 1, 4), (True, 0, 0), (False, 1, 1)])
def test_there_are_always_four_guards_when_relentless_unless_all_have_fallen(relentless, left, then):
    position = after(pictured(f"a . . . . Z{f'0+{left}' if left else ''}", relentless=relentless), "end")
    assert sum(horde.ubers for horde in position.hordes if horde.zone == at("f1")) == then


def test_regulars_have_no_special_traits():
    assert defense("aaa", 6, 0) == (False, False)


def test_each_uber_upgrades_a_defense_die():
    assert [defense("aaa", 3, ubers) for ubers in (1, 2)] == [(True, False), (True, True)]


def test_zombies_defend_with_at_most_two_dice():
    assert [defense("aaa", 0, ubers) for ubers in (1, 6)] == [(True,), (True, True)]


def test_each_support_beyond_the_first_downgrades_a_defense_die():
    assert [sum(defense("a" + "s" * supports, 0, 4)) for supports in range(5)] == [2, 2, 1, 0, 0]


def test_a_horde_is_up_to_six_zombies_of_any_mix():
    position, _ = order(pictured("aaa 3+1 1+2 . . . Z0+4"), "end", 1, *[LOW] * 5)
    assert hordes(position) == {"b1": "4+2", "c1": "0+1", "e1": "2+0"}


def test_zombies_always_attack_with_upgraded_dice():
    _, turn = order(pictured("aaa 3+0 . . Z0+4"), "end", 1, 2, 3, 6, LOW, LOW)
    assert told(turn, events.Bit)[0].roll.hits == (1, 1, 2)


def test_unblocked_hits_turn_units_into_regulars_of_an_adjacent_horde():
    position, _ = order(pictured("aaaaaa 0+3 . . . Z0+4"), "end", 1, ONE, ONE, ONE, ONE, LOW)
    assert squads(position) == {"a1": "aaaa"}
    assert hordes(position)["b1"] == "2+3"
    assert (position.player.bitten, position.player.reserve) == (2, "")


def test_the_bitten_fill_each_adjacent_horde_before_the_next_horde_with_room():
    position, _ = order(pictured("5+0 aaaaaa 5+0 . . . 1+0 . Z0+4"), "end", 1, TWO, ONE, ONE, LOW, LOW)
    assert hordes(position) == {"a1": "6+0", "c1": "6+0", "e1": "3+0", "g1": "2+0"}


def test_zombies_get_no_cover():
    _, turn = order(pictured("aaa #2+0 Z0+4"), "fire a1 b1")
    assert told(turn, events.Fired)[0].roll.fight.defense == (False, False)


def test_zombies_take_over_no_tank_or_aircraft():
    before = after(pictured("e 3+0 . . a . . . Z0+4", hand="tank air"), "tank a1", "air a1")
    position, turn = order(before, "end", 1, TWO, TWO, TWO, LOW)
    assert told(turn, events.Bit)[0].tanks == 1
    assert position.horde_at[at("b1")] == Horde(at("b1"), 4, 0)
    assert position.player.aircraft == at("a1")


@pytest.mark.parametrize(
    ("die", "horde"), [(1, "2+0"), (2, "2+0"), (3, "2+1"), (4, "2+1"), (5, "2+1"), (6, "2+2")]
)
def test_a_d6_spawns_by_the_table(die, horde):
    assert hordes(order(pictured("a . . . . Z0+4"), "end", die)[0]) == {"d1": horde}


def test_zombies_spawn_in_their_own_starting_zone():
    _, turn = order(pictured("Z0+4 . . . a . . . Z0+4"), "end")
    assert [spawn.horde.zone for spawn in told(turn, events.Spawned)] == [at("a1"), at("i1")]


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize(("difficulty", "extra"), [("easy", 0), ("normal", 0), ("hard", 1), ("nightmare", 2)])
def test_each_player_or_level_adds_a_starting_zone_and_a_zombie_phase(seats, difficulty, extra):
    state, spawns = GAME.new(seats, "phases", {"difficulty": difficulty}), []
    for seat in range(seats):
        state, happened = GAME.play(state, seat, "end")
        spawns += [event.horde.zone for event in happened if isinstance(event, events.Spawned)]
    assert len(set(spawns)) == len(spawns) == len(state.position.town.lairs) == seats + extra


def test_to_win_destroy_the_four_ubers_and_advance_into_the_zone():
    position = pictured("aaa Z0+4", hand="dash")
    with pytest.raises(IllegalMove, match="Kill them first"):
        order(position, "move a1 b1")
    position, turn = order(position, "fire a1 b1", TWO, ONE, ONE, LOW, LOW)
    assert turn.outcome is None
    assert order(after(position, "dash"), "move a1 b1")[1].outcome.winners == (0,)


@pytest.mark.parametrize("ends", [("a1", "c1"), ("c1", "a1")])
def test_the_hougan_is_only_at_the_final_starting_zone(ends):
    first, last = ends
    position, turn = order(pictured("Z aaa Z", hand="dash"), f"move b1 {first}")
    assert turn.outcome is None
    _, turn = order(after(position, "dash"), f"move {first} {last}")
    assert turns.HOUGAN_TAKEN.matches(turn.outcome.reason)
    assert turn.outcome.reason == "the Hougan is taken"
