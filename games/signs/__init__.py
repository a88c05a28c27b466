"""Signs of the Apocalypse, after Joseph Thomassie: SWAT against Cultists on a growing tile map."""

from games.signs.rules import Signs

GAMES = (Signs(),)
