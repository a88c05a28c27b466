"""The base of every variant's moves. A move is read once, into a value that all who need it share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar

from games.facts import Fact
from games.game import IllegalMove
from games.turn import Turn

P = TypeVar("P")  # a position


@dataclass(frozen=True)
class Move(ABC, Generic[P]):
    """One kind of move, with its particulars as fields. It is written as a verb and words: `move a1 b2`."""

    verb: ClassVar[str]  # stored in logs and buttons, so it never changes
    example: ClassVar[str] = ""  # its words, for someone who mistyped them

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.words())])

    def words(self) -> Iterable[object]:
        """What follows the verb: the fields, in order, unless a kind says otherwise."""
        return vars(self).values()

    @classmethod
    def read(cls, words: Sequence[str], position: P) -> Self:
        """The move that these words, which follow the verb, stand for. Raises IllegalMove."""
        return cls()

    @classmethod
    def candidates(cls, position: P, seat: int) -> Iterable[Self]:
        """Every move of this kind that is to be listed is among these. They may be illegal."""
        return [cls()]

    def objection(self, position: P, seat: int) -> Fact | None:
        """Why the move cannot be made now, if it cannot."""
        return None

    @abstractmethod
    def carry_out(self, position: P, seat: int, turn: Turn) -> P:
        """The position after the move, to which there is no objection."""

    def make(self, position: P, seat: int, turn: Turn) -> P:
        """Carry the move out, or raise IllegalMove with the objection."""
        if reason := self.objection(position, seat):
            raise IllegalMove(reason)
        return self.carry_out(position, seat, turn)


M = TypeVar("M", bound=Move[Any])


def by_verb(*kinds: type[M]) -> dict[str, type[M]]:
    """A variant's kinds of move, in the order that they are listed."""
    return {kind.verb: kind for kind in kinds}


def read_move(
    kinds: Mapping[str, type[M]], words: Sequence[str], position: Any, unknown: Callable[[], Fact]
) -> M:
    """The move that a verb and its words stand for. `unknown` gives the refusal for any other verb."""
    if not words or words[0] not in kinds:
        raise IllegalMove(unknown())
    return kinds[words[0]].read(words[1:], position)


def legal_moves(kinds: Iterable[type[M]], position: Any, seat: int) -> Iterator[M]:
    """Each kind's candidates to which there is no objection."""
    for kind in kinds:
        for move in kind.candidates(position, seat):
            if not move.objection(position, seat):
                yield move
