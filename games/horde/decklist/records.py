"""What reading a deck list gives."""

from dataclasses import dataclass, field
from enum import Enum, auto

MOST_LINES = 5000  # and cards named, since a line may name several


class Unreadable(ValueError):
    """Nothing can be said about this file. Its one argument is a `Fact`."""


class Section(Enum):
    MAIN = auto()
    SIDEBOARD = auto()
    MAYBEBOARD = auto()
    TOKENS = auto()
    ABOUT = auto()  # the deck's name and the like


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    name: str
    count: int
    section: Section


@dataclass(frozen=True, slots=True)
class Unread:
    line: int
    text: str
    resembles: str | None = None  # a card on the ban list
    card: Entry | None = field(default=None, compare=False)  # its reading, where no ban list is in question


class Note(Enum):
    PASSED_OVER = auto()  # it is not a card
    ONE_CARD = auto()  # the number that ends it was taken for part of a name
    FOREIGN = auto()  # it is a heading or a basic land in another language


@dataclass(frozen=True, slots=True)
class Remark:
    """How a line was taken, where its writer may have meant otherwise."""

    line: int
    text: str
    note: Note = Note.PASSED_OVER


Item = Entry | Unread | Remark
