import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.testing.playouts import at, play
from cogs.madness.limbs import LimbsPresenter
from games import CLOCK, GAMES, IllegalMove
from games.events import restored_event, stored_event
from games.madness import sums
from games.madness.limbs import ALL_UNTRIED, Dial, Phase, Race, numbers_after
from games.roster import ZOMBIES

GAME = GAMES["limbs"]
DIAL = Dial(tuple(ZOMBIES)[:6], (1, 1), (3, 6, 14, 1))


def racing(**rest):
    return at(GAME, Race(all_clicks=False, phase=Phase.RACE, dial=DIAL, **rest))


def tick(state):
    return GAME.play(state, CLOCK, GAME.clock(state).move)[0]


def test_the_solver_finds_the_1362_known_sets():
    solutions = {each: sums.solve(each)[0] for each in combinations_with_replacement(range(1, 14), 4)}
    solved = {numbers: sums.read(text) for numbers, text in solutions.items() if text}
    assert (len(solutions), len(solved)) == (1820, 1362)
    assert all((read.numbers, read.total) == (numbers, 24) for numbers, read in solved.items())


@pytest.mark.parametrize(
    "typed",
    [
        *("3*(14-6)*1", "3 x (14 − 6) X 1", "3×[14–6]÷1", "3·{14-6}:1", "3(14-6)1", "(14-6)(3/1)"),
        *(
            "3*(14-6)*1 = 24",
            "24=3*(14-6)*1",
            "3*(14-6)*1=",
            "３×（１４－６）×１",
            r"3\*(14-6)\*1",
            "-(6-14)*3*1",
        ),
    ],
)
def test_a_sum_is_read_as_people_type_it(typed):
    assert play(GAME, racing(), f"answer {typed}").outcome.winners == (0,)


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("(2-5)*-8*1", (2, 5, 8, 1)),
        ("-4*-6*1*1", (4, 6, 1, 1)),
        ("20--4×1÷+1", (20, 4, 1, 1)),
        ("+8/-(1/-3)*1", (8, 1, 3, 1)),
        ("−3 x −(14−6)1", (3, 14, 6, 1)),
    ],
)
def test_any_number_or_bracket_may_have_a_sign(typed, numbers):
    state = at(GAME, replace(racing().position, dial=replace(DIAL, numbers=numbers)))
    assert play(GAME, state, f"answer {typed}").outcome.winners == (0,)


def test_fractions_are_exact():
    assert sums.read("8/(3-8/3)").total == 24


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "24",
        "dunno",
        "3*(14-6",
        "3*14-6)",
        "3 14 6 1",
        "3+*6",
        "1.5*16",
        "2²*6",
        "__import__('os')",
        "(" * 99,
    ],
)
def test_text_that_is_no_sum_gets_a_free_retry(typed):
    with pytest.raises(IllegalMove, match=r"[Tt]ry again"):
        play(GAME, racing(), f"answer {typed}")


EXPRESSIONS = st.recursive(
    st.integers(0, 20).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*/"), inner).map("".join)
        | inner.map("({})".format)
        | inner.map("-{}".format)
        | inner.map("+{}".format)
    ),
    max_leaves=6,
)


@settings(max_examples=200)
@given(EXPRESSIONS, st.sampled_from("+-*/"), EXPRESSIONS)
def test_the_reader_agrees_with_python(left, sign, right):
    text = left + sign + right
    try:
        expected = eval(re.sub(r"\d+", r"Fraction(\g<0>)", text), {"Fraction": Fraction})
    except ZeroDivisionError:
        expected = None
    assert sums.read(text).total == expected


@settings(max_examples=300)
@given(st.text("0123456789+-*/()[]x= .²٣", max_size=30) | st.text(max_size=120))
def test_any_text_is_read_or_refused(typed):
    try:
        answer = sums.read(typed).text
    except IllegalMove as refusal:
        answer = str(refusal)
    assert answer
    assert not set(answer) & set("`@<*")


@pytest.mark.parametrize("typed", ["3+6+14-1", "4*6", "3*(14-6)", "3*(14-6)*1*1", "3/(6-6)"])
def test_a_wrong_sum_gives_the_other_player_a_head_start_on_a_new_figure(typed):
    offered = play(GAME, racing(), f"answer {typed}", "ready", "ready")
    assert GAME.to_move(offered) == (1,)
    assert GAME.view(offered, 1).position.dial is None
    peeking = play(GAME, offered, "peek")
    assert [GAME.view(peeking, seat).position.dial is not None for seat in (0, 1, None)] == [
        False,
        True,
        False,
    ]
    assert GAME.clock(peeking).seconds == 5
    assert GAME.to_move(tick(peeking)) == (0, 1)
    assert GAME.view(tick(offered), 0).position.dial.numbers != DIAL.numbers  # unused, it lapses


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("3*(14-6)*1", "answered `3×(14−6)×1`."),
        ("4*6", "answered `4×6`, which does not use each number once."),
        ("3/14+6+1", "answered `3÷14+6+1`, which makes 101/14."),
    ],
)
def test_the_log_says_what_was_wrong_with_a_sum(typed, line):
    (answered,) = GAME.play(racing(), 0, f"answer {typed}")[1]
    assert LimbsPresenter().tell(restored_event(stored_event(answered))).endswith(line)


def test_a_sum_that_divides_by_zero_is_a_wrong_one():
    state = at(GAME, replace(racing().position, dial=replace(DIAL, numbers=(3, 6, 6, 1))))
    after, (answered,) = GAME.play(state, 0, "answer 3/(6-6)+1")
    assert after.position.mistakes == (1, 0)
    assert LimbsPresenter().tell(answered).endswith("which divides by zero.")


def test_the_third_wrong_sum_loses():
    assert play(GAME, racing(mistakes=(1, 2)), "answer 1+1").outcome is None
    assert play(GAME, racing(mistakes=(2, 0)), "answer 1+1").outcome.winners == (1,)


def test_the_dial_shows_once_both_are_ready():
    one = play(GAME, GAME.new(), "ready")
    assert (one.position.dial, GAME.clock(one)) == (None, None)
    both = play(GAME, one, "ready")
    assert all(GAME.view(both, seat).position.dial.numbers for seat in (0, 1))
    assert GAME.clock(both).seconds == 60


def test_a_minute_or_two_passes_show_a_solution():
    for state in (tick(racing()), play(GAME, racing(), "pass", "pass")):
        assert state.position.phase is Phase.WAITING
        assert sums.read(state.position.solution).total == 24


def test_after_five_untried_figures_the_dice_decide():
    assert tick(racing(untried=3)).outcome is None
    assert ALL_UNTRIED.matches(tick(racing(untried=4)).outcome.reason)


def test_a_player_cannot_ring_the_clock():
    with pytest.raises(IllegalMove):
        play(GAME, racing(), "time")


@pytest.mark.parametrize(
    ("clicks", "numbers"), [(1, (3, 6, 12, 1)), (2, (3, 6, 12, 1)), (3, (3, 6, 11, 1)), (6, (3, 6, 11, 1))]
)
def test_an_hourglass_or_a_skull_steps_back(clicks, numbers):
    assert numbers_after(ZOMBIES["shambler-r"], clicks) == numbers


def test_only_solvable_clicks_are_dealt_unless_all_are_asked_for():
    def solvable(**options):
        dials = (play(GAME, GAME.new(2, str(n), options), "ready", "ready").position.dial for n in range(60))
        return {sums.solve(dial.numbers)[0] is not None for dial in dials}

    assert solvable() == {True}
    assert solvable(all_clicks=True) == {True, False}


def test_the_computer_is_slower_at_lower_levels_and_harder_sums():
    def pause(level, numbers):
        state = at(GAME, replace(racing().position, dial=replace(DIAL, numbers=numbers)))
        return GAME.pause(GAME.view(state, 0), level, Random(0))

    assert 5 < pause("hard", (1, 2, 3, 4)) < pause("hard", (3, 3, 8, 8)) < pause("normal", (3, 3, 8, 8))
    assert pause("normal", (1, 2, 3, 4)) < pause("easy", (1, 2, 3, 4))
