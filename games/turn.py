"""What the rules use while they make one move: the dice, the events so far and the ending."""

import sys
from collections.abc import Sequence

from games.dice import Dice
from games.records import Event, Outcome
from games.victims import CAST, Victim


class Turn:
    """Handed to the rules for one move. It is the only thing that they may change."""

    def __init__(self, dice: Dice, seats: int, rules_version: int = sys.maxsize) -> None:
        self.dice = dice
        self.seats = seats
        self.rules_version = rules_version  # by default, as new as any rule
        self.events: list[Event] = []
        self.outcome: Outcome | None = None

    @property
    def undoable(self) -> bool:
        """Nothing was rolled or revealed."""
        return not self.dice.drawn and all(event.undoable for event in self.events)

    def tell(self, event: Event) -> None:
        """Report something that happened, for the news and the log."""
        self.events.append(event)

    def win(self, winners: Sequence[int], reason: str, *, draws: int = 1) -> None:
        """End the game. Each winner draws that many victims from the cast."""
        victims = [
            [self.dice.pick(CAST) for _ in range(draws if seat in winners else 0)]
            for seat in range(self.seats)
        ]
        self.finish(winners, reason, victims)

    def finish(
        self,
        winners: Sequence[int],
        reason: str,
        victims: Sequence[Sequence[Victim]] = (),
        *,
        drawn: bool = False,
    ) -> None:
        """End the game with the victims given, by seat. With no winners and no draw, the zombies won."""
        held = tuple(map(tuple, victims)) or ((),) * self.seats
        self.outcome = Outcome(tuple(winners), reason, held, drawn)
