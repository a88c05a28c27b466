"""The moves between a campaign's levels. Here `saved` and `escaped` are the victims and minions to spend."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.dials import Rank
from games.facts import Fact, term
from games.survival import events, refusals, turns
from games.survival.bestiary import FOR_TEAMS, MONSTERS, TEAM_SIZE, monster_named
from games.survival.moves.base import SurvivalMove
from games.survival.position import Phase, Position
from games.turn import Turn


@dataclass(frozen=True)
class Recruit(SurvivalMove):
    """A rookie for the victim that is worth least, or a higher rank for a minion."""

    verb = "recruit"
    phases = (Phase.CAMP,)
    key: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        return cls(monster_named(" ".join(words)))

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, FOR_TEAMS)

    def objection(self, position: Position, seat: int) -> Fact | None:
        monster = MONSTERS[self.key]
        if len(position.team) >= TEAM_SIZE:
            return refusals.FAULT(fault=refusals.TEAM_FULL(n=TEAM_SIZE))
        if monster.rank is Rank.UNIQUE or self.key not in FOR_TEAMS:
            return refusals.NO_RECRUIT(kind=term(monster.kind))
        if monster.rank is Rank.ROOKIE:
            return None if position.saved else refusals.COSTS_A_VICTIM()
        return None if position.escaped else refusals.COSTS_A_MINION()

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(events.Recruited(self.key))
        position = replace(position, team=(*position.team, self.key))
        if MONSTERS[self.key].rank is Rank.ROOKIE:
            _spent, *kept = sorted(position.saved, key=lambda victim: victim.movement)
            return replace(position, saved=tuple(kept))
        return replace(position, escaped=position.escaped[1:])


@dataclass(frozen=True)
class Onward(SurvivalMove):
    verb = "onward"
    phases = (Phase.CAMP,)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.next_level(_break_camp(position), turn)


@dataclass(frozen=True)
class Retire(SurvivalMove):
    verb = "retire"
    phases = (Phase.CAMP,)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(events.WentHome())
        return turns.win(_break_camp(position), events.CAME_HOME(level=position.level), turn)


def _break_camp(position: Position) -> Position:
    """The victims that bought nobody become trophies."""
    return replace(position, trophies=position.trophies + position.saved, saved=())
