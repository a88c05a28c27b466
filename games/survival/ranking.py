"""Comparing several tries at the same mission."""

from games.records import State
from games.reports import Report
from games.survival.position import Position


def report(state: State[Position]) -> Report:
    """Losses are the team's own monsters, and progress is the share of the deck that is dead."""
    position, won = state.position, bool(state.outcome and state.outcome.winners)
    alive = sum(not figure.minion for figure in (*position.mine, *position.escaped))
    losses = max(0, len(position.team) - alive) if position.on_the_map else 0
    progress = 0 if won else position.kills / (position.kills + max(1, position.remaining))
    battle_score = position.past_score if won else position.score_if_lost
    turns = position.past_rounds + position.round
    return Report(won, turns, losses, progress, battle_score if position.rules.campaign else None)
