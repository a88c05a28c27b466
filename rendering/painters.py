"""Which function paints which game."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from games import View
from rendering.canvas import Canvas, Picture


class Drawing(NamedTuple):
    canvas: Canvas
    alt: str


Painter = TypeVar("Painter", bound=Callable[[View[Any], str], Drawing])

_painters: dict[str, Callable[[View[Any], str], Drawing]] = {}


def paints(game: str) -> Callable[[Painter], Painter]:
    def register(painter: Painter) -> Painter:
        _painters[game] = painter
        return painter

    return register


def paint(view: View[Any], focus: str = "") -> Drawing:
    return _painters[view.game](view, focus)


def render(view: View[Any], focus: str = "") -> Picture:
    """`focus` names what a half-made move has picked so far, for the board to mark."""
    canvas, alt = paint(view, focus)
    return canvas.picture(alt)
