"""Party games: five house games, made from Zombie Madness's minigames, that a whole room plays at once."""

from games.party.game import GAMES

__all__ = ["GAMES"]
