"""The turn, moving, fighting and the powers."""

from dataclasses import replace

import pytest

from games.survival import events
from games.survival.position import Phase
from games.survival.tactics import blow, reach
from tests.survival.scenes import (
    GAME,
    GRANNY,
    HIT,
    MISS,
    alone,
    altered,
    enemy_acts,
    names,
    order,
    refused,
    scene,
    told,
    where,
)


def ends(position):
    return names(position, reach(position, position.find("a")).ends)


def test_suspense_comes_first_cannot_be_skipped_and_costs_no_action():
    position = scene("a . . ? . v .|1", phase=Phase.SUSPENSE)
    assert GAME.legal(position, 0) == ["flip d1", "lead f1 e1", "lead f1 g1"]
    for move in ("end", "move a b1"):
        refused(position, move, "First flip a . token")
    position, _ = order(position, "flip d1")
    assert (position.tokens[0].face_up, position.phase, position.actions) == (True, Phase.HUNTING, 3)


def test_a_victim_moves_from_one_square_up_to_its_movement():
    position = scene("a v . . . .|1", phase=Phase.SUSPENSE)
    assert order(position, "lead b1 e1")[0].tokens[0].square == 4
    for square in ("b1", "f1"):
        refused(position, f"lead b1 {square}", "moves 1 to 3 squares")


def test_suspense_is_skipped_when_no_token_can_be_flipped_or_moved():
    assert order(scene("a|v|1"), "end", 1)[0].phase is Phase.HUNTING
    assert order(scene("a|?|1"), "end", 1)[0].phase is Phase.SUSPENSE


def test_a_turn_is_three_actions_and_one_for_each_monster():
    position, _ = order(scene("a b c d|1\n. . . .|."), "move a a1")
    refused(position, "move a a2", "acted already")
    position, _ = order(position, "move b b1")
    assert position.round == 1
    position, turn = order(position, "move c c1", 4)
    assert (position.round, position.actions, told(turn, events.EnemyRolled)[0].actions) == (2, 3, 4)


def test_a_move_passes_friends_but_stops_beside_an_enemy():
    assert ends(scene("a b . . . . .|1")) == {"c1", "d1", "e1"}
    assert ends(scene("a . . . .\n. . 1 . .")) == {"a1", "b1", "b2"}


def test_hindering_terrain_ends_a_move_and_halves_the_next():
    position = scene("a ~ . . . .|1")
    assert ends(position) == {"b1"}
    assert ends(altered(position, "a", square=1)) == {"a1", "c1", "d1"}


def test_breaking_away_takes_a_4():
    position = scene(". a 1")
    assert [where(alone(position, "move a a1", die)[0], "a") for die in (3, 4)] == ["b1", "a1"]


def test_a_closed_door_is_a_wall_until_an_action_opens_it():
    position = scene("a:1")
    refused(position, "attack a 1", "not beside")
    position, _ = alone(position, "open a")
    assert (position.ground.adjacent(0, 1), position.actions) == (True, 2)


@pytest.mark.parametrize(
    ("dice", "wounds"), [((3, 3), (0, 2)), ((2, 3), (0, 0)), ((6, 6), (0, 3)), ((1, 1), (1, 0))]
)
def test_an_attack_is_2d6_plus_attack_against_defense(dice, wounds):
    position, _ = alone(scene("a 1"), "attack a 1", *dice)
    assert tuple(figure.wounds for figure in position.figures) == wounds


def test_hindering_terrain_gives_cover_from_shots():
    shots = [alone(scene(row, "hunter-r"), "attack a 1", 2, 3)[0] for row in ("a . 1", "a ~ 1")]
    assert [position.find("1").wounds for position in shots] == [2, 0]


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        *((f"a {between} 1", "no line of fire") for between in ("#", "b", "v", ".|.")),
        ("2 a . 1", "while beside an enemy"),
        ("a . . . . . 1", "range of 5"),
    ],
)
def test_a_shot_needs_range_a_line_of_fire_and_elbow_room(picture, reason):
    refused(scene(picture, "hunter-r"), "attack a 1", reason)


def test_the_team_flips_the_tokens_that_it_passes():
    position, _ = alone(scene(". . ? . . . ?|1\na . . . . . .|."), "move a e1")
    assert [token.face_up for token in position.tokens] == [True, False]


@pytest.mark.parametrize("token", "v?")
def test_ending_on_a_victim_takes_it_and_bloods_the_monster(token):
    position, _ = alone(scene(f"a . {token}|1", crypt=["poker"]), "move a c1")
    assert (position.find("a").victims, position.find("a").blooded, position.crypt) == (
        (GRANNY,),
        True,
        ("poker",),
    )


def test_only_the_blooded_frenzy():
    position = scene("a . . 1")
    refused(position, "frenzy a 1", "cannot charge until")
    position, _ = alone(altered(position, "a", kills=1), "frenzy a 1", *HIT)
    assert (where(position, "a"), position.find("1").wounds) == ("c1", 1)


def test_a_kill_bloods_scores_and_is_replaced_at_once():
    position = altered(scene("a 1 . E", pile=["cop-v", "cop-r"]), "1", wounds=3)
    position, _ = alone(position, "attack a 1", *HIT)
    assert (position.find("a").blooded, position.points, position.piles) == (True, 20, (("cop-r",),))
    assert (position.find("2").key, where(position, "2")) == ("cop-v", "d1")


def test_a_replacement_drawn_in_the_enemys_turn_waits_for_the_next():
    position = altered(scene("a 1 E", pile=["cop-v"]), "1", wounds=3)
    assert len(told(order(position, "end", 6, 1, 1)[1], events.Decided)) == 1


def test_killing_the_deck_wins_and_the_victims_held_score():
    position = altered(
        altered(scene("a 1 2", "cop-v", "cop-r", "bat-r"), "1", wounds=3), "a", victims=(GRANNY,)
    )
    position, turn = order(position, "attack a 1", *HIT)
    assert (turn.outcome.winners, turn.outcome.points(0)) == ((0,), 3)
    assert position.past_score == 22 + 2  # 5 a victim for each 100 points of a 38-point team


def test_the_game_is_lost_with_the_last_monster_though_a_minion_lives():
    position = altered(scene("1 a . b", "bride-r", "bat-r"), "a", wounds=3)
    assert order(position, "end", 1, *HIT)[1].outcome.winners == ()


def test_an_hourglass_in_defense_is_no_target_blocks_nothing_and_gets_up():
    position = altered(scene("a 1 . 2", "hunter-r", "shambler-r"), "1", wounds=2)
    refused(position, "attack a 1", "knocked down")
    assert ends(position) == {"c1"}
    assert alone(position, "attack a 2", *HIT)[0].find("2").wounds == 2
    assert order(position, "end", 6)[0].find("1").wounds == 3


def test_an_hourglass_in_speed_or_attack_stops_that_and_costs_a_click():
    refused(altered(scene("a .|1", "miner-r"), "a", wounds=3), "move a b1", "too badly hurt to move")
    position = altered(scene("a .|1", "bride-e"), "a", wounds=3)
    refused(position, "move a b1", "out of action")
    assert order(position, "end", 1)[0].find("a").wounds == 4


@pytest.mark.parametrize(
    ("attacker", "target", "wounds"),
    [("bride-r", "cop-r", 1), ("miner-r", "cop-r", 2), ("chef-r", "bride-r", 3)],
    ids=["stamina", "assassin", "agony"],
)
def test_powers_that_change_damage(attacker, target, wounds):
    assert alone(scene("a 1", attacker, target), "attack a 1", *HIT)[0].find("1").wounds == wounds


@pytest.mark.parametrize(("kills", "bonus"), [(0, 1), (1, 2), (4, 3)])
def test_spree_righteous_and_shepherd_grow_with_victims_and_kills_up_to_3(kills, bonus):
    position = scene("a 1 b", "bride-r", "nun-e")
    bride, nun = (replace(position.find(tag), kills=kills, victims=(GRANNY,)) for tag in "ab")
    foe = position.find("1")
    assert blow(position, bride, foe, "close").attack == 7 + bonus
    assert blow(position, nun, foe, "close").damage == 1 + bonus
    assert blow(position, foe, nun, "close").defense == 14 + bonus


@pytest.mark.parametrize(
    ("key", "wounds"),
    [("witch-r", 0), ("slasher-r", 3), ("nurse-r", 0)],
    ids=["immobilize", "torture", "venom"],
)
def test_a_hold_costs_one_turn_and_cannot_follow_itself(key, wounds):
    position, free = altered(scene("a 1", "nun-v", key), "1", wounds=wounds), []
    for _ in range(3):
        position, _ = order(position, "end", 1, *HIT)
        free.append(GAME.legal(position, 0) != ["end"])
    assert free == [False, True, False]


def test_a_held_enemy_loses_its_turn():
    position, turn = order(scene("a 1", "nurse-r"), "attack a 1", *HIT, 6)
    assert not told(turn, events.Decided)
    assert told(order(position, "end", 6, *MISS)[1], events.Decided)


def test_an_insane_monster_sits_out_frenzies_at_its_team_and_comes_back():
    position = altered(scene("a . . b|1", "werewolf-r"), "a", wounds=2)
    assert not order(position, "end", 1, 3)[0].find("a").hostile
    position, _ = order(position, "end", 1, 2)
    refused(position, "move a b1", "insane")
    position, turn = order(position, "end", 1, *HIT, 6)
    assert [(e.attacker.tag, e.target.tag, e.style) for e in told(turn, events.Attacked)] == [
        ("a", "b", "frenzy")
    ]
    assert (position.find("a").hostile, position.find("a").blooded) == (False, False)


def test_possession_replaces_damage_and_lasts_through_the_next_enemy_turn():
    position, _ = order(scene("1 a . b", "cop-r", "nun-v", "wraith-r"), "end", 1, *HIT)
    assert (position.find("a").wounds, position.find("a").hostile) == (0, True)
    refused(position, "move a c1", "possessed")
    position, turn = order(position, "end", 1, *MISS)
    assert (told(turn, events.Attacked)[0].attacker.tag, position.find("a").hostile) == ("a", False)


@pytest.mark.parametrize("picture", ["1 a . . . . . b", "1 a"], ids=["no mate in reach", "last of the team"])
def test_possession_is_plain_damage_when_it_would_be_useless(picture):
    keys = ["bride-r"] * (1 + ("b" in picture))
    figure = enemy_acts(scene(picture, *keys, "wraith-r"), *HIT)[0].find("a")
    assert (figure.wounds, figure.hostile) == (1, False)


def test_possession_ends_when_the_possessor_dies():
    position = altered(scene("b 1 a|2", "cop-r", "werewolf-v", "wraith-r"), "a", turned=1, possessor="1")
    assert not order(position, "attack b 1", *HIT)[0].find("a").hostile


def test_a_unique_shares_its_power_while_it_is_on_the_map():
    position = scene("a 1|2", "nun-v", "bride-r", "greyback-u")
    assert enemy_acts(position, *HIT)[0].find("a").wounds == 3
    assert enemy_acts(position.without(position.find("2")), *HIT)[0].find("a").wounds == 2


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("move q b1", "by its letter: A, B"),
        ("move a z9", "Name a square from a1 to h1"),
        ("move a c1", "is blocked"),
        ("move a d1", "Somebody is on d1"),
        ("move a e1", "cannot get to e1"),
        ("attack a b", "by its number: 1"),
        ("open a", "must stand beside a closed door"),
        ("escape a", "no exit"),
        ("heal a", "without healing"),
        ("dance", "Give an order such as"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(move, reason):
    refused(scene("a . # b . . . 1"), move, reason)


def test_orders_are_read_as_people_type_them():
    assert where(alone(scene("a . .|1"), "move bride to c1")[0], "a") == "c1"
