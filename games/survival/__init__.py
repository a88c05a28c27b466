"""Alternate Survival HorrorClix, the solitaire by Octavious2799 after Uberman."""

from games.survival.game import GAMES

__all__ = ["GAMES"]
