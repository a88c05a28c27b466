"""What every screen is made from: the moves on offer, and a few common controls."""

from collections.abc import Iterable
from typing import TypeVar

from bot.controls import Action, Button, play, step
from cogs.hougan.shortcuts import Prelude
from cogs.hougan.wording import terms
from games.grid import Square
from games.hougan import moves
from games.hougan.moves import Dash, HouganMove, March, Play
from games.hougan.position import Position
from games.i18n import tr
from games.moves import legal_moves

Kind = TypeVar("Kind", bound=HouganMove)


class Offers:
    """The legal moves, listed once for a screen. Once the turn's move is spent, marches come with a Dash."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.legal = moves.legal(position, position.seat)
        self.plays = [move for move in self.legal if isinstance(move, Play)]
        dash = Prelude(position).playing(Dash())
        self.dashing = dash is not None
        self.marches = list(legal_moves([March], dash.position, position.seat)) if dash else self.of(March)
        self._before_marching = dash or Prelude(position)

    def of(self, kind: type[Kind]) -> list[Kind]:
        return [move for move in self.legal if isinstance(move, kind)]

    def action(self, move: HouganMove) -> Action:
        """The press that makes a move on offer."""
        return self._before_marching.then(move) if isinstance(move, March) else play(str(move))

    def place(self, zone: Square) -> str:
        return terms.place(zone, self.position.town.name(zone))


def back(to: str = "") -> Button:
    return Button(tr("Back"), step(to))


def focus(picked: Square | None, reachable: Iterable[Square]) -> str:
    """For the painter, which rings these zones."""
    return " ".join(map(str, (picked, *reachable)))
