"""What each way of writing a roll means, on dice whose faces are given."""

import random

import pytest

from bot.refusal import Refusal
from cogs.dice.message import announced
from cogs.dice.notation import roll


@pytest.fixture
def rolled(monkeypatch):
    """Rolls with these faces, and insists that all of them are thrown."""

    def rolled(typed, faces):
        left = list(faces)
        monkeypatch.setattr(random, "randrange", lambda *_: left.pop(0) - 1)
        result = roll(typed)
        assert not left
        return result

    return rolled


@pytest.mark.parametrize(
    ("typed", "faces", "total", "working"),
    [
        ("1d10 [bite] + 2d4 [rot]", [7, 2, 3], 12, "1d10 (7) [bite] + 2d4 (2, 3) [rot]"),
        ("2d6[claw]+4", [2, 3], 9, "2d6 (2, 3) [claw] + 4"),
        ("1d8 slashing + 3", [5], 8, "1d8 (5) [slashing] + 3"),
        ("1d8 Slashing + 1d6 fire", [5, 2], 7, "1d8 (5) [Slashing] + 1d6 (2) [fire]"),
        ("1d8 fire and ice - 1d6", [5, 2], 3, "1d8 (5) [fire and ice] - 1d6 (2)"),
        ("1d20 (lucky) + 1d4", [9, 2], 11, "1d20 (9) [lucky] + 1d4 (2)"),
        ("(2d6 fire + 1) x 2", [2, 3], 12, "(2d6 (2, 3) [fire] + 1) * 2"),
        ("d12 plus 3", [7], 10, "1d12 (7) + 3"),
        ("d12 minus d4 times 2", [7, 2], 3, "1d12 (7) - 1d4 (2) * 2"),
        ("d12 火 ＋\u200b３", [7], 10, "1d12 (7) [火] + 3"),
    ],
)
def test_a_label_leaves_the_sum_whole(rolled, typed, faces, total, working):
    result = rolled(typed, faces)
    assert (result.total, result.working, result.comment) == (total, working, "")


@pytest.mark.parametrize(
    ("typed", "total", "comment"),
    [
        ("sneak d20+2", 11, "sneak"),
        ("attack: 1d20+5", 14, "attack"),
        ("roll d20", 9, "roll"),
        ("(hidden) d20", 9, "(hidden)"),
        ("round 2: d20", 9, "round 2"),
        ("zombie 2 1d20", 9, "zombie 2"),
        ("bite 3 + d20 on Ben", 12, "bite on Ben"),
        ("d20 [luck] for Ben", 9, "for Ben"),
        ("d20 # my +1 sword", 9, "my +1 sword"),
        *[
            (f"d20 {words}", 9, words)
            for words in (
                *("half-orc", "vs DC 15", "need 15+ to hit", "w/ 2 swords", "(2nd try)", "*sneaky*"),
                *("keep the dragon grappled", "take the low road", "drop the worst card", "exploding barrel"),
                *("no advantage", "to take advantage of Ben", "and run", "attack - Ben's turn", "🧟"),
            )
        ],
    ],
)
def test_words_before_or_after_a_roll_are_its_comment(rolled, typed, total, comment):
    result = rolled(typed, [9])
    assert (result.total, result.comment) == (total, comment)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        *[(typed, 15) for typed in ("adv", "d20 advantage", "d20adv", "2d20 adv", "stealth adv")],
        *[(typed, 4) for typed in ("dis", "d20 dis", "d20 with Disadvantage", "d20 (disadv)")],
        *[(typed, 18) for typed in ("1d20+3 adv", "adv+3", "adv d20+3", "d20 adv +3", "3+d20 hide with adv")],
    ],
)
def test_advantage_keeps_the_higher_of_two_d20_and_disadvantage_the_lower(rolled, typed, total):
    result = rolled(typed, [4, 15])
    assert result.total == total
    assert ("(4, ~~15~~)" if total == 4 else "(~~4~~, 15)") in result.working


def test_advantage_leaves_other_dice_alone(rolled):
    assert rolled("1d4 + d20 adv", [2, 4, 15]).total == 17
    assert rolled("adv + 1d4", [4, 15, 2]).total == 17


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        *[
            (f"4d6{way}", 14)
            for way in ("d1", " d1", "-L", " - l", " drop lowest", " drop 1", "dl", " best 3")
        ],
        *[(f"4d6{way}", 11) for way in ("d2", " drop the two lowest", " keep highest 2", " keep 2", "k2")],
        *[(f"4d6{way}", 10) for way in ("-H", " drop highest", " keep the lowest 3", "p6")],
        ("4d6 drop lowest + 2", 16),
        ("(4d6)kh1kl1", 8),
    ],
)
def test_dice_are_kept_and_dropped(rolled, typed, total):
    assert rolled(typed, [3, 6, 2, 5]).total == total


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        *[
            (typed, "3 successes")
            for typed in ("4d10>=7", "4d10 t7", "4d10 > 6", "4d10 brawl ≥ 7", "4d10<=8")
        ],
        *[(typed, "1 success") for typed in ("4d10=10", "4d10<3", "4d10t10")],
        *[(typed, "5 successes") for typed in ("4d10 t7 + 2", "(4d10>=7)+2")],
        ("2d10t7 + 2d10t9", "2 successes"),
        ("4d10>=27", "27: reaches 27"),
        ("(4d10)<7", "27: not under 7"),
        ("4d10+5>=7", "32: reaches 7"),
        ("4d10kl1>=7", "2: short of 7"),
    ],
)
def test_a_pool_against_a_face_counts_and_anything_else_compares(rolled, typed, result):
    assert rolled(typed, [7, 2, 10, 8]).result == result


def test_one_die_with_a_bonus_is_compared(rolled):
    assert [rolled("1d20+5>=15", [face]).total for face in (9, 10)] == [0, 1]


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("2d8r1", [1, 5, 1, 3], 8),
        ("2d8 reroll 1s", [1, 5, 1, 3], 8),
        ("2d8ro1", [1, 5, 1], 6),
        ("2d8r<=2", [2, 5, 3], 8),
        ("d10!>7", [8, 10, 7], 25),
        ("d10!>=7", [7, 6], 13),
        ("d10!9", [9, 10], 19),
        ("2d8 ie8", [8, 2, 8, 3], 21),
        ("2d8 ie7", [8, 2, 7, 3], 20),
        ("2d8 exploding", [8, 2, 3], 13),
        ("3d8k1!", [8, 2, 5, 3], 11),
        ("2d6!>10", [6, 2, 3], 1),
        ("3d10 t7 ie10", [10, 2, 7, 8], 3),
    ],
)
def test_dice_are_rerolled_and_explode(rolled, typed, faces, total):
    assert rolled(typed, faces).total == total


def test_fate_dice_show_plus_minus_and_zero(rolled):
    result = rolled("4dF+1", [3, 1, 2, 3])
    assert (result.total, result.working) == (2, "4dF (+ − 0 +) + 1")
    assert rolled("dF", [1]).total == -1


def test_a_percentile_die_runs_to_100_unless_a_d10_goes_with_it(rolled):
    assert all(1 <= roll("d%+d10").total <= 100 for _ in range(50))
    assert rolled("d%", [57]).working == "1d100 (57)"


@pytest.mark.parametrize(
    ("typed", "totals"),
    [
        ("1d12, 2d4", [4, 5]),
        ("2d6 and 1d8", [6, 3]),
        ("3#d12", [4, 2, 3]),
        ("3 # d12+1", [5, 3, 4]),
        ("hit d20+1; bite: 2#d6", [5, 2, 3]),
        ("d6, d8, and then d10", [4, 2, 3]),
        ("(d6, d8)kh1, d4", [4, 3]),
    ],
)
def test_separate_rolls_have_separate_totals(rolled, typed, totals):
    assert [part.total for part in rolled(typed, [4, 2, 3]).parts] == totals


@pytest.mark.parametrize(
    ("typed", "total"), [("d1/49*49", 1), ("d1*1.15*100", 115), (".5*4d1", 2), ("7d1/2", 3)]
)
def test_arithmetic_is_exact_until_the_total(typed, total):
    assert roll(typed).total == total


def test_the_dice_of_a_dropped_member_are_drawn_as_dropped(rolled):
    assert rolled("(2d6, d6)kh1", [1, 2, 5]).d6 == ((1, False), (2, False), (5, True))


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("for luck", "one d6"),
        ("2d6>=5", "`(2d6)>=5`"),
        ("d10!>7", "more than 7"),
        ("2d6 # +3", "not counted"),
        ("7d1/2", "fraction"),
    ],
)
def test_a_reading_that_may_surprise_is_said(typed, note):
    assert note in announced(roll(typed), may_attach=False).text


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("two dice", "two dice"),
        ("a pair of dice", "pair of dice"),
        ("2 dice", "2 dice"),
        ("two d6", "two"),
        ("d twenty", "d twenty"),
        ("2d6 and two dice", "two dice"),
        ("1d20+STR", "STR"),
        ("1d20 +STR", "STR"),
        ("1d20 plus two", "two"),
        ("1d20 attack + strength", "+ strength"),
        ("STR + 1d20", "STR +"),
        ("1d20 attack 2d6 damage", "2d6"),
        ("2d6 or 1d8", "1d8"),
        ("5d6 d4", "d4"),
        ("2d6d2", "d2"),
        ("(1d4)d6", "d6"),
        ("d20 (lucky +2)", "lucky +2"),
        ("d20 [bless 1d4]", r"\[bless 1d4\]"),
        ("d20 zombie-2", r"zombie\-2"),
        ("2d6 and 3", "and 3"),
        ("d1,000 gold", ",000 gold"),
        ("d6²", "d6²"),
        ("3d6!!", "!!"),
        ("4d6+2 drop lowest", "drop lowest"),
        ("4d6 for strength kh3", "kh3"),
        ("6d10 t7 f1", "f1"),
        ("4dF!", "!"),
        ("2d6 adv", "adv"),
        ("d20+d20 adv", "adv"),
        ("d20 twice", "twice"),
        ("(2d6", "(2d6"),
        ("2d6 + 1d8 drop lowest", "drop lowest"),
        ("three times d6", "three times"),
        ("d20 and a die", "and a die"),
        ("(d6,d8)kj1", ")kj1"),
    ],
)
def test_a_refusal_names_the_part(typed, part):
    with pytest.raises(Refusal) as refusal:
        roll(typed)
    assert f"“{part}”" in str(refusal.value)
    assert "no dice in" not in str(refusal.value)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("7d10>=8+2", "count dice or compare totals"),
        ("d20 adv dis", "cancel out"),
        ("150d6, 51d8", "more than 200 dice"),
        ("3#67d6", "more than 200 dice"),
        ("1000000000#d6", "20 separate rolls"),
        ("0#d6", "20 separate rolls"),
        ("d6," * 21, "20 separate rolls"),
        ("d6+1+1+1+1+1, " * 9, "100 characters"),
        ("d6+" + "9" * 5000, "100 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubt_or_a_budget_for_the_whole_command_is_named(typed, cause):
    with pytest.raises(Refusal, match=cause):
        roll(typed)
