"""Leaderboards, tournament tables and podiums."""

from collections.abc import Sequence
from typing import NamedTuple

from babel.numbers import format_decimal

from games.i18n import language, tr
from rendering.canvas import Canvas, Picture, text_width
from rendering.names import fitted
from rendering.scenery import graveyard
from rendering.sprites.party import trend
from rendering.sprites.props import badge
from rendering.sprites.zombies import zombie
from rendering.theme import (
    BODY,
    BONE,
    DUSK,
    INK,
    MIST,
    ORANGE,
    RED,
    SLATE,
    SLIME,
    SMALL,
    STONE,
    WIDTH,
    YELLOW,
)

MEDALS = {1: YELLOW, 2: MIST, 3: ORANGE}
ROW, NOTE = 58, 42
NOTE_WIDTH = 672
_ON_PODIUM = ("Shambler", "Cop", "Bride")  # untranslated: kinds of sprite


class Line(NamedTuple):
    rank: int
    name: str  # already drawable
    figures: tuple[str, ...]  # the main one last
    own: bool = False
    faded: bool = False
    placed: bool = True  # False withholds a medal
    climbed: int = 0  # places, since an earlier table


def numeral(number: float, pattern: str | None = None) -> str:
    """With the current language's separators, such as 1,250.5. The font has no narrow space."""
    return format_decimal(number, pattern, locale=language.get()).replace("\u202f", " ")


def titled(title: str, height: int) -> Canvas:
    canvas = graveyard(height)
    canvas.text(WIDTH / 2, 42, title, 36, SLIME, halo=INK, fit=540)
    return canvas


def table(title: str, subtitle: str, columns: Sequence[str], lines: Sequence[Line]) -> Picture:
    canvas = titled(title, 162 + ROW * max(1, len(lines)))
    spots = [686 - 112 * place for place in reversed(range(len(columns)))]
    canvas.text(20, 124, subtitle, SMALL, MIST, anchor="lm", fit=spots[0] - 120)
    for x, column in zip(spots, columns, strict=True):
        canvas.text(x, 124, column, SMALL, MIST, anchor="rm")
    climbs = 70 if any(line.climbed for line in lines) else 0
    names = fitted([line.name for line in lines], BODY, spots[0] - 190 - climbs)
    for place, line in enumerate(lines):
        y, ink = 176 + ROW * place, STONE if line.faded else BONE
        canvas.panel((12, y - 26, 708, y + 26), DUSK, SLIME if line.own else None)
        if line.rank in MEDALS and line.placed and not line.faded:
            canvas.stamp(badge(46, str(line.rank), MEDALS[line.rank]), 54, y)
        else:
            canvas.text(54, y, str(line.rank), SMALL + 2, MIST)
        if line.climbed:
            sign, colour = (1, SLIME) if line.climbed > 0 else (-1, RED)
            canvas.stamp(trend(24, sign, colour), 104, y)
            canvas.text(120, y, str(abs(line.climbed)), SMALL, colour, anchor="lm")
        canvas.text(98 + climbs, y, names[place], BODY, ink, anchor="lm")
        for x, figure in zip(spots, line.figures, strict=True):
            canvas.text(x, y, figure, BODY, YELLOW if x == spots[-1] else MIST, anchor="rm")
    if not lines:
        canvas.text(WIDTH / 2, 176, tr("Nobody yet"), BODY, MIST)
    told = "; ".join(f"{line.rank}. {line.name} {line.figures[-1]}" for line in lines)
    return canvas.picture(f"{title}, {subtitle}. {told or tr('Nobody yet')}.")


def _in_rows(note: str) -> list[str]:
    """One that is too long breaks after its colon, before the names."""
    label, colon, names = note.partition(": ")
    return [f"{label}:", names] if colon and text_width(note, SMALL + 4) > NOTE_WIDTH else [note]


def podium(title: str, lines: Sequence[Line], notes: Sequence[str] = ()) -> Picture:
    """The first three lines, with any notes below them."""
    rows = [row for note in notes for row in _in_rows(note)]
    canvas = titled(title, 520 + (NOTE * len(rows) + 28 if rows else 0))
    if rows:
        canvas.panel((12, 524, 708, canvas.height - 8), DUSK)
    for number, row in enumerate(rows):
        canvas.text(WIDTH / 2, 532 + NOTE * (number + 0.5), row, SMALL + 4, fit=NOTE_WIDTH)
    names = fitted([line.name for line in lines[:3]], BODY, 212)
    for line, name, x, kind in zip(lines, names, (360, 126, 594), _ON_PODIUM, strict=False):
        top, colour = 236 + 46 * min(line.rank, 3), MEDALS.get(line.rank, STONE)
        canvas.stamp(zombie(160, kind, colour), x, top - 76)
        canvas.panel((x - 114, top, x + 114, 512), SLATE, colour)
        canvas.stamp(badge(56, str(line.rank), colour), x, top + 8)
        canvas.text(x, top + 62, name, BODY)
        canvas.text(x, top + 104, line.figures[-1], SMALL + 2, colour)
    places = "; ".join(f"{each.rank}. {each.name}, {each.figures[-1]}" for each in lines[:3])
    return canvas.picture(". ".join([title, places, *notes]))
