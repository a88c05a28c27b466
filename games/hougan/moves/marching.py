"""Moving a squad, whole or in part."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact, term
from games.grid import Square
from games.hougan import refusals, turns
from games.hougan.events import Captured, Marched
from games.hougan.house import CLASSES, ENGINEER, PACE, mustered, without
from games.hougan.moves.base import HouganMove, no_room, not_yours, read_units, read_zone
from games.hougan.position import Position, Squad, Trail
from games.hougan.town import label, span
from games.turn import Turn


@dataclass(frozen=True)
class March(HouganMove):
    verb = "move"
    example = "a1 b2"
    start: Square
    end: Square

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        if not position.left.move:
            return
        for squad in position.own:
            for end in position.town.beside:
                if 0 < span(squad.zone, end) <= PACE and end not in position.horde_at:
                    yield cls(squad.zone, end)

    def movers(self, position: Position) -> Squad:
        """The units that were detached, or else the whole squad."""
        detached = position.left.detached
        return detached if detached and detached.zone == self.start else position.squad_at[self.start]

    def path(self, position: Position) -> tuple[Square, ...]:
        """Empty if there is none. A squad may pass through any other."""
        beside = position.town.beside
        if self.end in beside[self.start]:
            return self.start, self.end
        for via in beside[self.start]:
            if via not in position.horde_at and self.end in beside[via]:
                return self.start, via, self.end
        return ()

    def belongs_to_split(self, zone: Square) -> bool:
        return zone == self.start

    def obstacle(self, position: Position) -> Fact | None:
        if reason := _cannot_leave(position, self.start):
            return reason
        if self.end == self.start:
            return refusals.ALREADY_THERE(zone=label(self.end))
        if self.end not in position.town.beside:
            return refusals.WATER(zone=label(self.end))
        if span(self.start, self.end) > PACE:
            return refusals.TOO_FAR(pace=PACE, zone=label(self.end))
        if not self.path(position):
            return refusals.BLOCKED(zone=label(self.end))
        return no_room(position, self.end, self.movers(position).size)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        whole, going, name = (
            position.squad_at[self.start],
            self.movers(position),
            position.town.name(self.end),
        )
        turn.tell(Marched(going, self.end, name))
        staying = replace(whole, units=without(whole.units, going.units), tanks=whole.tanks - going.tanks)
        position = position.with_trail(Trail("march", self.path(position)))
        position = position.with_left(move=False, detached=None)
        position = position.with_squad(staying).with_arrival(replace(going, zone=self.end))
        if position.is_free_point(self.end):
            turn.tell(Captured(seat, name))
            return position.with_player(seat, points=(*position.player.points, self.end))
        if self.end in position.objectives:
            return turns.clear(position, self.end, turn)
        return position


@dataclass(frozen=True)
class Detach(HouganMove):
    """Adds units to the part of a squad that will move without the rest."""

    verb = "detach"
    example = "a1 aas"
    zone: Square
    units: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if len(words) < 2:
            raise cls.mistyped()
        return cls(units=read_units(words[1:]), zone=read_zone(words[0], position.town))

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        if not position.left.move:
            return []
        return [cls(squad.zone, unit) for squad in position.own for unit in CLASSES if unit in squad.units]

    def picked(self, position: Position) -> str:
        """These units, with those that were detached before."""
        before = position.left.detached
        return self.units + before.units if before and before.zone == self.zone else self.units

    def belongs_to_split(self, zone: Square) -> bool:
        return zone == self.zone

    def obstacle(self, position: Position) -> Fact | None:
        if reason := _cannot_leave(position, self.zone):
            return reason
        picked, units = self.picked(position), position.squad_at[self.zone].units
        if lacking := without(picked, units):
            return refusals.SQUAD_LACKS(zone=label(self.zone), unit=term(CLASSES[lacking[0]]))
        if len(picked) == len(units):
            return refusals.WHOLE_SQUAD()
        if position.spares_waste and not has_way_out(position, self.zone, len(picked)):
            return refusals.NOWHERE_TO_GO()
        return None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        units = mustered(self.picked(position))
        tanks = min(position.squad_at[self.zone].tanks, units.count(ENGINEER))  # Engineers take their tanks
        return position.with_left(detached=Squad(self.zone, seat, units, tanks))


@dataclass(frozen=True)
class Regroup(HouganMove):
    """Calls a split off."""

    verb = "regroup"

    def belongs_to_split(self, zone: Square) -> bool:
        return True

    def obstacle(self, position: Position) -> Fact | None:
        return None if position.left.detached else refusals.NOT_SPLITTING()

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return position.with_left(detached=None)


def has_way_out(position: Position, start: Square, units: int) -> bool:
    """Whether that many units have a zone to move to."""
    beside = position.town.beside
    ends = (end for via in beside[start] if via not in position.horde_at for end in (via, *beside[via]))
    return any(end != start and not no_room(position, end, units) for end in ends)


def _cannot_leave(position: Position, zone: Square) -> Fact | None:
    if not position.left.move:
        return refusals.MOVE_SPENT()
    return not_yours(position, zone)
