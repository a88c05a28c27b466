"""A handful of six-sided dice."""

from collections.abc import Sequence

from games.i18n import tr
from rendering.canvas import Canvas, Picture
from rendering.sprites.props import cross, die
from rendering.theme import BONE, PINE, STONE, WIDTH

MOST_SHOWN = 12
PER_ROW, PITCH = 6, 116


def dice_picture(dice: Sequence[tuple[int, bool]]) -> Picture:
    """Each die is its face and whether it counts."""
    rows = [dice[start : start + PER_ROW] for start in range(0, len(dice), PER_ROW)]
    canvas = Canvas(24 + PITCH * len(rows), ground=PINE)
    for number, row in enumerate(rows):
        for place, (face, kept) in enumerate(row):
            x, y = WIDTH / 2 + PITCH * (place - (len(row) - 1) / 2), 12 + PITCH * (number + 0.5)
            canvas.stamp(die(104, face, BONE if kept else STONE), x, y)
            if not kept:
                canvas.stamp(cross(40), x + 36, y - 36)
    faces = ", ".join(str(face) if kept else tr("{face} (dropped)", face=face) for face, kept in dice)
    return canvas.picture(tr("Dice showing {faces}.", faces=faces))
