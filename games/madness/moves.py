"""A match's moves: the minigame's own while one is under way, and `next` between two."""

from dataclasses import dataclass

from games import moves
from games.game import IllegalMove
from games.madness import refusals, turns
from games.madness.position import Position
from games.turn import Turn

Move = moves.Move[Position]


@dataclass(frozen=True)
class Next(Move):
    """A seat is ready for the next minigame, or for the reveal."""

    verb = "next"

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.get_ready(position, seat, turn)


@dataclass(frozen=True)
class BoutMove(Move):
    """A move of the minigame under way, which alone can read it. It has no verb of the match's."""

    text: str

    def __str__(self) -> str:
        return self.text

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        if (bout := position.playing) is None:
            raise IllegalMove(refusals.NO_MINIGAME_UNDER_WAY())
        return turns.move_in_bout(position, bout, seat, self.text, turn)


KINDS = moves.by_verb(Next)


def read(text: str, position: Position) -> Move:
    if position.playing:
        return BoutMove(text)
    if text not in KINDS:
        raise IllegalMove(refusals.NO_MINIGAME_UNDER_WAY())
    return KINDS[text]()


def legal(position: Position, seat: int) -> list[Move]:
    if bout := position.playing:
        return [BoutMove(text) for text in bout.minigame.legal(bout.position, bout.across(seat))]
    return [Next()]
