"""The computer's tactics in Get away! and One More Brain. `benchmarks.party` measures them at length."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from benchmarks.party import GETAWAY, ONEMORE, lead, play_untimed, results
from games.game import LEVELS
from games.party.getaway import ROUNDS, Chase, Rolled
from games.party.onemore import DIGS, Dig
from games.party.position import Player, Showing
from games.party.tactics import call, roll_or_bank

both_games = pytest.mark.parametrize("game", [GETAWAY, ONEMORE], ids=lambda game: game.name)


def scoring(*scores):
    return tuple(Player(score=score) for score in scores)


def choices(tactic, position, level="hard"):
    """What seat 0 chooses, in 100 tries."""
    rng = Random(0)
    return Counter(tactic(position, 0, level, rng) for _ in range(100))


def games_of(game, ways, count):
    return [play_untimed(game, ways, str(seed)) for seed in range(count)]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_trailing_on_the_last_dig_it_does_not_bank_a_sum_that_changes_nothing(level):
    dig = Dig(players=scoring(20, 70, 60), number=DIGS, dice=(6, 6, 6, 6, 6), banked=(1, 2))
    assert choices(roll_or_bank, dig, level) == {"roll": 100}


def test_on_the_last_dig_it_banks_a_sum_that_wins():
    dig = Dig(players=scoring(40, 45, 30), number=DIGS, dice=(6, 6), banked=(1, 2))
    assert choices(roll_or_bank, dig) == {"bank": 100}


def test_on_the_last_roll_the_leader_plays_safe_and_the_last_gambles():
    chase = Chase(players=scoring(100, 90, 75), dice=(2, 3), rounds=ROUNDS - 1)
    assert choices(call, chase)["higher"] >= 90
    assert choices(call, replace(chase, players=scoring(75, 90, 100)))["higher"] <= 25


@pytest.mark.parametrize(("score", "expected"), [(0, "higher"), (72, "lower")])
def test_it_leaves_a_herd_to_catch_up_and_joins_it_to_stay_ahead(score, expected):
    # The herd took the likely side of a 4, and the likely side of this 9 is `lower`.
    chase = Chase(
        players=scoring(score, *[12] * 11),
        dice=(4, 5),
        rounds=2,
        last=Rolled(4, (4, 5), 72, 11),
        reveal=(Showing("same"), *[Showing("higher", 6)] * 11),
    )
    assert choices(call, chase) == {expected: 100}


def test_it_takes_the_likely_call_when_the_last_reveal_shows_a_room_of_long_shots():
    calm = Chase(players=scoring(*range(12)), dice=(3, 3), rounds=2, last=Rolled(5, (3, 3), 72, 2))
    wild = replace(calm, reveal=tuple(map(Showing, ["higher", "same", "lower", "lower"] * 3)))
    assert choices(call, wild)["higher"] >= choices(call, calm)["higher"] + 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_room_of_computers_does_not_all_choose_alike(level):
    players, rng = scoring(*[0] * 30), Random(0)
    chase, dig = Chase(players=players, dice=(3, 3)), Dig(players=players, number=1, dice=(6, 6, 6))
    assert len({call(chase, seat, level, rng) for seat in range(30)}) > 1
    assert len({roll_or_bank(dig, seat, level, rng) for seat in range(30)}) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_player_left_can_still_choose(level):
    assert set(choices(call, Chase(players=scoring(5), dice=(6, 6)), level)) <= {"lower", "same"}
    assert choices(roll_or_bank, Dig(players=scoring(5), number=DIGS, dice=(6,)), level)


@pytest.mark.parametrize(
    ("game", "rule"),
    [(GETAWAY, "always higher"), (GETAWAY, "always same"), (ONEMORE, "always bank")],
    ids=["higher", "same", "bank"],
)
def test_a_fixed_rule_loses_to_hard(game, rule):
    gap, margin = lead(games_of(game, [rule, "hard", "hard"], 40), "hard", rule)
    assert gap > margin


@both_games
def test_hard_beats_easy(game):
    gap, margin = lead(games_of(game, ["hard", "easy", "easy"], 40), "hard", "easy")
    assert gap > margin


@both_games
def test_the_benchmarks_short_cut_plays_the_same_game_as_move_by_move(game):
    ways = LEVELS * 2
    state, rng = game.new(len(ways), "seed"), Random("players seed")
    while not state.outcome:
        seat = game.to_move(state)[0]
        move = game.choose(game.view(state, seat), game.moves(state, seat), ways[seat], rng)
        state, _ = game.play(state, seat, move)
    assert results(state, ways) == play_untimed(game, ways, "seed")
