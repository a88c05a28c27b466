"""Survival HorrorClix: a team of monsters against a Monster Deck that plays itself."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.game import Game, IllegalSetup, Level
from games.records import State, View
from games.reports import Report
from games.survival import computer, events, hidden, moves, muster, ranking, turns
from games.survival.options import SurvivalOptions
from games.survival.position import Position
from games.turn import Turn


class Survival(Game[Position, Position, SurvivalOptions]):
    name = "survival"
    seats = range(1, 5)
    position_type = Position
    options_type = SurvivalOptions
    rules_version = turns.RULES_VERSION
    stand_in = True

    def options(
        self, given: Mapping[str, object] | None = None, *, rules_version: int | None = None
    ) -> SurvivalOptions:
        rules = super().options(given, rules_version=rules_version)
        # Version 1 takes a unique on both sides, and an exit that can never open.
        if rules_version != 1 and (fault := muster.setup_fault(rules)):
            raise IllegalSetup(fault)
        return rules

    def setup(self, options: SurvivalOptions, turn: Turn) -> Position:
        return turns.begin(options, turn)

    def movers(self, position: Position) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in moves.legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        return moves.read(move, position).make(position, seat, turn)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        if staying := tuple(other for other in position.seats if other != seat):
            return replace(position, seats=staying)
        turn.finish((), events.GAVE_UP())
        return position

    def show(self, position: Position, seat: int | None) -> Position:
        return hidden.concealed(position, seat)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return hidden.redealt(position, seat, rng)

    def choose(self, view: View[Position], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, moves, level, rng))

    def length(self, position: Position) -> int:
        return position.past_rounds + position.round

    def report(self, state: State[Position]) -> Report:
        return ranking.report(state)

    def easier(self, options: SurvivalOptions) -> bool:
        return not any(
            options.as_hard_as(SurvivalOptions(difficulty=name)) for name in ("normal", "grim", "nightmare")
        )


GAMES = (Survival(),)
