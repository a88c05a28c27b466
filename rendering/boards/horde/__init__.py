"""Zombie Horde's picture."""

from rendering.boards.horde.paint import paint

__all__ = ["paint"]
