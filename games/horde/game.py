"""Zombie Horde: one to six Magic players report what they do, and the rules play the Horde."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.first_rules import FIRST_DEFAULTS
from games.game import Game, Level
from games.horde import computer, turns
from games.horde.cards import STANDARD_DECK
from games.horde.events import Deciding
from games.horde.moves import legal, read
from games.horde.moves.steps import Step, last_step, since_last_step
from games.horde.options import HordeOptions
from games.horde.position import Position, Visible, dealt_afresh
from games.records import View
from games.turn import Turn


class Horde(Game[Position, Visible, HordeOptions]):
    name = "horde"
    seats = range(1, 7)
    position_type = Position
    options_type = HordeOptions
    rules_version = 2
    keeps_case = True  # for planeswalkers' names

    def setup(self, options: HordeOptions, turn: Turn) -> Position:
        return turns.begin(options, turn)

    def movers(self, position: Position) -> tuple[int, ...]:
        return position.board.survivors

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        made, moves_by = read(move, position), list(position.moves_by)
        moves_by[seat] += 1
        after = made.make(replace(position, moves_by=tuple(moves_by)), seat, turn)
        if isinstance(made, Step) and made.can_end_the_game(after.board):
            turns.judge(after.board, turn)
        elif after.board.decided:
            turn.tell(Deciding(seen_by=tuple(range(turn.seats))))
        return after

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        return turns.leave(position, seat, turn)

    def show(self, position: Position, seat: int | None) -> Visible:
        board = replace(position.board, library=tuple(sorted(position.board.library)))
        recent = position.reports
        if board.rules_version == 1 and (step := last_step(recent)) is not None:
            return Visible(board, recent, wiped=position.history[step].board.checklist)
        return Visible(board, recent)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return dealt_afresh(position, rng)

    def question(self, position: Position, seat: int | None) -> str:
        """The board's buttons last until a phase ends or is undone, and a panel until its owner moves."""
        if seat is None:
            return f"{position.phases}u{position.undos}"
        return f"{position.phases}s{seat}m{position.moves_by[seat]}"

    def choose(self, view: View[Visible], moves: list[str], level: Level, rng: Random) -> str:
        return computer.choose(view.position.board, since_last_step(view.position), moves, level, rng)

    def length(self, position: Position) -> int:
        return position.board.horde_turns

    def easier(self, options: HordeOptions) -> bool:
        return options.extra_life > 0 or options.extra_turns > 0 or options.deck != STANDARD_DECK

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return FIRST_DEFAULTS["horde"] if rules_version == 1 else {}


GAMES = (Horde(),)
