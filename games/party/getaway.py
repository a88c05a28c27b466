"""Get away!, for a party: all call the next roll, and those who are right share a pot of steps."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from games.dials import ROLLS
from games.events import event
from games.game import IllegalMove
from games.party import refusals
from games.party.events import Highlight, Moment, PartyEvent
from games.party.options import PartyOptions
from games.party.position import Pick, Player, Position, Showing
from games.turn import Turn

HIGHER, SAME, LOWER = CALLS = ("higher", "same", "lower")
ROUNDS = 15
STEPS = 6  # in the pot, for each player
LAST_POT = 2  # times as large
LONG_SHOT = 0.2  # a call with less chance than this


@event("party.getaway.rolled")
class Rolled(PartyEvent):
    beat: int
    dice: tuple[int, int]
    pot: int
    right: int  # how many called it

    @property
    def call(self) -> str:
        """The one that was right."""
        return right_call(self.beat, sum(self.dice))

    @property
    def share(self) -> int:
        return self.pot // self.right if self.right else 0


def right_call(beat: int, total: int) -> str:
    if total == beat:
        return SAME
    return HIGHER if total > beat else LOWER


@cache
def chance(call: str, beat: int) -> float:
    return sum(right_call(beat, sum(dice)) == call for dice in ROLLS) / len(ROLLS)


@dataclass(frozen=True, kw_only=True)
class Chase(Position):
    dice: tuple[int, int]  # the roll to beat
    carried: int = 0  # from pots that nobody won
    last: Rolled | None = None

    @classmethod
    def first(cls, options: PartyOptions, turn: Turn) -> Self:
        return cls(players=(Player(),) * turn.seats, dice=turn.dice.pair())

    @property
    def over(self) -> bool:
        return self.rounds == ROUNDS

    @property
    def beat(self) -> int:
        return sum(self.dice)

    @property
    def doubled(self) -> bool:
        return self.rounds == ROUNDS - 1

    @property
    def pot(self) -> int:
        return STEPS * len(self.playing) * (LAST_POT if self.doubled else 1) + self.carried

    def choices(self, seat: int) -> list[str]:
        return [call for call in CALLS if chance(call, self.beat)]

    def pick(self, seat: int, text: str) -> Pick:
        if text not in self.choices(seat):
            raise IllegalMove(refusals.IMPOSSIBLE_CALL() if text in CALLS else refusals.NO_SUCH_CALL())
        return Pick(seat, text)

    def settled(self, turn: Turn) -> tuple[Self, list[Highlight]]:
        dice = turn.dice.pair()
        call = right_call(self.beat, sum(dice))
        right = tuple(sorted(pick.seat for pick in self.picks if pick.choice == call))
        rolled = Rolled(self.beat, dice, self.pot, len(right))
        self.tell_choices(turn)
        turn.tell(rolled)
        shown = {p.seat: Showing(p.choice, rolled.share if p.seat in right else 0) for p in self.picks}
        after = replace(self.revealing(shown), dice=dice, carried=0 if right else self.pot, last=rolled)
        return after, self._highlights(rolled, right)

    def _highlights(self, rolled: Rolled, right: tuple[int, ...]) -> list[Highlight]:
        if len(self.picks) < 2:
            return []
        if not right:
            return [Highlight(Moment.ALL_WRONG)]
        if len(right) == 1:
            return [Highlight(Moment.LONE_CALL, right, rolled.share)]
        if chance(rolled.call, rolled.beat) < LONG_SHOT:
            return [Highlight(Moment.LONG_SHOT, right, rolled.share)]
        return []
