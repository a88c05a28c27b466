"""How the computer plays the two party games in which the best choice depends on the rest of the room."""

from random import Random

from games.game import Level
from games.madness.onemore import BANK, ROLL
from games.party.getaway import Chase, chance
from games.party.onemore import Dig


def call(chase: Chase, seat: int, level: Level, rng: Random) -> str:
    calls = chase.choices(seat)
    return rng.choices(calls, [chance(each, chase.beat) for each in calls])[0]


def roll_or_bank(dig: Dig, seat: int, level: Level, rng: Random) -> str:
    return BANK if dig.held >= rng.randint(10, 24) else ROLL
