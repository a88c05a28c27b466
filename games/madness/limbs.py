"""Twenty-four limbs: a race to make 24 from the four numbers on a dial."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import NamedTuple, Self

from games.dials import Monster
from games.dice import Dice
from games.events import Event, event
from games.facts import Message, Reason
from games.game import CLOCK, IllegalMove, Level
from games.madness import sums
from games.madness.minigame import Minigame, roll_off, swapped_in
from games.records import Clock, Options, View
from games.roster import ZOMBIES
from games.turn import Turn

MOST_MISTAKES = 3
MOST_UNTRIED = 5
ROW = 6

NOT_READY = Message("limbs.not_ready", "The dial shows once both players are ready.")
PEEK_FIRST = Message("limbs.peek_first", "Peek at the dial first.")
UNREADABLE = Message("limbs.unreadable", "Either answer with a sum, or pass.")

# Translators: what is wrong with a sum.
WRONG_NUMBERS = Message("limbs.wrong_numbers", "does not use each number once")
# Translators: what is wrong with a sum.
DIVIDES_BY_ZERO = Message("limbs.divides_by_zero", "divides by zero")
# Translators: what is wrong with a sum.
WRONG_TOTAL = Message("limbs.wrong_total", "makes {total}")

SOLVED = Message("limbs.ended.solved", "{sum} = 24")
THREE_MISTAKES = Message("limbs.ended.mistakes", "the other side made three wrong calculations")
ALL_UNTRIED = Message("limbs.ended.untried", "five figures went untried, and the dice decide")

READY, PEEK, PASS = "ready", "peek", "pass"  # with `Answer`, the moves


class Answer(NamedTuple):
    typed: str

    def __str__(self) -> str:
        return f"answer {self.typed}"  # untranslated

    @classmethod
    def read(cls, text: str) -> Self:
        verb, _, typed = text.partition(" ")
        if verb != "answer":
            raise IllegalMove(UNREADABLE())
        return cls(typed)


class LimbsOptions(Options):
    all_clicks: bool = False  # otherwise only clicks that can make 24 are dealt


class Phase(StrEnum):
    WAITING = "waiting"  # for both to be ready
    OFFER = "offer"  # one player may peek
    PEEK = "peek"
    RACE = "race"


SECONDS = {Phase.OFFER: 15, Phase.PEEK: 5, Phase.RACE: 60}

# The seconds that each level takes over a sum of middling difficulty, and how often it gives up.
_THINKING: dict[Level, tuple[int, float]] = {"easy": (50, 0.5), "normal": (30, 0.15), "hard": (13, 0.0)}


@event("limbs.dial")
class Dial(Event):
    undoable = False
    row: tuple[str, ...]  # six zombies
    dice: tuple[int, int]  # which of them, and how many clicks
    numbers: tuple[int, ...]

    @property
    def zombie(self) -> Monster:
        return ZOMBIES[self.row[self.dice[0] - 1]]


@event("limbs.peeked")
class Peeked(Event):
    undoable = False
    seat: int


@event("limbs.answered")
class Answered(Event):
    undoable = False
    seat: int
    text: str
    fault: Reason  # "" if it is right


@event("limbs.passed")
class Passed(Event):
    undoable = False
    seat: int


@event("limbs.unsolved")
class Unsolved(Event):
    undoable = False
    solution: str | None


@dataclass(frozen=True, slots=True)
class Race:
    all_clicks: bool
    phase: Phase = Phase.WAITING
    done: tuple[int, ...] = ()  # who is ready, or has passed
    dial: Dial | None = None  # None while waiting, and in a view that may not see it yet
    favoured: int | None = None  # who has the head start
    mistakes: tuple[int, ...] = (0, 0)
    untried: int = 0
    spent: tuple[Dial, ...] = ()
    solution: str | None = None  # to the last figure, once it is over


def numbers_after(zombie: Monster, clicks: int) -> tuple[int, ...]:
    """Ruling: from an hourglass or a skull, step back to the nearest click with four numbers."""
    click = next(click for click in reversed(zombie.dial[: clicks + 1]) if not click.hourglass)
    return tuple(slot or 0 for slot in click.slots)


def deal(dice: Dice, spent: Iterable[Sequence[int]], *, all_clicks: bool = False) -> Dial:
    """A dial whose numbers are none of those spent."""
    seen = {tuple(sorted(numbers)) for numbers in spent}
    while True:
        dial = _dial(dice.shuffled(ZOMBIES)[:ROW], dice.pair())
        if tuple(sorted(dial.numbers)) not in seen and (all_clicks or sums.solve(dial.numbers)[0]):
            return dial


def fault_of(answer: sums.Sum, numbers: Sequence[int]) -> str:
    """What is wrong with an answer, or "" if it is right."""
    if answer.numbers != tuple(sorted(numbers)):
        return WRONG_NUMBERS()
    if answer.total is None:
        return DIVIDES_BY_ZERO()
    return "" if answer.total == sums.TARGET else WRONG_TOTAL(total=answer.total)


def thinking_time(numbers: tuple[int, ...], level: Level, rng: Random) -> float:
    """The seconds that the computer takes over a dial."""
    _, ways = sums.solve(numbers)
    difficulty = 1.7 if ways <= 1 else 1.2 if ways <= 3 else 0.9 if ways <= 8 else 0.7
    return _THINKING[level][0] * difficulty * rng.uniform(0.8, 1.25)


def found_answer(numbers: tuple[int, ...], level: Level, rng: Random) -> Answer | None:
    """The computer's answer, unless it gives up."""
    solution = sums.solve(numbers)[0]
    return Answer(solution) if solution and rng.random() >= _THINKING[level][1] else None


class Limbs(Minigame[Race, LimbsOptions]):
    name = "limbs"
    position_type = Race
    options_type = LimbsOptions

    def setup(self, options: LimbsOptions, turn: Turn) -> Race:
        return Race(options.all_clicks)

    def movers(self, position: Race) -> tuple[int, ...]:
        if position.favoured is not None and position.phase in (Phase.OFFER, Phase.PEEK):
            return (position.favoured,)
        return tuple(seat for seat in (0, 1) if seat not in position.done)

    def legal(self, position: Race, seat: int) -> list[str]:
        return [{Phase.WAITING: READY, Phase.OFFER: PEEK}.get(position.phase, PASS)]

    def apply(self, position: Race, seat: int, move: str, turn: Turn) -> Race:
        if position.dial is None:
            return _ready(position, seat, move, turn)
        if seat == CLOCK:
            return (
                _unsolved(position, position.dial, turn)
                if position.phase is Phase.RACE
                else _go(position, turn)
            )
        if position.phase is Phase.OFFER:
            if move != PEEK:
                raise IllegalMove(PEEK_FIRST())
            turn.tell(Peeked(seat))
            return replace(position, phase=Phase.PEEK)
        if move == PASS:
            turn.tell(Passed(seat))
            if position.done:
                return _unsolved(position, position.dial, turn)
            return _go(replace(position, done=(seat,)), turn)
        return _answer(position, position.dial, seat, sums.read(Answer.read(move).typed), turn)

    def show(self, position: Race, seat: int | None) -> Race:
        return replace(position, dial=None) if _hidden(position, seat) else position

    def reimagine(self, position: Race, seat: int | None, rng: Random) -> Race:
        if not _hidden(position, seat):
            return position
        row, dice = tuple(rng.sample(list(ZOMBIES), ROW)), (rng.randint(1, 6), rng.randint(1, 6))
        return replace(position, dial=_dial(row, dice))

    def question(self, position: Race, seat: int | None) -> str:
        """An answer begun during the head start still counts in the race."""
        return f"{len(position.spent)}{Phase.RACE if position.phase is Phase.PEEK else position.phase}"

    def countdown(self, position: Race) -> Clock | None:
        if position.phase is Phase.WAITING:
            return None
        return Clock(f"{len(position.spent)}{position.phase}", SECONDS[position.phase])

    def pause(self, view: View[Race], level: Level, rng: Random) -> float:
        race = view.position
        if race.dial is None or race.done:  # nobody is racing it
            return 0
        head_start = SECONDS[Phase.PEEK] if race.phase is Phase.RACE and race.favoured == view.seat else 0
        return max(2.0, thinking_time(race.dial.numbers, level, rng) - head_start)

    def choose(self, view: View[Race], moves: list[str], level: Level, rng: Random) -> str:
        dial = view.position.dial
        if dial and (answer := found_answer(dial.numbers, level, rng)):
            return str(answer)
        return moves[0]


def _hidden(race: Race, seat: int | None) -> bool:
    return race.phase is Phase.OFFER or (race.phase is Phase.PEEK and seat != race.favoured)


def _dial(row: tuple[str, ...], dice: tuple[int, int]) -> Dial:
    return Dial(row, dice, numbers_after(ZOMBIES[row[dice[0] - 1]], dice[1]))


def _ready(race: Race, seat: int, move: str, turn: Turn) -> Race:
    if move != READY:
        raise IllegalMove(NOT_READY())
    if not race.done:
        return replace(race, done=(seat,))
    dial = deal(turn.dice, [spent.numbers for spent in race.spent], all_clicks=race.all_clicks)
    dealt = replace(race, phase=Phase.OFFER, done=(), dial=dial)
    return _go(dealt, turn) if race.favoured is None else dealt


def _go(race: Race, turn: Turn) -> Race:
    if race.dial and race.phase is not Phase.RACE:
        turn.tell(race.dial)
    return replace(race, phase=Phase.RACE)


def _answer(race: Race, dial: Dial, seat: int, answer: sums.Sum, turn: Turn) -> Race:
    fault = fault_of(answer, dial.numbers)
    _go(race, turn)
    turn.tell(Answered(seat, answer.text, fault))
    if not fault:
        turn.win([seat], SOLVED(sum=answer.text))
        return replace(_over(race, dial), solution=answer.text)
    mistakes = swapped_in(race.mistakes, seat, race.mistakes[seat] + 1)
    if mistakes[seat] == MOST_MISTAKES:
        turn.win([1 - seat], THREE_MISTAKES())
    return replace(_over(race, dial), mistakes=mistakes, favoured=1 - seat)


def _unsolved(race: Race, dial: Dial, turn: Turn) -> Race:
    after = replace(_over(race, dial), untried=race.untried + 1)
    turn.tell(Unsolved(after.solution))
    if after.untried == MOST_UNTRIED:
        turn.win([roll_off(turn)], ALL_UNTRIED())
    return after


def _over(race: Race, dial: Dial) -> Race:
    spent, solution = (*race.spent, dial), sums.solve(dial.numbers)[0]
    return Race(race.all_clicks, mistakes=race.mistakes, untried=race.untried, spent=spent, solution=solution)
