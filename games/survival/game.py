"""Survival HorrorClix: a team of monsters against a Monster Deck that plays itself."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.game import Game, IllegalSetup, Level
from games.records import View
from games.survival import computer, events, hidden, moves, muster, staging
from games.survival.ground import MAPS
from games.survival.options import BUILD, Rules
from games.survival.position import Phase, Position
from games.turn import Turn


class Survival(Game[Position, Position, Rules]):
    name = "survival"
    seats = range(1, 5)
    position_type = Position
    options_type = Rules
    rules_version = 2
    stand_in = True

    def options(
        self, given: Mapping[str, object] | None = None, *, rules_version: int | None = None
    ) -> Rules:
        rules = super().options(given, rules_version=rules_version)
        # Version 1 takes a unique on both sides, and an exit that can never open.
        if rules_version != 1 and (fault := muster.setup_fault(rules)):
            raise IllegalSetup(fault)
        return rules

    def setup(self, options: Rules, turn: Turn) -> Position:
        position = Position(
            rules=options,
            seats=tuple(range(turn.seats)),
            phase=Phase.TEAM if options.team == BUILD else Phase.DECK,
            team=options.first_team,
            deck=options.first_deck,
            scene=staging.bare(options.map if options.map in MAPS else turn.dice.pick(list(MAPS))),
            rules_version=min(turn.rules_version, self.rules_version),
        )
        return position if options.builds else muster.begin(position, turn)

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
        return hidden.concealed(position)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return hidden.redealt(position, rng)

    def choose(self, view: View[Position], moves: list[str], level: Level, rng: Random) -> str:
        return computer.choose(view.position, moves, level, rng)

    def length(self, position: Position) -> int:
        return position.past_rounds + position.round

    def easier(self, options: Rules) -> bool:
        return not any(options.as_hard_as(Rules(difficulty=name)) for name in ("normal", "grim", "nightmare"))


GAMES = (Survival(),)
