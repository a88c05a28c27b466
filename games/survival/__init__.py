"""Alternate Survival HorrorClix, the solitaire by Octavious2799 after Uberman."""

from games.survival.game import Survival

GAMES = (Survival(),)
