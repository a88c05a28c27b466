"""The key under the map."""

from collections.abc import Sequence
from typing import NamedTuple

from games.hougan.house import CLASSES
from games.i18n import tr, trc
from rendering.boards.hougan.alt import initials
from rendering.boards.hougan.figures import horns, shield
from rendering.boards.hougan.streets import Layout, bullseye, flag, sandbags
from rendering.canvas import Canvas, text_width
from rendering.pen import Sprite
from rendering.sprites.props import badge
from rendering.theme import BONE, MIST, SMALL, WHITE, WIDTH

_ICON = 32


class Words(NamedTuple):
    marks: tuple[str, ...]
    classes: tuple[str, ...]
    initials: str


def words() -> Words:
    marks = (
        trc("the map's key", "Lair"),
        trc("the map's key", "Extra card"),
        trc("the map's key", "Cover"),
        trc("the map's key", "Tough ones"),
        trc("the map's key", "Braced"),
    )
    return Words(marks, tuple(tr(name) for name in CLASSES.values()), initials("".join(CLASSES)))


def draw(canvas: Canvas, layout: Layout, words: Words) -> None:
    icons = bullseye(_ICON - 2), flag(_ICON, WHITE), sandbags(_ICON), horns(_ICON), shield(_ICON, "")
    _line(canvas, layout.line(2), icons, words.marks)
    if layout.roomy:
        _line(
            canvas, layout.line(3), [badge(_ICON, letter, BONE) for letter in words.initials], words.classes
        )


def _line(canvas: Canvas, y: float, icons: Sequence[Sprite], names: Sequence[str]) -> None:
    """Spread over the picture's width. Names that are too long for it all lose the same share."""
    widths = [text_width(name, SMALL, False) for name in names]
    stretch, x = (WIDTH - 10 - len(names) * (_ICON + 10)) / sum(widths), 10.0
    for icon, name, width in zip(icons, names, widths, strict=True):
        canvas.stamp(icon, x + _ICON / 2, y + 2)
        canvas.text(x + _ICON + 5, y + 3, name, SMALL, MIST, anchor="lm", bold=False, fit=width * stretch)
        x += _ICON + 10 + width * stretch
