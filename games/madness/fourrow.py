"""For on the deathrow: drop zombies into columns, and get four in a line."""

from random import Random

from games.facts import Message
from games.game import IllegalMove, Level
from games.grid import Grid, Square, column_name
from games.madness.minigame import roll_off
from games.madness.rivals import fourrow as rival
from games.madness.teeth import Placed, PlacingGame, Placings
from games.records import View
from games.turn import Turn

GRID = Grid(7, 6)
COLUMNS = [column_name(column) for column in range(GRID.columns)]

UNREADABLE = Message("fourrow.unreadable", "Name a column from a to g.")
COLUMN_FULL = Message("fourrow.column_full", "Column {column} is full.")
FOUR_IN_A_LINE = Message("fourrow.ended.line", "four in a line")
GRID_FULL = Message("fourrow.ended.full", "the grid is full, and the dice decide")


def height(position: Placings, column: int) -> int:
    return sum(square.column == column for square in position.squares)


class FourRow(PlacingGame):
    name = "fourrow"

    def legal(self, position: Placings, seat: int) -> list[str]:
        return [name for column, name in enumerate(COLUMNS) if height(position, column) < GRID.rows]

    def apply(self, position: Placings, seat: int, move: str, turn: Turn) -> Placings:
        if move not in COLUMNS:
            raise IllegalMove(UNREADABLE())
        column = COLUMNS.index(move)
        square = Square(column, height(position, column))
        if not GRID.holds(square):
            raise IllegalMove(COLUMN_FULL(column=move))
        after = Placings((*position.squares, square))
        turn.tell(Placed(seat, square))
        if after.line(GRID, 4):
            turn.win([seat], FOUR_IN_A_LINE())
        elif not self.legal(after, seat):
            turn.win([roll_off(turn)], GRID_FULL())
        return after

    def choose(self, view: View[Placings], moves: list[str], level: Level, rng: Random) -> str:
        mover = view.position.mover
        return COLUMNS[
            rival.choose(view.position.held_by(mover), view.position.held_by(1 - mover), level, rng)
        ]
