"""Which function paints which game."""

import logging
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any, NamedTuple, TypeVar

from PIL import Image

from games import GAMES, View
from games.i18n import tr
from rendering.canvas import Canvas, Picture
from rendering.layers import painting_late
from rendering.names import own_words_drawn
from rendering.theme import INK, LARGE

log = logging.getLogger(__name__)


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
    with own_words_drawn(), painting_late(view.game in GAMES.ours):
        return _painters[view.game](view, focus)


def forgive(game: str) -> None:
    """From now on, if this game's painter fails, log that and show a notice, so that play can go on."""
    painter = _painters[game]

    @wraps(painter)
    def forgiving(view: View[Any], focus: str) -> Drawing:
        try:
            return painter(view, focus)
        except Exception:
            log.exception("The painter of %s failed", game)
            canvas, words = Canvas(160), tr("This game's picture could not be drawn.")
            canvas.text(canvas.width / 2, 80, words, fit=canvas.width - 20)
            return Drawing(canvas, words)

    _painters[game] = forgiving


def render(view: View[Any], focus: str = "") -> Picture:
    """`focus` names what a half-made move has picked so far, for the board to mark."""
    canvas, alt = paint(view, focus)
    return canvas.picture(alt)


def render_unfinished(view: View[Any]) -> Picture:
    """A board left in mid-game. It is dimmed under a notice, as its painter says who is to move."""
    (canvas, _alt), words = paint(view), tr("Ended with no result")
    canvas.image = Image.blend(canvas.image, Image.new("RGB", canvas.image.size, INK), 0.8)
    middle = canvas.height / 2
    canvas.fill((0, middle - 50, canvas.width, middle + 50), INK)
    canvas.text(canvas.width / 2, middle, words, LARGE, fit=canvas.width - 20)
    return canvas.picture(words)
