"""Zombie Madness, by Weyoun's Last Clone: ten minigames, and a match made of them."""

from games.madness.match import Madness
from games.madness.minigames import MINIGAMES

GAMES = (*MINIGAMES.values(), Madness())
