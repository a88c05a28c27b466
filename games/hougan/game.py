"""The Hougan as a `Game`."""

from collections.abc import Mapping
from random import Random

from games.game import Game, Level
from games.hougan import computer, moves, ranking, turns
from games.hougan.house import FIRST_HOUSE
from games.hougan.options import HouganOptions
from games.hougan.position import Position
from games.records import State, View
from games.reports import Report
from games.turn import Turn


class Hougan(Game[Position, Position, HouganOptions]):
    name = "hougan"
    seats = range(1, 5)
    position_type = Position
    options_type = HouganOptions
    rules_version = 3
    stand_in = True

    def setup(self, options: HouganOptions, turn: Turn) -> Position:
        return turns.begin(options, turn)

    def movers(self, position: Position) -> tuple[int, ...]:
        return position.asked or (position.seat,)

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in moves.legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        return moves.read(move, position).make(position, seat, turn)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        """Only the last person to leave comes here: until then the computer stands in."""
        turn.finish((), turns.CALLED_OFF())
        return position

    def show(self, position: Position, seat: int | None) -> Position:
        return position

    def choose(self, view: View[Position], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, moves, level, rng))

    def question(self, position: Position, seat: int | None) -> str | None:
        return f"out{position.round}.{position.seat}" if position.asked else None

    def length(self, position: Position) -> int:
        return position.round

    def report(self, state: State[Position]) -> Report:
        return ranking.report(state)

    def easier(self, options: HouganOptions) -> bool:
        return options.difficulty == "easy"

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return {"house": FIRST_HOUSE} if rules_version == 1 else {}


GAMES = (Hougan(),)
