"""The Hougan: one to four players' squads against zombies that run themselves."""

from games.hougan.game import Hougan

GAMES = (Hougan(),)
