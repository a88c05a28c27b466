"""`DropInGame`: a game of timed rounds in which all choose at once, and people come and go."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Any

from games.game import CLOCK, AnyGame, Game, Opts, P, V
from games.records import State
from games.turn import Turn

# Moves that are never listed. Like any other, they reach `apply`.
JOIN = "join"  # by the seat after the last, which it adds
BACK = "back"  # by a seat that is on a break, or has left
CHANGE = "change"  # and then another choice, by a seat that has chosen already
AGAIN = "again"  # by CLOCK, to begin afresh a round that an outage interrupted


class Presence(StrEnum):
    """Whether a seat is taking part."""

    PLAYING = "playing"
    BREAK = "break"  # it is not waited for, but may still win
    GONE = "gone"


class DropInGame(Game[P, V, Opts]):
    """Its `seats` are those that it may start with. `to_move` gives the seats that a round is waiting for.

    A clock always runs, and `question` names the round.

    >>> from games import GAMES
    >>> game = GAMES["party_getaway"]
    >>> state, _ = game.play(game.new(seats=3), 0, "higher")
    >>> state, _ = game.play(state, 0, "change same")
    >>> state, _ = game.play(state, 3, JOIN)
    >>> state.seats, game.to_move(state)
    (4, (1, 2, 3))
    """

    def next_turn(self, state: State[P], seat: int, move: str) -> tuple[State[P], Turn]:
        """As `Game.next_turn`. A seat that joins is counted."""
        if seat == state.seats and move.strip().lower() == JOIN:
            state = replace(state, seats=state.seats + 1)
        return super().next_turn(state, seat, move)

    def _may_play(self, state: State[P], seat: int, move: str) -> bool:
        if seat == CLOCK and move == AGAIN:
            return True
        if seat in range(state.seats) and move.partition(" ")[0] in (JOIN, BACK, CHANGE):
            return True
        return super()._may_play(state, seat, move)

    @abstractmethod
    def presence(self, position: P, seat: int) -> Presence:
        """Whether a seat is playing, on a break or gone."""

    @abstractmethod
    def may_change(self, position: P, seat: int) -> bool:
        """Whether a seat has made a choice in this round that it may still replace."""

    @abstractmethod
    def is_full(self, position: P) -> bool:
        """Whether somebody would have to leave before another could come in."""

    @abstractmethod
    def regular(self, position: P, seat: int) -> bool:
        """Whether a seat has played most of the rounds."""


def seats_at_start(game: AnyGame, last: State[Any], moves: Iterable[tuple[int, str]]) -> int:
    """How many seats a game began with, given its last state and the moves that led there."""
    if not isinstance(game, DropInGame):
        return last.seats
    return last.seats - sum(move.strip().lower() == JOIN for _seat, move in moves)
