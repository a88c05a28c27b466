"""Comparing several tries at the same mission."""

from games.hougan.position import Position
from games.hougan.zombies import GUARDS
from games.records import State
from games.reports import Report

HALF_A_GUARD = 50  # kills; no number of them counts as much as a whole one


def report(state: State[Position]) -> Report:
    """Progress goes by the lairs cleared, then by the guards that have fallen, and then by all kills."""
    position, lairs = state.position, len(state.position.town.lairs)
    won, losses = bool(state.outcome and state.outcome.winners), sum(each.bitten for each in position.players)
    kills = sum(each.kills for each in position.players)
    fallen = (max(0, GUARDS * lairs - position.guards_left) + kills / (kills + HALF_A_GUARD)) / (
        GUARDS * lairs + 1
    )
    return Report(won, position.round, losses, 0 if won else (len(position.cleared) + fallen) / lairs)


def rank(state: State[Position]) -> tuple[float, ...]:
    return report(state).rank
