"""Teeth, Thumbs, Toes: three in a row, and a full grid goes to the dice."""

from dataclasses import dataclass
from functools import cache
from random import Random

from games.dials import ROLLS
from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.grid import Grid, Square, lines
from games.madness.minigame import CARE, Minigame, best_of, roll_off
from games.records import Options, View
from games.turn import Turn

GRID = Grid(3, 3)
SECOND_PLAYERS_BONUS = 1

_LEADS = [sum(second) + SECOND_PLAYERS_BONUS - sum(first) for first in ROLLS for second in ROLLS]
SECOND_WINS_ROLL_OFF = sum(lead > 0 for lead in _LEADS) / sum(lead != 0 for lead in _LEADS)

TAKEN = Message("teeth.taken", "A zombie stands on {square} already.")
THREE_IN_A_ROW = Message("teeth.ended.line", "three in a row")
GRID_FULL = Message("teeth.ended.full", "the grid is full, and the dice decide")


@event("teeth.placed")
class Placed(Event):
    seat: int
    square: Square


@dataclass(frozen=True, slots=True)
class Placings:
    """The squares in the order that they were taken, so seat 0 has the even ones."""

    squares: tuple[Square, ...] = ()

    @property
    def mover(self) -> int:
        return len(self.squares) % 2

    def held_by(self, seat: int) -> tuple[Square, ...]:
        return self.squares[seat::2]

    def line(self, grid: Grid, length: int) -> tuple[Square, ...]:
        """A line made by the last placing, or ()."""
        held = set(self.held_by(1 - self.mover))
        return next((line for line in lines(grid, length) if held.issuperset(line)), ())


class PlacingGame(Minigame[Placings, Options]):
    """Players add a zombie each in turn."""

    position_type = Placings
    options_type = Options

    def setup(self, options: Options, turn: Turn) -> Placings:
        return Placings()

    def movers(self, position: Placings) -> tuple[int, ...]:
        return (position.mover,)


class Teeth(PlacingGame):
    name = "teeth"

    def legal(self, position: Placings, seat: int) -> list[str]:
        return [str(square) for square in GRID.squares() if square not in position.squares]

    def apply(self, position: Placings, seat: int, move: str, turn: Turn) -> Placings:
        square = GRID.parse(move)
        if square in position.squares:
            raise IllegalMove(TAKEN(square=square))
        after = Placings((*position.squares, square))
        turn.tell(Placed(seat, square))
        if after.line(GRID, 3):
            turn.win([seat], THREE_IN_A_ROW())
        elif not self.legal(after, seat):
            turn.win([roll_off(turn, bonus=SECOND_PLAYERS_BONUS)], GRID_FULL())
        return after

    def choose(self, view: View[Placings], moves: list[str], level: Level, rng: Random) -> str:
        mover = view.position.mover
        mine, theirs = (frozenset(view.position.held_by(seat)) for seat in (mover, 1 - mover))
        free = [GRID.parse(move) for move in moves]
        if rng.random() < CARE[level]:
            return str(best_of({square: 1 - _chance(theirs, mine | {square}) for square in free}, rng))
        wins = [square for square in free if _has_line(mine | {square})]
        blocks = [square for square in free if level != "easy" and _has_line(theirs | {square})]
        return str(rng.choice(wins or blocks or free))


def _has_line(held: frozenset[Square]) -> bool:
    return any(held.issuperset(line) for line in lines(GRID, 3))


@cache
def _chance(mine: frozenset[Square], theirs: frozenset[Square]) -> float:
    """The mover's chance against perfect play. On a full grid the mover is the second player."""
    if _has_line(theirs):
        return 0.0
    free = [square for square in GRID.squares() if square not in mine and square not in theirs]
    return max((1 - _chance(theirs, mine | {square}) for square in free), default=SECOND_WINS_ROLL_OFF)
