"""The Hougan's map."""

from rendering.boards.hougan.paint import paint

__all__ = ["paint"]
