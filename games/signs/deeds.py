"""What a move reports."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from games.grid import Square
from games.records import Event


class Act(StrEnum):
    ROUND = auto()
    LAID = auto()
    LOST_TILES = auto()
    NO_MASTER = auto()
    MASTER = auto()
    SHAKEN = auto()
    FOLLOWERS = auto()
    TABLED = auto()
    ROLLED = auto()
    WENT = auto()
    CRAWLED = auto()
    JEEP = auto()
    TOOK = auto()
    BEGUILED = auto()
    SLEW = auto()
    MISSED = auto()
    BANDAGED = auto()
    DIED = auto()
    FOUND = auto()
    NOT_FOUND = auto()
    GAVE = auto()
    ATTACKED = auto()
    RAISED = auto()
    STOLE = auto()
    REPELLED = auto()
    TIED = auto()
    PLAYED = auto()
    BLASTED = auto()
    BACKFIRED = auto()
    PICKED = auto()
    DISCARDED = auto()
    ORDERED = auto()
    PREVAILED = auto()
    FAILED = auto()
    SHAMBLED = auto()
    SUMMONED = auto()
    HURT = auto()
    HEALED = auto()
    MOVED = auto()
    LOST = auto()
    TITHED = auto()
    ROUSED = auto()
    SENT = auto()


# A version 1 position never holds these.
LATER_ACTS = frozenset(
    {Act.SUMMONED, Act.HURT, Act.HEALED, Act.MOVED, Act.LOST, Act.TITHED, Act.ROUSED, Act.SENT}
)


@dataclass(frozen=True, slots=True)
class Deed:
    act: Act
    pawn: int
    during: int  # the pawn whose turn it was
    things: tuple[str, ...] = ()  # cards, counters, a breed of zombie or an order
    dice: tuple[int, ...] = ()
    bonus: int = 0
    count: int = 0  # life is counted in half hearts
    other: int | None = None  # a pawn
    square: Square | None = None
    tile: str = ""


@dataclass(frozen=True, slots=True)
class Story(Event):
    """What was done in the open during one turn, since that was last told."""

    deeds: tuple[Deed, ...]
    summary: bool = False  # a computer pawn's whole turn


@dataclass(frozen=True, slots=True)
class Saw(Event):
    """Cards that one seat drew or looked at."""

    undoable: ClassVar[bool] = False
    pawn: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TileDrawn(Event):
    """The board shows the tile. This keeps it from being put back."""

    undoable: ClassVar[bool] = False
    tile: str
