"""The moves of every party game. A choice is the game's own, and the rest are shared."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from games import drop_in, moves
from games.drop_in import Presence
from games.facts import Fact
from games.game import CLOCK
from games.party import refusals, turns
from games.party.position import Position
from games.refusals import NOT_YOUR_TURN
from games.turn import Turn

Move = moves.Move[Position]

MOST_SEATS = 100  # in one game, counting those who have left


@dataclass(frozen=True)
class Choose(Move):
    """A choice, which only the game can read. It has no verb."""

    text: str

    def __str__(self) -> str:
        return self.text

    def objection(self, position: Position, seat: int) -> Fact | None:
        return refusals.BETWEEN_ROUNDS() if position.resting else None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.choose(position, seat, self.text, turn)


@dataclass(frozen=True)
class Change(Move):
    """Another choice in place of the seat's last."""

    verb = drop_in.CHANGE
    text: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        return cls(" ".join(words))

    def objection(self, position: Position, seat: int) -> Fact | None:
        return None if turns.may_change(position, seat) else refusals.NOTHING_TO_CHANGE()

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.choose(turns.withdrawn(position, seat), seat, self.text, turn)


@dataclass(frozen=True)
class Ready(Move):
    """A seat has seen the reveal. Once all have, the rest is cut short."""

    verb = "ready"

    def objection(self, position: Position, seat: int) -> Fact | None:
        return None if position.resting else refusals.ROUND_BEGUN()

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.get_ready(position, seat, turn)


@dataclass(frozen=True)
class Join(Move):
    verb = drop_in.JOIN

    def objection(self, position: Position, seat: int) -> Fact | None:
        if seat < len(position.players):
            return refusals.PLAYING_ALREADY()
        if seat >= MOST_SEATS:
            return refusals.TOO_MANY_SEATS(most=MOST_SEATS)
        return refusals.FULL(most=position.room) if turns.is_full(position) else None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.join(position, turn)


@dataclass(frozen=True)
class Back(Move):
    verb = drop_in.BACK

    def objection(self, position: Position, seat: int) -> Fact | None:
        if position.players[seat].presence is Presence.PLAYING:
            return refusals.PLAYING_ALREADY()
        return refusals.FULL(most=position.room) if turns.is_full(position) else None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.come_back(position, seat, turn)


@dataclass(frozen=True)
class _ClocksMove(Move):
    def objection(self, position: Position, seat: int) -> Fact | None:
        return None if seat == CLOCK else NOT_YOUR_TURN()


@dataclass(frozen=True)
class TimeUp(_ClocksMove):
    verb = "time"

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.go_on(position, turn)


@dataclass(frozen=True)
class Again(_ClocksMove):
    verb = drop_in.AGAIN

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.play_again(position, turn)


KINDS = moves.by_verb(Change, Ready, Join, Back, TimeUp, Again)


def read(text: str, position: Position) -> Move:
    verb, *words = text.split() or [""]
    if verb == Change.verb or (verb in KINDS and not words):
        return KINDS[verb].read(words, position)
    return Choose(text)


def legal(position: Position, seat: int) -> Iterable[Move]:
    return [Ready()] if position.resting else [Choose(text) for text in position.choices(seat)]
