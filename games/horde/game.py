"""Zombie Horde: one to six Magic players report what they do, and the rules play the Horde."""

from collections.abc import Mapping
from random import Random

from games.first_rules import FIRST_DEFAULTS
from games.game import Game, Level
from games.horde import computer, hidden, moves, turns
from games.horde.cards import STANDARD_DECK
from games.horde.moves.once import unmarked
from games.horde.options import HordeOptions
from games.horde.position import Position, Visible
from games.records import State, View
from games.turn import Turn


class Horde(Game[Position, Visible, HordeOptions]):
    name = "horde"
    seats = range(1, 7)
    position_type = Position
    options_type = HordeOptions
    rules_version = 4
    keeps_case = True  # for the names of planeswalkers and custom cards

    def next_turn(self, state: State[Position], seat: int, move: str) -> tuple[State[Position], Turn]:
        if seat in self.to_move(state):
            move = unmarked(move, state.position, seat)
        return super().next_turn(state, seat, move)

    def setup(self, options: HordeOptions, turn: Turn) -> Position:
        return turns.begin(options, turn)

    def movers(self, position: Position) -> tuple[int, ...]:
        return position.board.survivors

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in moves.legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        return moves.read(move, position).make(position, seat, turn)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        return turns.leave(position, seat, turn)

    def show(self, position: Position, seat: int | None) -> Visible:
        return hidden.concealed(position, seat)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return hidden.redealt(position, seat, rng)

    def question(self, position: Position, seat: int | None) -> str:
        """The board's buttons last until a phase ends or is undone, and a panel until its owner moves."""
        if seat is None:
            return f"{position.phases}u{position.undos}"
        return f"{position.phases}s{seat}m{position.moves_by[seat]}"

    def choose(self, view: View[Visible], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, moves, level, rng))

    def length(self, position: Position) -> int:
        return position.board.horde_turns

    def easier(self, options: HordeOptions) -> bool:
        return options.extra_life > 0 or options.extra_turns > 0 or options.deck != STANDARD_DECK

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return FIRST_DEFAULTS["horde"] if rules_version == 1 else {}


GAMES = (Horde(),)
