"""Reading a Horde's list, in the forms that people keep one."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.horde.cards import CARDS
from games.horde.custom import card_of
from games.horde.decklist import Unreadable
from games.horde.lists import KNUDSON, SHIPPED, Census, census, read_list, written
from games.horde.lists.records import Why
from tests.horde.table import GAME

ID = "02d4c3a8-c733-45c1-bca5-51eed47c9230"


def deck(text):
    return read_list(text.encode()).deck


def left_out(text):
    return [(line.line, line.why) for line in read_list(text.encode()).left_out]


@pytest.mark.parametrize(
    "lines",
    [
        "40x Zombie (tm21) 6 [Tokens{noDeck}]",
        "Sideboard\n40 Zombie",
        "SB: 40 Zombie Token",
        "Tokens (40)\n40 Zombies",
        "40 2/2 Zombie tokens",
        "40 2/2 black Zombie creature tokens",
        "40 Zombie (2/2)",
        "40 Black 2/2 Zombie tokens",
        "40 2/2 Black Zombie tokens",
        "40 black Zombie tokens",
        "40 - 2/2 Zombie tokens",
        "2/2 Zombie token x40",
        "Zombie token 2/2 x40",
        "40 Gutter Skulk",
        f"40 TMH2 token NO Zombie {ID} {ID}",
    ],
)
def test_tokens_are_in_the_deck_however_they_are_listed(lines):
    text = f"2 Death Baron (M19) 90/280\n{lines}"
    assert (deck(text), left_out(text)) == ({"death-baron": 2, "zombie": 40}, [])


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("2 Hill Giant 3/3", "Hill Giant|creature 3/3 colourless Giant"),
        ("2x Hill Giant 3/3 red, trample (10E) 212", "Hill Giant|creature 3/3 red Giant, trample"),
        ("2 Hill Giant (10E) 212 3/3", "Hill Giant|creature 3/3 colourless Giant"),
        ("2 Hill Giant (3/3)", "Hill Giant|creature 3/3 colourless Giant"),
        ("2 Hill Giant [3/3]", "Hill Giant|creature 3/3 colourless Giant"),
        ("2 2/2 Black Knight", "Black Knight|creature 2/2 colourless Knight"),
        ("2 Gravecrawler (todo)", "Gravecrawler|"),
        ("2x Dread Summons (c15) 2 [Token Makers]", "Dread Summons|"),
        ("2 Death Barons", "death-baron"),
        ("2 Erebos", "erebos-god-of-the-dead"),
        ("2 Giant Zombie tokens (5/5)", "zombie-giant"),
        ("2 Hill Giant", "Hill Giant|"),
        ("2 Overrun: spell", "Overrun|spell"),
        ("2x Overrun (m12) 12 [Sorcery]", "Overrun|spell"),
        ("2x Hornet Queen (m15) 178 [Tokens]", "Hornet Queen|"),
        ("2 Anthem - enchantment, creatures get +1/+1", "Anthem|enchantment, creatures get +1/+1"),
        ("2 Circle of Protection: Red", "Circle of Protection: Red|"),
        ("2 1/1 white Human tokens with lifelink", "Human|token 1/1 white Human, lifelink"),
        ("2 Eldrazi Scion (TBFZ)", "Eldrazi Scion|token"),
        ("20 Slivers 1/1", "Sliver|token 1/1 colourless Sliver"),
        ("2 Giant Spider 2/4", "Giant Spider|creature 2/4 colourless Giant Spider"),
        ("2 Zombie 3/3", "Zombie (3/3)|token 3/3 black Zombie"),
        ("2 Teferi's Moat", "Teferi's Moat|"),
        ("2 Moatt", "Moatt|"),
        ("2 僵尸王", "僵尸王|"),
        ("2 MIKAEUS THE UNHALLOWED", "mikaeus-the-unhallowed"),
        ("2 Twilight’s Call #lategame", "twilights-call"),
    ],
)
def test_a_line_says_as_much_of_its_card_as_its_writer_did(line, key):
    assert deck(line) == {key: 20 if line.startswith("20") else 2}


def test_cards_of_one_name_are_one_unless_their_sizes_or_sets_differ():
    assert deck("1 Ogre King\n2 ogre king 3/3") == {"Ogre King|creature 3/3 colourless Ogre": 3}
    assert deck("3 Elemental (TUST)\n4 Elemental (TKHC)") == {
        "Elemental (TUST)|token": 3,
        "Elemental (TKHC)|token": 4,
    }
    assert [card_of(key).name for key in deck("9 Elf 1/1\n9 Elf 2/2")] == ["Elf (1/1)", "Elf (2/2)"]


def test_a_blank_line_or_a_kind_ends_the_tokens():
    text = "Tokens\n55 Zombie\n5 Wurm\n1 Overrun: spell\n\n2 Gravecrawler\n1 Roar"
    assert list(deck(text)) == ["zombie", "Wurm|token", "Overrun|spell", "Gravecrawler|", "Roar|"]


def test_a_sideboards_creatures_and_a_heading_with_nothing_under_it_are_named():
    text = "40 Creatures\n40 Zombie\n1x Baz [Maybeboard{noDeck}]\nSideboard\n1 Giant Spider\n20 Tokens"
    assert deck(text) == {"zombie": 40}
    assert left_out(text) == [(3, Why.OUTSIDE), (5, Why.OUTSIDE), (6, Why.UNREAD)]


def test_json_is_read_from_a_chat_with_other_names_for_its_fields():
    whole = {"deckList": [{"name": "Imp King", "amount": 4, "power": 1.0, "toughness": 2}], "tokens": ["Elf"]}
    assert deck(f"```json\n{json.dumps(whole)}\n```") == {
        "Imp King|creature 1/2 colourless Imp": 4,
        "Elf|token": 1,
    }


def test_the_export_of_against_the_horde_is_read_without_its_extras():
    lines = [
        "## Horde Deck ##",
        "12 M19 creature NO Death Baron <id> <id>",
        f"1 DDS instant YES Beast Attack {ID} {ID}",
        f"32 TPR token NO Metallic Sliver {ID} {ID}",
        "",
        "## Too Strong ##",
        f"1 M19 creature NO Death Baron {ID} {ID}",
    ]
    text = "\n".join(lines)
    assert deck(text) == {"death-baron": 12, "Beast Attack|spell, flashback": 1, "Metallic Sliver|token": 32}
    assert left_out(text) == [(6, Why.OUTSIDE), (7, Why.OUTSIDE)]


def test_json_gives_names_counts_types_and_sizes():
    cards = [
        {"name": "Zombie", "count": 20, "types": ["Token", "Creature"], "power": 2, "toughness": 2},
        {"name": "Grave Titan"},
        {"name": "Grave Titan"},
        {"name": "Seer", "types": "Creature — Human Wizard", "power": "1", "toughness": "*"},
        {"name": "Drake", "types": ["Creature"], "power": "3", "toughness": "3", "text": "Flying"},
        {"qty": 2, "card": {"name": "Roar", "type": "Sorcery", "colors": ["G"], "text": "Make a Wurm."}},
        {"count": 2},
        {"name": "Ogre", "count": "many"},
    ]
    text = json.dumps({"name": "Mine", "deckList": cards})
    assert deck(text) == {
        "zombie": 20,
        "grave-titan": 2,
        "Seer|creature Human Wizard": 1,
        "Drake|creature 3/3 colourless Drake, flying": 1,
        "Roar|spell green, note: Make a Wurm.": 2,
    }
    assert left_out(text) == [(7, Why.UNREAD), (8, Why.UNREAD)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"deckList": [\n{"name": }', "broken at line 2"),
        ('{"deckList": 3}', "no deckList"),
        ('{"a": ' + "[" * 100_000, "no deckList"),
        ("???", "no cards"),
    ],
    ids=["broken", "no list", "deep", "no cards"],
)
def test_what_is_no_list_is_refused_with_its_cause(text, reason):
    with pytest.raises(Unreadable, match=reason):
        deck(text)


def test_a_table_and_xml_are_read_too():
    expected = {"zombie": 20, "Hill Giant|creature 3/3 colourless Giant": 4}
    assert deck("Count,Name,Power,Toughness,Type\n50,Elf,1,1,Token") == {"Elf|token 1/1 colourless Elf": 50}
    assert deck("Count,Name\n20,Zombie Token\n4,Hill Giant 3/3") == expected
    assert (
        deck('<deck><card number="20" name="Zombie"/><card number="4" name="Hill Giant 3/3"/></deck>')
        == expected
    )


def test_every_line_that_is_left_out_is_named_with_its_reason():
    text = (
        f"# My Horde\n20 Zombie\n4 ???\n0 Bad Moon\n1 {'W' * 61}\nSideboard\n1 Duress\nMaybeboard\n1 Zombie"
    )
    reasons = [Why.NO_CARD, Why.UNREAD, Why.NO_CARD, Why.LONG_NAME, Why.OUTSIDE, Why.OUTSIDE]
    assert left_out(text) == list(zip([1, 3, 4, 5, 7, 9], reasons, strict=True))


NAMES = st.sampled_from(
    [*(card.name for card in CARDS.values()), "Hill Giant", "Elf", "Fire // Ice", "Æther Vial"]
)
SAID = st.sampled_from(
    ["", " 3/3", " 1/1 red, flying", ": spell", " token", " (TM21)", " 2/2, Elves get +1/+1, ward 2"]
)


@given(st.lists(st.tuples(st.integers(1, 30), NAMES, SAID), min_size=1, max_size=12))
def test_no_card_is_lost_in_reading_or_in_writing_out_and_the_deck_can_be_played(lines):
    read = deck("\n".join(["10 Zombie", *(f"{count} {name}{said}" for count, name, said in lines)]))
    assert sum(read.values()) == 10 + sum(count for count, _name, _said in lines)
    assert GAME.options({"deck": read}).deck == read
    assert census(deck(written(read))) == census(read)


def test_the_census_tells_what_plays_itself():
    text = "50 Zombie\n4 Ogre King 3/3\n3 Roar: spell\n2 Troll King 2/2 ward\n5 Imp King\n1 Elf token"
    assert census(deck(text)) == Census(tokens=51, automatic=54, by_hand=5, unanswered=6, questions=2)


def test_knudsons_original_has_100_cards_and_60_tokens_that_all_play_themselves():
    assert census(SHIPPED[KNUDSON]) == Census(tokens=60, automatic=100, by_hand=0, unanswered=0, questions=0)
