"""Deathrows' rows and One More Brain's target."""

from functools import cache
from itertools import product
from random import Random

import pytest

from games import GAMES, IllegalMove, IllegalSetup
from games.simulation import simulate
from rendering import render

DEATHROWS, ONEMORE = GAMES["deathrows"], GAMES["onemore"]


@cache
def mover_wins(rows):
    """By trying every move."""
    after = ((*rows[:n], left, *rows[n + 1 :]) for n, row in enumerate(rows) for left in range(row))
    return not any(rows) or not all(map(mover_wins, after))


@pytest.mark.parametrize("typed", ["2 4 6", "2,4,6", "2, 4 and 6", "2-4-6", " 2 / 4 / 6 ", [2, 4, 6]])
def test_rows_are_read_as_people_type_them(typed):
    assert DEATHROWS.new(options={"rows": typed}).position.left == (2, 4, 6)


@pytest.mark.parametrize("typed", ["7", "1357", "1 2", "0 3 5", "3 10", "1 2 3 4 5 6", "a b", "2.5 4", "٣ ٥"])
def test_other_rows_are_refused_with_an_example(typed):
    with pytest.raises(IllegalSetup, match="such as 1 3 5 7"):
        DEATHROWS.options({"rows": typed})


def test_a_row_that_is_not_there_is_refused():
    with pytest.raises(IllegalMove, match="Name a row"):
        DEATHROWS.play(DEATHROWS.new(options={"rows": "3 4"}), 0, "3 1")


def test_the_hard_computer_wins_whatever_can_be_won():
    for rows in [*product(range(1, 7), repeat=3), (9, 8, 1, 1, 1), (1, 1, 1, 1, 2)]:
        if sum(rows) >= 6 and mover_wins(rows):
            state = DEATHROWS.new(options={"rows": rows})
            move = DEATHROWS.choose(DEATHROWS.view(state, 0), DEATHROWS.moves(state, 0), "hard", Random(0))
            assert not mover_wins(DEATHROWS.play(state, 0, move)[0].position.left), rows


@pytest.mark.parametrize("target", [10, 50])
def test_the_first_to_the_target_wins(target):
    for seed in range(5):
        reason = simulate(ONEMORE, ["hard", "normal"], str(seed), {"target": target}).outcome.reason
        assert target <= reason.values["n"] < target + 6


def test_a_match_hands_both_on_and_their_pictures_follow():
    options = {"rows": "9 9 9 9 9", "target": 50}
    for minigame, told in (("deathrows", "row 5 has 9"), ("onemore", "to 50")):
        match = GAMES["madness"].new(2, "", {**options, "games": [minigame]})
        assert told in render(GAMES["madness"].view(match, None)).alt
