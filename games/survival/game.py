"""Survival HorrorClix: a team of monsters against a Monster Deck that plays itself."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.game import Game, IllegalSetup, Level
from games.records import View
from games.survival import computer, events, muster, staging, turns
from games.survival.ground import MAPS
from games.survival.moves import hunting as orders
from games.survival.options import BUILD, Rules
from games.survival.position import HIDDEN, Night, Phase
from games.turn import Turn


class Survival(Game[Night, Night, Rules]):
    name = "survival"
    seats = range(1, 5)
    position_type = Night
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

    def setup(self, options: Rules, turn: Turn) -> Night:
        scene = staging.bare(options.map if options.map in MAPS else turn.dice.pick(list(MAPS)))
        phase = Phase.TEAM if options.team == BUILD else Phase.DECK
        night = Night(options, tuple(range(turn.seats)), phase, options.first_team, options.first_deck, scene)
        night = replace(night, rules_version=min(turn.rules_version, self.rules_version))
        return night if options.builds else muster.begin(night, turn)

    def movers(self, position: Night) -> tuple[int, ...]:
        return (position.seats[max(0, position.round - 1) % len(position.seats)],)

    def legal(self, position: Night, seat: int) -> list[str]:
        if position.phase in (Phase.TEAM, Phase.DECK):
            return muster.builder_moves(position)
        return muster.camp_moves(position) if position.phase is Phase.CAMP else orders.legal(position)

    def apply(self, position: Night, seat: int, move: str, turn: Turn) -> Night:
        if position.phase in (Phase.TEAM, Phase.DECK):
            return muster.build(position, move, turn)
        if position.phase is Phase.CAMP:
            return muster.camp(position, move, turn)
        night = orders.obey(position, move, turn)
        if turns.decided(night):
            return turns.conclude(night, turn)
        if night.exits and not position.exits:
            turn.tell(events.Noticed("exit"))
        return night

    def forfeit(self, position: Night, seat: int, reason: str, turn: Turn) -> Night:
        if staying := tuple(other for other in position.seats if other != seat):
            return replace(position, seats=staying)
        turn.finish((), "the team gave up")
        return position

    def show(self, position: Night, seat: int | None) -> Night:
        return replace(
            position,
            tokens=tuple(
                token if token.face_up else replace(token, victim=None) for token in position.tokens
            ),
            piles=tuple((HIDDEN,) * len(pile) for pile in position.piles),
            crypt=(HIDDEN,) * len(position.crypt),
        )

    def reimagine(self, position: Night, seat: int | None, rng: Random) -> Night:
        faces = [token.victim for token in position.tokens if not token.face_up]
        rng.shuffle(faces)
        return replace(
            position,
            tokens=tuple(
                token if token.face_up else replace(token, victim=faces.pop()) for token in position.tokens
            ),
            piles=tuple(tuple(rng.sample(pile, len(pile))) for pile in position.piles),
            crypt=tuple(rng.sample(position.crypt, len(position.crypt))),
        )

    def choose(self, view: View[Night], moves: list[str], level: Level, rng: Random) -> str:
        return computer.choose(view.position, moves, level, rng)

    def length(self, position: Night) -> int:
        return position.past_rounds + position.round

    def easier(self, options: Rules) -> bool:
        return not any(options.as_hard_as(Rules(difficulty=name)) for name in ("normal", "grim", "nightmare"))
