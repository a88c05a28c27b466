"""Zombie Madness, by Weyoun's Last Clone: ten minigames, and a match made of them."""

from games.madness.brains import Brains
from games.madness.deathrows import Deathrows

GAMES = (Deathrows(), Brains())
