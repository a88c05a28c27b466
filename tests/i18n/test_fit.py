"""In German, whose words are the longest, no label is cut and no picture's words overflow."""

import pytest

from games import GAMES
from games.i18n import install
from rendering.canvas import Canvas
from rendering.standings import podium
from rendering.theme import STONE
from tests.support.fit import misfits, overflows
from tests.support.pseudo import Pseudo


@pytest.mark.parametrize("name", GAMES.ours)
async def test_german_fits(world, name):
    assert misfits(world.bot.referee.presenters[name], "de", positions=2) == []


def test_each_kind_of_overflow_is_found():
    with overflows() as found:
        canvas = Canvas(200)
        canvas.panel((0, 0, 100, 50), STONE)
        canvas.text(50, 25, "Lebensverknüpfung")
        canvas.text(700, 100, "Randerscheinung")
        canvas.text(300, 150, "Todesberührung", fit=60)
        canvas.text(300, 150, "→")
    assert found == {
        "“Lebensverknüpfung” overflows",
        "“Randerscheinung” overflows",
        "“Todesberührung” is cut to “To…”",
        "“→” runs into “To…”",
        "the font has no “→”",
    }


async def test_a_long_label_is_found(world):
    class Wordy(Pseudo):
        def gettext(self, message):
            return message * 9 if message == "Roll" else message

    install("af", Wordy())
    assert any("a button has room" in each for each in misfits(world.bot.referee.presenters["onemore"], "af"))


def test_a_podiums_long_note_takes_two_rows():
    with overflows() as found:
        podium("Cup", [], ["Meiste Partyspiele gewonnen: Annabelle und Benedict (3)"])
    assert found == set()
