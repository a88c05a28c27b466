"""The boards of Zombie Madness: the match's in `paint`, and a module for each minigame's."""

from importlib import import_module
from pkgutil import iter_modules

for _board in iter_modules(__path__):  # each registers its painter
    import_module(f"{__name__}.{_board.name}")
