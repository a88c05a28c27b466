"""Healing, which takes no action and can be done in either of the team's phases."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.survival import effects, refusals
from games.survival.figures import Figure
from games.survival.moves.base import MapMove, own_figure, usage
from games.survival.position import Phase, Position
from games.turn import Turn


@dataclass(frozen=True)
class Heal(MapMove):
    """A monster gives up a victim, and the team heals."""

    verb = "heal"
    phases = (Phase.SUSPENSE, Phase.HUNTING)
    tag: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if len(words) != 1:
            raise IllegalMove(usage(position))
        return cls(own_figure(position, words[0]).tag)

    def objection(self, position: Position, seat: int) -> Fact | None:
        holder = position.figure(self.tag)
        if not position.rules.healing:
            return refusals.NO_HEALING()
        if holder.turned or not holder.victims:
            return refusals.NO_VICTIM(figure=holder.name)
        if not any(mate.wounds for mate in position.mine):
            return refusals.NOBODY_HURT()
        return None if position.mendable else refusals.NOBODY_WOULD_HEAL()

    def effect(self, position: Position, turn: Turn) -> Position:
        return effects.heal(position, position.figure(self.tag), turn)


def healers(position: Position) -> list[Figure]:
    """Those who could heal the team now."""
    if not position.rules.healing:
        return []
    holders = [figure for figure in position.mine if figure.victims]
    return [figure for figure in holders if not Heal(figure.tag).objection(position, position.mover)]
