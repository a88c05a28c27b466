"""Signs of the Apocalypse as a `Game`."""

from random import Random
from typing import Any

from games.game import Game, Level
from games.records import View
from games.signs import computer, hidden, moves, turns, upgrades
from games.signs.options import MOST_PAWNS, SignsOptions
from games.signs.position import Position
from games.turn import Turn


class Signs(Game[Position, Position, SignsOptions]):
    name = "signs"
    seats = range(2, 2 * MOST_PAWNS + 1)
    position_type = Position
    options_type = SignsOptions
    format = 2
    rules_version = 3
    stand_in = True

    def setup(self, options: SignsOptions, turn: Turn) -> Position:
        return turns.begin(options, turn)

    def movers(self, position: Position) -> tuple[int, ...]:
        return (position.decider.seat,)

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in moves.legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        return moves.read(move, position).make(position, seat, turn)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        """The computer stands in while anybody plays on, so this is the last person giving up."""
        team = next(pawn.team for pawn in position.pawns if pawn.seat == seat)
        turn.win(position.seats_of(1 - team), reason)
        return position

    def show(self, position: Position, seat: int | None) -> Position:
        return hidden.concealed(position, seat)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return hidden.redealt(position, seat, rng)

    def choose(self, view: View[Position], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, moves, level, rng))

    def easier(self, options: SignsOptions) -> bool:
        """Against the preset's own setting, the handicap favours one side or the other."""
        return options.has("handicap") != (options.preset == "full")

    def length(self, position: Position) -> int:
        return position.round

    def upgrade(self, position: Any, version: int) -> Any:
        return upgrades.from_format_1(position) if version == 1 else super().upgrade(position, version)


GAMES = (Signs(),)
