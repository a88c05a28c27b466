"""Which function paints which game."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from games import GAMES, View
from rendering.canvas import Canvas, Picture


class Drawing(NamedTuple):
    """A painted board, and the words that say the same to somebody who cannot see it."""

    canvas: Canvas
    alt: str


Painter = TypeVar("Painter", bound=Callable[[View[Any], str], Drawing])

_painters: dict[str, Callable[[View[Any], str], Drawing]] = {}


def paints(game: str) -> Callable[[Painter], Painter]:
    """Decorates the function that paints a game: it takes a view and a focus, and returns a `Drawing`."""

    def register(painter: Painter) -> Painter:
        _painters[game] = painter
        return painter

    return register


def paint(view: View[Any], focus: str = "") -> Drawing:
    """The board, before it is encoded. A plug-in's painter is imported when it is first wanted."""
    if view.game not in _painters:
        for package, games in GAMES.packages.items():
            if view.game in games:
                import_module(f"{package}.paint")
    return _painters[view.game](view, focus)


def render(view: View[Any], focus: str = "") -> Picture:
    """`focus` names what a half-made move has picked so far, for the board to mark."""
    canvas, alt = paint(view, focus)
    return canvas.picture(alt)
