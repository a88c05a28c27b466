"""The computer in a match. It plays each minigame as it would alone, and is always ready for the next."""

from random import Random

from games.game import Level
from games.madness.minigames import MINIGAMES
from games.madness.moves import BoutMove, Move, Next
from games.madness.position import Visible


def choose(visible: Visible, listed: list[str], level: Level, rng: Random) -> Move:
    if bout := visible.playing:
        return BoutMove(MINIGAMES[bout.game].choose(bout, listed, level, rng))
    return Next()


def pause(visible: Visible, level: Level, rng: Random) -> float:
    if bout := visible.playing:
        return MINIGAMES[bout.game].pause(bout, level, rng)
    return 0
