"""What happens in a mission. A `name` is a building's, as `towns.toml` has it, and is translated later."""

from games.events import Event, event
from games.grid import Square
from games.hougan.combat import Roll
from games.hougan.house import Card
from games.hougan.position import Horde, Squad

# The players' side.


@event("hougan.briefed")
class Briefed(Event):
    lairs: tuple[Square, ...]
    names: tuple[str, ...]


@event("hougan.drew")
class Drew(Event):
    undoable = False
    seat: int
    cards: tuple[Card, ...]


@event("hougan.played")
class Played(Event):
    seat: int
    card: Card


@event("hougan.played_on_squad")
class PlayedOnSquad(Event):
    seat: int
    card: Card
    zone: Square


@event("hougan.recruited")
class Recruited(Event):
    seat: int
    zone: Square
    units: str


@event("hougan.discarded")
class Discarded(Event):
    seat: int
    card: Card


@event("hougan.ranked")
class Ranked(Event):
    """A player changed the order in which units are bitten."""

    seat: int
    casualties: str


@event("hougan.marched")
class Marched(Event):
    squad: Squad  # where it started
    end: Square
    name: str


@event("hougan.flew")
class Flew(Event):
    seat: int
    end: Square


@event("hougan.captured")
class Captured(Event):
    """A player took a control point."""

    seat: int
    name: str


@event("hougan.fired")
class Fired(Event):
    undoable = False
    seat: int
    start: Square
    roll: Roll
    killed: Horde
    survivors: Horde
    guards: bool


@event("hougan.struck")
class Struck(Event):
    """An air strike."""

    undoable = False
    seat: int
    roll: Roll
    killed: Horde


@event("hougan.cleared")
class Cleared(Event):
    name: str
    remaining: int  # lairs


@event("hougan.proposed")
class Proposed(Event):
    """A player asked the team to give up a lost cause."""

    seat: int


@event("hougan.declined")
class Declined(Event):
    """A partner wants to fight on."""

    seat: int


@event("hougan.withdrew")
class Withdrew(Event):
    """A lone player gave up a lost cause, or a partner agreed to."""

    seat: int


# The zombies' side.


@event("hougan.stirred")
class Stirred(Event):
    """A zombie phase begins."""

    name: str  # of its lair, where there are several


@event("hougan.shambled")
class Shambled(Event):
    horde: Horde  # where it started
    end: Square


@event("hougan.overran")
class Overran(Event):
    """A horde took a control point from a player."""

    name: str
    seat: int | None = None  # who held it; older logs do not say


@event("hougan.refilled")
class Refilled(Event):
    """Fallen guards were replaced."""

    ubers: int


@event("hougan.spawned")
class Spawned(Event):
    undoable = False
    die: int
    horde: Horde


@event("hougan.bit")
class Bit(Event):
    undoable = False
    start: Square
    squad: Squad  # before the attack
    roll: Roll
    braces: int  # used up
    tanks: int  # wrecked
    bitten: str


@event("hougan.turned")
class Turned(Event):
    """The bitten, as Regulars, and the zone they go to."""

    horde: Horde


@event("hougan.emerged")
class Emerged(Event):
    """The second move."""

    placed: tuple[Horde, ...]
    unplaced: int
