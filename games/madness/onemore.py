"""One More Brain, a house game: roll as often as you dare, and bank before a 1."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from pydantic import Field

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.madness.minigame import Minigame, swapped_in
from games.records import Options, View
from games.turn import Turn

GOAL = 30
ROLL, BANK = "roll", "bank"  # the moves

NOTHING_TO_BANK = Message("onemore.nothing_to_bank", "You have nothing to bank yet.")
UNREADABLE = Message("onemore.unreadable", "Either roll or bank.")
GOAL_REACHED = Message("onemore.ended.banked", "{n} brain banked", "{n} brains banked")


class OneMoreOptions(Options):
    target: int = Field(default=GOAL, ge=10, le=50)


@event("onemore.rolled")
class Rolled(Event):
    undoable = False
    seat: int
    dice: tuple[int, ...]  # the turn's so far; a 1 ends it


@event("onemore.banked")
class Banked(Event):
    seat: int
    dice: tuple[int, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Pantry:
    banked: tuple[int, ...] = (0, 0)
    mover: int = 0
    dice: tuple[int, ...] = ()  # rolled this turn
    before: tuple[int, ...] = ()  # rolled in the turn before
    target: int = GOAL

    @property
    def held(self) -> int:
        """The brains that a 1 would lose."""
        return sum(self.dice)

    @property
    def banking_wins(self) -> bool:
        return self.banked[self.mover] + self.held >= self.target


class OneMore(Minigame[Pantry, OneMoreOptions]):
    name = "onemore"
    position_type = Pantry
    options_type = OneMoreOptions

    def setup(self, options: OneMoreOptions, turn: Turn) -> Pantry:
        return Pantry(target=options.target)

    def movers(self, position: Pantry) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Pantry, seat: int) -> list[str]:
        return [ROLL, BANK] if position.dice else [ROLL]

    def apply(self, position: Pantry, seat: int, move: str, turn: Turn) -> Pantry:
        if move not in self.legal(position, seat):
            raise IllegalMove(NOTHING_TO_BANK() if move == BANK else UNREADABLE())
        if move == ROLL:
            dice = (*position.dice, turn.dice.roll())
            turn.tell(Rolled(seat, dice))
            if dice[-1] == 1:
                return replace(position, mover=1 - seat, dice=(), before=dice)
            return replace(position, dice=dice)
        total = position.banked[seat] + position.held
        turn.tell(Banked(seat, position.dice, total))
        if position.banking_wins:
            turn.win([seat], GOAL_REACHED(n=total))
        return Pantry(swapped_in(position.banked, seat, total), 1 - seat, (), position.dice, position.target)

    def choose(self, view: View[Pantry], moves: list[str], level: Level, rng: Random) -> str:
        pantry = view.position
        mine, theirs, held = pantry.banked[pantry.mover], pantry.banked[1 - pantry.mover], pantry.held
        if not held or pantry.banking_wins:
            return moves[-1]
        if level == "hard":
            ahead = GOAL - pantry.target  # the odds depend only on how many each still needs
            mine, theirs = mine + ahead, theirs + ahead
            return BANK if 1 - chance(theirs, mine + held) >= _rolling(mine, theirs)[held] else ROLL
        return BANK if held >= (rng.randint(4, 12) if level == "easy" else 15) else ROLL


def chance(mine: int, theirs: int) -> float:
    """The chance of winning from the start of a turn, when both play for the best odds."""
    return _both_chances(mine, theirs)[0] if mine <= theirs else _both_chances(theirs, mine)[1]


@cache
def _both_chances(low: int, high: int) -> tuple[float, float]:
    """A 1 hands the same two scores to the other player, so each chance depends on the other."""
    behind, ahead = 0.0, 0.5
    while abs(behind - (better := _rolling(low, high, ahead)[0])) > 1e-9:
        behind, ahead = better, _rolling(high, low, better)[0]
    return behind, ahead


def _rolling(mine: int, theirs: int, their_chance: float | None = None) -> list[float]:
    """The chance of winning by rolling once more, for each number of brains held."""
    bust = 1 - (chance(theirs, mine) if their_chance is None else their_chance)
    needed = GOAL - mine
    best, rolling = [1.0] * (needed + 7), [0.0] * needed
    for held in reversed(range(needed)):
        rolling[held] = (bust + sum(best[held + 2 : held + 7])) / 6
        best[held] = max(rolling[held], _banking(mine, theirs)[held])
    return rolling


@cache
def _banking(mine: int, theirs: int) -> list[float]:
    return [1 - chance(theirs, mine + held) if held else 0.0 for held in reversed(range(GOAL - mine))][::-1]
