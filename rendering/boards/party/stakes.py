"""The panel under a dice game's reveal. It is next to the buttons, which answer it."""

from rendering.boards.party.lettering import write
from rendering.canvas import Canvas
from rendering.parts import remembered
from rendering.pen import Sprite
from rendering.theme import BONE, MIST, NIGHT, SMALL, WIDTH, YELLOW

HEIGHT = 122
LEFT, RIGHT = 26, 548  # of the words


@remembered
def draw(canvas: Canvas, top: int, heading: str, question: str, note: str, *dice: Sprite) -> None:
    """The dice share the question's line, and overlap if there are too many."""
    canvas.panel((9, top, WIDTH - 9, top + HEIGHT - 6), NIGHT, BONE, width=3)
    write(canvas, LEFT, top + 21, heading, SMALL, YELLOW, RIGHT - LEFT, "lm")
    pitch = min(48, 270 / len(dice))
    for place, each in enumerate(dice):
        canvas.stamp(each, LEFT + 22 + pitch * place, top + 58)
    start = LEFT + 56 + pitch * (len(dice) - 1)
    write(canvas, start, top + 58, question, 34, BONE, RIGHT - start, "lm")
    write(canvas, LEFT, top + 96, note, SMALL, MIST, RIGHT - LEFT, "lm")


@remembered
def draw_amount(canvas: Canvas, top: int, label: str, amount: int, unit: str) -> None:
    x, width = (RIGHT + WIDTH - 9) / 2, WIDTH - RIGHT - 26
    write(canvas, x, top + 21, label, SMALL, MIST, width)
    write(canvas, x, top + 59, str(amount), 56, YELLOW, width)
    write(canvas, x, top + 96, unit, SMALL, MIST, width)
