"""Zombie-brains, for a party: the bot hides one code, and each guesses in private."""

from dataclasses import dataclass, replace
from random import Random
from typing import Self

from games.events import Event, event
from games.game import IllegalMove
from games.madness import brains
from games.madness.brains import HIDDEN, LENGTH, TRIES, Guess
from games.party import refusals
from games.party.events import Highlight, Moment, PartyEvent
from games.party.options import PartyOptions
from games.party.position import Pick, Player, Position, Showing
from games.turn import Turn

CODES = 3
POINTS = (8, 6, 4, 2)  # by guesses used
FIRST_BONUS = 1

FAILED = "failed"  # a reveal shows this, or else how many guesses it took


@event("party.brains.hidden")
class Hidden(PartyEvent):
    number: int


@event("party.brains.guessed")
class Guessed(PartyEvent):
    """Seen by its maker alone."""

    code: str
    exact: int
    misplaced: int
    number: int  # of the guess, from 1


@event("party.brains.scored")
class Scored(PartyEvent):
    seat: int
    guesses: tuple[str, ...]
    gain: int


@event("party.brains.cracked")
class Cracked(PartyEvent):
    """One reveal."""

    code: str
    seats: tuple[int, ...]  # who cracked it, in order


@dataclass(frozen=True, kw_only=True)
class Vault(Position):
    seconds = 90
    rest = 10

    code: str = HIDDEN  # which it always is in a view
    last: Cracked | None = None

    @classmethod
    def first(cls, options: PartyOptions, turn: Turn) -> Self:
        return cls(players=(Player(),) * turn.seats).dealt(turn)

    @property
    def over(self) -> bool:
        return self.rounds == CODES

    @property
    def question(self) -> str:
        return f"{self.rounds}.{self.retakes}"

    def guesses(self, seat: int | None) -> tuple[Guess, ...]:
        return tuple(Guess(pick.choice, *pick.clue) for pick in self.picks if pick.seat == seat)

    def dealt(self, turn: Turn) -> Self:
        turn.tell(Hidden(self.rounds + 1))
        return replace(self, code=turn.dice.pick(brains.CODES))

    def choices(self, seat: int) -> list[str]:
        tried = {pick.choice for pick in self.picks_of(seat)}
        return [code for code in brains.CODES if code not in tried]

    def pick(self, seat: int, text: str) -> Pick:
        code = brains.read_code(text)
        if code not in self.choices(seat):
            raise IllegalMove(refusals.GUESS_TRIED())
        return Pick(seat, code, brains.clue(self.code, code))

    def finishes(self, pick: Pick) -> bool:
        return pick.clue[0] == LENGTH or len(self.picks_of(pick.seat)) == TRIES

    def changeable(self, pick: Pick) -> bool:
        return False

    def receipt(self, pick: Pick) -> Event:
        exact, misplaced = pick.clue
        return Guessed(pick.choice, exact, misplaced, len(self.picks_of(pick.seat)))

    def blanked(self) -> Self:
        return replace(self, code=HIDDEN)

    def reimagined(self, seat: int | None, rng: Random) -> Self:
        return replace(self, code=rng.choice(brains.possible_codes(self.guesses(seat))))

    def settled(self, turn: Turn) -> tuple[Self, list[Highlight]]:
        order, shown = tuple(pick.seat for pick in self.picks if pick.choice == self.code), {}
        for seat in dict.fromkeys([*order, *sorted(pick.seat for pick in self.picks)]):
            guesses = tuple(pick.choice for pick in self.picks_of(seat))
            if seat in order:
                bonus = FIRST_BONUS if seat == order[0] else 0
                shown[seat] = Showing(str(len(guesses)), POINTS[len(guesses) - 1] + bonus)
            else:
                shown[seat] = Showing(FAILED)
            turn.tell(Scored(seat, guesses, shown[seat].gain))
        cracked = Cracked(self.code, order)
        turn.tell(cracked)
        highlights = [Highlight(Moment.FIRST, order[:1]) if order else Highlight(Moment.STUMPED)]
        if lucky := tuple(seat for seat in order if len(self.picks_of(seat)) == 1):
            highlights.append(Highlight(Moment.LUCKY_GUESS, lucky))
        return replace(self.revealing(shown), last=cracked), highlights
