"""What the survivors report, and what the Horde does about it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from games.horde.board import Blocker, Size, Task
from games.horde.cards import Tally
from games.records import Event


@dataclass(frozen=True, slots=True)
class Aim:
    """So many of the creatures that a report named were attacking this defender."""

    defender: int
    count: int
    walker: str = ""  # its name, if it is a planeswalker that is still in play


@dataclass(frozen=True, slots=True)
class Report(Event):
    """A survivor's move, with its letters turned into cards, so that it still reads true later."""

    seat: int
    verb: str
    amount: int = 0
    cards: Tally = ()
    words: tuple[str, ...] = ()  # keywords, zones or a planeswalker's name
    # Which of several like attackers it took. Version 1 of the rules notes neither.
    aims: tuple[Aim, ...] = ()
    blocked: int = 0  # how many had a blocker already


@dataclass(frozen=True, slots=True)
class Deciding(Event):
    """A move would end the game. That cannot be undone, so it waits for `finish`.

    It is addressed to the seats, which puts it in their log and not in the news: the board asks for itself.
    """


@dataclass(frozen=True, slots=True)
class Undone(Event):
    seat: int
    report: Report


@dataclass(frozen=True, slots=True)
class Kept(Event):
    """So many of the moves after an undone one still stand."""

    count: int


@dataclass(frozen=True, slots=True)
class Redone(Event):
    """A move that was kept turns out otherwise. The events after this one say how."""

    report: Report


@dataclass(frozen=True, slots=True)
class Dropped(Event):
    """A move makes no sense without the one that was undone, so it goes too."""

    report: Report


@dataclass(frozen=True, slots=True)
class Assigned(Event):
    """A task goes on the checklist. Like `Deciding`, it is for the log: the board shows the checklist."""

    task: Task
    walker: str = ""  # the name of the planeswalker that it is for


class What(StrEnum):
    SURVIVORS_TURN = auto()
    HORDE_TURN = auto()
    EMBLEM = auto()
    CAST = auto()
    RESOLVED = auto()
    MADE = auto()
    CROWDED = auto()
    DIED = auto()
    SACRIFICED = auto()
    REGENERATED = auto()
    MILLED = auto()
    DISCARDED = auto()
    SUSPENDED = auto()
    DRAINED = auto()
    HEALED = auto()
    RAISED = auto()
    RETURNED = auto()
    UNEARTHED = auto()
    REAPED = auto()
    CRUMBLED = auto()
    ATTACKED = auto()
    STRUCK = auto()


@dataclass(frozen=True, slots=True)
class Happened(Event):
    undoable: ClassVar[bool] = False  # only the game's own `undo` goes back past these

    what: What
    amount: int = 0
    cards: Tally = ()
    source: str = ""  # the card that caused it


@dataclass(frozen=True, slots=True)
class BlockersHit(Event):
    """Each of `count` attackers deals its power to what blocked it."""

    card: str
    count: int
    size: Size
    blockers: tuple[Blocker, ...]  # in the random order that it hits them
