"""Zombie-brains: the hidden line-up, the guesses, and the two clues to each."""

from games import View
from games.i18n import tr, trc
from games.madness.brains import HIDDEN, LENGTH, TRIES, Lineup
from rendering.boards.madness.duel import (
    LETTER_COLOURS,
    stage,
    standing_sentence,
)
from rendering.canvas import Canvas
from rendering.painters import Drawing, paints
from rendering.sprites.props import badge, headstone, mound
from rendering.sprites.zombies import zombie
from rendering.theme import BODY, DUSK, MIST, MOSS, SAND, SLIME, SMALL, STONE, Colour, darker

_LAWN = darker(MOSS)
_CLUE_COLUMNS = (508, 636)


@paints("brains")
def paint(view: View[Lineup], focus: str) -> Drawing:
    """`focus` is the part of a code or a guess that has been picked so far."""
    lineup = view.position
    canvas = stage(view, 690)
    canvas.panel((12, 108, 708, 226), DUSK)
    canvas.text(60, 167, trc("hidden line-up", "Code"), SMALL, MIST)
    _line_up(canvas, 167, (lineup.code or focus).ljust(LENGTH, "?"), DUSK)
    # Translators: the heading of a narrow column, on two lines.
    headings = tr("Right\nplace"), tr("Wrong\nplace")
    for x, heading in zip(_CLUE_COLUMNS, headings, strict=True):
        for line, word in enumerate(heading.splitlines()):
            canvas.text(x, 168 + 30 * line, word, SMALL, MIST)
    for index in range(TRIES):
        y = 290 + 112 * index
        current = index == len(lineup.guesses) and bool(lineup.code) and not view.outcome
        canvas.panel((12, y - 52, 708, y + 52), _LAWN, SLIME if current else None)
        canvas.text(60, y, str(index + 1), BODY, MIST)
        if index >= len(lineup.guesses):
            _line_up(canvas, y, (focus if current else "").ljust(LENGTH))
            continue
        guess = lineup.guesses[index]
        _line_up(canvas, y, guess.code)
        for x, count, colour in zip(
            _CLUE_COLUMNS, (guess.exact, guess.misplaced), (SLIME, SAND), strict=True
        ):
            canvas.stamp(badge(66, str(count), colour if count else STONE), x, y)
    return Drawing(canvas, _alt(view))


def _line_up(canvas: Canvas, y: int, code: str, floor: Colour = _LAWN) -> None:
    for place, letter in enumerate(code):
        x = 158 + 114 * place
        if letter in LETTER_COLOURS:
            canvas.stamp(zombie(94, shirt=LETTER_COLOURS[letter]), x, y, on=floor)
            canvas.stamp(badge(44, letter, LETTER_COLOURS[letter]), x + 34, y + 26)
        else:
            canvas.stamp(headstone(98, text="?") if letter == "?" else mound(80), x, y, on=floor)


def _alt(view: View[Lineup]) -> str:
    lineup = view.position
    sentences = [tr("Zombie-brains, with Y yellow, B blue, R red.")]
    if not lineup.code:
        sentences.append(tr("The code is not set yet."))
    elif lineup.code == HIDDEN:
        sentences.append(tr("The code is hidden."))
    else:
        sentences.append(tr("The code is {letters}.", letters=" ".join(lineup.code)))
    sentences += [
        tr(
            "Guess {number}: {letters}, {exact} in the right place and {misplaced} in the wrong place.",
            number=number,
            letters=" ".join(guess.code),
            exact=guess.exact,
            misplaced=guess.misplaced,
        )
        for number, guess in enumerate(lineup.guesses, 1)
    ]
    return " ".join([*sentences, standing_sentence(view)])
