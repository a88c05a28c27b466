"""Twenty-four limbs, for a party: all race to make 24 from one dial."""

from dataclasses import dataclass, replace
from typing import Self

from games.events import Event, event
from games.facts import Reason
from games.game import IllegalMove
from games.madness import sums
from games.madness.limbs import PASS, Answer, deal, fault_of
from games.party import refusals
from games.party.events import Chose, Highlight, Moment, PartyEvent
from games.party.options import PartyOptions
from games.party.position import Pick, Player, Position, Showing
from games.turn import Turn

DIALS = 4
POINTS = (5, 4, 3, 2)  # by order of answering; the last is for all the rest
WRONG_COSTS = 1
MOST_TRIES = 5  # for one player at one dial

RIGHT = (1,)  # a pick's clue
SOLVED, FAILED = "solved", "failed"  # with PASS, the choices that a reveal shows


@event("party.limbs.dealt")
class Dealt(PartyEvent):
    number: int
    numbers: tuple[int, ...]


@event("party.limbs.judged")
class Judged(PartyEvent):
    """Seen by its maker alone."""

    text: str
    fault: Reason  # "" if it is right
    tries_left: int


@event("party.limbs.scored")
class Scored(PartyEvent):
    seat: int
    sums: tuple[str, ...]
    gain: int


@event("party.limbs.solved")
class Solved(PartyEvent):
    """One reveal."""

    solution: str  # the first right answer, or else ours
    seats: tuple[int, ...]  # who were right, in order


@dataclass(frozen=True, kw_only=True)
class Sprint(Position):
    seconds = 60
    rest = 10

    dials: tuple[tuple[int, ...], ...] = ()  # all that have been dealt
    last: Solved | None = None

    @classmethod
    def first(cls, options: PartyOptions, turn: Turn) -> Self:
        return cls(players=(Player(),) * turn.seats).dealt(turn)

    @property
    def over(self) -> bool:
        return self.rounds == DIALS

    @property
    def numbers(self) -> tuple[int, ...]:
        return self.dials[-1]

    @property
    def question(self) -> str:
        return str(len(self.dials))

    def dealt(self, turn: Turn) -> Self:
        numbers = deal(turn.dice, self.dials).numbers
        turn.tell(Dealt(self.rounds + 1, numbers))
        return replace(self, dials=(*self.dials, numbers))

    def choices(self, seat: int) -> list[str]:
        return [PASS]

    def pick(self, seat: int, text: str) -> Pick:
        if text == PASS:
            return Pick(seat, PASS)
        answer = sums.read(Answer.read(text).typed)
        if any(pick.choice == answer.text for pick in self.picks_of(seat)):
            raise IllegalMove(refusals.SUM_TRIED())
        return Pick(seat, answer.text, () if fault_of(answer, self.numbers) else RIGHT)

    def finishes(self, pick: Pick) -> bool:
        return pick.choice == PASS or pick.clue == RIGHT or len(self.picks_of(pick.seat)) == MOST_TRIES

    def changeable(self, pick: Pick) -> bool:
        """Somebody who passed may still see the answer."""
        return pick.choice == PASS

    def receipt(self, pick: Pick) -> Event:
        if pick.choice == PASS:
            return Chose(PASS)
        fault = fault_of(sums.read(pick.choice), self.numbers)
        return Judged(pick.choice, fault, MOST_TRIES - len(self.picks_of(pick.seat)))

    def settled(self, turn: Turn) -> tuple[Self, list[Highlight]]:
        right = [pick for pick in self.picks if pick.clue == RIGHT]
        order, shown, mended = tuple(pick.seat for pick in right), {}, []
        for seat in dict.fromkeys([*order, *sorted(pick.seat for pick in self.picks)]):
            tried = tuple(pick.choice for pick in self.picks_of(seat) if pick.choice != PASS)
            if seat in order:
                points = POINTS[min(order.index(seat), len(POINTS) - 1)]
                shown[seat] = Showing(SOLVED, points - WRONG_COSTS * (len(tried) - 1))
            else:
                shown[seat] = Showing(FAILED if tried else PASS, -WRONG_COSTS * len(tried))
            if seat in order[:1] and len(tried) > 1:
                mended.append(Highlight(Moment.MENDED, (seat,)))
            turn.tell(Scored(seat, tried, shown[seat].gain))
        solved = Solved(right[0].choice if right else sums.solve(self.numbers)[0] or "", order)
        turn.tell(solved)
        first = Highlight(Moment.FIRST, order[:1]) if order else Highlight(Moment.STUMPED)
        return replace(self.revealing(shown), last=solved), [first, *mended]
