"""Lines of text that must fit in any language, and the sky's two."""

from collections.abc import Sequence

from rendering.canvas import Canvas, shortened, text_width
from rendering.parts import remembered
from rendering.pen import Sprite
from rendering.theme import BONE, INK, SMALL, WIDTH, Colour

SKY_HEIGHT = 104
SKY_ROOM = 556  # between the tree and the moon


def largest(text: str, size: int, width: float) -> int:
    """That size, or a smaller one if the text needs it, down to the smallest that can be read."""
    while size > SMALL and text_width(text, size) > width:
        size = max(SMALL, size - 2)
    return size


def write(
    canvas: Canvas, x: float, y: float, text: str, size: int, colour: Colour, width: float, anchor: str = "mm"
) -> None:
    """As `Canvas.text`, but the type shrinks before any of it is cut."""
    canvas.text(x, y, text, largest(text, size, width), colour, anchor=anchor, fit=width)


def sky_line(
    canvas: Canvas,
    y: float,
    text: str,
    size: int,
    colour: Colour = BONE,
    *,
    before: Sequence[Sprite] = (),
    after: Sequence[Sprite] = (),
) -> None:
    """Text between sprites, centred as a whole."""
    _sky_line(canvas, y, text, size, colour, len(before), *before, *after)


@remembered
def _sky_line(
    canvas: Canvas, y: float, text: str, size: int, colour: Colour, leading: int, *icons: Sprite
) -> None:
    before, after = icons[:leading], icons[leading:]
    sprites = sum(sprite.width + 8 for sprite in icons)
    size = largest(text, size, SKY_ROOM - sprites)
    text = shortened(text, size, SKY_ROOM - sprites)
    x = (WIDTH - sprites - text_width(text, size)) / 2
    for sprite in before:
        canvas.stamp(sprite, x + sprite.width / 2, y)
        x += sprite.width + 8
    canvas.text(x, y, text, size, colour, anchor="lm", halo=INK)
    x += text_width(text, size)
    for sprite in after:
        x += sprite.width + 8
        canvas.stamp(sprite, x - sprite.width / 2, y)
