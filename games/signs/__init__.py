"""Signs of the Apocalypse, after Joseph Thomassie: SWAT against Cultists on a growing tile map."""

from games.signs.game import GAMES

__all__ = ["GAMES"]
