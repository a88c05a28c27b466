"""What reading a deck list gives."""

from dataclasses import dataclass
from enum import Enum, auto


class Unreadable(ValueError):
    """Nothing can be said about this file. The message is fit for a player."""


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


Item = Entry | Unread
