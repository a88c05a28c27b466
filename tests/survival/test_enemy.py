"""The enemy's priorities and tie-breaks."""

import pytest

from games.survival import events
from games.survival.enemy import decide
from tests.survival.scenes import GRANNY, HIT, MISS, altered, enemy_acts, order, scene, told, where


def plan(position):
    intent = decide(position)
    return intent.figure.tag, intent.priority, position.plan.names[intent.target.square]


def test_an_attack_comes_before_a_slaying():
    assert plan(scene("v 1 . . . . a")) == ("1", "attack", "g1")


def test_one_enemys_attack_comes_before_anothers_slaying():
    assert plan(scene("v 1 . . . . . . 2 a", "cop-r", "cop-v", "chef-r")) == ("2", "attack", "j1")


def test_a_slaying_comes_before_a_hunt():
    assert plan(scene("v . . . . 1 . . . . . a")) == ("1", "slay", "a1")


def test_a_face_down_victim_tempts_nobody():
    assert plan(scene("? 1 . . . . . a")) == ("1", "hunt", "h1")


def test_a_hunt_comes_before_stalking_even_a_nearer_victim():
    position, _ = enemy_acts(scene("v . . . . . 1 . . . . . . . a"))
    assert where(position, "1") == "k1"  # its full speed of 4


def test_it_stalks_the_nearest_victim_when_no_path_leads_to_the_team():
    position = scene("v . . . . . . 1 . . . . . v|a")
    assert plan(position) == ("1", "stalk", "n1")
    assert where(enemy_acts(position)[0], "1") == "l1"


def test_with_nothing_to_do_it_does_nothing():
    assert decide(scene("1 . ?|a")) is None


def test_nearest_is_by_path_and_not_as_the_crow_flies():
    position = scene("""
        a . . . . . . .
        - - - - - - -
        1 . . . . . . b
    """)
    assert plan(position) == ("1", "hunt", "h1")


@pytest.mark.parametrize(
    ("picture", "a", "b", "target", "reason"),
    [
        ("a . . 1 . b", "shambler-r", "cop-v", "b", "nearest"),
        ("a 1 b", "nurse-r", "chef-r", "b", "lowest defense"),
        ("a 1 b", "cop-r", "nurse-r", "b", "fewest points"),
        ("a 1 b", "shambler-e", "cop-r", "b", "lowest rank"),
        ("b 1 a", "cop-r", "cop-r", "b", "board order"),
        ("a . . . . . 1 . . . . . b", "nurse-r", "chef-r", "b", "lowest defense"),
    ],
)
def test_the_choice_of_target(picture, a, b, target, reason):
    intent = decide(scene(picture, a, b))
    assert (intent.target.tag, intent.why_target) == (target, reason)


@pytest.mark.parametrize(
    ("picture", "one", "two", "reason"),
    [
        ("1 a 2", "chef-r", "nurse-r", "highest attack"),
        ("1 a 2", "witch-r", "miner-r", "highest damage"),
        ("1 a 2", "miner-r", "cop-r", "most points"),
        ("1 a 2", "cop-r", "shambler-e", "highest rank"),
        ("2 a 1", "cop-r", "cop-r", "board order"),
        ("1 . . . . . . . a . . . . . . 2", "cop-v", "cop-r", "closest"),
    ],
)
def test_who_goes_first(picture, one, two, reason):
    intent = decide(scene(picture, "nun-v", one, two))
    assert (intent.figure.tag, intent.why_first) == ("2", reason)


@pytest.mark.parametrize(
    ("picture", "square", "reason"),
    [("v . . 1 . v|a", "f1", "nearest"), ("v . 1 . v|a", "a1", "board order")],
)
def test_the_choice_of_victim(picture, square, reason):
    position = scene(picture)
    assert (plan(position)[2], decide(position).why_target) == (square, reason)


def test_it_uses_its_best_attack():
    assert decide(scene("1 a", "cop-r", "hunter-r")).strike.style == "close"
    assert decide(scene("1 . . a", "bride-r", "hunter-r")).strike.style == "shot"
    assert decide(scene("1 . ~ . a\n. . . . .", "bride-r", "witch-r")).strike.style == "frenzy"  # cover


def test_every_enemy_is_blooded_and_frenzies_for_1_damage():
    position, turn = enemy_acts(scene("1 . . . . a"), *HIT)
    assert (where(position, "1"), position.find("a").wounds) == ("e1", 1)
    assert told(turn, events.Decided)[0].priority == "attack"


def test_a_minion_neither_frenzies_nor_slays():
    assert plan(scene("v 1 . . a", "cop-r", "crawler-r"))[1] == "hunt"


def test_victims_block_its_path_and_flip_only_where_it_stops():
    position, _ = enemy_acts(scene("1 . ? . . . . . . . a\n. . . . . ? . . . . ."))
    assert [token.face_up for token in position.tokens] == [True, False]
    assert decide(scene("1 ? . a")) is None


def test_it_rolls_a_d6_for_actions_and_each_figure_acts_once():
    position = scene("1 a 2", "nun-v")
    assert len(told(order(position, "end", 1, *MISS)[1], events.Attacked)) == 1
    assert [e.attacker.tag for e in told(order(position, "end", 6, *MISS, *MISS)[1], events.Attacked)] == [
        "1",
        "2",
    ]


def test_it_decides_anew_after_each_action():
    position = altered(scene("1 a 2 . . b"), "a", wounds=3)
    attacks = told(order(position, "end", 2, *HIT, *MISS)[1], events.Attacked)
    assert [attack.target.tag for attack in attacks] == ["a", "b"]


def test_it_walks_to_a_door_and_needs_a_4_to_open_it():
    position, _ = enemy_acts(scene("1 . .:. a"))
    assert where(position, "1") == "c1"
    position = altered(position, "1", acted=False)
    assert enemy_acts(position, 3)[0].layout.doors
    assert not enemy_acts(position, 4)[0].layout.doors


def test_a_unique_opens_a_door_without_rolling():
    position, turn = enemy_acts(scene("1:. a", "cop-r", "countess-u"))
    assert (position.layout.doors, told(turn, events.TriedDoor)[0].die) == ((), None)


def test_with_an_empty_crypt_a_slaying_succeeds():
    position, _ = enemy_acts(scene("1 . . v|a"))
    assert (where(position, "1"), position.find("1").victims, position.tokens) == ("c1", (GRANNY,), ())


@pytest.mark.parametrize(
    ("twist", "dice", "victim", "slayer"),
    [
        ("sprint", [], ("i1", True), ("e1", 0, False)),
        ("cupboard", [], ("f1", False), ("e1", 0, False)),
        ("shadows", [], ("i1", False), ("e1", 0, False)),
        ("poker", [], ("f1", True), ("e1", 1, False)),
        ("shove", [], ("f1", True), ("b1", 0, False)),
        ("torch", [], ("f1", True), ("e1", 0, True)),
        ("fuel", [], None, ("e1", 2, False)),
        ("charm", [3], ("f1", True), ("e1", 0, False)),
        ("charm", [2], None, ("e1", 0, False)),
        ("ankle", [5], ("i1", True), ("e1", 0, False)),
        ("ankle", [4], None, ("e1", 0, False)),
        ("shovel", [], ("f1", True), ("d1", 1, False)),
    ],
)
def test_the_top_of_the_crypt_meets_a_slaying(twist, dice, victim, slayer):
    position, _ = enemy_acts(scene(". . . . 1 v . . . .|a", crypt=[twist, "poker"]), *dice)
    figure = position.find("1")
    assert [(position.plan.names[t.square], t.face_up) for t in position.tokens] == (
        [victim] if victim else []
    )
    assert (where(position, "1"), figure.wounds, figure.held > 0) == slayer
    assert (len(figure.victims), position.crypt) == (victim is None, ("poker",))


def test_a_dazzled_slayer_loses_exactly_its_next_turn():
    position, acted = scene("1 v|a", crypt=["torch", "poker"]), []
    for _ in range(3):
        position, turn = order(position, "end", 1)
        acted.append(bool(told(turn, events.Decided)))
    assert acted == [True, False, True]


@pytest.mark.parametrize(("slayer", "rises_on"), [("cop-r", 3), ("bride-r", 2), ("nun-r", 2)])
def test_under_the_minion_subplot_a_victim_may_rise(slayer, rises_on):
    position = scene("1 v|a", "cop-r", slayer, subplot="minions")
    risen, slain = enemy_acts(position, rises_on)[0], enemy_acts(position, rises_on + 1)[0]
    assert (risen.find("2").minion, where(risen, "2"), risen.find("1").victims) == (True, "b1", ())
    assert (slain.find("2"), slain.find("1").victims) == (None, (GRANNY,))
