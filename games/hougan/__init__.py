"""The Hougan: one to four players' squads against zombies that run themselves.

The zombies' rules are from a fan's solo variant of Risk: Battlefield Rogue. The humans' side is house rules.
"""

from games.hougan.game import GAMES

__all__ = ["GAMES"]
