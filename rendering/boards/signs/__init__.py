"""The board of Signs of the Apocalypse."""

from rendering.boards.signs.paint import paint

__all__ = ["paint"]
