"""Comparing several tries at the same mission."""

from games.hougan.position import Position
from games.records import State


def rank(state: State[Position]) -> tuple[int, ...]:
    """The lower, the better: a win, then fewer rounds, then fewer losses. The rest go by how far they got."""
    position = state.position
    losses = sum(player.bitten for player in position.players)
    if state.outcome and state.outcome.winners:
        return 0, position.round, losses
    return 1, -len(position.cleared), position.guards_left, losses
