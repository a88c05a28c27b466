"""A dial's click, and a figure's health."""

from collections.abc import Sequence

from games.dials import Click
from games.i18n import mark, tr
from rendering.canvas import Canvas
from rendering.sprites.props import hourglass
from rendering.theme import BRAIN, INK, ORANGE, RED, SKY, SLATE, SLIME, SMALL

SLOTS = ((mark("Speed"), SLIME), (mark("Attack"), ORANGE), (mark("Defense"), SKY), (mark("Damage"), BRAIN))


def draw_slots(
    canvas: Canvas, x: float, y: float, slots: Sequence[int | str | None], size: int, *, named: bool = False
) -> None:
    """The last of the four slots, or all, in a row of squares `size` wide. None is an hourglass."""
    pitch, half = size * 1.1, size / 2
    for place, (slot, (name, colour)) in enumerate(zip(slots, SLOTS[-len(slots) :], strict=True)):
        centre = x + pitch * (place - (len(slots) - 1) / 2)
        box = centre - half, y - half, centre + half, y + half
        canvas.panel(box, SLATE if slot is None else colour, radius=size // 5)
        if slot is None:
            canvas.stamp(hourglass(round(size * 0.8)), centre, y)
        else:
            canvas.text(centre, y, str(slot), round(size * 0.68), INK)
        if named:
            canvas.text(centre, y + half + 22, tr(name), SMALL, colour)


def draw_click(canvas: Canvas, x: float, y: float, click: Click, size: int) -> None:
    """Speed, attack, defense and damage, centred on (x, y) and 4.3 times `size` wide."""
    draw_slots(canvas, x, y, click.slots, size)


def draw_health(canvas: Canvas, x: float, y: float, left: int, full: int, width: float) -> None:
    """A bar with one block for each click."""
    block = width / full
    for click in range(full):
        start = x - width / 2 + block * click
        canvas.panel((start + 2, y - 7, start + block - 2, y + 7), RED if click < left else INK, radius=4)
