"""A game as an animated GIF."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from PIL import Image

from games import View
from games.i18n import trn
from games.text import clipped
from rendering.canvas import Picture
from rendering.painters import paint
from rendering.png import palette
from rendering.theme import INK, SLIME

LARGEST = 8_000_000
MOST_FRAMES = 80
WIDTH, BAR = 480, 6
FRAME_MS, LAST_FRAME_MS = 700, 4000


def spread(count: int, most: int = MOST_FRAMES) -> list[int]:
    """At most `most` of `count` indexes, evenly, with the first and the last."""
    return sorted({round(place * (count - 1) / (most - 1)) for place in range(most)})


def animate(views: Sequence[View[Any]], largest: int = LARGEST) -> Picture:
    """Frames are dropped evenly until the file is small enough."""
    colours = palette().copy()  # this runs in a thread, and a palette caches its look-ups
    boards = []
    for index in spread(len(views)):
        image = paint(views[index]).canvas.image
        small = image.resize((WIDTH, image.height * WIDTH // image.width), Image.Resampling.BILINEAR)
        boards.append(small.quantize(palette=colours, dither=Image.Dither.NONE))
    while len(gif := _encode(boards, colours)) > largest and len(boards) > 2:
        boards = [boards[index] for index in spread(len(boards), max(2, len(boards) * 2 // 3))]
    ending = paint(views[-1]).alt
    alt = trn(
        "A replay in {n} frame. It ends: {ending}",
        "A replay in {n} frames. It ends: {ending}",
        len(boards),
        ending=ending,
    )
    return Picture(gif, clipped(alt, 1024), "replay.gif")


def _encode(boards: Sequence[Image.Image], colours: Image.Image) -> bytes:
    height = max(board.height for board in boards) + BAR
    blank = Image.new("RGB", (WIDTH, height), INK).quantize(palette=colours)
    bar = Image.new("RGB", (WIDTH, BAR), SLIME).quantize(palette=colours)

    def frame(number: int) -> Image.Image:
        image = blank.copy()
        image.paste(boards[number], (0, BAR))
        image.paste(bar, (WIDTH * (number + 1) // len(boards) - WIDTH, 0))
        return image

    file, durations = BytesIO(), [FRAME_MS] * (len(boards) - 1) + [LAST_FRAME_MS]
    rest = map(frame, range(1, len(boards)))
    frame(0).save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0, optimize=False)
    return file.getvalue()
