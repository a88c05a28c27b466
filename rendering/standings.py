"""Leaderboards, tournament tables, podiums and a person's collection of victims."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from babel.numbers import format_decimal

from games.i18n import language, tr, trc
from games.victims import CAST, HOBBY_GAMER
from rendering.canvas import Canvas, Picture
from rendering.names import fitted
from rendering.scenery import graveyard
from rendering.sprites.props import badge
from rendering.sprites.victims import face_down, victim
from rendering.sprites.zombies import zombie
from rendering.theme import (
    BODY,
    BONE,
    DUSK,
    INK,
    LARGE,
    MIST,
    MOSS,
    ORANGE,
    SLATE,
    SLIME,
    SMALL,
    STONE,
    WIDTH,
    YELLOW,
    darker,
)

MEDALS = {1: YELLOW, 2: MIST, 3: ORANGE}
ROW, NOTE = 58, 42
_ON_PODIUM = ("Shambler", "Cop", "Bride")  # untranslated: kinds of sprite


class Line(NamedTuple):
    rank: int
    name: str  # already drawable
    figures: tuple[str, ...]  # the main one last
    own: bool = False
    faded: bool = False
    placed: bool = True  # False withholds a medal


def numeral(number: float) -> str:
    """With the current language's separators, such as 1,250.5. The font has no narrow space."""
    return format_decimal(number, locale=language.get()).replace("\u202f", " ")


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
    names = fitted([line.name for line in lines], BODY, spots[0] - 190)
    for place, line in enumerate(lines):
        y, ink = 176 + ROW * place, STONE if line.faded else BONE
        canvas.panel((12, y - 26, 708, y + 26), DUSK, SLIME if line.own else None)
        if line.rank in MEDALS and line.placed and not line.faded:
            canvas.stamp(badge(46, str(line.rank), MEDALS[line.rank]), 54, y)
        else:
            canvas.text(54, y, str(line.rank), SMALL + 2, MIST)
        canvas.text(98, y, names[place], BODY, ink, anchor="lm")
        for x, figure in zip(spots, line.figures, strict=True):
            canvas.text(x, y, figure, BODY, YELLOW if x == spots[-1] else MIST, anchor="rm")
    if not lines:
        canvas.text(WIDTH / 2, 176, tr("Nobody yet"), BODY, MIST)
    told = "; ".join(f"{line.rank}. {line.name} {line.figures[-1]}" for line in lines)
    return canvas.picture(f"{title}, {subtitle}. {told or tr('Nobody yet')}.")


def podium(title: str, lines: Sequence[Line], notes: Sequence[str] = ()) -> Picture:
    """The first three lines, with any notes below them."""
    canvas = titled(title, 520 + (NOTE * len(notes) + 28 if notes else 0))
    if notes:
        canvas.panel((12, 524, 708, canvas.height - 8), DUSK)
    for number, note in enumerate(notes):
        canvas.text(WIDTH / 2, 532 + NOTE * (number + 0.5), note, SMALL + 4, fit=672)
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


def collection(name: str, headline: Mapping[str, int], counts: Mapping[str, int]) -> Picture:
    """A few figures, then each of the cast, face down until one has been won."""
    canvas, cast = titled(name, 700), (*CAST, HOBBY_GAMER)
    for place, (label, figure) in enumerate(headline.items()):
        x = WIDTH * (place + 0.5) / len(headline)
        canvas.text(x, 136, numeral(figure), LARGE, YELLOW)
        canvas.text(x, 176, label, SMALL, MIST)
    for place, each in enumerate(cast):
        row, column = divmod(place, 5)
        if row == 2:  # which is short, and centred
            column += 1
        x, y, count = 80 + 140 * column, 272 + 162 * row, counts.get(each.name, 0)
        label = trc("short for Hobby Gamer", "Gamer") if each == HOBBY_GAMER else tr(each.name)
        canvas.panel((x - 67, y - 64, x + 67, y + 92), DUSK if count else darker(MOSS))
        canvas.stamp(victim(108, each.name) if count else face_down(80, SLATE), x, y)
        canvas.text(x, y + 72, label, SMALL, BONE if count else STONE, fit=130)
        if count:
            canvas.stamp(badge(46, str(count), YELLOW), x + 42, y - 38)
    if not counts:
        return canvas.picture(tr("{player}'s victims: none yet.", player=name))
    won = ", ".join(f"{count} {tr(victim_name)}" for victim_name, count in counts.items())
    return canvas.picture(tr("{player}'s victims: {victims}.", player=name, victims=won))
