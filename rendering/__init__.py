"""A view in, a PNG and its alt text out."""

from importlib import import_module
from pkgutil import iter_modules

import graveyard_old_names  # noqa: F401
from rendering import boards
from rendering.canvas import Picture
from rendering.painters import render

for _board in iter_modules(boards.__path__):  # each registers its painter
    import_module(f"{boards.__name__}.{_board.name}")

__all__ = ["Picture", "render"]
