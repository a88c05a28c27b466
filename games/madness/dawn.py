"""Dawn of the Dead: seat 0 wants a row cleared, and seat 1 a column."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from random import Random
from typing import NamedTuple, Self

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.grid import Grid, Square
from games.madness.minigame import Minigame, best_of
from games.madness.rivals.dawn import MOST_PASSES, Odds
from games.records import Options, View
from games.turn import Turn

GRID = Grid(6, 6)
GOALS = ("row", "column")  # by seat, and the two calls

CALL_FIRST = Message("dawn.call_first", "Call row or column first.")
MUST_REMOVE = Message("dawn.must_remove", "After six passes in a row, you have to remove a zombie.")
NOT_IN_LINE = {
    "row": Message("dawn.not_in_row", "Pick a zombie that still stands in the row that you rolled."),
    "column": Message("dawn.not_in_column", "Pick a zombie that still stands in the column that you rolled."),
}
CLEARED = {
    "row": Message("dawn.ended.row", "a row is cleared"),
    "column": Message("dawn.ended.column", "a column is cleared"),
}


class Removal(NamedTuple):
    """The move that follows a call."""

    square: Square | None  # None: a pass

    def __str__(self) -> str:
        return str(self.square) if self.square else "pass"

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(None if text == "pass" else GRID.parse(text))


@event("dawn.line")
class Line(Event):
    undoable = False
    seat: int
    call: str
    roll: int

    @property
    def squares(self) -> tuple[Square, ...]:
        return line_of(self.call, self.roll - 1)


@event("dawn.removed")
class Removed(Event):
    seat: int
    square: Square | None  # None: a pass


@dataclass(frozen=True, slots=True)
class Crowd:
    gone: tuple[Square, ...] = ()
    mover: int = 0
    line: Line | None = None  # rolled, and not yet acted on
    passes: int = 0  # in a row

    def standing(self, squares: Iterable[Square]) -> list[Square]:
        return [square for square in squares if square not in self.gone]

    def removals(self, line: Line) -> list[Removal]:
        removals = [Removal(square) for square in self.standing(line.squares)]
        return removals if self.passes >= MOST_PASSES else [*removals, Removal(None)]


@cache
def line_of(kind: str, index: int) -> tuple[Square, ...]:
    return tuple(square for square in GRID.squares() if getattr(square, kind) == index)


class Dawn(Minigame[Crowd, Options]):
    name = "dawn"
    position_type = Crowd
    options_type = Options

    def setup(self, options: Options, turn: Turn) -> Crowd:
        return Crowd()

    def movers(self, position: Crowd) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Crowd, seat: int) -> list[str]:
        if position.line is None:
            return list(GOALS)
        return [str(removal) for removal in position.removals(position.line)]

    def apply(self, position: Crowd, seat: int, move: str, turn: Turn) -> Crowd:
        if position.line is None:
            if move not in GOALS:
                raise IllegalMove(CALL_FIRST())
            line = Line(seat, move, turn.dice.roll())
            turn.tell(line)
            return replace(position, line=line)
        square = Removal.read(move).square
        if square is None:
            if position.passes >= MOST_PASSES:
                raise IllegalMove(MUST_REMOVE())
            turn.tell(Removed(seat, None))
            return Crowd(position.gone, 1 - seat, None, position.passes + 1)
        if square not in position.standing(position.line.squares):
            raise IllegalMove(NOT_IN_LINE[position.line.call]())
        turn.tell(Removed(seat, square))
        after = Crowd((*position.gone, square), 1 - seat)
        for winner in (seat, 1 - seat):  # ruling: both at once, and the mover wins
            goal = GOALS[winner]
            if not after.standing(line_of(goal, getattr(square, goal))):
                turn.win([winner], CLEARED[goal]())
                break
        return after

    def choose(self, view: View[Crowd], moves: list[str], level: Level, rng: Random) -> str:
        crowd = view.position
        if level == "easy" and rng.random() < 0.5:
            return rng.choice(moves)
        odds = Odds(crowd.standing(GRID.squares()), crowd.mover, crowd.passes, thorough=level == "hard")
        if crowd.line is None:
            return best_of({call: odds.of_call(call) for call in moves}, rng)
        return best_of({move: odds.of_removal(Removal.read(move).square) for move in moves}, rng)
