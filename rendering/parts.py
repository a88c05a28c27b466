"""Parts of a picture that are the same from one move to the next, and are not worked out again."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from PIL import Image

from rendering import layers
from rendering.canvas import Canvas
from rendering.recent import Recent

Arguments = ParamSpec("Arguments")  # untranslated
Draw = Callable[Concatenate[Canvas, Arguments], None]

# Counted in layers, each of which may keep some lettering in memory.
DRAWN = Recent[list[layers.Layer]](800, lambda part: 1 + len(part))


def remembered(draw: Draw[Arguments]) -> Draw[Arguments]:
    """For a function that draws on a canvas from its arguments alone, which are sprites or are hashable.

    It must be given its words, and not look them up, as the language varies from call to call.
    It must not read the canvas, nor its size. A call with keywords is not remembered.
    """

    @wraps(draw)
    def recalling(canvas: Canvas, /, *args: Arguments.args, **keywords: Arguments.kwargs) -> None:
        if keywords or (noted := canvas.noted) is None:
            draw(canvas, *args, **keywords)
            return
        key = draw, *[layers.serial(each) if isinstance(each, Image.Image) else each for each in args]
        if (known := DRAWN.recall(key)) is not None:
            noted += known
            return
        start = len(noted)
        draw(canvas, *args, **keywords)
        DRAWN.keep(key, noted[start:])

    return recalling
