"""Zombie-brains: the host hides three ranks, and the guesser has four tries."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from random import Random

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.madness.minigame import CARE, Minigame
from games.records import Options, View
from games.turn import Turn

HOST, GUESSER = 0, 1
COLOURS = "YBR"
LENGTH = 3
TRIES = 4
CODES = tuple(map("".join, product(COLOURS, repeat=LENGTH)))
HIDDEN = "?" * LENGTH

UNREADABLE = Message("brains.unreadable", "Name three zombies by colour, such as YBR for yellow, blue, red.")
CRACKED = Message("brains.ended.cracked", "the code is cracked")
CODE_HELD = Message("brains.ended.held", "the code held for four guesses")


@event("brains.code_set")
class CodeSet(Event):
    pass


@event("brains.guess")
class Guess(Event):
    undoable = False
    code: str
    exact: int
    misplaced: int


@dataclass(frozen=True, slots=True)
class Lineup:
    code: str = ""  # "" until it is set, and HIDDEN in a view that may not see it
    guesses: tuple[Guess, ...] = ()

    @property
    def open(self) -> bool:
        """The code is shown once the guessing is over."""
        return len(self.guesses) == TRIES or any(guess.exact == LENGTH for guess in self.guesses)


def clue(code: str, guess: str) -> tuple[int, int]:
    """Zombies right in colour and place, then those right in colour alone."""
    exact = sum(hidden == guessed for hidden, guessed in zip(code, guess, strict=True))
    return exact, sum(min(code.count(colour), guess.count(colour)) for colour in COLOURS) - exact


def read_code(text: str) -> str:
    code = re.sub(r"[ ,-]", "", text).upper()
    if code not in CODES:
        raise IllegalMove(UNREADABLE())
    return code


class Brains(Minigame[Lineup, Options]):
    name = "brains"
    position_type = Lineup
    options_type = Options

    def setup(self, options: Options, turn: Turn) -> Lineup:
        return Lineup()

    def movers(self, position: Lineup) -> tuple[int, ...]:
        return (GUESSER if position.code else HOST,)

    def legal(self, position: Lineup, seat: int) -> list[str]:
        return list(CODES)

    def apply(self, position: Lineup, seat: int, move: str, turn: Turn) -> Lineup:
        code = read_code(move)
        if seat == HOST:
            turn.tell(CodeSet())
            return Lineup(code)
        guess = Guess(code, *clue(position.code, code))
        turn.tell(guess)
        if code == position.code:
            turn.win([GUESSER], CRACKED())
        elif len(position.guesses) + 1 == TRIES:
            turn.win([HOST], CODE_HELD())
        return replace(position, guesses=(*position.guesses, guess))

    def show(self, position: Lineup, seat: int | None) -> Lineup:
        return replace(position, code=HIDDEN) if _hidden(position, seat) else position

    def reimagine(self, position: Lineup, seat: int | None, rng: Random) -> Lineup:
        if not _hidden(position, seat):
            return position
        return replace(position, code=rng.choice(possible_codes(position.guesses)))

    def choose(self, view: View[Lineup], moves: list[str], level: Level, rng: Random) -> str:
        guesses = view.position.guesses
        if not view.position.code:
            return rng.choice(moves)
        return next_guess(guesses, level, rng)


def next_guess(guesses: tuple[Guess, ...], level: Level, rng: Random) -> str:
    """The computer's, given its clues so far."""
    if level == "hard":
        candidates = possible_codes(guesses)
        sure = [code for code in CODES if _solves(code, candidates, TRIES - len(guesses))]
        return rng.choice([code for code in sure if code in candidates] or sure or candidates)
    heeded = [guess for guess in guesses if rng.random() < CARE[level]]  # the rest slip its mind
    tried = {guess.code for guess in guesses}
    return rng.choice([code for code in possible_codes(tuple(heeded)) if code not in tried])


def _hidden(position: Lineup, seat: int | None) -> bool:
    return bool(position.code) and seat != HOST and not position.open


def possible_codes(guesses: tuple[Guess, ...]) -> tuple[str, ...]:
    return tuple(
        code
        for code in CODES
        if all(clue(code, guess.code) == (guess.exact, guess.misplaced) for guess in guesses)
    )


@cache
def _solves(guess: str, candidates: tuple[str, ...], tries: int) -> bool:
    """Whether starting with this guess is sure to hit the code within that many tries."""
    groups: dict[tuple[int, int], list[str]] = defaultdict(list)
    for code in candidates:
        if code != guess:
            groups[clue(code, guess)].append(code)
    return all(
        tries > 1 and any(_solves(following, tuple(group), tries - 1) for following in CODES)
        for group in groups.values()
    )
