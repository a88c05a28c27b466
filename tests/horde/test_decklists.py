"""Checking a deck: every form of list, however it was saved."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.cli import main
from games.horde.banlist import BANNED, RESTRICTED
from games.horde.decklist import Unreadable
from games.horde.decks import check_deck

DECKS = Path(__file__).parent / "decks"
EXPECTED = {  # cards, banned, over the restriction
    "archidekt.txt": (15, ["Teysa, Envoy of Ghosts", "Dread"], []),
    "arena.txt": (25, ["Elesh Norn, Grand Cenobite", "Ratchet Bomb"], []),
    "cockatrice.cod": (18, ["Dawnstrider", "Radiant Kavu"], []),
    "deckstats.txt": (17, ["Balefire Dragon", "Crawlspace"], []),
    "forge.dck": (21, ["Killing Wave"], []),
    "legal.csv": (24, [], []),
    "manabox.csv": (19, ["Mirko Vosk, Mind Drinker"], [("Wrath of God", 2)]),
    "moxfield.txt": (20, ["Grindstone", "Silent Arbiter"], []),
    "mtgo.dek": (24, ["Teferi's Moat", "Aether Flash"], []),
    "mtgo.txt": (26, ["Tainted Aether"], [("Gaze of Granite", 3)]),
    "tappedout.txt": (14, ["Angus Mackenzie"], [("Wrath of God", 3)]),
    "typed.txt": (27, ["Platinum Emperion", "Angel of Glory's Rise", "No Mercy", "Mind Grind"], []),
}
ENCODINGS = [
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-be",
    "cp1252",
    "mac_roman",
    "cp850",
]


def summary(data):
    check = check_deck(data if isinstance(data, bytes) else data.encode())
    assert check.unread == ()
    return check.cards, list(check.banned), list(check.over_restricted)


def text_of(name):
    return (DECKS / name).read_text(encoding="cp1252" if name == "mtgo.txt" else "utf-8")


def test_the_list_bans_50_and_restricts_2():
    assert (len(set(BANNED)), RESTRICTED) == (50, ("Gaze of Granite", "Wrath of God"))
    assert summary("\n".join(BANNED)) == (50, list(BANNED), [])


@pytest.mark.parametrize("name", EXPECTED)
def test_each_form_is_read_in_any_encoding_case_and_line_ending(name):
    text = text_of(name)
    saves = [(DECKS / name).read_bytes(), text.lower(), text.upper().replace("&APOS;", "'")]
    saves += [text.replace("\n", ending) for ending in ("\r\n", "\r", "\r\r\n", " \n")]
    saves += [text.replace(" ", "\u00a0")] if "<" not in text else []
    saves.append(text.encode().decode("cp1252", "replace") if "★" not in text else text)
    for encoding in ENCODINGS:
        with suppress(UnicodeEncodeError):
            saves.append(text.encode(encoding))
    assert [summary(save) for save in saves] == [EXPECTED[name]] * len(saves)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("above", ["", "My collection\n\n", "sep=;\n"])
def test_a_table_may_have_any_separator_and_a_title(separator, above):
    rows = [
        '"Card Name"~Board~Qty',
        '"Teysa, Envoy of Ghosts"~main~1',
        "~~",
        "Moat~maybeboard~1",
        "Wrath of God~side~2.0",
    ]
    table = above + "\n".join([*rows, "Total~~4"]).replace("~", separator)
    assert summary(table) == (3, ["Teysa, Envoy of Ghosts"], [("Wrath of God", 2)])


@pytest.mark.parametrize(
    "line",
    [
        *(
            "4 X",
            "4x X",
            "4 x X",
            "x4 X",
            "4× X",
            "X x4",
            "X (4)",
            "X - 4",
            "X: 4",
            "X 4",
            "X,4",
            "4,X",
            "4;X",
        ),
        *("| 4 | X |", "X\t4", "4\tX\tLEG", "- 4 X", "**4 X**", "4 [[X]]", "SB: 4 X", "4 X <foil> [LEG]"),
        *("1. 4 X", "4 X $5.00", "4 X // to try", "Tokens\n4 X", "Maybeboard\n1 Plains\n\n4 X"),
    ],
)
@pytest.mark.parametrize("card", ["Moat", "Teysa, Envoy of Ghosts"])
def test_a_count_is_read_wherever_people_put_it(line, card):
    assert summary("1 Island\n" + line.replace("X", card)) == (5, [card], [])


@pytest.mark.parametrize(
    "name", ["Dread Return", "Elesh Norn", "Urabrask", "Spider-Man 2099", "+2 Mace", "Land Tax"]
)
def test_only_whole_names_are_banned(name):
    assert summary(f"1 {name}") == (1, [], [])


@pytest.mark.parametrize(
    ("line", "resembles"),
    [
        ("4 Platnum Angel", "Platinum Angel"),
        ("two Wrath of God", "Wrath of God"),
        ("1 Mirko Vosk", "Mirko Vosk, Mind Drinker"),
        ("Island, Moat, Forest", "Moat"),
        ("4 Island | 1 Dread", "Dread"),
        ("4 Kismet foil", "Kismet"),
        ("-1 Moat", "Moat"),
        ("1 神の怒り", None),
        ("???", None),
        ("17", None),
        ("1 " + "a" * 500, None),
    ],
)
def test_a_doubtful_line_is_listed_and_never_counted(line, resembles):
    check = check_deck(f"1 Plains\n{line}".encode())
    assert (check.cards, [(each.line, each.text, each.resembles) for each in check.unread]) == (
        1,
        [(2, line, resembles)],
    )


def test_a_spreadsheets_count_is_read_or_its_row_is_listed():
    check = check_deck(b"Count;Name\n1.20E+01;Island\n#DIV/0!;Swamp\n1.5;Plains\n# a note")
    assert (check.cards, [each.line for each in check.unread]) == (12, [3, 4])


def test_a_name_that_spills_over_its_column_is_listed():
    check = check_deck(b"Count,Name,Set\n1,Teysa, Envoy of Ghosts\n1,Island,UNF")
    assert [each.resembles for each in check.unread] == ["Teysa, Envoy of Ghosts"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no cards"),
        (b"1 Island\n" * 111_112, "over 1 MB"),
        (b"1 Island\n" * 5001, "5,000 lines"),
        (b"1 Island, 1 Swamp\n" * 2501, "5,000 lines or cards"),
        (b'<!DOCTYPE d [<!ENTITY a "Moat">]><Deck><Cards Name="&a;"/></Deck>', "entities"),
        ('<!DOCTYPE d [<!ENTITY a "Moat">]><Deck/>'.encode("utf-16"), "entities"),
        (b'<Deck><Cards Name="Moat"/>', "broken at line 1"),
        (b"<a>" * 99, "nests"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b'{"cards": []}', "JSON"),
        (b"PK\x03\x04", "spreadsheet"),
        (b"1 Island\n\x00\x01\x02", "not text"),
        (b"Name;Anzahl\nWrath of God;2", "headed Quantity"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        check_deck(data)


SCRAPS = st.sampled_from(
    [
        *"\n\n\r\t ,;|\"'()[]{}<>#/*x1-:^=",
        "Moat",
        "Name",
        "Count",
        "Sideboard",
        "12 ",
        "Æ",
        "<card ",
        "</",
        "&#",
        "²",
    ]
)


@settings(max_examples=300)
@given(
    st.binary(max_size=60) | st.lists(SCRAPS | st.text(max_size=3), max_size=30).map("".join).map(str.encode)
)
def test_any_bytes_are_read_or_refused(data):
    with suppress(Unreadable):
        check = check_deck(data)
        assert check.cards + check.left_out > 0


@settings(max_examples=300)
@given(
    st.sampled_from(sorted(set(BANNED) - {"Dread", "Moat"})),
    st.lists(SCRAPS, max_size=6),
    st.lists(SCRAPS, max_size=6),
)
def test_a_banned_card_is_never_passed_whatever_is_around_its_line(name, above, below):
    with suppress(Unreadable):
        check = check_deck(f"{''.join(above)}\n1 {name}\n{''.join(below)}".encode())
        assert name in check.banned or any(name in each.text for each in check.unread)


@pytest.mark.parametrize(
    ("text", "status", "output"),
    [
        ("4 Dread Return\n1 Wrath of God", 0, "Legal.\n\n5 cards read.\n"),
        (
            "1 moat\n2 wrath of god",
            1,
            "Not legal.\n- Moat is banned.\n- Wrath of God is restricted",
        ),
        ("9 Island\n1 Kismett", 2, "Legal only as far as I could read.\n\n9 cards read.\n"),
    ],
)
def test_the_command_line_exits_by_the_verdict(tmp_path, capsys, text, status, output):
    (tmp_path / "deck").write_text(text)
    assert main(["checkdeck", "deck"]) == status
    assert capsys.readouterr().out.startswith(output)


def test_every_list_in_the_answer_ends_with_a_blank_line(tmp_path, capsys):
    (tmp_path / "deck").write_text("Here is my list\n1 Moat\n4 Opt\n4 Ebene\n1 Kismett\n9 Island\n4 Shock")
    main(["checkdeck", "deck"])
    assert capsys.readouterr().out.split("\n\n") == [
        "Not legal.\n- Moat is banned.",
        "22 cards read.\nOnly the Horde's ban list is checked, not deck size or other copy limits.",
        (
            "Warning: only English names are checked, and this line seems to be in another language:\n"
            "- Line 4: Ebene"
        ),
        "I could not read 1 line, so check again once mended:\n- Line 5: 1 Kismett (is it Kismet?)",
        "I passed over 1 line that I did not take for cards:\n- Line 1: Here is my list\n",
    ]


def test_the_command_line_says_why_it_cannot_read(tmp_path, capsys):
    (tmp_path / "empty").touch()
    assert [main(["checkdeck", name]) for name in ("missing", "empty")] == [2, 2]
    errors = capsys.readouterr().err
    assert "No such file" in errors
    assert "no cards" in errors
