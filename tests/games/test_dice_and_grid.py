import hashlib
import hmac
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import IllegalMove
from games.dice import Dice
from games.grid import Grid, Square, distances, lines

BIG = Grid(60, 60)


def test_a_roll_is_what_the_documented_recipe_gives():
    digests = (hmac.new(b"seed", n.to_bytes(8, "big"), hashlib.sha256).hexdigest() for n in range(20))
    dice = Dice("seed")
    assert [dice.roll() for _ in range(20)] == [int(digest[:16], 16) % 6 + 1 for digest in digests]


def test_draws_that_would_bias_are_skipped():
    dice, bound = Dice("seed"), 3 * 2**62  # a plain modulo would make the first third twice as likely
    assert sum(dice.below(bound) < 2**62 for _ in range(3000)) == pytest.approx(1000, abs=100)
    assert dice.used > 3600


def test_every_shuffle_is_equally_likely():
    dice = Dice("seed")
    counts = Counter(dice.shuffled("abc") for _ in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared at 0.1%


@given(st.builds(Square, st.integers(0, 59), st.integers(0, 59)))
def test_a_squares_name_reads_back(square):
    assert BIG.parse(str(square)) == BIG.parse(f" {str(square).upper()}. ") == square


@settings(max_examples=300)
@given(st.text("abZ019 ,-²٣ß", max_size=6) | st.text(max_size=6))
def test_any_text_is_a_square_on_the_grid_or_refused(text):
    try:
        assert BIG.holds(BIG.parse(text))
    except IllegalMove as refusal:
        assert "a1 to bh60" in str(refusal)  # noqa: PT017 - either result is right


def test_the_known_numbers_of_lines():
    assert (len(lines(Grid(3, 3), 3)), len(lines(Grid(7, 6), 4))) == (8, 69)


def test_distances_on_open_ground_stop_at_the_limit():
    found = distances([Square(0, 0)], BIG.neighbours, limit=3)
    assert found == {square: sum(square) for square in BIG.squares() if sum(square) <= 3}
