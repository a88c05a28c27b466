import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.refusal import Refusal
from cogs.dice.notation import roll


@pytest.mark.parametrize(
    ("typed", "starts", "low", "high", "comment"),
    [
        ("2d6", "2d6 (", 2, 12, ""),
        ("2D6 + 1", "2d6 (", 3, 13, ""),
        (" 2 d 6 − 1 ", "2d6 (", 1, 11, ""),
        ("２ｄ６", "2d6 (", 2, 12, ""),
        ("d20", "1d20 (", 1, 20, ""),
        ("4d6kh3", "4d6kh3 (", 3, 18, ""),
        ("4d6k3", "4d6kh3 (", 3, 18, ""),
        ("4d6dl1", "4d6pl1 (", 3, 18, ""),
        ("2d20kh", "2d20kh1 (", 1, 20, ""),
        ("3d6!", "3d6e6 (", 3, 1200, ""),
        ("3d6e6", "3d6e6 (", 3, 1200, ""),
        ("2d1 x 3", "2d1 (", 6, 6, ""),
        ("2d6 Damage to Ben", "2d6 (", 2, 12, "Damage to Ben"),
        ("2d6+1 # 3 brains", "2d6 (", 3, 13, "3 brains"),
        ("for luck", "1d6 (", 1, 6, "for luck"),
    ],
)
def test_notation_as_people_type_it(typed, starts, low, high, comment):
    result = roll(typed)
    assert result.working.startswith(starts)
    assert low <= result.total <= high
    assert result.comment == comment


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("10000000d6", "more than 200 dice"),
        ("1d1e1", "more than 200 dice"),
        ("9d1rr2e1", "more than 200 dice"),
        ("1d1rr1", "more than 200 dice"),
        ("(" * 3000 + "1d6" + ")" * 3000, "100 characters"),
        ("1d" + "9" * 60, "sides"),
        ("1d0", "0-sided"),
        ("1d6/0", "zero"),
        ("2d6 2d8", "sign between"),
        ("2d6 +", "cannot read"),
        ("2d6 +1z", "cannot read"),
        ("2d6+1z", "no dice"),
        ("7", "no dice"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        roll(typed)


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"0126d%()+-*/!,.<>= ex#", "kh", "rr", "mi", "99", "İ", "²", "2d6"])).map(
        "".join
    )
)
def test_any_text_is_rolled_or_refused(typed):
    try:
        result = roll(typed)
    except Refusal as refusal:
        result = refusal
    assert str(result)
    assert all(1 <= face <= 6 for face, _kept in getattr(result, "d6", ()))


WITHOUT_SRE = """
import sys

class Gone:
    def find_spec(self, name, path, target=None):
        if name.startswith("sre_"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Gone())
from cogs.dice.notation import roll
print(roll("3d1+2").total)
"""


def test_dice_roll_without_the_modules_that_python_3_15_dropped():
    command, root = [sys.executable, "-c", WITHOUT_SRE], Path(__file__).parents[2]
    ran = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert ran.stdout == "5\n", ran.stderr


async def test_the_default_is_one_d6_with_a_picture(world):
    answer = await world.ann.slash("roll")
    face = re.search(r"🎲 (\d)", answer.text)[1]
    assert not answer.private
    assert answer.shown.alt == f"Dice showing {face}."


async def test_every_die_is_shown(world):
    answer = await world.ann.slash("roll", dice="200d1000000")
    dice = map(int, re.findall(r"\d+", answer.text.partition("(")[2]))
    assert sum(dice) == int(re.search(r"🎲 (\d+)", answer.text)[1])
    assert answer.shown.alt is None


async def test_a_dropped_die_is_marked(world):
    assert (await world.ann.slash("roll", dice="4d6kh3")).shown.alt.count("(dropped)") == 1


async def test_a_private_roll_in_a_dm(world):
    dee = await world.dm()
    assert (await dee.slash("roll", dice="d20", private=True)).private


async def test_ten_million_dice_get_a_private_refusal(world):
    answer = await world.ann.slash("roll", dice="10000000d6")
    assert answer.private
    assert "more than 200 dice" in answer.text


@pytest.mark.parametrize(
    "dice", ["2d6 [{}] + 1", "2d6 {} + 1", "{}: 2d6", "2d6 {}, 1d8", "2d6 # {}", "(d6 [{}], 9)kh1"]
)
async def test_labels_ping_nobody_and_stay_text(world, dice):
    answer = await world.ann.slash("roll", dice=dice.format(f"@everyone <@{world.ben.id}> _sly_ ~~no~~"))
    assert not answer.private
    assert "@everyone" not in answer.text
    assert r"\_sly\_ \~\~no\~\~" in answer.text
    assert not answer.shown.handle.message.mentions


async def test_separate_rolls_each_show_their_comment_and_total(world):
    answer = await world.ann.slash("roll", dice="attack: 3d1+5, damage: 2d1")
    assert "**8** attack\n-# 3d1 (" in answer.text
    assert "**2** damage\n-# 2d1 (" in answer.text


async def test_a_pool_announces_its_successes(world):
    assert "🎲 3 successes" in (await world.ann.slash("roll", dice="3d10mi8 t8")).text


async def test_dice_too_many_for_a_message_go_in_a_file_and_every_total_stays(world):
    answer = await world.ann.slash("roll", dice=f"20#10d1000000mi1000000 [{'_' * 60}]")
    assert answer.text.count("**10000000**") == 20
    assert len(answer.shown.attachments) == 1


async def test_a_comment_pings_nobody_and_stays_text(world):
    answer = await world.ann.slash("roll", dice=f"2d6 @everyone <@{world.ben.id}> _sly_")
    assert "@everyone" not in answer.text
    assert r"\_sly\_" in answer.text
    assert not answer.shown.handle.message.mentions


async def test_a_comparison_is_headed_by_its_sum_and_verdict(world):
    assert "🎲 8: short of 15" in (await world.ann.slash("roll", dice="d1+7>=15")).text
