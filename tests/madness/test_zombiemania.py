from random import Random

import pytest

from bot.testing.playouts import apply, at, play
from games import GAMES, IllegalMove, IllegalSetup
from games.dials import Attack, Click, aim
from games.madness.brawl import Brawl, Fighter, Idled, arena
from games.madness.zombiemania import Arena, Team
from games.roster import ZOMBIES, read_roster

GAME = GAMES["zombiemania"]
HIT, MISS = [5, 6], [1, 2]


def fight(*fighters, mover=0):
    """Each fighter is (seat, key, square) and perhaps its wounds."""
    placed = tuple(Fighter(seat, key, arena(3).parse(name), *rest) for seat, key, name, *rest in fighters)
    return Arena(80, 3, brawl=Brawl(placed, mover))


def on(position, name):
    return next((fighter for fighter in position.brawl.fighters if str(fighter.square) == name), None)


def test_a_team_is_exactly_three_zombies_for_at_most_80_points():
    state = play(GAME, GAME.new(), "add cop-v")
    assert "add chef-e" in GAME.moves(state, 0)  # 38 + 27 leaves 15
    for move in ("add cop-e", "done"):
        with pytest.raises(IllegalMove, match="exactly 3 zombies"):
            play(GAME, state, move)
    assert GAME.moves(play(GAME, state, "add chef-e", "add shambler-r"), 0) == ["done", "drop"]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_random_team_keeps_to_the_budget_and_the_size(size):
    for seed in range(20):
        state = play(GAME, GAME.new(2, str(seed), {"team_size": size, "budget": 65}), "random", "random")
        assert all(len(team.keys) == size and team.points <= 65 for team in state.position.teams)


def test_a_budget_must_pay_for_a_team():
    with pytest.raises(IllegalSetup, match="at least 60"):
        GAME.new(options={"team_size": 4, "budget": 59})


def test_teams_are_secret_until_both_are_ready():
    state = play(GAME, GAME.new(), "random")
    assert GAME.view(state, 1).position.teams[0] == Team(ready=True)
    assert GAME.view(play(GAME, state, "random"), 1).position.teams[0] == state.position.teams[0]


@pytest.mark.parametrize(
    ("dice", "order"),
    [([2, 1], "123"), ([1, 4], "132"), ([3, 5], "213"), ([4, 2], "231"), ([5, 3], "312"), ([6, 6], "321")],
)
def test_the_dice_place_the_teams_as_in_the_source(dice, order):
    keys = ("cop-r", "chef-r", "nurse-r")
    position, _ = apply(GAME, Arena(80, 3, (Team(keys, ready=True), Team(keys))), 1, "done", [*dice, 1, 1])
    assert [on(position, name).key for name in ("a2", "b1", "c2")] == [keys[int(n) - 1] for n in order]
    assert [on(position, name).seat for name in ("a1", "b2", "c1")] == [1, 1, 1]


def test_only_an_enemy_beside_it_can_be_attacked_diagonals_included():
    position = fight((0, "cop-r", "a2"), (1, "cop-r", "b1"), (1, "cop-r", "c1"))
    assert GAME.legal(position, 0) == ["a2 b1"]
    with pytest.raises(IllegalMove, match="beside"):
        apply(GAME, position, 0, "a2 c1")


@pytest.mark.parametrize(
    ("dice", "dealt", "taken"), [([3, 3], 2, 0), ([2, 3], 0, 0), ([6, 6], 3, 0), ([1, 1], 0, 1)]
)
def test_2d6_plus_attack_must_reach_defense(dice, dealt, taken):
    position, _ = apply(GAME, fight((0, "cop-r", "a2"), (1, "bride-r", "a1")), 0, "a2 a1", dice)
    assert (on(position, "a1").wounds, on(position, "a2").wounds, position.brawl.mover) == (dealt, taken, 1)


def test_a_double_6_always_hits_and_a_double_1_never():
    assert Attack(0, 30, 1).chance == pytest.approx(1 / 36)
    assert Attack(30, 0, 1).chance == pytest.approx(35 / 36)


@pytest.mark.parametrize(
    ("mine", "theirs", "expected"),
    [
        ("agony", "", Attack(7, 13, 3)),
        ("", "stamina", Attack(7, 13, 2, soak=1)),
        ("assassin", "stamina", Attack(7, 13, 2)),
        ("spree", "shepherd", Attack(10, 16, 2)),
        ("righteous agony", "", Attack(7, 13, 5)),
        ("venom", "", Attack(7, 13, 2, holds=True)),
    ],
)
def test_powers_count_up_to_a_cap_of_3(mine, theirs, expected):
    clicks = (Click.parse(f"4/7/13/2 {powers}") for powers in (mine, theirs))
    assert aim(*clicks, kills=5, target_kills=5) == expected


def test_venom_costs_a_turn_but_not_two_running():
    position, turn = apply(GAME, fight((0, "nurse-r", "a2"), (1, "bride-v", "a1")), 0, "a2 a1", HIT)
    assert (position.brawl.mover, turn.events[-1]) == (0, Idled(1))
    assert apply(GAME, position, 0, "a2 a1", HIT)[0].brawl.mover == 1


def test_an_hourglass_costs_a_click_and_can_bring_a_zombie_back_up():
    down = fight((0, "cop-r", "a2"), (1, "shambler-r", "a1", 2), (1, "cop-r", "b2"))
    assert GAME.legal(down, 0) == ["a2 b2"]
    theirs, _ = apply(GAME, down, 0, "a2 b2", MISS)
    assert GAME.legal(theirs, 1) == ["b2 a2"]
    assert GAME.legal(apply(GAME, theirs, 1, "b2 a2", MISS)[0], 0) == ["a2 a1", "a2 b2"]


def test_when_no_enemies_touch_the_gap_closes():
    position = fight((0, "cop-r", "a2"), (1, "bride-r", "b2", 3), (1, "cop-r", "c1"))
    after, _ = apply(GAME, position, 0, "a2 b2", HIT)
    assert GAME.legal(after, 1) == ["b1 a2"]
    assert on(after, "a2").kills == 1


def test_the_last_zombie_standing_wins():
    assert apply(GAME, fight((0, "cop-r", "a2"), (1, "bride-r", "a1", 3)), 0, "a2 a1", HIT)[
        1
    ].outcome.winners == (0,)


def test_if_the_last_two_die_together_the_dice_decide():
    position = fight((0, "miner-r", "a2", 3), (1, "bride-r", "a1", 3))
    assert apply(GAME, position, 0, "a2 a1", [*HIT, 1, 1, 6, 6])[1].outcome.winners == (1,)


def test_hard_goes_for_the_blow_that_can_end_it():
    state = at(GAME, fight((0, "nurse-r", "a2", 2), (0, "chef-v", "b1"), (1, "bride-r", "a1", 1)))
    assert GAME.choose(GAME.view(state, 0), GAME.moves(state, 0), "hard", Random(0)) == "b1 a1"


def test_the_roster_has_six_kinds_in_three_ranks_and_is_checked_on_load():
    assert len(ZOMBIES) == 18
    for dial in ("4/7/13", "4/7/13/H", "H/7/13/1", "4/7/13/1 flight"):
        with pytest.raises(ValueError):  # noqa: PT011 - each fault has its own words
            read_roster(f'[Cop]\nrookie = {{ points = 1, dial = ["{dial}"] }}')
