"""What holds for any roll."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord.post import MOST_TEXT
from bot.refusal import Refusal
from cogs.dice.library import d20
from cogs.dice.message import announced
from cogs.dice.notation import roll

SEEDS = st.integers(0, 2**32)


def joined(*parts):
    return st.tuples(*(st.sampled_from(part) if isinstance(part, list) else part for part in parts)).map(
        "".join
    )


def attempt(typed, seed):
    random.seed(seed)
    try:
        return roll(typed)
    except Refusal:
        return None


WORDS = [
    *("", "", " fire", " [rot]", "[a b]", " (lucky)", " to hit", " vs AC 15", " half-orc", ":", ",", " and"),
    *(" (", ")", " [", "]", " 🧟", " or", " w/", ".", " Ben's", "?!", " 2nd"),
]
PLUS, MINUS = ["+", " + ", " +", " plus ", "＋"], ["-", " - ", " −", " minus ", "–"]


@settings(max_examples=400)
@given(st.data())
def test_every_die_and_signed_number_is_in_the_total_or_the_roll_is_refused(data):
    """The terms are worth powers of 3, so only one choice of signs and terms makes each total."""
    typed, expected = data.draw(st.sampled_from(["d1", "roll d1", "bite: 1d1"])), 1
    for worth in (3, 9, 27)[: data.draw(st.integers(1, 3))]:
        term = data.draw(st.sampled_from([f"{worth}d1", str(worth)]))
        sign = data.draw(st.sampled_from([*PLUS, *MINUS, " ", ", "] if "d" in term else PLUS + MINUS))
        typed += data.draw(st.sampled_from(WORDS)) + sign + term
        expected += -worth if sign in MINUS else worth
    typed += data.draw(st.sampled_from(WORDS))
    if result := attempt(typed, 0):
        assert result.total == expected, typed


MODIFIERS = [
    "",
    "",
    "kh2",
    "d1",
    "-L",
    "r1",
    "ro<3",
    "!",
    "!>4",
    " ie6",
    "k2!",
    "mi2",
    " t4",
    " drop highest",
]
TERMS = st.one_of(
    joined(["3", "4", "7"], ["d6", "d8", "d12"], MODIFIERS),
    st.sampled_from(["4dF", "dF", "3dFkh2", "2", "17", "(2d6, d12)kh1", "(5d6>=5)"]),
)
LABELLED = joined(TERMS, ["", " fire", " [rot]", " (lucky)"])


def sum_of_the_dice_shown(working):
    """Reads the message as a player would."""

    def worth(found):
        faces = found["faces"].replace(",", " ").split()
        if found["sides"] == "F":
            return str(faces.count("+") - faces.count("−"))
        target = re.search(r"(?:^| )>=(\d+)$", found["modifiers"])
        return str(sum(int(face) >= int(target[1]) if target else int(face) for face in faces))

    text = re.sub(r"~~.*?~~|\[.*?\]|\*\*|!|\d+ -> ", "", working)
    text = re.sub(r"\d+d(?P<sides>\d+|F)(?P<modifiers>[^(]*) \((?P<faces>[^)]*)\)", worth, text)
    return eval(re.sub(r",|kh1", "", text))


@settings(max_examples=300)
@given(LABELLED, st.lists(joined([" + ", " - ", " * "], LABELLED), max_size=2), SEEDS)
def test_a_total_is_the_sum_of_the_dice_shown(first, rest, seed):
    random.seed(seed)
    result = roll("d4 + " + first + "".join(rest))
    assert result.total == sum_of_the_dice_shown(result.working)


SELECTORS = ["h1", "l2", "<3", ">4"]
LIBRARY_DICE = joined(
    ["d6", "2d8", "5d6", "0d6"],
    st.lists(
        joined(["k", "p", "ro", "ra"], SELECTORS) | st.sampled_from(["rr1", "e6", "p2", "mi2", "ma5"]),
        max_size=3,
    ).map("".join),
)
LIBRARY_SUMS = st.recursive(
    LIBRARY_DICE | st.sampled_from(["2", "7", "0.5"]),
    lambda inner: st.one_of(
        joined(inner, ["+", " - ", "*", "+-"], inner),
        joined(["("], inner, [")", ",)", ")kh1", ")p<3", ")//2", ")%3", ")/4", ") [x]"]),
        joined(["("], inner, [", "], inner, [")", ")kh1", ")pl1", ")k>3"]),
        joined(["(("], inner, [")"], ["<", ">=", "==", "!="], inner, [")"]),
    ),
    max_leaves=4,
)


@settings(max_examples=300)
@given(LIBRARY_SUMS, SEEDS)
def test_the_librarys_notation_means_what_the_library_says(typed, seed):
    typed = f"{typed}+d1"
    with pytest.MonkeyPatch.context() as patch:
        # The library rerolls a set of dice in no fixed order, unless they hash alike from run to run.
        patch.setattr(d20.Die, "__hash__", lambda _: 0)
        random.seed(seed)
        ours = roll(typed).total
        random.seed(seed)
        assert ours == d20.roll(typed).total


PIECES = [
    *"0126d%()[]+-*/!,.:;<>= ex#tkrfL\\`_~@",
    *("kh", "rr", "mi", "ie", "99", "İ", "²", "٣", "ß", "…", "2d6", "d20", "4dF", "3#", " adv", " dis "),
    *(" and ", " plus ", " drop lowest", " reroll 1s", " two ", "dice", "\u202e", "\n", "🧟", "999999"),
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(),
    st.sampled_from([1, 1, 150]),
    SEEDS,
)
def test_any_text_is_refused_or_makes_a_message_that_fits(text, times, seed):
    if result := attempt(text * times, seed):
        post = announced(result, may_attach=False)
        assert len(post.heading + post.text) <= MOST_TEXT
        assert all(each.result in post.heading + post.text for each in result.parts or [result])
