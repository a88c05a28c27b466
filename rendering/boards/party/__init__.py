"""The boards of the party games. `paint` puts together what a module for each game has to show."""

from rendering.boards.party import paint

__all__ = ["paint"]
