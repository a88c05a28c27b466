"""What happens in a mission."""

from dataclasses import dataclass

from games.grid import Square
from games.hougan.combat import Roll
from games.hougan.house import Card
from games.hougan.position import Horde, Squad
from games.hougan.town import Town
from games.records import Event


@dataclass(frozen=True, slots=True)
class Briefed(Event):
    town: Town


@dataclass(frozen=True, slots=True)
class Drew(Event):
    undoable = False
    seat: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    zone: Square | None = None
    units: str = ""


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Ranked(Event):
    seat: int
    casualties: str


@dataclass(frozen=True, slots=True)
class Marched(Event):
    squad: Squad  # where it started
    end: Square
    name: str


@dataclass(frozen=True, slots=True)
class Flew(Event):
    seat: int
    end: Square


@dataclass(frozen=True, slots=True)
class Captured(Event):
    seat: int | None  # None: the zombies
    name: str


@dataclass(frozen=True, slots=True)
class Fired(Event):
    undoable = False
    seat: int
    start: Square | None  # None: an air strike
    roll: Roll
    killed: Horde
    survivors: Horde
    guards: bool


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    name: str
    remaining: int


@dataclass(frozen=True, slots=True)
class Stirred(Event):
    """A zombie phase begins."""

    name: str  # of its lair, where there are several


@dataclass(frozen=True, slots=True)
class Shambled(Event):
    horde: Horde  # where it started
    end: Square


@dataclass(frozen=True, slots=True)
class Refilled(Event):
    ubers: int


@dataclass(frozen=True, slots=True)
class Spawned(Event):
    undoable = False
    die: int
    horde: Horde


@dataclass(frozen=True, slots=True)
class Bit(Event):
    undoable = False
    start: Square
    squad: Squad  # before the attack
    roll: Roll
    braces: int  # used up
    tanks: int  # wrecked
    bitten: str


@dataclass(frozen=True, slots=True)
class Turned(Event):
    """The bitten, as Regulars, and the zone they go to."""

    horde: Horde


@dataclass(frozen=True, slots=True)
class Emerged(Event):
    """The second move."""

    placed: tuple[Horde, ...]
    unplaced: int
