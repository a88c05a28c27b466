"""What reading a Horde's list gives."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True, slots=True)
class Listed:
    """A card as the list has it."""

    line: int  # in JSON, its place among the cards
    name: str
    count: int
    description: str = ""
    printing: str = ""  # a set's code, which tells apart tokens of one name


class Why(Enum):
    UNREAD = auto()
    LONG_NAME = auto()
    OUTSIDE = auto()  # in a sideboard, a maybeboard or the like
    NO_CARD = auto()  # a title, a comment, or a count of 0


@dataclass(frozen=True, slots=True)
class LeftOut:
    line: int
    text: str
    why: Why


Line = Listed | LeftOut
