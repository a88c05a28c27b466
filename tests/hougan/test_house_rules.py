"""The humans' side, and the rulings where the author's rules are silent."""

from collections import Counter
from dataclasses import replace

import pytest

from games import RESIGN, IllegalMove
from games.hougan import combat, events, refusals, turns
from games.hougan.house import Card
from games.hougan.position import Horde, Squad
from games.refusals import NO_SUCH_SQUARE
from tests.hougan.scenes import GAME, LOW, ONE, TWO, after, at, hordes, order, pictured, squads, told

MISSES = (LOW,) * 5


def fight(position, move):
    return told(order(position, move)[1], (events.Fired, events.Bit))[0].roll.fight


def test_a_player_has_five_of_each_class_in_two_squads_and_a_reserve():
    position = GAME.new().position
    assert [squad.size for squad in position.squads] == [6, 6]
    assert Counter("".join([*squads(position).values(), position.player.reserve])) == dict.fromkeys("aesr", 5)


def test_only_a_town_with_one_starting_zone_has_hordes_on_its_points():
    alone, pair = (GAME.new(seats).position for seats in (1, 2))
    assert hordes(alone) == {str(point): "2+0" for point in alone.town.points}
    assert hordes(pair) == {}


@pytest.mark.parametrize(
    ("picture", "moves", "kind", "reason"),
    [
        ("a . . . Z", ["move a1 d1"], refusals.TOO_FAR, "too far"),
        ("a 1+0 . Z", ["move a1 c1"], refusals.BLOCKED, "block the way"),
        ("a ~ . Z", ["move a1 c1"], refusals.BLOCKED, "block the way"),
        ("a ~ . Z", ["move a1 b1"], refusals.WATER, "B1 is water"),
        ("a . . Z", ["move b1 c1"], refusals.NO_SQUAD, "no squad at B1"),
        ("a A . Z", ["move b1 c1"], refusals.NO_SQUAD, "no squad at B1"),
        ("a A . Z", ["move a1 b1"], refusals.ALLY_THERE, "Another player"),
        ("aaa eeee Z", ["move a1 b1"], refusals.SQUAD_FULL, "at most 6"),
        ("a . . Z", ["move a1 b1", "move b1 c1"], refusals.MOVE_SPENT, "Dash"),
        (". a 6+0 Z", ["fire b1 c1", "move b1 a1"], refusals.MOVE_SPENT, "moved or fired"),
        ("a 6+0 Z", ["fire a1 b1", "fire a1 b1"], refusals.SHOT_SPENT, "Volley"),
        ("a . 1+0 Z", ["fire a1 c1"], refusals.OUT_OF_RANGE, "out of range"),
        ("r . . 1+0 Z", ["fire a1 d1"], refusals.OUT_OF_RANGE, "out of range"),
        ("r . Z0+4", ["fire a1 c1"], refusals.INDOORS, "indoors"),
        ("r . Z0+4", ["air a1", "strike c1"], refusals.INDOORS, "indoors"),
        ("a . . Z", ["fire a1 b1"], refusals.NO_ZOMBIES, "no zombies at B1"),
        ("a . . Z", ["tank a1"], refusals.NO_ENGINEER, "needs an Engineer"),
        ("e . . Z", ["tank a1", "tank a1"], refusals.NO_ENGINEER, "none free"),
        ("a . . Z", ["fly b1"], refusals.NO_AIRCRAFT, "no aircraft"),
        ("a . . 1+0 Z", ["air a1", "strike d1"], refusals.TOO_FAR_TO_FLY, "too far"),
        ("a . . 1+0 Z", ["air a1", "fly c1", "strike d1"], refusals.FLIGHT_SPENT, "have flown"),
        ("a . . Z", ["brace a1"], refusals.NOT_HELD, "no Brace card"),
        ("a . * Z", ["recruit c1 a"], refusals.NO_RECRUITS_THERE, "landing zone"),
        ("a . . Z", ["recruit a1 ss"], refusals.RESERVE_LACKS, "no more Support"),
        ("a . . Z", ["recruit a1 aas"], refusals.TOO_MANY_RECRUITS, "at most 2"),
        ("aaaaa . . Z", ["recruit a1 aa"], refusals.SQUAD_FULL, "at most 6"),
        ("a . . Z", ["discard tank"], refusals.HAND_NOT_FULL, "full hand"),
        ("ae . . Z", ["detach a1 ae"], refusals.WHOLE_SQUAD, "whole squad"),
        ("aee . . Z", ["detach a1 a", "detach a1 a"], refusals.SQUAD_LACKS, "no more Assault"),
        ("ae . . Z", ["detach a1 a", "end"], refusals.SPLITTING, "splitting"),
        ("a . . Z", ["move a1"], refusals.MISTYPED, "like this: `move a1 b2`"),
        ("a . . Z", ["move a1 e1"], NO_SUCH_SQUARE, "from a1 to d1"),
        ("a . . Z", ["charge"], refusals.UNKNOWN_VERB, "begins with"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(picture, moves, kind, reason):
    position = after(pictured(picture, hand="tank tank air recruit", reserve="aas", seats=2), *moves[:-1])
    with pytest.raises(IllegalMove, match=reason) as refused:
        order(position, moves[-1])
    assert kind.matches(refused.value.args[0])


def test_an_order_is_read_as_people_type_it():
    position = GAME.new(seed="typing").position
    _, start, end = (move := GAME.legal(position, 0)[0]).split()
    for typed in (f"Move from {start.upper()} to the {position.town.name(at(end))}.", f"move {start}->{end}"):
        assert after(position, typed) == after(position, move)
    assert after(position, "casualties Engineers, assault").player.casualties == "ears"


def test_a_squad_passes_through_friends_and_merges_where_it_stops():
    assert squads(after(pictured("as EEEEEE er Z", seats=2), "move a1 c1")) == {"b1": "eeeeee", "c1": "aesr"}


def test_a_split_moves_the_units_picked_and_engineers_take_their_tanks():
    position = after(pictured("aees . . Z", hand="tank tank brace"), "tank a1", "tank a1", "brace a1")
    assert after(position, "detach a1 e", "regroup") == position
    assert after(position, "detach a1 s", "detach a1 e", "move a1 c1").squads == (
        Squad(at("a1"), 0, "ae", tanks=1, braces=1),
        Squad(at("c1"), 0, "es", tanks=1),
    )


def test_a_squad_rolls_a_die_a_unit_up_to_three_and_each_assault_upgrades_one():
    pools = [
        fight(pictured(f"{units} 1+0 Z"), "fire a1 b1").attack for units in ("s", "as", "aaessr", "aaaa")
    ]
    assert pools == [(False,), (True, False), (True, True, False), (True, True, True)]


def test_a_recon_fires_two_zones_over_anything():
    assert hordes(order(pictured("r ~ 1+0 Z"), "fire a1 c1", ONE, LOW)[0]) == {}


def test_blocks_cancel_hits_and_regulars_die_before_ubers():
    position, _ = order(pictured("aaa 2+2 Z"), "fire a1 b1", TWO, ONE, ONE, ONE, LOW)
    assert (hordes(position), position.player.kills) == ({"b1": "0+1"}, 3)


def test_cover_upgrades_a_defense_die():
    assert [fight(pictured(f"{ground}aa 1+0 . . Z"), "end").defense for ground in ".#"] == [
        (False, False),
        (True, False),
    ]


def test_a_tank_upgrades_a_die_of_each_kind_and_takes_the_first_hit():
    position = after(pictured("ees 6+0 . . . Z", hand="tank"), "tank a1")
    assert fight(position, "fire a1 b1").attack == (True, False, False)
    assert fight(position, "end").defense == (True, False)
    assert order(position, "end", 1, TWO, *MISSES[1:])[0].squads == (Squad(at("a1"), 0, "es"),)


def test_aim_upgrades_every_die_of_one_shot_and_volley_fires_again():
    position = after(pictured("sss 6+0 Z", hand="aim volley"), "aim")
    assert fight(position, "fire a1 b1").attack == (True,) * 3
    position = after(order(position, "fire a1 b1", *MISSES)[0], "volley")
    assert fight(position, "fire a1 b1").attack == (False,) * 3
    assert position.player.hand == ()


def test_a_fight_takes_at_most_three_cards():
    position = pictured("a 6+0 Z", hand="volley " * 4 + "brace " * 4)
    for _ in range(3):
        position = after(order(position, "fire a1 b1", *MISSES[:3])[0], "volley", "brace a1")
    for card, reason in (("volley", "at most 3 Aims and Volleys"), ("brace a1", "3 Braces ready")):
        with pytest.raises(IllegalMove, match=reason):
            order(order(position, "fire a1 b1", *MISSES[:3])[0], card)


@pytest.mark.parametrize(
    ("hits", "units", "braces"), [((LOW,) * 3, 6, 2), ((ONE,) * 3, 6, 0), ((TWO,) * 3, 4, 0)]
)
def test_each_brace_blocks_two_hits_and_is_kept_until_needed(hits, units, braces):
    position = after(pictured("aaaaaa 3+0 . . . Z", hand="brace brace"), "brace a1", "brace a1")
    (squad,) = order(position, "end", 1, *hits, LOW, LOW)[0].squads
    assert (squad.size, squad.braces) == (units, braces)


def test_an_aircraft_flies_two_zones_a_turn_and_strikes_once_with_three_upgraded_dice():
    position = after(pictured("a . . . 6+0 . . . Z", hand="air"), "air a1", "fly c1").with_left(flight=True)
    position, _ = order(position, "strike e1", 2, 2, TWO, LOW, LOW)
    assert (hordes(position), position.player.aircraft, position.left.shot) == ({"e1": "2+0"}, None, True)


def test_recruits_come_from_the_reserve_to_the_landing_zone_or_a_held_point():
    position = pictured("Ha . * Z", hand="recruit recruit", reserve="aesr")
    position = after(position, "move a1 c1", "recruit c1 se", "recruit a1 r")
    assert (squads(position), position.player.reserve) == ({"a1": "r", "c1": "aes"}, "a")


@pytest.mark.parametrize(("difficulty", "held", "hand"), [("normal", 0, 2), ("easy", 0, 3), ("normal", 6, 7)])
def test_a_turn_draws_one_card_and_one_for_each_point_up_to_seven(difficulty, held, hand):
    position = pictured("a * . . . . . Z", hand="dash " * held, difficulty=difficulty)
    assert len(after(position, "move a1 b1", "end").player.hand) == hand


def test_a_full_hand_may_discard():
    assert after(pictured("a Z", hand="aim " * 6 + "tank"), "discard tank").player.hand == (Card.AIM,) * 6


def test_units_are_bitten_in_their_players_order():
    position, dice = pictured("aesr 2+0 . . . Z"), (1, ONE, ONE, LOW, LOW)
    assert squads(order(position, "end", *dice)[0]) == {"a1": "as"}
    assert squads(order(after(position, "casualties sa"), "end", *dice)[0]) == {"a1": "er"}


def test_only_the_nearest_horde_not_beside_a_squad_moves_and_it_stops_beside_one():
    position, _ = order(pictured("1+0 aaa . 2+0 . 3+0 . . Z"), "end", 1, *MISSES[:4])
    assert hordes(position) == {"a1": "1+0", "c1": "2+0", "f1": "3+0", "g1": "2+0"}


def test_between_two_squads_as_close_a_horde_goes_for_the_smaller():
    _, turn = order(pictured("aa . . . 1+0 . . . a\n. . . . . . . . Z"), "end")
    assert told(turn, events.Shambled)[0].end == at("g2")


def test_the_largest_horde_beside_a_squad_attacks_the_smallest_beside_it():
    (bite,) = told(order(pictured("1+0 aaa 4+0 aa 2+0 . . . Z"), "end")[1], events.Bit)
    assert (bite.start, bite.squad.zone) == (at("c1"), at("d1"))


def test_a_horde_attacks_in_only_one_of_the_phases_after_a_turn():
    _, turn = order(pictured("Z . . 1+0 aaaaaa 2+0 . . Z"), "end", 1, *MISSES[:4], 1, *MISSES)
    assert [bite.start for bite in told(turn, events.Bit)] == [at("f1"), at("d1")]


def test_new_zombies_do_not_attack():
    position, turn = order(pictured("a . Z"), "end", 6)
    assert (hordes(position), told(turn, events.Bit)) == ({"b1": "2+2"}, [])


def test_new_zombies_that_find_no_room_are_not_placed():
    position, turn = order(pictured("aaa 5+0 Z"), "end", 6, *MISSES)
    assert (hordes(position), told(turn, events.Emerged)[0].unplaced) == ({"b1": "6+0"}, 3)


def test_guards_attack_but_never_move_and_their_bitten_start_a_horde_of_their_own():
    position, _ = order(pictured(". . aaa Z0+4"), "end", 1, TWO, *MISSES[1:])
    assert position.hordes == (Horde(at("b1"), 2, 0), Horde(at("d1"), 0, 4))


def test_a_horde_that_enters_a_control_point_takes_it():
    position = pictured("a . . * 1+0 . . . Z").with_player(0, points=(at("d1"),))
    assert after(position, "end").player.points == ()


def test_a_cleared_zone_spawns_no_more_but_its_phase_goes_on():
    _, turn = order(after(pictured("Z a . . . . . 1+0 Z0+4"), "move b1 a1"), "end")
    assert (len(told(turn, events.Spawned)), len(told(turn, events.Shambled))) == (1, 2)


def test_a_win_is_shared_and_draws_a_victim_for_each_zone_cleared():
    position = replace(pictured("Z A a Z", seats=2), cleared=(at("a1"),))
    outcome = order(position, "move c1 d1")[1].outcome
    assert (outcome.winners, [len(victims) for victims in outcome.victims]) == ((0, 1), [2, 2])


def test_the_players_lose_when_none_has_a_unit_on_the_map():
    outcome = order(pictured("a 1+0 . Z", reserve="aa"), "end", 1, ONE, LOW)[1].outcome
    assert (outcome.winners, outcome.drawn) == ((), False)
    assert turns.OVERWHELMED.matches(outcome.reason)


@pytest.mark.parametrize(("reserve", "seat", "phases"), [("", 0, 2), ("a", 1, 1)])
def test_a_player_with_nobody_left_is_skipped_but_their_zombie_phase_is_not(reserve, seat, phases):
    position, turn = order(pictured("Z . . . aaaaaa . . . Z", seats=2, reserve=reserve), "end")
    assert (position.seat, len(told(turn, events.Stirred))) == (seat, phases)


def test_resigning_calls_the_mission_off():
    reason = GAME.play(GAME.new(), 0, RESIGN)[0].outcome.reason
    assert turns.CALLED_OFF.matches(reason)
    assert reason == "the mission was called off"


def test_only_easy_is_easier_than_the_default():
    levels = ("easy", "normal", "hard", "nightmare")
    assert [level for level in levels if GAME.easier(GAME.options({"difficulty": level}))] == ["easy"]


def test_a_plain_die_against_a_plain_die_kills_one_time_in_three():
    assert combat.Fight((False,), (False,)).chance(1) == pytest.approx(3 / 6 * 4 / 6)


@pytest.mark.parametrize(
    ("seats", "difficulty", "issued", "drawn"),
    [(1, "hard", 0, 3), (3, "normal", 0, 2), (4, "hard", 2, 1), (1, "nightmare", 2, 3)],
)
def test_larger_teams_and_harder_levels_draw_more(seats, difficulty, issued, drawn):
    _, (_briefing, drew) = GAME.begin(seats, "draws", {"difficulty": difficulty})
    assert len(drew.cards) == issued + drawn
    assert drew.cards[:issued] == (Card.DASH, Card.VOLLEY)[:issued]
