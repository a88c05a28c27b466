"""A person's card: their title, a few figures, their bests, their album of victims and their medals."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.feats import Feat
from games.i18n import all_of, tr
from games.victims import EVERYONE, RARE
from rendering.canvas import Canvas, Picture, shortened, text_width
from rendering.names import own_words_drawn, victim_label
from rendering.sprites.medals import medal
from rendering.sprites.party import crown
from rendering.sprites.props import badge
from rendering.sprites.victims import face_down, victim
from rendering.standings import numeral, titled
from rendering.theme import BODY, BONE, DUSK, LARGE, MIST, MOSS, PLUM, SLATE, SMALL, WIDTH, YELLOW, darker

MOST_BESTS = 6
TITLE, FIGURES, BEST, HEADING, PORTRAIT, MEDAL = 56, 104, 42, 44, 132, 78  # heights
PORTRAITS, MEDALS = 5, 8  # to a row


class Card(NamedTuple):
    name: str  # already drawable, as is the title
    title: str
    figures: Mapping[str, str]
    bests: Sequence[tuple[str, int]]
    album: Mapping[str, int]  # how many of each victim
    rare: Sequence[str]  # those to show, found or not
    feats: Mapping[str, str]  # the name of each that is held, by its code, oldest first


def card(shown: Card) -> Picture:
    victims = [*(each.name for each in EVERYONE), *shown.rare]
    bests = HEADING + _rows(len(shown.bests), 2) * BEST + 22 if shown.bests else 0
    album, medals = (
        HEADING + _rows(len(victims), PORTRAITS) * PORTRAIT,
        HEADING + _rows(len(Feat), MEDALS) * MEDAL,
    )
    top = 104 + (TITLE if shown.title else 0)
    canvas = titled(shown.name, top + FIGURES + bests + album + medals + 12)
    with own_words_drawn():
        _title(canvas, shown.title)
        _figures(canvas, top, shown.figures)
        _bests(canvas, top + FIGURES, shown.bests)
        _album(canvas, top + FIGURES + bests, victims, shown.album)
        _medals(canvas, top + FIGURES + bests + album, shown.feats)
        return canvas.picture(_alt(shown))


def _rows(count: int, across: int) -> int:
    return -(-count // across)


def _title(canvas: Canvas, title: str) -> None:
    if title:
        title = shortened(title, BODY, 600)
        canvas.panel((12, 102, 708, 102 + TITLE - 4), PLUM, YELLOW, width=3)
        canvas.stamp(crown(40), (WIDTH - text_width(title)) / 2 - 4, 127)
        canvas.text(WIDTH / 2 + 24, 128, title, BODY, YELLOW)


def _figures(canvas: Canvas, top: int, figures: Mapping[str, str]) -> None:
    for place, (label, figure) in enumerate(figures.items()):
        x = WIDTH * (place + 0.5) / len(figures)
        canvas.text(x, top + 34, figure, LARGE, YELLOW)
        canvas.text(x, top + 74, label, SMALL + 2, MIST, fit=WIDTH / len(figures) - 8)


def _bests(canvas: Canvas, top: int, bests: Sequence[tuple[str, int]]) -> None:
    if not bests:
        return
    _heading(canvas, top - 4, tr("Personal bests"))
    top += HEADING - 4
    canvas.panel((12, top, 708, top + _rows(len(bests), 2) * BEST + 20), DUSK)
    for place, (label, best) in enumerate(bests):
        row, column = divmod(place, 2)
        left, y, figure = 26 + 350 * column, top + 10 + BEST * (row + 0.5), numeral(best)
        canvas.text(left, y, label, SMALL, BONE, anchor="lm", fit=310 - text_width(figure, SMALL + 2))
        canvas.text(left + 318, y, figure, SMALL + 2, YELLOW, anchor="rm")


def _heading(canvas: Canvas, top: int, words: str, aside: str = "") -> None:
    canvas.text(16, top + HEADING / 2, words, SMALL + 2, BONE, anchor="lm")
    room = 670 - text_width(words, SMALL + 2)
    canvas.text(704, top + HEADING / 2, aside, SMALL, YELLOW, anchor="rm", fit=room)


def _album(canvas: Canvas, top: int, victims: Sequence[str], counts: Mapping[str, int]) -> None:
    """Each is face down until one has been won."""
    found = sum(bool(counts.get(name)) for name in victims)
    _heading(canvas, top, tr("Victims: {count} of {all}", count=found, all=len(victims)))
    for place, name in enumerate(victims):
        row, column = divmod(place, PORTRAITS)
        x, y, count = 80 + 140 * column, top + HEADING + PORTRAIT * row, counts.get(name, 0)
        fill = (PLUM if name in RARE else DUSK) if count else darker(MOSS)
        canvas.panel((x - 67, y, x + 67, y + PORTRAIT - 6), fill, YELLOW if name in RARE else None, width=3)
        canvas.stamp(victim(88, name) if count else face_down(68, SLATE), x, y + 50)
        label = tr("Rare") if name in RARE and not count else victim_label(name)
        size = SMALL if text_width(label, SMALL) <= 130 else SMALL - 4
        canvas.text(x, y + 108, label, size, BONE if count else MIST, fit=130)
        if count:
            canvas.stamp(badge(46, str(count) if count < 100 else "99+", YELLOW), x + 42, y + 24)


def _medals(canvas: Canvas, top: int, held: Mapping[str, str]) -> None:
    newest = tr("Latest: {achievement}", achievement=list(held.values())[-1]) if held else ""
    _heading(canvas, top, tr("Achievements: {count} of {all}", count=len(held), all=len(Feat)), newest)
    for place, feat in enumerate(sorted(Feat, key=lambda feat: feat not in held)):
        row, column = divmod(place, MEDALS)
        canvas.stamp(
            medal(MEDAL - 4, feat, held=feat in held), 55 + 87 * column, top + HEADING + MEDAL * (row + 0.5)
        )


def _alt(shown: Card) -> str:
    facts = (*shown.figures.items(), *((label, numeral(best)) for label, best in shown.bests))
    won = ", ".join(f"{count} {tr(name)}" for name, count in shown.album.items()) or tr("none yet")
    sentences = [
        ". ".join(filter(None, [shown.name, shown.title, *(f"{label} {figure}" for label, figure in facts)]))
        + ".",
        tr("{player}'s victims: {victims}.", player=shown.name, victims=won),
        tr("Achievements: {names}.", names=all_of(shown.feats.values()) or tr("none yet")),
    ]
    return " ".join(sentences)
