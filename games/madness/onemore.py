"""One More Brain, a house game: roll as often as you dare, and bank before a 1."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from games.game import IllegalMove, Level
from games.madness.minigame import Minigame, swapped_in
from games.records import Event, Options, View
from games.turn import Turn

GOAL = 30


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    undoable = False
    seat: int
    dice: tuple[int, ...]  # the turn's so far; a 1 ends it


@dataclass(frozen=True, slots=True)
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


class OneMore(Minigame[Pantry, Options]):
    name = "onemore"
    position_type = Pantry
    options_type = Options

    def setup(self, options: Options, turn: Turn) -> Pantry:
        return Pantry()

    def movers(self, position: Pantry) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Pantry, seat: int) -> list[str]:
        return ["roll", "bank"] if position.dice else ["roll"]

    def apply(self, position: Pantry, seat: int, move: str, turn: Turn) -> Pantry:
        if move not in self.legal(position, seat):
            raise IllegalMove("You have nothing to bank yet." if move == "bank" else "Either roll or bank.")
        if move == "roll":
            dice = (*position.dice, turn.dice.roll())
            turn.tell(Rolled(seat, dice))
            return (
                Pantry(position.banked, 1 - seat, (), dice) if dice[-1] == 1 else replace(position, dice=dice)
            )
        total = position.banked[seat] + sum(position.dice)
        turn.tell(Banked(seat, position.dice, total))
        if total >= GOAL:
            turn.win([seat], f"{total} brains banked")
        return Pantry(swapped_in(position.banked, seat, total), 1 - seat, (), position.dice)

    def choose(self, view: View[Pantry], moves: list[str], level: Level, rng: Random) -> str:
        pantry = view.position
        mine, theirs, held = pantry.banked[pantry.mover], pantry.banked[1 - pantry.mover], sum(pantry.dice)
        if not held or mine + held >= GOAL:
            return moves[-1]
        if level == "hard":
            return "bank" if 1 - chance(theirs, mine + held) >= _rolling(mine, theirs)[held] else "roll"
        return "bank" if held >= (rng.randint(4, 12) if level == "easy" else 15) else "roll"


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
