"""Teeth, Thumbs, Toes: three in a row, and a full grid goes to the dice."""

from dataclasses import dataclass
from functools import cache
from random import Random

from games.dials import ROLLS
from games.game import IllegalMove, Level
from games.grid import Grid, Square, lines
from games.madness.minigame import CARE, Minigame, best_of, roll_off
from games.records import Event, Options, View
from games.turn import Turn

GRID = Grid(3, 3)
SECOND_PLAYERS_BONUS = 1

_LEADS = [sum(second) + SECOND_PLAYERS_BONUS - sum(first) for first in ROLLS for second in ROLLS]
SECOND_WINS_ROLL_OFF = sum(lead > 0 for lead in _LEADS) / sum(lead != 0 for lead in _LEADS)


@dataclass(frozen=True, slots=True)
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
            raise IllegalMove(f"A zombie stands on {square} already.")
        after = Placings((*position.squares, square))
        turn.tell(Placed(seat, square))
        if after.line(GRID, 3):
            turn.win([seat], "three in a row")
        elif not self.legal(after, seat):
            turn.win([roll_off(turn, bonus=SECOND_PLAYERS_BONUS)], "the grid is full, and the dice decide")
        return after

    def choose(self, view: View[Placings], moves: list[str], level: Level, rng: Random) -> str:
        mover = view.position.mover
        mine, theirs = (frozenset(view.position.held_by(seat)) for seat in (mover, 1 - mover))
        after = {move: mine | {GRID.parse(move)} for move in moves}
        if rng.random() < CARE[level]:
            return best_of({move: 1 - _chance(theirs, held) for move, held in after.items()}, rng)
        wins = [move for move, held in after.items() if _has_line(held)]
        blocks = [move for move in moves if level != "easy" and _has_line(theirs | {GRID.parse(move)})]
        return rng.choice(wins or blocks or moves)


def _has_line(held: frozenset[Square]) -> bool:
    return any(held.issuperset(line) for line in lines(GRID, 3))


@cache
def _chance(mine: frozenset[Square], theirs: frozenset[Square]) -> float:
    """The mover's chance against perfect play. On a full grid the mover is the second player."""
    if _has_line(theirs):
        return 0.0
    free = [square for square in GRID.squares() if square not in mine and square not in theirs]
    return max((1 - _chance(theirs, mine | {square}) for square in free), default=SECOND_WINS_ROLL_OFF)
