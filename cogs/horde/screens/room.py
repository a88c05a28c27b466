"""Sharing a phone's screen between a board's picture and what stands below it. Heights are in its pixels."""

from collections.abc import Iterable, Sequence
from textwrap import wrap

from bot.controls import Menu, Row, Screen, Tip
from cogs.horde.wording.terms import as_seen
from rendering.theme import WIDTH

SCREEN, ACROSS = 660, 302
LINE, LETTERS = 22, 35
SMALL_LINE, SMALL_LETTERS = 18, 41
BUTTONS, MENU = 40, 48
SPARE = 2 * SMALL_LINE + 24  # for a tip, and the gaps between the parts


def height(lines: Iterable[str]) -> int:
    """Roughly, once they have wrapped."""
    return sum(
        SMALL_LINE * len(wrap(as_seen(line), SMALL_LETTERS))
        if line.startswith("-# ")
        else LINE * len(wrap(as_seen(line), LETTERS))
        for line in lines
    )


def fitted(lines: Sequence[str], rows: Sequence[Row], tips: Sequence[Tip] = ()) -> Screen:
    """A board, whose `focus` tells the painter how tall the picture may be. Rules joins the last row."""
    controls = sum(MENU if isinstance(row, Menu) else BUTTONS for row in rows)
    left = SCREEN - SPARE - controls - height(lines)
    return Screen("\n".join(lines), rows, str(max(0, left * WIDTH // ACROSS)), tips=tips)
