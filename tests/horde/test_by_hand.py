"""Describing cards in a hurry, and resolving by hand what the bot cannot."""

import pytest

from games.facts import MESSAGES
from games.horde import refusals
from games.horde.lists import read_list
from tests.horde.table import Table
from tests.horde.test_any_horde import OGRES, answer, attached
from tests.horde.test_commands import board_of, start
from tests.horde.test_timely import labels, panel, screen

COAT = (
    "Each creature gets +1/+1 for each other creature on the battlefield that shares at least one creature "
    "type with it. (For example, if two Goblin Warriors and a Goblin Shaman are on the battlefield, "
    "each gets +2/+2.)"
)


@pytest.mark.parametrize("card", ["Roar|spell", "Idol|artifact", "Ogre|3/3,_ward_2"])
def test_the_attack_waits_for_a_card_that_is_resolved_by_hand(card):
    table = Table(card, "zombie").do("end")
    assert "Resolve and pause" not in labels(screen(table))
    assert table.do("resolve").board.phase == "before_combat"
    assert table.do("make 2 Elf: 1/1", "attack").attacking["elf"] == 2


def test_an_old_chore_holds_up_no_later_attack():
    assert Table("Roar|spell").do("end", "resolve", "attack", "end", "resolve").attacking


def test_the_hordes_last_card_is_resolved_before_it_is_beaten():
    table = Table("Roar|spell", under=0).do("end", "resolve")
    assert not table.board.decided
    assert table.do("attack").board.beaten


async def test_a_spells_tokens_are_one_press_away_and_join_the_attack(world):
    (ann,) = await start(world, extra_turns=-5, deck=attached("30 Hive Stirrings"))
    await ann.press("Spell")
    await ann.press("Resolve")
    kinds = (await ann.press("Make tokens…")).shown
    box = await ann.press("Another kind or number…", kinds)
    refused = (await ann.fill(box, "two", "Sliver", "1/1", "", "")).text
    assert refused.startswith("**How many:** That needs a whole number")
    assert refused.endswith("You wrote: two, Sliver, 1/1")
    await ann.fill(await ann.press("Another kind or number…", kinds), "2", "Sliver", "1/1", "", "")
    await ann.press("Let it attack")
    assert (await board_of(world)).incoming() == 2


async def test_a_bonus_that_is_not_played_is_pasted_whole_and_applied_from_the_board(world):
    (ann,) = await start(world, extra_turns=-5, deck=attached("30 Coat of Arms"))
    await ann.slash("horde token", count=3)
    await answer(ann, "Permanent…", "artefact", COAT)
    assert (await world.board()).text.count("Left for you to do by hand") == 1
    await ann.press("Resolve")
    text = (await world.board()).text
    assert ("type with it" in text, "own boards" in text, "For example" in text) == (True, False, False)
    shown = (await ann.press("Other effects…")).shown
    for label in ("Give +N/+N", "2"):
        shown = (await ann.press(label, shown)).shown
    await ann.pick("Every creature", on=shown)
    await ann.press("Let it attack")
    assert (await board_of(world)).incoming() == 12


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        (
            ["Creature…", "3/3", "red Ogre", "trample, sparkly"],
            "**Keywords:** I did not understand “sparkly”",
        ),
        (["Creature…", "3/3", "purple Ogre"], "**Colours and types:** I did not understand “purple Ogre”"),
        (["Permanent…", "thing"], "**What kind:** I did not understand “thing”"),
        (["Creature…", "*/*"], r"You wrote: \*/\*"),
    ],
)
async def test_words_that_mean_nothing_are_named_and_not_saved(world, typed, refusal):
    (ann,) = await start(world, extra_turns=-5, deck=attached(OGRES))
    assert refusal in (await answer(ann, *typed)).text
    assert (await board_of(world)).questions


def test_no_refusal_loses_a_star_to_markdown():
    texts = [each.english for each in vars(refusals).values() if each in list(MESSAGES.values())]
    assert texts
    assert not [text for text in texts if "*" in "".join(text.split("`")[::2])]


def test_a_chore_goes_with_the_note_or_the_permanent_that_set_it():
    table = Table("Ogre|3/3,_ward_2 Idol|artifact", emblems=2).cast()
    assert set(table.do("correct ogre 3/3").tasks) == {"idol"}
    assert table.do("destroy idol").tasks == {}


def test_a_token_is_one_kind_in_any_capitals_and_another_size_has_another_name():
    table = Table("Sliver|token_1/1").do(
        "make 1 sliver: 1/1", "make 1 SLIVER: 1/1 colourless", "make 1 zombie: 2/2"
    )
    table.do("make 1 sliver: 2/2", "make 1 Sliver: 2/2", "make 1 sliver: 2/2 flying")
    assert {pack.card.name: pack.count for pack in table.board.lettered()} == {
        "Sliver": 2,
        "Zombie": 1,
        "Sliver (2/2)": 2,
        "Sliver (no. 2)": 1,
    }


@pytest.mark.parametrize("listed", ["Sliver|token*9", "Sliver|*9"])
def test_a_lists_undescribed_token_is_offered_and_making_one_answers_for_it(listed):
    table = Table(listed)
    assert [choice.label for choice in panel(table, "tokens").rows[0].choices] == ["Sliver"]
    assert table.do("make 2 sliver: 1/1", "end").board.questions == []
    assert table.do("resolve").attacking["sliver"] == 11


def test_a_token_is_not_asked_whether_it_is_a_spell():
    assert labels(screen(Table("Sliver|token").do("end")))[:3] == ["Token…", "It is no token…", "Undo"]


def test_a_late_answer_names_the_card_as_it_is_spelled():
    with pytest.raises(ValueError, match=r"answered already.*Two-Headed Sliver"):
        Table("Two-Headed_Sliver|").do("end", "card two-headed-sliver 1/1", "card two-headed-sliver 2/2")


def test_marks_in_a_name_are_kept_and_marks_around_one_are_not():
    deck = read_list("3 **Bold** _x_ ||spoiler|| `c`\n2 **Death Baron**\n1 **Гоблин**".encode()).deck
    assert deck == {"**Bold** _x_ spoiler `c`|": 3, "death-baron": 2, "Гоблин|": 1}


async def test_a_sliver_game_speaks_of_no_zombies_and_offers_its_own_tokens_first(world):
    (ann,) = await start(world, deck=attached("30 Sliver token 1/1"))
    assert "zombies" not in (await world.board()).text
    offered = [option["label"] for option in (await ann.press("More…")).shown.menus[0]["options"]]
    assert offered.index("Give it tokens") < offered.index("Give it Zombies")


async def test_the_lobby_names_unknown_cards_and_what_a_slip_may_mean(world):
    text = (await world.ann.slash("horde start", deck=attached("20 Ogre King\n1 Bad Mon"))).text
    assert "I can play none automatically yet." in text
    assert "New to me: Bad Mon (do you mean **Bad Moon**?), Ogre King." in text


async def test_the_question_about_a_slip_says_what_it_may_mean(world):
    await start(world, extra_turns=-5, deck=attached("20 Bad Mon"))
    assert "If you meant **Bad Moon**" in (await world.board()).text


async def test_an_edited_list_is_answered_in_one_message(world):
    kept = (await world.ann.slash("horde save", name="Kings", file=attached(OGRES))).shown
    edited = (await world.ann.fill(await world.ann.press("Edit…", kept), "15 Ogre King")).shown
    assert ("It is saved" in edited.text, "as it was before" in edited.text) == (True, True)
