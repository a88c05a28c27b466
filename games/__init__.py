"""The rules of every game, free of Discord, pictures, SQL, clocks and global randomness."""

from importlib import import_module
from pkgutil import iter_modules

import graveyard_old_names  # noqa: F401
from games.game import BELL, CLOCK, LEVELS, RESIGN, TIMEOUT, AnyGame, Game, IllegalMove, IllegalSetup, Level
from games.records import Clock, Event, Options, Outcome, State, View
from games.registry import GAMES
from games.turn import Turn
from games.victims import Victim

# Each subpackage is a variant, and lists its games in a `GAMES` of its own.
GAMES.ours.update(
    (game.name, game)
    for variant in iter_modules(__path__)
    if variant.ispkg
    for game in import_module(f"games.{variant.name}").GAMES
)

__all__ = [
    "BELL",
    "CLOCK",
    "GAMES",
    "LEVELS",
    "RESIGN",
    "TIMEOUT",
    "AnyGame",
    "Clock",
    "Event",
    "Game",
    "IllegalMove",
    "IllegalSetup",
    "Level",
    "Options",
    "Outcome",
    "State",
    "Turn",
    "Victim",
    "View",
]
