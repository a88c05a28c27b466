"""The computer in a match. It plays each minigame as it would alone, and is always ready for the next."""

from random import Random

from games.game import Level
from games.madness.minigames import MINIGAMES
from games.madness.moves import Next
from games.madness.position import Visible


def choose(match: Visible, moves: list[str], level: Level, rng: Random) -> str:
    if bout := match.playing:
        return MINIGAMES[bout.game].choose(bout, moves, level, rng)
    return str(Next())


def pause(match: Visible, level: Level, rng: Random) -> float:
    if bout := match.playing:
        return MINIGAMES[bout.game].pause(bout, level, rng)
    return 0
