"""Ratings for play between people, by OpenSkill's Plackett-Luce model.

They are shown on the scale that chess players know: a newcomer has 1,500, and somebody who is 200 ahead
wins about three games in four.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

PROVISIONAL_FOR = 10  # games
NEWCOMER, POINTS_A_MU = 1500, 30

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu  # the estimate
    sigma: float = _MODEL.sigma  # and how unsure it is


def shown(mu: float) -> int:
    return NEWCOMER + round(POINTS_A_MU * (mu - _MODEL.mu))


def after(sides: Sequence[Sequence[Skill]], won: Sequence[bool]) -> list[list[Skill]]:
    """Each side's players after a game. With no winner, it is a draw.

    >>> [shown(skill.mu) for (skill,) in after([[Skill()], [Skill()]], [True, False])]
    [1579, 1421]
    """
    teams = [[_MODEL.rating(*skill) for skill in side] for side in sides]
    rated = _MODEL.rate(teams, ranks=[0.0 if each else 1.0 for each in won])
    return [[Skill(player.mu, player.sigma) for player in team] for team in rated]
