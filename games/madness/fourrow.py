"""For on the deathrow: drop zombies into columns, and get four in a line."""

from random import Random

from games.game import IllegalMove, Level
from games.grid import Grid, Square, column_name
from games.madness.minigame import roll_off
from games.madness.rivals import fourrow as rival
from games.madness.teeth import Placed, PlacingGame, Placings
from games.records import View
from games.turn import Turn

GRID = Grid(7, 6)
COLUMNS = [column_name(column) for column in range(GRID.columns)]


def height(position: Placings, column: int) -> int:
    return sum(square.column == column for square in position.squares)


class FourRow(PlacingGame):
    name = "fourrow"

    def legal(self, position: Placings, seat: int) -> list[str]:
        return [name for column, name in enumerate(COLUMNS) if height(position, column) < GRID.rows]

    def apply(self, position: Placings, seat: int, move: str, turn: Turn) -> Placings:
        if move not in COLUMNS:
            raise IllegalMove("Name a column from a to g.")
        square = Square(COLUMNS.index(move), height(position, COLUMNS.index(move)))
        if not GRID.holds(square):
            raise IllegalMove(f"Column {move} is full.")
        after = Placings((*position.squares, square))
        turn.tell(Placed(seat, square))
        if after.line(GRID, 4):
            turn.win([seat], "four in a line")
        elif not self.legal(after, seat):
            turn.win([roll_off(turn)], "the grid is full, and the dice decide")
        return after

    def choose(self, view: View[Placings], moves: list[str], level: Level, rng: Random) -> str:
        mover = view.position.mover
        return COLUMNS[
            rival.choose(view.position.held_by(mover), view.position.held_by(1 - mover), level, rng)
        ]
