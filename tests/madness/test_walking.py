from itertools import islice
from random import Random

import pytest

from bot.testing.playouts import apply, at, play
from games import GAMES, IllegalMove
from games.grid import Square
from games.madness.walking import NO_LINE, Walk
from games.madness.walking_rules import GRID

GAME = GAMES["walking"]
KINDS = ("Cop", "Chef", "Nurse")


def walk(picture, **rest):
    rows = reversed(picture.strip().splitlines())
    places = {label: Square(x, y) for y, row in enumerate(rows) for x, label in enumerate(row.split())}
    layout = tuple(places[colour + kind] for kind in "123" for colour in "YBR")
    return Walk(KINDS, 12, KINDS[:2], layout, **rest)


CLOSE = """
    R1 B1 .  Y1 .
    .  .  .  .  .
    Y2 .  R3 .  .
    B2 .  .  R2 .
    B3 .  Y3 .  .
"""


def test_each_picks_a_type_and_the_zombies_stand_on_every_other_square():
    state = play(GAME, GAME.new(), "pick 3")
    assert GAME.moves(state, 1) == ["pick 1", "pick 2"]
    start = play(GAME, state, "pick 1").position
    assert start.kinds == tuple(start.offered[index] for index in (2, 0, 1))
    assert start.layout == walk("R1 . B2 . Y3\n.\nY2 . R3 . B1\n.\nB3 . Y1 . R2").layout


@pytest.mark.parametrize(
    ("move", "why"), [("c3 d4", "one square"), ("a2 a3", "empty"), ("e1 e2", "No zombie")]
)
def test_a_zombie_moves_one_straight_step_to_an_empty_square(move, why):
    with pytest.raises(IllegalMove, match=why):
        apply(GAME, walk(CLOSE), 0, move)


@pytest.mark.parametrize("mover", [0, 1])
def test_a_line_of_a_type_wins_for_its_owner_whoever_moves(mover):
    assert apply(GAME, walk(CLOSE, walked=mover), mover, "d5 c5")[1].outcome.winners == (0,)


@pytest.mark.parametrize("mover", [0, 1])
def test_a_line_of_a_colour_wins_for_the_mover(mover):
    position = walk("R1 . . Y1 B1\n. R2 . . .\nY2 . . R3 .\nB2 . . . .\nB3 . Y3 . .", walked=mover)
    assert apply(GAME, position, mover, "d3 c3")[1].outcome.winners == (mover,)


def test_a_line_of_the_third_type_wins_for_nobody():
    position = walk("R1 . B1 . Y1\n.\nY2 . R2 . B2\n. R3 . . .\nB3 . Y3 . .")
    assert apply(GAME, position, 0, "b2 b1")[1].outcome is None


def test_when_both_gain_a_line_the_mover_wins():
    position = walk("Y1 B1 . R1 .\n. . R2 . .\nY2 . R3 . B2\n.\nB3 . Y3 . .", walked=1)
    assert apply(GAME, position, 1, "d5 c5")[1].outcome.winners == (1,)


def test_a_move_may_not_be_undone():
    with pytest.raises(IllegalMove, match="straight back"):
        play(GAME, at(GAME, walk(CLOSE)), "c3 c4", "c4 c3")


def test_after_the_limit_neighbours_of_one_type_stay_together():
    assert "a5 a4" in GAME.legal(walk(CLOSE, walked=11), 1)
    with pytest.raises(IllegalMove, match="stay beside"):
        apply(GAME, walk(CLOSE, walked=12), 0, "a5 a4")


def test_after_as_many_moves_again_the_dice_decide():
    assert apply(GAME, walk(CLOSE, walked=22), 0, "c3 c4")[1].outcome is None
    assert apply(GAME, walk(CLOSE, walked=23), 1, "c3 c4", [1, 1, 6, 6])[1].outcome.winners == (1,)


def test_with_no_legal_move_the_dice_decide():
    position = walk("R1 B1 . Y2 R2\nY1 . . . B2\n.\n. . Y3 . .\nB3 R3 . . .", walked=12)
    assert apply(GAME, position, 0, "c2 b2", [6, 6, 1, 1])[1].outcome.winners == (0,)


def forced_win(state, seat, moves_left):
    """By brute force on the engine itself."""
    if state.outcome:
        return state.outcome.winners == (seat,) and not NO_LINE.matches(state.outcome.reason)
    mover = GAME.to_move(state)[0]
    results = (forced_win(play(GAME, state, move), seat, moves_left - 1) for move in GAME.moves(state, mover))
    return moves_left > 0 and (any(results) if mover == seat else all(results))


def test_hard_misses_no_win_in_two():
    rng = Random(0)
    states = (at(GAME, Walk(KINDS, 12, KINDS[:2], tuple(rng.sample(GRID.squares(), 9)))) for _ in range(500))
    puzzles = list(islice((s for s in states if not forced_win(s, 0, 1) and forced_win(s, 0, 3)), 3))
    assert len(puzzles) == 3
    for state in puzzles:
        move = GAME.choose(GAME.view(state, 0), GAME.moves(state, 0), "hard", rng)
        assert forced_win(play(GAME, state, move), 0, 2)
