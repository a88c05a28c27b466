"""A squad's shot, and an aircraft's flight and strike."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from games.facts import Fact
from games.grid import Square
from games.hougan import combat, refusals
from games.hougan.events import Fired, Flew, Struck
from games.hougan.house import PACE, RECON_RANGE
from games.hougan.moves.base import HouganMove, not_yours
from games.hougan.position import Horde, Position, Squad, Trail
from games.hougan.town import label, span
from games.turn import Turn


@dataclass(frozen=True)
class Fire(HouganMove):
    verb = "fire"
    example = "b2 b3"
    start: Square
    target: Square

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls(squad.zone, horde.zone) for squad, horde in combat.targets(position)]

    def fight(self, position: Position) -> combat.Fight:
        squad, horde = position.squad_at[self.start], position.horde_at[self.target]
        return combat.shot(squad, horde, aimed=position.left.aimed)

    def gains_by_aim(self, position: Position) -> bool:
        return combat.gains_by_aim(position.squad_at[self.start], position.horde_at[self.target])

    def obstacle(self, position: Position) -> Fact | None:
        if not position.left.shot:
            return refusals.SHOT_SPENT()
        if self.target not in position.horde_at:
            return refusals.NO_ZOMBIES(zone=label(self.target))
        if reason := not_yours(position, self.start):
            return reason
        return out_of_range(position, position.squad_at[self.start], self.target)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        roll = self.fight(position).roll(turn.dice)
        killed, survivors = position.horde_at[self.target].parted(roll.unblocked)
        turn.tell(Fired(seat, self.start, roll, killed, survivors, guards=self.target in position.town.lairs))
        position = _after_shot(position, self.start, killed, survivors)
        return position.with_left(move=False, shot=False, aimed=False)  # the move comes first, or not at all


@dataclass(frozen=True)
class Fly(HouganMove):
    verb = "fly"
    example = "c3"
    end: Square

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        aircraft = position.player.aircraft
        if aircraft is None or not position.left.flight:
            return []
        return [cls(zone) for zone in position.town.grid.squares() if span(aircraft, zone) <= PACE]

    def obstacle(self, position: Position) -> Fact | None:
        if self.end == position.player.aircraft:
            return refusals.ALREADY_OVERHEAD(zone=label(self.end))
        return _cannot_fly(position, self.end)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(Flew(seat, self.end))
        return position.with_player(seat, aircraft=self.end).with_left(flight=False)


@dataclass(frozen=True)
class Strike(HouganMove):
    """The aircraft flies to the horde if it is not there yet, strikes, and goes home."""

    verb = "strike"
    example = "c3"
    target: Square

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        if position.player.aircraft is None:
            return []
        return [cls(zone) for zone in position.horde_at]

    def fight(self, position: Position) -> combat.Fight:
        return combat.air_strike(position.horde_at[self.target])

    def obstacle(self, position: Position) -> Fact | None:
        if self.target not in position.horde_at:
            return refusals.NO_ZOMBIES(zone=label(self.target))
        if self.target in position.town.lairs:
            return refusals.INDOORS()
        if self.target == position.player.aircraft:
            return None
        return _cannot_fly(position, self.target)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        roll = self.fight(position).roll(turn.dice)
        killed, survivors = position.horde_at[self.target].parted(roll.unblocked)
        turn.tell(Struck(seat, roll, killed))
        position = _after_shot(position, position.player.aircraft or self.target, killed, survivors)
        return position.with_player(seat, aircraft=None).with_left(flight=False)


def out_of_range(position: Position, squad: Squad, target: Square) -> Fact | None:
    """The objection, unless the squad can fire at that zone."""
    if combat.in_range(squad, target, position.town):
        return None
    if target in position.town.lairs:
        return refusals.INDOORS()
    return refusals.OUT_OF_RANGE(zone=label(target), reach=RECON_RANGE)


def _cannot_fly(position: Position, zone: Square) -> Fact | None:
    if position.player.aircraft is None:
        return refusals.NO_AIRCRAFT()
    if not position.left.flight:
        return refusals.FLIGHT_SPENT()
    if span(position.player.aircraft, zone) > PACE:
        return refusals.TOO_FAR_TO_FLY(pace=PACE, zone=label(zone))
    return None


def _after_shot(position: Position, start: Square, killed: Horde, survivors: Horde) -> Position:
    position = position.with_horde(survivors).with_trail(Trail("shot", (start, killed.zone), killed.size))
    return position.with_player(position.seat, kills=position.player.kills + killed.size)
