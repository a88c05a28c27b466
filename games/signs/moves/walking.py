"""The moves that take a pawn somewhere."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from games.facts import Fact
from games.grid import Square
from games.signs import refusals, turns
from games.signs.moves.base import Prompt, SignsMove, prompt_of
from games.signs.position import Position
from games.signs.routes import approach, ducts, reach, survey
from games.signs.working_copy import WorkingCopy


@dataclass(frozen=True)
class ToSquare(SignsMove):
    """A move whose square may be typed, in any way that the grid can read."""

    prompts = (Prompt.FREE, Prompt.ESCAPE)
    square: Square

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        return cls(position.rules.squares.parse(" ".join(words)))


@dataclass(frozen=True)
class Walk(ToSquare):
    """Walk to a square, by the way with fewest zombies."""

    verb = "go"

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, reach(position))

    def objection(self, position: Position, seat: int) -> Fact | None:
        near = reach(position) if prompt_of(position) in self.prompts else {}
        if not near:
            return refusals.NO_FARTHER()
        return None if self.square in near else _why_out_of_reach(position, self.square)

    def perform(self, work: WorkingCopy) -> None:
        turns.walk(work, reach(work.now)[self.square].path)


@dataclass(frozen=True)
class Toward(ToSquare):
    """Walk as far toward a square as this turn allows. It is never listed."""

    verb = "toward"

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return []

    def objection(self, position: Position, seat: int) -> Fact | None:
        return self._walk(position).objection(position, seat)

    def perform(self, work: WorkingCopy) -> None:
        self._walk(work.now).perform(work)

    def _walk(self, position: Position) -> Walk:
        if self.square not in position.streets.ways:
            return Walk(self.square)
        _, stop = approach(self.square, survey(position), reach(position))
        return Walk(stop or self.square)


@dataclass(frozen=True)
class Crawl(SignsMove):
    """Go through the mall's air ducts, in place of walking."""

    verb = "duct"
    prompts = (Prompt.FREE, Prompt.ESCAPE)
    duct: Square

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, ducts(position))

    def perform(self, work: WorkingCopy) -> None:
        turns.crawl(work, self.duct)


def _why_out_of_reach(position: Position, square: Square) -> Fact:
    pawn, streets = position.pawn, position.streets
    if square not in streets.ways:
        return refusals.NOWHERE_TO_STAND(square=square)
    if square == pawn.square:
        return refusals.ALREADY_THERE(square=square)
    if square == position.master:
        return refusals.MASTERS_SQUARE()
    if pawn.shaken and position.beside_master(square):
        return refusals.MUST_GET_AWAY()
    if "dread" in pawn.curses and square in streets.indoors:
        return refusals.DOORS_BOLTED()
    return refusals.OUT_OF_REACH(square=square, n=streets.steps_from([pawn.square])[square])
