"""A roll means the same in every language, and all that is said of it goes through the catalogue."""

import random
import re

import pytest

from bot.refusal import Refusal
from cogs.dice.library import d20
from cogs.dice.message import announced
from cogs.dice.notation import roll
from games import i18n
from games.facts import said
from tests.support.pseudo import every_message_reworded, leaks

TOO_MANY_TO_LIST = f"20#10d1000000mi1000000 [{'_' * 60}]"
ROLLED = [
    *("2d6", "2D6 + 1", "4d6kh3", "4d6 drop lowest", "4d6 keep the lowest 3", "(d6, d8)kh1", "4dF+1"),
    *("1d8 slashing + 1d6 fire", "attack: 1d20+5", "d12 minus d4 times 2", "for luck", "d20 # my +1 sword"),
    *("adv", "d20 with Disadvantage", "d%", "d%+d10", "7d1/2", "2d1x10", "6x 4d1dl1", "4d1kh3 x6 for Ben"),
    *("2d8r1", "2d8ro1", "2d8r<=2", "2d8 reroll 1s and 2s", "4d6roh2", "4d6rol1", "4d6ra6", "3d6!", "d10!>7"),
    *("4d10>=7", "4d10 t7 + 2", "4d10=10", "4d10<3", "d1 t1", "5d10mi6 diff 6", "5d10 vs 6"),
    *(f"d1+7{sign}{target}" for sign in (">=", ">", "<=", "<", "=", "!=") for target in (7, 8, 9)),
    *("15<=d1+7", "d1+7 dc 15", "dc 8: d1+7", "d1/2>=1"),
    *("1d12, 2d4", "2d6 and 1d8", "3#d12", "hit d20+1; bite: 2#d6", "2#d20 dc 15", "2#4d10>=7"),
    TOO_MANY_TO_LIST,
]
REFUSED = [
    *("7", "2d6+1z", "2d6 +", "(2d6", "2d6 2d8", "3d6!!", "two dice", "1d20+STR", "d20 (lucky +2)"),
    *("d20 twice", "twice d6", "4d6+2 drop lowest", "2d6 + 1d8 drop lowest", "4dF!", "5d10t7t8"),
    *("three times d6", "3# 2#d6", "d20+5 d8+3", "d20+5 x2", "2d6 adv", "d20 adv dis", "7d10>=8+2", "3<d6<5"),
    *("1d0", "1d6/0", "1d9999999", "10000000d6", "0#d6", "d6+1+1+1+1+1, " * 9, "(" * 300 + "1d6"),
]


@pytest.fixture
def rolled(monkeypatch):
    """Rolls the same dice each time."""
    # The library rerolls a set of dice in no fixed order, unless they hash alike.
    monkeypatch.setattr(d20.Die, "__hash__", lambda _: 0)

    def rolled(typed):
        random.seed(typed)
        return roll(typed)

    return rolled


def numbers_of(result):
    return result.total, result.working, result.d6, [part.total for part in result.parts]


def text_of(result, may_attach):
    post = announced(result, may_attach=may_attach)
    _name, file = post.download or ("", b"")
    return f"{post.heading}\n{post.text}\n{file.decode()}"


def refusal_of(typed):
    with pytest.raises(Refusal) as caught:
        roll(typed)
    return said(caught.value)


def figures_in(text):
    return re.findall(r"\d+", text)


def short(typed):
    return typed[:30]


@pytest.mark.parametrize("typed", ROLLED, ids=short)
def test_rewording_changes_no_number_and_leaves_no_english(rolled, typed):
    english = rolled(typed)
    english_text = text_of(english, may_attach=False)
    with every_message_reworded():
        result = rolled(typed)
        text = text_of(result, may_attach=False)
    assert numbers_of(result) == numbers_of(english)
    assert figures_in(text) == figures_in(english_text)
    assert leaks(text) <= leaks(typed)


@pytest.mark.parametrize("typed", REFUSED, ids=short)
def test_a_reworded_refusal_has_the_same_examples_and_no_english(typed):
    english = refusal_of(typed)
    with every_message_reworded():
        text = refusal_of(typed)
    assert re.findall("`.*?`", text) == re.findall("`.*?`", english)
    assert leaks(text) <= leaks(typed)


def test_dice_that_go_in_a_file_leave_no_english():
    with every_message_reworded():
        result = roll(TOO_MANY_TO_LIST)
        assert announced(result, may_attach=True).download
        assert not leaks(text_of(result, may_attach=True))


def test_successes_are_not_added_up_even_where_they_are_worded_as_a_bare_number(monkeypatch):
    with every_message_reworded():
        monkeypatch.setattr("tests.support.pseudo.Pseudo.ngettext", lambda *_: "{n}")
        text = announced(roll("2#3d1 t1"), may_attach=False).text
    assert "**3**" in text
    assert "6" not in text


def test_a_large_number_is_written_as_the_language_writes_it():
    assert "1,000,000" in refusal_of("1d9999999")
    with i18n.speaking("de"):
        assert "1.000.000" in refusal_of("1d9999999")
