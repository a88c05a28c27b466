"""The rules: pull one to three nails, and do not pull the last."""

from dataclasses import dataclass
from random import Random

from games import Event, IllegalMove, Level, Options, Turn, View
from games.events import event
from games.facts import Message
from games.madness.minigame import CARE, Minigame

PULLS = {"pull 1": 1, "pull 2": 2, "pull 3": 3}

NO_SUCH_PULL = Message("nails.no_such_pull", "Pull {n} nail at most.", "Pull from 1 to {n} nails.")
LET_IT_OUT = Message("nails.let_it_out", "the other side let the zombie out")


@dataclass(frozen=True)
class Coffin:
    nails: int
    mover: int = 0


@event("nails.pulled")
class Pulled(Event):
    seat: int
    count: int


class CoffinNails(Minigame[Coffin, Options]):
    name = "nails"
    position_type = Coffin
    options_type = Options

    def setup(self, options: Options, turn: Turn) -> Coffin:
        return Coffin(nails=8 + turn.dice.roll())

    def movers(self, position: Coffin) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Coffin, seat: int) -> list[str]:
        return [move for move, count in PULLS.items() if count <= position.nails]

    def apply(self, position: Coffin, seat: int, move: str, turn: Turn) -> Coffin:
        if move not in self.legal(position, seat):
            raise IllegalMove(NO_SUCH_PULL(n=min(3, position.nails)))
        turn.tell(Pulled(seat, PULLS[move]))
        left = position.nails - PULLS[move]
        if left == 0:
            turn.win([1 - seat], LET_IT_OUT())
        return Coffin(left, mover=1 - seat)

    def choose(self, view: View[Coffin], moves: list[str], level: Level, rng: Random) -> str:
        # Whoever is left with 1, 5, 9 or 13 nails loses to best play.
        winning = [move for move in moves if (view.position.nails - PULLS[move]) % 4 == 1]
        return winning[0] if winning and rng.random() < CARE[level] else rng.choice(moves)


GAMES = [CoffinNails()]
