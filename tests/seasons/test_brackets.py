from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.brackets import Format, next_round, rounds_for
from games.tiebreaks import Pairing, scores, standings

FIELDS = range(2, 65)


def run(style, entrants, rng, *, leaving=0.0, favourites_win=False):
    history, out = [], set()
    while pairs := next_round(style, entrants, history, out):
        playing = [each for pair in pairs for each in pair if each is not None]
        assert len(playing) == len(set(playing))
        assert style is not Format.SWISS or set(playing) == set(range(entrants)) - out
        number = history[-1].round + 1 if history else 1
        for pair in pairs:
            present = [each for each in pair if each is not None and each not in out]
            drawn = len(present) == 2 and style is not Format.KNOCKOUT and rng.random() < 0.1
            winner = None if drawn or not present else min(present) if favourites_win else rng.choice(present)
            history.append(Pairing(number, *pair, winner, drawn))
        out |= {each for each in range(entrants) if rng.random() < leaving}
    return history


def meetings(history):
    return Counter(frozenset(each[1:3]) for each in history if None not in each[1:3])


def byes(history):
    return Counter(each.first for each in history if each.second is None)


@pytest.mark.parametrize("seed", range(3))
def test_swiss_has_no_rematch_and_no_second_bye(seed):
    for entrants in FIELDS:
        history = run(Format.SWISS, entrants, Random(seed))
        assert set(meetings(history).values()) == {1}
        assert list(byes(history).values()) == [1] * (entrants % 2 * rounds_for(Format.SWISS, entrants))


def test_swiss_pairs_top_half_against_bottom_half_and_then_equal_scores():
    first = next_round(Format.SWISS, 9, [], ())
    assert first == [(0, 4), (1, 5), (2, 6), (3, 7), (8, None)]
    history = [Pairing(1, *pair, pair[1]) for pair in first[:4]]
    score = scores(history)
    assert all(score[one] == score[other] for one, other in next_round(Format.SWISS, 8, history, ()))


def test_in_a_round_robin_all_meet_all_once():
    for entrants in FIELDS:
        history = run(Format.ROUND_ROBIN, entrants, Random(0))
        assert meetings(history) == Counter(map(frozenset, combinations(range(entrants), 2)))
        assert byes(history) == Counter(range(entrants) if entrants % 2 else ())


def test_in_a_knockout_top_seeds_get_the_byes_and_meet_last():
    for entrants in FIELDS:
        history = run(Format.KNOCKOUT, entrants, Random(0), favourites_win=True)
        assert sum(meetings(history).values()) == entrants - 1
        assert sorted(byes(history)) == list(range(2 ** rounds_for(Format.KNOCKOUT, entrants) - entrants))
        assert history[-1][1:4] == (0, 1, 0)


@given(st.sampled_from(Format), st.sampled_from(FIELDS), st.integers(), st.floats(0, 0.6))
def test_with_drop_outs_every_format_still_ends_and_seats_nobody_twice(style, entrants, seed, leaving):
    assert run(style, entrants, Random(seed), leaving=leaving)[-1].round <= rounds_for(style, entrants)


def test_buchholz_breaks_a_tie_before_points_and_seed():
    history = [Pairing(1, 0, 1, 0, points=(20, 0)), Pairing(1, 2, 3, 3), Pairing(2, 2, 1, 2)]
    assert [row[:3] for row in standings(4, history, ())] == [(2, 1, 1), (3, 1, 1), (0, 1, 0), (1, 0, 2)]


def test_a_round_not_played_counts_as_an_opponent_with_ones_own_score():
    """0 has a bye, 1 wins by forfeit, and 3 enters for the second round."""
    history = [
        Pairing(1, 0, None, 0),
        Pairing(1, 1, 2, 1, forfeited=True),
        Pairing(2, 0, 1, 0),
        Pairing(2, 2, 3, 3),
    ]
    table = standings(4, history, (), rounds_over=2)
    assert {row.entrant: row.tiebreak for row in table} == {0: 2 + 1, 1: 1 + 2, 2: 0 + 1, 3: 1 + 0}
    assert (table[0].wins, table[0].byes) == (1, 1)
    assert {row.entrant: row.tiebreak for row in standings(4, history, ())} == {0: 1, 1: 2, 2: 2, 3: 0}


def test_a_late_entry_neither_gets_the_bye_nor_adds_a_round():
    history = [Pairing(1, 0, 2, 0), Pairing(1, 1, 3, 1)]
    assert next_round(Format.SWISS, 5, history, (), rounds=2)[-1] == (3, None)
    assert next_round(Format.SWISS, 5, history, (), rounds=1) == []


def test_where_all_meet_all_the_result_between_them_breaks_a_tie():
    results = [(0, 1, 1), (0, 2, 0), (0, 3, 0), (1, 2, 1), (1, 3, 3), (2, 3, 2)]
    table = standings(4, [Pairing(1, *result) for result in results], (), head_to_head=True)
    assert [row.entrant for row in table] == [1, 0, 2, 3]
