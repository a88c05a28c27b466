"""The rules of the minigames that have no dial."""

from functools import reduce
from itertools import product
from operator import xor
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.testing.playouts import apply, at, play, playout
from games import GAMES, IllegalMove, IllegalSetup
from games.grid import Square
from games.madness import dawn, onemore, teeth
from games.madness.brains import CODES, clue
from games.madness.dawn import Crowd, Line
from games.madness.deathrows import Rows
from games.madness.getaway import Track
from games.madness.onemore import Pantry

DEATHROWS, TEETH, BRAINS, ONEMORE, FOURROW, GETAWAY, DAWN = (
    GAMES[name] for name in ("deathrows", "teeth", "brains", "onemore", "fourrow", "getaway", "dawn")
)


def after(game, moves):
    return play(game, game.new(2, "seed"), *moves.split(","))


def test_deathrows_starts_with_rows_of_1_3_5_7():
    assert len(DEATHROWS.moves(DEATHROWS.new(), 0)) == 16
    assert after(DEATHROWS, "4 2").position.left == (1, 3, 5, 5)


@pytest.mark.parametrize(("move", "why"), [("2 0", "at least one"), ("2 4", "only 3"), ("5 1", "Name a row")])
def test_deathrows_takes_at_least_one_from_one_row(move, why):
    with pytest.raises(IllegalMove, match=why):
        after(DEATHROWS, move)


def test_whoever_takes_the_last_zombie_loses_and_the_winner_draws_a_victim():
    outcome = after(DEATHROWS, "1 1,2 3,3 5,4 7").outcome
    assert outcome.winners == (0,)
    assert [len(hand) for hand in outcome.victims] == [1, 0]


def test_hard_deathrows_agrees_with_boutons_theorem_everywhere():
    def mover_wins(rows):
        return reduce(xor, rows) != 0 if max(rows) > 1 else sum(rows) % 2 == 0

    for rows in product(range(2), range(4), range(6), range(8)):
        if any(rows) and mover_wins(rows):
            state = at(DEATHROWS, Rows(rows))
            move = DEATHROWS.choose(DEATHROWS.view(state, 0), DEATHROWS.moves(state, 0), "hard", Random(0))
            assert not mover_wins(play(DEATHROWS, state, move).position.left)


@pytest.mark.parametrize("moves", ["a1,a2,b1,b2,c1", "a1,b1,a2,b2,a3", "A1,b1,B 2,c1,3c"])
def test_teeth_three_in_a_row_wins(moves):
    assert after(TEETH, moves).outcome.winners == (0,)


def test_teeth_a_taken_square_is_refused():
    with pytest.raises(IllegalMove, match="already"):
        after(TEETH, "b2,b2")


@pytest.mark.parametrize(
    ("dice", "winner"),
    [([3, 4, 3, 4], 1), ([4, 5, 3, 4], 0), ([4, 4, 3, 4, 6, 6, 1, 1], 0), ([4, 4, 3, 4, 2, 2, 2, 2], 1)],
)
def test_teeth_a_full_grid_is_rolled_off_with_1_for_the_second_player(dice, winner):
    _, turn = apply(TEETH, after(TEETH, "a1,b2,c3,a2,c2,c1,a3,b3").position, 0, "b1", dice)
    assert turn.outcome.winners == (winner,)
    assert round(teeth.SECOND_WINS_ROLL_OFF, 2) == 0.62


@pytest.mark.parametrize("seat", [0, 1])
def test_hard_teeth_never_allows_a_line_and_takes_any_forced_one(seat):
    def explore(state):
        if state.outcome:
            return state.outcome.winners == (seat,) or teeth.GRID_FULL.matches(state.outcome.reason)
        mover = TEETH.to_move(state)[0]
        moves = TEETH.moves(state, mover)
        if mover == seat:
            moves = [TEETH.choose(TEETH.view(state, seat), moves, "hard", Random(0))]
        return all(explore(play(TEETH, state, move)) for move in moves)

    assert explore(TEETH.new())
    state = after(TEETH, "b2,a2")  # the edge loses to a fork
    while not state.outcome:
        mover = TEETH.to_move(state)[0]
        state = play(
            TEETH,
            state,
            TEETH.choose(TEETH.view(state, mover), TEETH.moves(state, mover), "hard", Random(seat)),
        )
    assert state.outcome.winners == (0,)
    assert teeth.THREE_IN_A_ROW.matches(state.outcome.reason)


@pytest.mark.parametrize(
    ("code", "guess", "expected"),
    [
        ("YBR", "YBR", (3, 0)),
        ("YBR", "BRY", (0, 3)),
        ("YYB", "YBY", (1, 2)),
        ("YBB", "YYY", (1, 0)),
        ("RRR", "YBY", (0, 0)),
    ],
)
def test_brains_counts_exact_matches_first(code, guess, expected):
    assert clue(code, guess) == expected


def test_brains_the_guesser_has_four_tries():
    assert after(BRAINS, "RRR,YYY,BBB,YBY,r r r").outcome.winners == (1,)
    assert after(BRAINS, "RRR,YYY,BBB,YBY,RRY").outcome.winners == (0,)


def test_brains_only_the_host_sees_the_code():
    state = after(BRAINS, "RYB,YYY")
    assert [BRAINS.view(state, seat).position.code for seat in (0, 1, None)] == ["RYB", "???", "???"]


@pytest.mark.parametrize("seed", range(5))
def test_hard_brains_solves_all_27_codes(seed):
    rng = Random(seed)
    for code in CODES:
        state = after(BRAINS, code)
        while not state.outcome:
            state = play(BRAINS, state, BRAINS.choose(BRAINS.view(state, 1), list(CODES), "hard", rng))
        assert state.outcome.winners == (1,)


def test_onemore_a_1_loses_the_turns_brains():
    pantry, _ = apply(ONEMORE, Pantry((4, 0), 0, (6, 5)), 0, "roll", [1])
    assert (pantry.banked, pantry.mover, pantry.dice) == ((4, 0), 1, ())


def test_onemore_only_banked_brains_win():
    pantry, turn = apply(ONEMORE, Pantry((24, 0)), 0, "roll", [6])
    assert turn.outcome is None
    assert apply(ONEMORE, pantry, 0, "bank")[1].outcome.winners == (0,)
    with pytest.raises(IllegalMove, match="nothing to bank"):
        after(ONEMORE, "bank")


def test_onemore_odds_match_what_can_be_worked_out_by_hand():
    assert onemore.chance(29, 29) == pytest.approx(6 / 7)  # p = 5/6 + (1 - p)/6


def test_onemore_odds_satisfy_the_equation_of_best_play():
    def best(mine, theirs, held):
        if mine + held >= 30:
            return 1
        rolling = (
            1 - onemore.chance(theirs, mine) + sum(best(mine, theirs, held + face) for face in range(2, 7))
        ) / 6
        return max(rolling, 1 - onemore.chance(theirs, mine + held)) if held else rolling

    for scores in ((12, 0), (14, 25), (20, 20)):
        assert onemore.chance(*scores) == pytest.approx(best(*scores, 0), abs=1e-6)


def test_fourrow_a_zombie_falls_to_the_lowest_free_square():
    assert after(FOURROW, "c,c,C").position.squares[-1] == Square(2, 2)
    with pytest.raises(IllegalMove, match="full"):
        after(FOURROW, "a,a,a,a,a,a,a")


@pytest.mark.parametrize("moves", ["aabbccd", "abababa", "abbccdcddgd", "gffeededdad", "aabbddeec"])
def test_fourrow_four_or_more_in_any_line_wins(moves):
    assert after(FOURROW, ",".join(moves)).outcome.winners == (0,)


def test_fourrow_a_full_grid_is_rolled_off_with_no_bonus():
    nearly_full = after(FOURROW, ",".join("aaaaaabbbbbbcccccceddddddeeeeeffffffggggg")).position
    assert apply(FOURROW, nearly_full, 1, "g", [3, 4, 3, 4, 3, 4, 3, 3])[1].outcome.winners == (0,)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_fourrow_the_computer_stops_an_open_two(level):
    state = after(FOURROW, "c,c,d")
    assert FOURROW.choose(FOURROW.view(state, 1), FOURROW.moves(state, 1), level, Random(0)) in "be"


@pytest.mark.parametrize(
    ("seat", "call", "dice", "square"),
    [
        (0, "higher", [4, 4], 5),
        (0, "lower", [4, 4], 3),
        (0, "lower", [1, 6], 4),
        (1, "lower", [1, 1], 3),
        (1, "higher", [1, 1], 5),
    ],
)
def test_getaway_a_right_call_sends_the_zombie_away(seat, call, dice, square):
    track, _ = apply(GETAWAY, Track(9, 4, (3, 4), seat), seat, call, dice)
    assert (track.zombie, track.dice, track.mover) == (square, tuple(dice), 1 - seat)


def test_getaway_the_last_square_on_your_side_loses():
    assert apply(GETAWAY, Track(9, 1, (3, 4)), 0, "higher", [1, 1])[1].outcome.winners == (1,)
    assert apply(GETAWAY, Track(9, 7, (3, 4)), 0, "higher", [6, 6])[1].outcome.winners == (0,)


def test_getaway_the_track_is_odd_and_the_zombie_starts_in_its_middle():
    assert [GETAWAY.new(options=options).position.zombie for options in ({}, {"track": 15})] == [4, 7]
    for track in (3, 8, 17):
        with pytest.raises(IllegalSetup, match="track"):
            GETAWAY.new(options={"track": track})


@pytest.mark.parametrize(("dice", "call"), [((1, 5), "higher"), ((2, 6), "lower")])
def test_hard_getaway_takes_the_better_odds(dice, call):
    view = GETAWAY.view(at(GETAWAY, Track(9, 4, dice)), 0)
    assert {GETAWAY.choose(view, ["higher", "lower"], "hard", Random(n)) for n in range(20)} == {call}


def crowd(gone, **rest):
    return Crowd(tuple(map(dawn.GRID.parse, gone.split())), **rest)


def test_dawn_the_die_picks_the_line_and_removing_is_optional():
    rolled, _ = apply(DAWN, crowd("c2"), 0, "column", [3])
    assert DAWN.legal(rolled, 0) == ["c1", "c3", "c4", "c5", "c6", "pass"]
    with pytest.raises(IllegalMove, match="column"):
        apply(DAWN, rolled, 0, "d1")


@pytest.mark.parametrize(
    ("gone", "seat", "winner"),
    [
        ("b1 c1 d1 e1 f1", 1, 0),
        ("a2 a3 a4 a5 a6", 0, 1),
        *(("b1 c1 d1 e1 f1 a2 a3 a4 a5 a6", s, s) for s in (0, 1)),
    ],
)
def test_dawn_a_row_wins_for_seat_0_a_column_for_seat_1_and_both_for_the_mover(gone, seat, winner):
    _, turn = apply(DAWN, crowd(gone, mover=seat, line=Line(seat, "row", 1)), seat, "a1")
    assert turn.outcome.winners == (winner,)


def test_dawn_after_six_passes_removing_is_compulsory():
    state = after(DAWN, "row,pass," * 6 + "row")
    assert "pass" not in DAWN.moves(state, 0)
    with pytest.raises(IllegalMove, match="six passes"):
        play(DAWN, state, "pass")


def test_hard_dawn_takes_a_win_and_gives_none():
    def choice(position):
        state = at(DAWN, position)
        return DAWN.choose(DAWN.view(state, 0), DAWN.moves(state, 0), "hard", Random(0))

    assert choice(crowd("b1 c1 d1 e1 f1", line=Line(0, "column", 1))) == "a1"
    assert choice(crowd("a2 a3 a4 a5 a6", line=Line(0, "column", 1))) == "pass"


@given(
    st.sampled_from([name for name in GAMES if GAMES[name].seats == range(2, 3) and name != "madness"]),
    st.integers(),
)
def test_every_minigame_ends_with_one_winner_and_one_victim(name, seed):
    *_, (state, _events) = playout(name, seed)
    (winner,) = state.outcome.winners
    assert [len(hand) for hand in state.outcome.victims] == [winner == 0, winner == 1]
    assert 3 <= state.outcome.points(winner) <= 6
