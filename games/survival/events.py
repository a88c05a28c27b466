"""What happens in a game. A figure is given as it stood at that moment, and a square by its name."""

from dataclasses import dataclass
from typing import Literal

from games.dials import Attack, Power
from games.records import Event
from games.survival.options import Exit
from games.survival.position import Figure
from games.victims import Victim

Style = Literal["close", "shot", "frenzy", "ambush"]
Priority = Literal["attack", "slay", "hunt", "stalk"]
Notice = Literal["woke", "exit", "home", "dawn", "midnight"]


@dataclass(frozen=True, slots=True)
class Staged(Event):
    undoable = False
    level: int  # 0 outside a campaign
    maps: tuple[str, ...]
    deck: int
    escape: bool
    overweight: bool  # the deck costs more than twice the team


@dataclass(frozen=True, slots=True)
class ExitLowered(Event):
    """The level holds less than `exit_at`."""

    by: Exit
    asked: int
    most: int


@dataclass(frozen=True, slots=True)
class Recruited(Event):
    key: str


@dataclass(frozen=True, slots=True)
class Toughened(Event):
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Noticed(Event):
    what: Notice


@dataclass(frozen=True, slots=True)
class Flipped(Event):
    undoable = False
    victim: Victim
    square: str


@dataclass(frozen=True, slots=True)
class Led(Event):
    victim: Victim
    square: str  # "" if it left the map


@dataclass(frozen=True, slots=True)
class BrokeAway(Event):
    undoable = False
    figure: Figure
    die: int
    free: bool


@dataclass(frozen=True, slots=True)
class Moved(Event):
    figure: Figure
    square: str


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    undoable = False
    attacker: Figure
    target: Figure
    style: Style
    attack: Attack
    dice: tuple[int, int]
    possesses: bool
    holds: bool


@dataclass(frozen=True, slots=True)
class Died(Event):
    figure: Figure


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    undoable = False
    figure: Figure
    square: str
    ambush: bool


@dataclass(frozen=True, slots=True)
class Lent(Event):
    """A unique begins to lend its power to every enemy."""

    figure: Figure
    power: Power


@dataclass(frozen=True, slots=True)
class LendingEnded(Event):
    figure: Figure
    power: Power


@dataclass(frozen=True, slots=True)
class Took(Event):
    """A slaying or a rescue. Under the Minion subplot the victim may rise."""

    figure: Figure
    victim: Victim
    die: int | None = None
    minion: Figure | None = None


@dataclass(frozen=True, slots=True)
class Twisted(Event):
    undoable = False
    twist: str
    die: int | None
    lives: bool


@dataclass(frozen=True, slots=True)
class TriedDoor(Event):
    figure: Figure
    die: int | None
    opened: bool


@dataclass(frozen=True, slots=True)
class Healed(Event):
    figure: Figure
    victim: Victim
    unhealed: tuple[Figure, ...] = ()  # hurt, but one click back is an hourglass
    healed: tuple[Figure, ...] = ()


@dataclass(frozen=True, slots=True)
class Escaped(Event):
    figure: Figure


@dataclass(frozen=True, slots=True)
class Raved(Event):
    """A roll for Insanity."""

    undoable = False
    figure: Figure
    die: int
    insane: bool


@dataclass(frozen=True, slots=True)
class Returned(Event):
    figure: Figure


@dataclass(frozen=True, slots=True)
class Sifted(Event):
    """An hourglass took its click."""

    figure: Figure


@dataclass(frozen=True, slots=True)
class EnemyRolled(Event):
    undoable = False
    dice: tuple[int, ...]
    actions: int


@dataclass(frozen=True, slots=True)
class Decided(Event):
    """Why an enemy does what follows. Each reason names a tie-break, or is "" where there was no choice."""

    figure: Figure
    priority: Priority
    target: Figure | Victim
    why_target: str
    why_first: str


@dataclass(frozen=True, slots=True)
class Survived(Event):
    rating: str
    monsters: int
    victims: int
