"""The orders that need no card. Each knows when it is legal, why it is not, and what it does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from games.grid import Square
from games.hougan import combat, turns
from games.hougan.events import Captured, Cleared, Fired, Flew, Marched, Ranked
from games.hougan.house import CLASSES, ENGINEER, FULL, PACE, RECON, RECON_RANGE, mustered, without
from games.hougan.position import Mission, Squad, Trail
from games.hougan.town import Ground, label, span
from games.turn import Turn

MOVED = "You have moved or fired this turn. A Dash card gives another move."
INDOORS = "The guards are indoors: only a squad beside their zone can hit them."
NO_AIRCRAFT = "You have no aircraft. An Air card calls one."


@dataclass(frozen=True)
class Order(ABC):
    """It is written as its class's name and then its fields: `move a1 b2`."""

    example: ClassVar[str] = ""  # its fields, for someone who mistyped them

    @classmethod
    def verb(cls) -> str:
        return cls.__name__.lower()

    def __str__(self) -> str:
        return " ".join([self.verb(), *map(str, vars(self).values())])

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        """Every legal order of this kind is among these."""
        return [cls()]

    def objection(self, mission: Mission) -> str:
        """Why it cannot be given now, or ""."""
        return ""

    @abstractmethod
    def carry_out(self, mission: Mission, turn: Turn) -> Mission: ...


def not_yours(mission: Mission, zone: Square) -> str:
    squad = mission.squad_at.get(zone)
    return "" if squad and squad.seat == mission.seat else f"You have no squad at {label(zone)}."


def no_room(mission: Mission, zone: Square, arriving: int) -> str:
    squad = mission.squad_at.get(zone)
    if zone in mission.horde_at:
        return f"There are zombies at {label(zone)}. Kill them first."
    if squad and squad.seat != mission.seat:
        return f"Another player's squad holds {label(zone)}."
    if squad and squad.size + arriving > FULL:
        return f"A squad is at most {FULL} units, and {label(zone)} has {squad.size} already."
    return ""


def arrive(mission: Mission, squad: Squad) -> Mission:
    """It merges with any squad in its zone."""
    if there := mission.squad_at.get(squad.zone):
        units = mustered(there.units + squad.units)
        squad = Squad(squad.zone, squad.seat, units, there.tanks + squad.tanks, there.braces + squad.braces)
    return mission.with_squad(squad)


@dataclass(frozen=True)
class Move(Order):
    example = "a1 b2"
    start: Square
    end: Square

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        starts = [squad.zone for squad in mission.own if mission.left.move]
        return (
            cls(start, end) for start in starts for end in mission.town.beside if span(start, end) <= PACE
        )

    def movers(self, mission: Mission) -> Squad:
        detached = mission.left.detached
        return detached if detached and detached.zone == self.start else mission.squad_at[self.start]

    def path(self, mission: Mission) -> tuple[Square, ...]:
        """Empty if there is none. A squad may pass through any other."""
        beside = mission.town.beside
        if self.end in beside[self.start]:
            return self.start, self.end
        ways = (via for via in beside[self.start] if via not in mission.horde_at and self.end in beside[via])
        return next(((self.start, via, self.end) for via in ways), ())

    def objection(self, mission: Mission) -> str:
        if reason := not_yours(mission, self.start) if mission.left.move else MOVED:
            return reason
        if self.end == self.start:
            return f"That squad is at {label(self.end)} already."
        if self.end not in mission.town.beside:
            return f"{label(self.end)} is water."
        if span(self.start, self.end) > PACE:
            return f"A squad moves up to {PACE} zones, and not diagonally: {label(self.end)} is too far."
        if not self.path(mission):
            return f"Zombies or water block the way to {label(self.end)}."
        return no_room(mission, self.end, self.movers(mission).size)

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        whole, going, name = mission.squad_at[self.start], self.movers(mission), mission.town.name(self.end)
        turn.tell(Marched(going, self.end, name))
        staying = replace(whole, units=without(whole.units, going.units), tanks=whole.tanks - going.tanks)
        mission = mission.with_trail(Trail("march", self.path(mission))).with_left(move=False, detached=None)
        mission = arrive(mission.with_squad(staying), replace(going, zone=self.end))
        if mission.town.ground(self.end) is Ground.POINT and mission.holder(self.end) is None:
            turn.tell(Captured(mission.seat, name))
            return mission.with_player(mission.seat, points=(*mission.player.points, self.end))
        if self.end in mission.objectives:
            mission = replace(mission, cleared=(*mission.cleared, self.end))
            turn.tell(Cleared(name, len(mission.objectives)))
            if not mission.objectives:
                turn.win(range(len(mission.players)), "the Hougan is taken", draws=len(mission.cleared))
        return mission


@dataclass(frozen=True)
class Detach(Order):
    """Adds units to the part of a squad that will move without the rest."""

    example = "a1 aas"
    zone: Square
    units: str

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        return (cls(squad.zone, unit) for squad in mission.own if mission.left.move for unit in CLASSES)

    def picked(self, mission: Mission) -> str:
        before = mission.left.detached
        return self.units + (before.units if before and before.zone == self.zone else "")

    def objection(self, mission: Mission) -> str:
        if reason := not_yours(mission, self.zone) if mission.left.move else MOVED:
            return reason
        picked, units = self.picked(mission), mission.squad_at[self.zone].units
        if lacking := without(picked, units):
            return f"The squad at {label(self.zone)} has no more {CLASSES[lacking[0]]} units."
        return "That would be the whole squad: just move it." if len(picked) == len(units) else ""

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        units = mustered(self.picked(mission))
        tanks = min(mission.squad_at[self.zone].tanks, units.count(ENGINEER))  # Engineers take their tanks
        return mission.with_left(detached=Squad(self.zone, mission.seat, units, tanks))


@dataclass(frozen=True)
class Regroup(Order):
    def objection(self, mission: Mission) -> str:
        return "" if mission.left.detached else "No squad is being split."

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        return mission.with_left(detached=None)


@dataclass(frozen=True)
class Fire(Order):
    example = "b2 b3"
    start: Square
    target: Square

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        pairs = ((squad.zone, horde.zone) for squad in mission.own for horde in mission.hordes)
        return (cls(*pair) for pair in pairs if span(*pair) <= RECON_RANGE)

    def fight(self, mission: Mission) -> combat.Fight:
        return combat.shot(
            mission.squad_at[self.start], mission.horde_at[self.target], aimed=mission.left.aimed
        )

    def objection(self, mission: Mission) -> str:
        if not mission.left.shot:
            return "You have fired this turn. A Volley card fires again."
        if self.target not in mission.horde_at:
            return f"There are no zombies at {label(self.target)}."
        return not_yours(mission, self.start) or out_of_range(
            mission, mission.squad_at[self.start], self.target
        )

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        after = _hit(mission, self.fight(mission), self.start, self.target, turn)
        return after.with_left(move=False, shot=False, aimed=False)  # the move comes first, or not at all


def out_of_range(mission: Mission, squad: Squad, target: Square) -> str:
    if span(squad.zone, target) == 1:
        return ""
    if target in mission.town.lairs:
        return INDOORS
    if span(squad.zone, target) > RECON_RANGE or RECON not in squad.units:
        return f"{label(target)} is out of range. A squad fires 1 zone, or {RECON_RANGE} with a Recon."
    return ""


@dataclass(frozen=True)
class Fly(Order):
    example = "c3"
    end: Square

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        return map(
            cls, mission.town.grid.squares() if mission.player.aircraft and mission.left.flight else ()
        )

    def objection(self, mission: Mission) -> str:
        if self.end == mission.player.aircraft:
            return f"Your aircraft is over {label(self.end)} already."
        return _beyond_flight(mission, self.end)

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        turn.tell(Flew(mission.seat, self.end))
        return mission.with_player(mission.seat, aircraft=self.end).with_left(flight=False)


@dataclass(frozen=True)
class Strike(Order):
    """The aircraft flies to the horde if it is not there yet, strikes, and goes home."""

    example = "c3"
    target: Square

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        return map(cls, mission.horde_at if mission.player.aircraft else ())

    def fight(self, mission: Mission) -> combat.Fight:
        return combat.air_strike(mission.horde_at[self.target])

    def objection(self, mission: Mission) -> str:
        if self.target not in mission.horde_at:
            return f"There are no zombies at {label(self.target)}."
        if self.target in mission.town.lairs:
            return INDOORS
        return "" if self.target == mission.player.aircraft else _beyond_flight(mission, self.target)

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        after = _hit(mission, self.fight(mission), None, self.target, turn)
        return after.with_player(mission.seat, aircraft=None).with_left(flight=False)


def _beyond_flight(mission: Mission, zone: Square) -> str:
    if mission.player.aircraft is None:
        return NO_AIRCRAFT
    if not mission.left.flight:
        return "You have flown an aircraft this turn."
    too_far = span(mission.player.aircraft, zone) > PACE
    return f"An aircraft flies up to {PACE} zones a turn: {label(zone)} is too far." if too_far else ""


def _hit(mission: Mission, fight: combat.Fight, start: Square | None, target: Square, turn: Turn) -> Mission:
    roll = fight.roll(turn.dice)
    killed, survivors = mission.horde_at[target].parted(roll.unblocked)
    turn.tell(Fired(mission.seat, start, roll, killed, survivors, guards=target in mission.town.lairs))
    trail = Trail("shot", (start or mission.player.aircraft or target, target), killed.size)
    kills = mission.player.kills + killed.size
    return mission.with_horde(survivors).with_trail(trail).with_player(mission.seat, kills=kills)


@dataclass(frozen=True)
class Casualties(Order):
    """Puts these classes at the head of the order in which units are bitten."""

    example = "resa"
    units: str

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        return map(cls, CLASSES)

    def objection(self, mission: Mission) -> str:
        return (
            "Your units fall in that order already."
            if mission.player.casualties.startswith(self.units)
            else ""
        )

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        casualties = "".join(dict.fromkeys(self.units + mission.player.casualties))
        turn.tell(Ranked(mission.seat, casualties))
        return mission.with_player(mission.seat, casualties=casualties)


@dataclass(frozen=True)
class End(Order):
    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        return turns.end_turn(mission, turn)
