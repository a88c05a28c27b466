"""Text that can be read in two ways, and what the message says of it. A d1 always shows 1."""

import pytest

from bot.refusal import Refusal
from cogs.dice.message import announced
from cogs.dice.notation import roll


def said(typed):
    post = announced(roll(typed), may_attach=False)
    return f"{post.heading}\n{post.text}"


@pytest.mark.parametrize(
    "typed",
    ["d20+5 d8+3", "d20 - 1 D8", "d20 plus 5 d8", "+5 d20", "d20>=15 d8", "d8+1 d20 adv", "dc 15 d20"],
)
def test_a_number_that_may_not_be_the_count_of_the_next_dice_is_asked_about(typed):
    with pytest.raises(Refusal, match="one lot of dice"):
        roll(typed)


@pytest.mark.parametrize(
    ("typed", "total"), [("2 d1", 2), ("roll 2 d1 + 3", 5), ("d1+5, 2 d1", 8), ("d1+5d1", 6), ("2x 3 d1", 6)]
)
def test_any_other_number_before_dice_counts_them(typed, total):
    assert roll(typed).total == total


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        *[(typed, [3] * 6) for typed in ("6x 4d1dl1", "6x4d1kh3", "4d1kh3 x6", "6 times 4d1dl1")],
        *[(typed, [3] * 6) for typed in ("stats: 4d1 drop lowest X 6", "4d1kh3 x6 for Ben")],
        *[(typed, [6, 6]) for typed in ("2x d1+5", "2xd1+5", "bite 2x d1+5", "2x d1+5 adv")],
        ("d1+5, 2x 3d1", [6, 3, 3]),
    ],
)
def test_x_repeats_before_a_roll_or_after_kept_dice(typed, totals):
    assert [part.total for part in roll(typed).parts] == totals
    assert "To multiply, use `*`" in said(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("d20+5 x2", "d20-1 bite x 2", "d20+5>=15 x2", "d20+5 adv x2", "2x(d8+2)", "100 x d6", "1.5x d6"),
        *(
            "2x d6 + 3x d8",
            "1 + 2x d6",
            "4d6kh3 x2 + 1",
            "d4 + 4d6kh3 x2",
            "3#4d6kh3 x2",
            "x6 4d6dl1",
            "(4d6kh3 x6)",
        ),
    ],
)
def test_an_x_that_may_repeat_or_multiply_is_asked_about(typed):
    with pytest.raises(Refusal, match=r"repeat or multiply.*`6#4d6dl1`.*`\*`"):
        roll(typed)


@pytest.mark.parametrize(("typed", "total"), [("2d1x10", 20), ("3d1 x 100", 300), ("(1d1+2)x2", 6)])
def test_x_multiplies_plain_dice_and_brackets_and_says_how_to_repeat(typed, total):
    assert f"🎲 {total}\n" in said(typed)
    assert "`3#2d6`" in said(typed)


@pytest.mark.parametrize("sign", ["*", "×", " multiplied by "])
def test_a_multiplication_sign_always_multiplies(sign):
    rolls = [roll(typed.replace("x", sign)) for typed in ("6x4d1dl1", "4d1kh3 x6", "d1+5 x2")]
    assert [(each.result, each.notes) for each in rolls] == [("18", ()), ("18", ()), ("11", ())]


@pytest.mark.parametrize(
    ("typed", "result", "total"),
    [
        ("d1+7>=15", "8: short of 15", 0),
        ("d1+7>=8", "8: reaches 8", 1),
        ("d1+7>8", "8: does not beat 8", 0),
        ("d1+7>7", "8: beats 7", 1),
        ("d1+7<=7", "8: over 7", 0),
        ("d1+7<=8", "8: at most 8", 1),
        ("d1+7<9", "8: under 9", 1),
        ("d1+7=8", "8: equals 8", 1),
        ("d1+7!=8", "8: equals 8", 0),
        ("15<=d1+7", "8: short of 15", 0),
        *[
            (f"d1+7 {words}", "8: short of 15", 8)
            for words in ("dc 15", "DC15 to climb", "vs 15 to hit", "vs AC 15")
        ],
        *[(typed, "8: reaches 8", 8) for typed in ("dc 8: d1+7", "d1+7 difficulty 8", "d1+7 (TN: 8)")],
        ("2d6mi6 dc 5", "12: reaches 5", 12),
        *[
            (f"5d10mi6 {words}", "5 successes", 5)
            for words in ("diff 6", "difficulty 6", "tn6", "diff 6 to hit")
        ],
        *[(f"d1+7 {words}", "8", 8) for words in ("# dc 15", "maniac 2")],
    ],
)
def test_a_target_gets_a_verdict_or_counts_dice(typed, result, total):
    rolled = roll(typed)
    assert (rolled.result, rolled.total) == (result, total)
    assert "not used" not in said(typed)


def test_a_comparison_is_not_compared_again():
    with pytest.raises(Refusal, match="one comparison"):
        roll("3<d6<5")


@pytest.mark.parametrize(
    "typed",
    [
        "5d10 vs 6",
        "5d10+2 diff 6",
        "d100 vs 45",
        "5d10t7 diff 6",
        "d20>=9 dc 15",
        "d20 dc 9 or dc 12",
        "d20 target 2",
        "d20 vs 2 zombies",
    ],
)
def test_a_target_whose_meaning_is_not_plain_is_said_to_be_unused(typed):
    assert "was not used. To count dice" in said(typed)


@pytest.mark.parametrize(
    ("typed", "echo"),
    [
        ("4d6 drop lowest", "4d6dl1 ("),
        ("2#4d6-H", "4d6dh1 ("),
        ("(d6, d8)dl1", ")dl1"),
        ("4d6pl1>=5", "`(4d6dl1)>=5`"),
    ],
)
def test_dropping_is_echoed_as_players_write_it(typed, echo):
    assert echo in said(typed)


@pytest.mark.parametrize("typed", ["2#3d1", "3d1, 3d1", "2d1 and 4d1", "d1, 2d1 and 3d1"])
def test_repeats_and_rolls_joined_by_and_are_added_up(typed):
    assert "Together they make 6." in said(typed)


@pytest.mark.parametrize("typed", ["d20+5, 2d6+3", "d20; d8", "d20 and then d8", "2#d20 dc 15"])
def test_other_rolls_are_not_added_up(typed):
    assert "Together" not in said(typed)
