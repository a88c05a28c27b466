"""The walk that a person is advised to take: where the computer would go, but with more care for the pawn."""

from collections.abc import Sequence
from typing import NamedTuple

from games.grid import Square
from games.signs import computer, odds
from games.signs.cards import CARDS
from games.signs.goals import Goal
from games.signs.odds import Risk
from games.signs.position import HEART, SETS, Pawn, Position
from games.signs.routes import Route

MOST_RISK = Risk(wound=0.5, death=0.1)
MOST_RISK_FOR_SUPPLIES = Risk(wound=0.25, death=0.05)  # one heart or bullet is not worth an even chance
STOPPING_SHORT = 10  # what that adds to a goal's price


class Advice(NamedTuple):
    goal: Goal | None  # None: it only gets away from the Master
    route: Route  # this turn's part of the way
    risk: Risk

    @property
    def stop(self) -> Square:
        return self.route.path[-1]


def is_wise(risk: Risk, goal: Goal | None = None) -> bool:
    most = MOST_RISK_FOR_SUPPLIES if goal and goal.aim in ("heart", "bullet", "counter") else MOST_RISK
    return round(risk.wound, 6) <= most.wound and round(risk.death, 6) <= most.death


def is_frail(pawn: Pawn) -> bool:
    """Whether a failed theft would kill it."""
    return pawn.life <= HEART


def worth_robbing(position: Position, rival: Pawn) -> bool:
    """With fewer bullets a thief is likelier to lose than to win, and losing costs a heart."""
    return not is_frail(position.pawn) and position.pawn.bullets >= rival.bullets


def is_awaited(position: Position) -> bool:
    """Whether the team has its set, the Master is out, and the pawn carries a part of it."""
    pawn = position.pawn
    carries = any(CARDS[card].slot in SETS[pawn.team] for card in pawn.table)
    return carries and position.master is not None and not position.lacks(pawn.team)


def aims(position: Position, options: Sequence[Goal]) -> list[tuple[float, Goal]]:
    """The goals that would help, each with its price, best first."""
    if is_awaited(position):
        return [(0, goal) for goal in options if goal.aim == "master"]
    return [
        (price, goal)
        for price, goal in computer.ranked(position, options)
        if price < computer.NEVER
        and (not isinstance(goal.subject, Pawn) or worth_robbing(position, goal.subject))
    ]


def advise(position: Position, options: Sequence[Goal], near: dict[Square, Route]) -> Advice | None:
    """From `goals` and `reach`. None if the pawn does best to stay, or every helpful walk is too risky."""
    if position.pawn.shaken and near:
        ways_out = (Advice(None, route, odds.risk(position, route.path)) for route in near.values())
        return min(ways_out, key=lambda way: (way.risk.death, way.risk.wound, len(way.route.path)))
    best, least = None, computer.NEVER
    for price, goal in aims(position, options):
        if price >= least:
            break
        if not goal.route.path:
            return None
        if (way := _as_far_as_is_wise(position, goal, near)) and not _dithers(position, goal, way):
            total = price if way.stop == goal.stop else price + STOPPING_SHORT
            if total < least:
                best, least = way, total
    return best


def _as_far_as_is_wise(position: Position, goal: Goal, near: dict[Square, Route]) -> Advice | None:
    for square in _stops(position, goal, near):
        if position.truce and position.zombies_on(square):  # it would bite next turn
            continue
        if is_wise(risk := odds.risk(position, near[square].path), goal):
            return Advice(goal, near[square], risk)
    return None


def _dithers(position: Position, goal: Goal, way: Advice) -> bool:
    """Whether it turns back along the street that it has just walked, for nothing that it needs or gets."""
    pawn = position.pawn
    turns_back = way.route.path[0] in pawn.trail and pawn.square not in position.streets.indoors
    gets_something = goal.aim != "edge" and way.stop == goal.end
    return turns_back and not (goal.needed or gets_something)


def _stops(position: Position, goal: Goal, near: dict[Square, Route]) -> list[Square]:
    """Best first. A way round the zombies must not leave the set farther from the Master than it is."""
    stops = [square for square in reversed(goal.route.path) if square in near]
    if position.master is None or not is_awaited(position):
        return stops
    steps = position.streets.steps_from([position.master])
    now = steps[position.pawn.square]
    straight_on = sorted((square for square in near if steps[square] < now), key=steps.__getitem__)
    return [*(square for square in stops if steps[square] <= now), *straight_on]
