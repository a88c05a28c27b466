"""The boards of Zombie Madness. Each module registers its painter."""

from importlib import import_module
from pkgutil import iter_modules

for _board in iter_modules(__path__):
    import_module(f"{__name__}.{_board.name}")
