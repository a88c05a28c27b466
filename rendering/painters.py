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
        if game in _painters and game not in GAMES.packages.get(_plug_in_of(painter), [game]):
            raise ValueError(f"A plug-in may paint only its own games, and not {game!r}.")
        _painters[game] = painter
        return painter

    return register


def _plug_in_of(painter: Callable[..., Drawing]) -> str:
    module = f"{painter.__module__}."
    return next((package for package in GAMES.packages if module.startswith(f"{package}.")), "")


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
