"""Lines that are not cards, or only seem not to be. None is left out without a word."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli import main
from games.horde.decklist import Entry, Note, Unreadable, read_items
from games.horde.decks import check_deck
from games.horde.lists import read_list
from tests.horde.test_commands import board_of

COUNTED = "4 Serra Angel\n20 Plains"
ASIDES = [
    "Display Commander",
    "EVENT: Friday Night Open",
    "Event: Round 3",
    "Here is my list for tonight",
    "Thanks 🙂",
    "Mono White Control",
    "// 4 Moat",
    "0 Kismet",
    "Total: 24 cards",
    "LAYOUT MAIN:(1,6)(CMC,false,50)|" + "([M10:146],[LEG:28])" * 90,
    ">A slow deck that hides behind Moat, and wins with angels. " * 12,
    "> Second at the 2013 open",
    ">4 colour control",
]


def read(text):
    """The cards read, and the lines passed over."""
    check = check_deck(text.encode())
    assert check.unread == ()
    return check.cards, [remark.text for remark in check.noted(Note.PASSED_OVER)]


@pytest.mark.parametrize("line", ASIDES, ids=lambda line: line[:20])
def test_a_line_that_is_no_card_is_passed_over_and_named(line):
    assert read(f"{line}\n{COUNTED}") == read(f"{COUNTED}\n{line}") == (24, [line.strip()])


def test_talk_is_passed_over_though_it_outnumbers_the_cards():
    assert read("Display Commander\nEVENT: Friday Night Open\nHere is my list\n1 Sol Ring")[0] == 1


@pytest.mark.parametrize("section", ["shop", "quest", "anything"])
def test_forges_settings_are_not_cards(section):
    cards, passed = read(f"[{section}]\nCredits=900\nMaxDifficulty=3\n[Main]\n20 Swamp|M21")
    assert (cards, passed[-2:]) == (20, ["Credits=900", "MaxDifficulty=3"])


@pytest.mark.parametrize("line", ["Kismet", ">1 Kismet", "> Kismet", "Kismet=1\n[Main]", "[shop]\nKismet=1"])
def test_a_banned_card_is_never_passed_over(line):
    assert check_deck(f"{line}\n{COUNTED}".encode()).banned == ("Kismet",)


@pytest.mark.parametrize("line", ["I added Kismet to my list", "Event: Kismet", "Kismett", "神の怒り"])
def test_a_line_with_no_count_that_may_hide_a_banned_card_is_listed_as_unread(line):
    assert [each.text for each in check_deck(f"{COUNTED}\n{line}".encode()).unread] == [line]


@pytest.mark.parametrize(
    "line",
    ["- Sol Ring", "Sol Ring (C21) 263", "SB: Sol Ring", "Commander\nSiege-Gang Commander", "**1 Opt**"],
)
def test_a_card_that_is_marked_as_one_counts_among_lines_with_counts(line):
    assert read(f"{line}\n{COUNTED}") == (25, [])


def test_a_singleton_list_may_count_only_its_lands():
    assert read("Sol Ring\nSiege-Gang Commander\nCircle of Protection: Red\n30 Mountain") == (33, [])


@pytest.mark.parametrize(
    "name",
    [
        "Big Apple, 3 a.m.",
        "Overseer of Vault 76",
        "Black Waltz No. 3",
        "Vault 13: Dweller's Journey",
        "Xantid Swarm",
    ],
)
def test_a_number_in_a_name_is_no_count(name):
    for text, cards in ((f"1 {name}", 1), (f"Sol Ring\n{name}", 2), (name, 1), (f"{name} x2", 2)):
        assert read(text) == (cards, [])
        assert name in [item.name for item in read_items(text.encode()) if isinstance(item, Entry)]


def test_a_last_number_is_a_count_where_the_list_or_the_card_shows_it():
    assert read("Relentless Rats 30\nDuress 4\nSwamp 26")[0] == 60
    assert read("Sol Ring\nArcane Signet\nDuress 4\nSwamp 26")[0] == 32
    unsure = check_deck(b"Sol Ring\nArcane Signet\nRelentless Rats 30")
    assert [each.text for each in unsure.noted(Note.ONE_CARD)] == ["Relentless Rats 30"]


@pytest.mark.parametrize(
    "form", ["4 x {}", "4 X {}", "4X {}", "X4 {}", "{} X 4", "{} 4 x", "\x1b[32m4 {}\x1b[0m"]
)
def test_an_x_by_a_count_is_no_part_of_the_name(form):
    assert [(item.name, item.count) for item in read_items(form.format("Swamp").encode())] == [("Swamp", 4)]


def test_a_year_is_no_count_and_a_line_half_read_counts_only_its_offenders():
    check = check_deck(b"2024 Winter Cup\n1 Island\n4 Opt, 1 Moat, 30 a=b=c, 2 c@d")
    assert (check.cards, check.banned, [each.line for each in check.unread]) == (2, ("Moat",), [1, 3])


@pytest.mark.parametrize(
    "table",
    ["Count;Edition\n4;m21", "Set code,Foil,Price\nM21,foil,2", "Quantity,Karte\n4,Moat", "Qty,Name\n4,\n2,"],
)
def test_a_table_with_no_names_says_so(table):
    with pytest.raises(Unreadable, match=r"column of (card )?names"):
        check_deck(table.encode())


def test_a_typed_line_is_not_taken_for_the_header_of_a_table():
    assert read("Sol Ring, foil\nOpt")[0] == 2


def test_a_tables_title_and_total_are_named():
    assert read("My binder\nQty,Name\n4,Opt\nTotal,") == (4, ["My binder", "Total,"])


@pytest.mark.parametrize(
    "text",
    [
        "Mazo\n4 Foso\nBanquillo\n16 Opt",
        "20 Ebene",
        "Qty,Name\n20,Forêt",
        "Terre (20)\n20 Opt",
        "Montañas x20",
        "20 Opt\n4 平地 (DMU) 277",
    ],
)
def test_a_list_in_another_language_is_warned_of(text):
    check = check_deck(text.encode())
    assert (check.cards, bool(check.noted(Note.FOREIGN))) == (20, True)


def test_a_list_all_in_another_script_is_refused_as_such():
    with pytest.raises(Unreadable, match="only English names"):
        check_deck("デッキ\n20 平地".encode())


def test_the_command_line_names_what_it_passed_over_and_a_legal_deck_exits_0(tmp_path, capsys):
    (tmp_path / "deck").write_text(f"Here is my list\n4 [M10:146] Opt\n20 Ebene\n{ASIDES[9]}")
    assert main(["checkdeck", "deck"]) == 0
    output = capsys.readouterr().out
    assert "only English names are checked" in output
    assert (
        "passed over 2 lines that I did not take for cards:\n- Line 1: Here is my list\n- Line 4: LAYOUT"
        in output
    )


def test_the_hordes_own_cards_need_no_count():
    assert read_list(b"Zombie 50\n2 Bad Moon\nGrave Titan").deck == {
        "zombie": 50,
        "bad-moon": 2,
        "grave-titan": 1,
    }


async def test_the_host_is_told_what_was_passed_over_in_a_horde_deck(world):
    answer = await world.ann.slash(
        "horde start", deck=("horde.txt", b"Halloween Special\n20 Zombie\n2 Bad Moon")
    )
    assert (answer.private, answer.text.splitlines()[-1]) == (True, "- Line 1: Halloween Special")
    await world.ann.press("Start")
    assert len((await board_of(world)).library) == 22


NAMES = ["Opt", "Swamp", "Kismet", "Big Apple, 3 a.m.", "Overseer of Vault 76", "Teysa, Envoy of Ghosts"]
FORMS = ["{n} {name}", "{n}x {name}", "{n} X {name}", "{name} x{n}", "{n} {name} (M21) 12", "{n}\t{name}"]
CARD_LINES = st.tuples(st.sampled_from(NAMES), st.integers(1, 40), st.sampled_from(FORMS))


@settings(max_examples=150)
@given(
    st.lists(CARD_LINES, min_size=3, max_size=8), st.sets(st.sampled_from(ASIDES), max_size=3), st.randoms()
)
def test_asides_anywhere_change_no_count_and_each_is_named(cards, asides, rng):
    lines = ["1 Island", *(form.format(n=count, name=name) for name, count, form in cards), *sorted(asides)]
    rng.shuffle(lines)
    total, passed = read("\n".join(lines))
    assert (total, set(passed)) == (
        1 + sum(count for _, count, _ in cards),
        {each.strip() for each in asides},
    )


SCRAPS = st.sampled_from([*"  ,;:=>#[]()x4", "Opt", "Moat", "my", "Credits", "76", "EVENT", "//", "Ebene"])


@settings(max_examples=300)
@given(st.lists(st.lists(SCRAPS, max_size=6).map("".join), max_size=6))
def test_every_line_with_a_word_in_it_is_a_card_or_is_reported(lines):
    lines = ["1 Island", *lines]
    worded = {number for number, line in enumerate(lines, 1) if any(map(str.isalnum, line))}
    assert worded <= {item.line for item in read_items("\n".join(lines).encode())}
