"""Survival HorrorClix in pictures. Importing `paint` registers the painter."""

from rendering.boards.survival.paint import paint

__all__ = ["paint"]
