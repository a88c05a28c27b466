"""The Suspense phase's one move: flipping a token, or moving a victim."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact, term
from games.game import IllegalMove
from games.grid import Square
from games.survival import effects, events, refusals, turns
from games.survival.ground import among, each
from games.survival.moves.base import MapMove, exit_shut, usage
from games.survival.position import Phase, Position, Token
from games.survival.tactics import can_flee, flight
from games.turn import Turn
from games.victims import Victim

OUT = "out"  # in place of a square: off the map


@dataclass(frozen=True)
class Flip(MapMove):
    verb = "flip"
    phases = (Phase.SUSPENSE,)
    square: Square

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if len(words) != 1:
            raise IllegalMove(usage(position))
        square = position.plan.grid.parse(words[0])
        _token(position, square)
        return cls(square)

    def objection(self, position: Position, seat: int) -> Fact | None:
        return refusals.FACE_UP() if _token(position, self.square).face_up else None

    def effect(self, position: Position, turn: Turn) -> Position:
        return _on_to_hunting(effects.flip(position, _token(position, self.square), turn), turn)


@dataclass(frozen=True)
class Lead(MapMove):
    """A face-up victim runs."""

    verb = "lead"
    phases = (Phase.SUSPENSE,)
    start: Square
    end: Square | None  # None: out through the exit

    def words(self) -> Iterable[object]:
        return self.start, self.end or OUT

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if len(words) != 2:
            raise IllegalMove(usage(position))
        start = position.plan.grid.parse(words[0])
        _face_up(position, start)
        return cls(start, None if words[1] == OUT else position.plan.grid.parse(words[1]))

    def objection(self, position: Position, seat: int) -> Fact | None:
        token, victim = _face_up(position, self.start)
        if self.end is None:
            if can_flee(position, token):
                return None
            return exit_shut(position) or refusals.TOO_FAR_TO_FLEE(victim=term(victim.name))
        if among(position.plan.number(self.end), flight(position, token).ends):
            return None
        return refusals.TOO_FAR_TO_RUN(victim=term(victim.name), n=victim.movement, square=self.end)

    def effect(self, position: Position, turn: Turn) -> Position:
        token, victim = _face_up(position, self.start)
        if self.end is None:
            turn.tell(events.LedOut(victim))
            position = replace(position.with_token(token, None), saved=(*position.saved, victim))
        else:
            turn.tell(events.Led(victim, str(self.end)))
            position = effects.run(position, token, position.plan.number(self.end))
        return _on_to_hunting(position, turn)


def moves_of(position: Position, token: Token) -> Iterator[Flip | Lead]:
    """All that can be done with a token that is in suspense."""
    squares = position.plan.squares
    start = squares[token.square]
    if not token.face_up:
        yield Flip(start)
        return
    for end in each(flight(position, token).ends):
        yield Lead(start, squares[end])
    if can_flee(position, token):
        yield Lead(start, None)


def _token(position: Position, square: Square) -> Token:
    """The token that a square names, or a refusal."""
    if not (token := position.token_at(position.plan.number(square))):
        raise IllegalMove(refusals.NO_TOKEN(square=square))
    if position.sleeps(token.square):
        raise IllegalMove(refusals.ASLEEP())
    return token


def _face_up(position: Position, square: Square) -> tuple[Token, Victim]:
    token = _token(position, square)
    if not (token.face_up and token.victim):
        raise IllegalMove(refusals.FACE_DOWN())
    return token, token.victim


def _on_to_hunting(position: Position, turn: Turn) -> Position:
    return turns.end_turn_if_spent(replace(position, phase=Phase.HUNTING), turn)
