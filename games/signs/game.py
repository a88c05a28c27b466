"""The game as the referee sees it, and the one place where its secrets are kept."""

from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from games.game import Game, Level
from games.records import View
from games.signs import computer, moves, turns, upgrades
from games.signs.cards import HIDDEN, MASTER
from games.signs.opening import set_up
from games.signs.options import MOST_PAWNS, SignsOptions
from games.signs.position import Pawn, Position
from games.turn import Turn


class Signs(Game[Position, Position, SignsOptions]):
    name = "signs"
    seats = range(2, 2 * MOST_PAWNS + 1)
    position_type = Position
    options_type = SignsOptions
    format = 2
    rules_version = 2
    stand_in = True

    def setup(self, options: SignsOptions, turn: Turn) -> Position:
        return turns.played_on(set_up(options, turn))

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
        pawns = tuple(
            pawn if _sees(position, seat, pawn) else replace(pawn, hand=(HIDDEN,) * len(pawn.hand))
            for pawn in position.pawns
        )
        return replace(
            position, pawns=pawns, deck=(HIDDEN,) * len(position.deck), stack=tuple(sorted(position.stack))
        )

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        unseen = [pawn for pawn in position.pawns if not _sees(position, seat, pawn)]
        cards = [*position.deck, *(card for pawn in unseen for card in pawn.hand)]
        pile = iter(sorted(rng.sample(cards, len(cards)), key=lambda card: card == MASTER))  # never in a hand
        pawns = tuple(
            replace(pawn, hand=tuple(islice(pile, len(pawn.hand)))) if pawn in unseen else pawn
            for pawn in position.pawns
        )
        stack = tuple(rng.sample(position.stack, len(position.stack)))
        return replace(position, pawns=pawns, deck=tuple(pile), stack=stack)

    def choose(self, view: View[Position], moves: list[str], level: Level, rng: Random) -> str:
        return computer.choose(view.position, moves, level, rng)

    def easier(self, options: SignsOptions) -> bool:
        """Against the preset's own setting, the handicap favours one side or the other."""
        return options.has("handicap") != (options.preset == "full")

    def length(self, position: Position) -> int:
        return position.round

    def upgrade(self, position: Any, version: int) -> Any:
        return upgrades.from_format_1(position) if version == 1 else super().upgrade(position, version)


def _sees(position: Position, seat: int | None, pawn: Pawn) -> bool:
    return seat == pawn.seat or (position.go.peek == pawn.number and seat == position.pawn.seat)


GAMES = (Signs(),)
