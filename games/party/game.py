"""The five party games. They differ only in their positions, which hold their rules."""

from random import Random

from games.drop_in import DropInGame, Presence
from games.game import Level
from games.party import computer, hidden, moves, turns
from games.party.brains import Vault
from games.party.crowd import Vote
from games.party.getaway import Chase
from games.party.limbs import Sprint
from games.party.onemore import Dig
from games.party.options import FEWEST_PLAYERS, MOST_PLAYERS, CrowdOptions, PartyOptions
from games.party.position import Position
from games.records import Clock, View
from games.turn import Turn


class Party(DropInGame[Position, Position, PartyOptions]):
    """Moves: the game's own choices, and `ready` between two races."""

    seats = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    options_type = PartyOptions

    def setup(self, options: PartyOptions, turn: Turn) -> Position:
        return turns.begin(options, turn, self.position_type)

    def movers(self, position: Position) -> tuple[int, ...]:
        return tuple(position.awaited)

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in moves.legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        return moves.read(move, position).make(position, seat, turn)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        return turns.leave(position, seat, turn)

    def show(self, position: Position, seat: int | None) -> Position:
        return hidden.concealed(position, seat)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return hidden.redealt(position, seat, rng)

    def question(self, position: Position, seat: int | None) -> str:
        """The board's buttons last for a round, and a panel's until its owner moves."""
        asked = f"{position.question}r" if position.resting else position.question
        return asked if seat is None else f"{asked}m{len(position.picks_of(seat))}"

    def countdown(self, position: Position) -> Clock:
        name = f"{self.question(position, None)} {position.retakes}"
        return Clock(name, position.rest if position.resting else position.seconds, moves.TimeUp.verb)

    def choose(self, view: View[Position], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, moves, level, rng, view.seat or 0))

    def pause(self, view: View[Position], level: Level, rng: Random) -> float:
        return computer.pause(view.position, level, rng, view.seat or 0)

    def opposed(self, position: Position, seat: int, other: int) -> bool:
        if isinstance(position, Vote):
            return position.players[seat].team != position.players[other].team
        return seat != other

    def length(self, position: Position) -> int:
        return position.rounds

    def presence(self, position: Position, seat: int) -> Presence:
        return position.players[seat].presence

    def may_change(self, position: Position, seat: int) -> bool:
        return turns.may_change(position, seat)

    def is_full(self, position: Position) -> bool:
        return turns.is_full(position)

    def regular(self, position: Position, seat: int) -> bool:
        player = position.players[seat]
        return player.played > 0 and 2 * player.attended > position.rounds


class GetAway(Party):
    name = "party_getaway"
    position_type = Chase


class OneMore(Party):
    name = "party_onemore"
    position_type = Dig


class Limbs(Party):
    name = "party_limbs"
    position_type = Sprint


class Brains(Party):
    name = "party_brains"
    position_type = Vault


class Crowd(Party):
    name = "party_crowd"
    position_type = Vote
    options_type = CrowdOptions


GAMES = (GetAway(), OneMore(), Limbs(), Brains(), Crowd())
