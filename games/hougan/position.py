"""A mission's position. The players are allies, so nothing in it is secret."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from games.grid import Square
from games.hougan.house import FIRST_HOUSE, FULL, HOPELESS, Card, Difficulty, House, mustered
from games.hougan.town import Ground, Town, zone_order


@dataclass(frozen=True, slots=True)
class Squad:
    zone: Square
    seat: int
    units: str  # initials, as in `house.CLASSES`
    tanks: int = 0  # never more than its Engineers
    braces: int = 0  # Brace cards armed

    @property
    def size(self) -> int:
        return len(self.units)


@dataclass(frozen=True, slots=True)
class Horde:
    """One that stands on a lair is its guards."""

    zone: Square
    regulars: int = 0
    ubers: int = 0

    @property
    def size(self) -> int:
        return self.regulars + self.ubers

    def parted(self, count: int) -> tuple["Horde", "Horde"]:
        """Up to that many zombies, Regulars first, and the rest."""
        regulars = min(count, self.regulars)
        ubers = min(count - regulars, self.ubers)
        rest = Horde(self.zone, self.regulars - regulars, self.ubers - ubers)
        return Horde(self.zone, regulars, ubers), rest


@dataclass(frozen=True, slots=True)
class Player:
    reserve: str
    hand: tuple[Card, ...] = ()
    points: tuple[Square, ...] = ()  # control points held
    aircraft: Square | None = None
    casualties: str = "resa"  # the classes, from the first to fall to the last
    kills: int = 0
    bitten: int = 0


@dataclass(frozen=True, slots=True)
class Allowance:
    """What is left of the turn in progress."""

    move: bool = True
    shot: bool = True
    flight: bool = True
    aimed: bool = False
    fight_cards: int = 0  # Aims and Volleys played
    trailed: bool = False  # whether the trails are this turn's yet
    detached: Squad | None = None  # the part of a squad picked to move; it stays in the squad until then
    overruled: bool = False  # a partner has declined to pull out


class Trail(NamedTuple):
    """Something for the map to mark with an arrow."""

    kind: Literal["march", "shot", "shamble", "bite"]
    path: tuple[Square, ...]
    losses: int = 0


@dataclass(frozen=True)
class Position:
    """It never changes: each `with_` method returns a new one."""

    town: Town
    difficulty: Difficulty
    relentless: bool
    players: tuple[Player, ...]
    squads: tuple[Squad, ...]  # in zone order, as are the hordes
    hordes: tuple[Horde, ...]
    cleared: tuple[Square, ...] = ()
    round: int = 1
    seat: int = 0  # to move
    left: Allowance = Allowance()
    trails: tuple[Trail, ...] = ()
    house: House = field(default_factory=lambda: FIRST_HOUSE, hash=False)
    spares_waste: bool = False  # from version 3: idle orders are refused, and a lost cause can be given up
    asked: tuple[int, ...] = ()  # the partners who have yet to agree to pull out; the turn waits for them

    @cached_property
    def squad_at(self) -> dict[Square, Squad]:
        return {squad.zone: squad for squad in self.squads}

    @cached_property
    def horde_at(self) -> dict[Square, Horde]:
        return {horde.zone: horde for horde in self.hordes}

    @property
    def player(self) -> Player:
        """The one to move."""
        return self.players[self.seat]

    @property
    def own(self) -> list[Squad]:
        """The squads of the player to move."""
        return [squad for squad in self.squads if squad.seat == self.seat]

    @property
    def objectives(self) -> list[Square]:
        """The lairs that are not yet cleared."""
        return [lair for lair in self.town.lairs if lair not in self.cleared]

    @property
    def guards_left(self) -> int:
        return sum(horde.size for horde in self.hordes if horde.zone in self.town.lairs)

    @property
    def is_lost_cause(self) -> bool:
        """Guards still stand, and the whole team, reserves included, is hopelessly outnumbered."""
        units = sum(map(self.units_left, range(len(self.players))))
        return self.guards_left > 0 and sum(horde.size for horde in self.hordes) >= HOPELESS * units

    def units_left(self, seat: int) -> int:
        """On the map and in reserve."""
        return len(self.players[seat].reserve) + sum(each.size for each in self.squads if each.seat == seat)

    def classes_left(self, seat: int) -> set[str]:
        """Those of which the seat has a unit, on the map or in reserve."""
        fielded = (unit for squad in self.squads if squad.seat == seat for unit in squad.units)
        return {*self.players[seat].reserve, *fielded}

    def zombies_beside(self, zone: Square) -> int:
        return sum(horde.size for horde in self.hordes if horde.zone in self.town.beside[zone])

    def to_go(self, zone: Square) -> int:
        """The walk to the nearest lair that is not yet cleared."""
        return min((self.town.steps[lair][zone] for lair in self.objectives), default=0)

    def holder(self, point: Square) -> int | None:
        """The seat that holds a control point."""
        return next((seat for seat, player in enumerate(self.players) if point in player.points), None)

    def is_free_point(self, zone: Square) -> bool:
        """Whether it is a control point that no player holds."""
        return self.town.ground(zone) is Ground.POINT and self.holder(zone) is None

    def room_for_zombies(self, zone: Square) -> int:
        if zone in self.squad_at or zone in self.town.lairs:
            return 0
        return FULL - self.horde_at[zone].size if zone in self.horde_at else FULL

    def with_squad(self, squad: Squad) -> Self:
        """It takes the place of any squad in its zone. An empty one just leaves the zone empty."""
        squads = [each for each in (self.squad_at | {squad.zone: squad}).values() if each.units]
        return replace(self, squads=tuple(sorted(squads, key=lambda each: zone_order(each.zone))))

    def with_arrival(self, squad: Squad) -> Self:
        """It merges with any squad in its zone."""
        if there := self.squad_at.get(squad.zone):
            units = mustered(there.units + squad.units)
            squad = Squad(
                squad.zone, squad.seat, units, there.tanks + squad.tanks, there.braces + squad.braces
            )
        return self.with_squad(squad)

    def with_horde(self, horde: Horde) -> Self:
        """As `with_squad`."""
        hordes = [each for each in (self.horde_at | {horde.zone: horde}).values() if each.size]
        return replace(self, hordes=tuple(sorted(hordes, key=lambda each: zone_order(each.zone))))

    def with_player(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))

    def with_left(self, **changes: Any) -> Self:
        return replace(self, left=replace(self.left, **changes))

    def with_trail(self, trail: Trail) -> Self:
        """The first trail of a turn wipes those of the turn before."""
        if self.left.trailed:
            return replace(self, trails=(*self.trails, trail))
        return replace(self, trails=(trail,), left=replace(self.left, trailed=True))
