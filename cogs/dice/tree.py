"""A roll as it was read, before any die is thrown."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

MOST_SEPARATE = 20

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


class Verb(StrEnum):
    """What a modifier does, in `d20`'s spelling. Counting is our own."""

    KEEP = "k"
    DROP = "p"
    REROLL = "rr"
    REROLL_ONCE = "ro"
    EXPLODE = "e"
    EXPLODE_ONCE = "ra"
    AT_LEAST = "mi"
    AT_MOST = "ma"
    COUNT = "t"


@dataclass(frozen=True, slots=True)
class Selector:
    """Which dice: the `number` highest or lowest, or those that compare so with `number`."""

    by: str  # "h", "l", or one of COMPARISONS
    number: int

    def __str__(self) -> str:
        return str(self.number) if self.by == "==" else f"{self.by}{self.number}"

    def takes(self, face: int) -> bool:
        return COMPARISONS[self.by](face, self.number)

    def divides(self, sides: int) -> bool:
        """Whether it takes some faces of such a die, and leaves others."""
        faces = {1, self.number, sides}
        return len({self.takes(face) for face in faces if 1 <= face <= sides}) == 2


@dataclass(frozen=True, slots=True)
class Modifier:
    verb: Verb
    selectors: tuple[Selector, ...] = ()  # it acts on the dice that any of them takes

    def __str__(self) -> str:
        return "".join(f"{self.verb}{selector}" for selector in self.selectors)

    @property
    def sifts(self) -> bool:
        return self.verb in (Verb.KEEP, Verb.DROP)

    @property
    def sifts_by_rank(self) -> bool:
        return self.sifts and all(selector.by in ("h", "l") for selector in self.selectors)


@dataclass(frozen=True, slots=True)
class Number:
    digits: str
    label: str = ""


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind."""

    count: int
    sides: int | str  # or FATE, or TENS
    modifiers: tuple[Modifier, ...] = ()
    target: Selector | None = None  # with one, it is worth how many of its dice that takes
    target_is_guessed: bool = False  # it was typed as a comparison
    label: str = ""

    def __str__(self) -> str:
        dice = f"{self.count}d{self.sides}{''.join(map(str, self.modifiers))}"
        if self.target is None:
            return dice
        gap = " " if self.modifiers else ""
        return f"{dice}{gap}{self.target.by}{self.target.number}"


FATE, TENS = "F", "%"


@dataclass(frozen=True, slots=True)
class Group:
    """What stands in brackets. It is worth the sum of the members that it keeps."""

    members: tuple["Node", ...]
    is_list: bool  # as `(2d6,)` is, and `(2d6)` is not
    modifiers: tuple[Modifier, ...] = ()
    label: str = ""


@dataclass(frozen=True, slots=True)
class Signed:
    sign: str
    operand: "Node"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    sign: str
    right: "Node"


Node = Number | Pool | Group | Signed | Operation


@dataclass(frozen=True, slots=True)
class Request:
    """One of a command's separate rolls."""

    tree: Node
    comment: str
    times: int
    assumed: bool = False  # no dice were named
    typed_x: bool = False  # the letter x multiplies in it
    repeated_by_x: bool = False
    after_and: bool = False  # "and" joins it to the roll before
    goal: int | None = None  # for the total to reach, as in "dc 15"
    unused_target: int | None = None


def is_comparison(node: Node) -> bool:
    return isinstance(node, Operation) and node.sign in COMPARISONS


def pools_of(node: Node) -> list[Pool]:
    match node:
        case Pool():
            return [node]
        case Group(members):
            return [pool for member in members for pool in pools_of(member)]
        case Signed(_, operand):
            return pools_of(operand)
        case Operation(left, _, right):
            return pools_of(left) + pools_of(right)
    return []
