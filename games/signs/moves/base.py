"""What every kind of move shares: it answers a prompt, and is legal if it is among those offered."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar, Self

from games.facts import Fact
from games.game import IllegalMove
from games.moves import Move
from games.signs import refusals, turns
from games.signs.position import Phase, Position, pawn_name
from games.signs.routes import reach
from games.signs.working_copy import WorkingCopy
from games.turn import Turn

MOST_SUGGESTED = 6


class Prompt(Enum):
    """The sort of choice that the game waits on."""

    STACK = auto()
    LAY = auto()
    THEFT = auto()
    PEEK = auto()  # the Magic Key has opened a hand
    MISS = auto()
    ESCAPE = auto()  # the pawn must get away from the Master, and can
    FREE = auto()


def prompt_of(position: Position) -> Prompt:
    go = position.go
    if go.phase is Phase.STACK:
        return Prompt.STACK
    if go.phase is Phase.LAY:
        return Prompt.LAY
    if go.theft:
        return Prompt.THEFT
    if go.peek is not None:
        return Prompt.PEEK
    if go.miss:
        return Prompt.MISS
    return Prompt.ESCAPE if position.pawn.shaken and reach(position) else Prompt.FREE


@dataclass(frozen=True)
class SignsMove(Move[Position]):
    """Its `candidates` are asked for only at one of its `prompts`, and all of them are legal."""

    prompts: ClassVar[tuple[Prompt, ...]] = (Prompt.FREE,)

    @classmethod
    def offered(cls, position: Position) -> list[Self]:
        """The legal moves of this kind."""
        if prompt_of(position) not in cls.prompts:
            return []
        return list(cls.candidates(position, position.decider.seat))

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        """Only squares are ever typed, so any other move must be written just as it is offered."""
        for move in cls.offered(position):
            if list(map(str, move.words())) == list(words):
                return move
        raise IllegalMove(cls._not_on_offer(position))

    def objection(self, position: Position, seat: int) -> Fact | None:
        return None if self in self.offered(position) else self._not_on_offer(position)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        work = WorkingCopy(position, turn)
        self.perform(work)
        return turns.played_on(work)

    @abstractmethod
    def perform(self, work: WorkingCopy) -> None:
        """Make the move's own changes. What follows without a choice is left to `turns`."""

    @classmethod
    def _not_on_offer(cls, position: Position) -> Fact:
        return refusals.NOT_ON_OFFER(moves=", ".join(map(str, cls.offered(position)[:MOST_SUGGESTED])))


def pawn_word(number: int) -> str:
    """A pawn as a move names it."""
    return pawn_name(number).lower()
