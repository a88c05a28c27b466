"""Get away!: call each roll higher or lower, to send the zombie toward your opponent."""

from dataclasses import dataclass
from random import Random

from pydantic import Field, field_validator

from games.dials import ROLLS
from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.madness.minigame import Minigame, best_of
from games.records import Options, View
from games.turn import Turn

CALLS = {"higher": 1, "lower": -1}

EVEN_TRACK = Message("getaway.even_track", "the track needs an odd number of squares")
UNREADABLE = Message("getaway.unreadable", "Call higher or lower.")
REACHED_THE_END = Message("getaway.ended.reached", "the zombie reached the other side")


class GetAwayOptions(Options):
    track: int = Field(default=9, ge=5, le=15)

    @field_validator("track")
    @classmethod
    def _has_a_middle(cls, track: int) -> int:
        if track % 2 == 0:
            raise ValueError(EVEN_TRACK())
        return track


@event("getaway.opened")
class Opened(Event):
    undoable = False
    dice: tuple[int, int]


@event("getaway.called")
class Called(Event):
    undoable = False
    seat: int
    call: str
    beat: int
    dice: tuple[int, int]

    @property
    def success(self) -> int:
        """1 if the call was right, -1 if it was wrong, 0 for the same total."""
        if sum(self.dice) == self.beat:
            return 0
        return CALLS[self.call] if sum(self.dice) > self.beat else -CALLS[self.call]

    @property
    def shift(self) -> int:
        """Squares that the zombie moves away from seat 0."""
        return -self.success if self.seat else self.success


@dataclass(frozen=True, slots=True)
class Track:
    length: int
    zombie: int  # 0 is seat 0's last square
    dice: tuple[int, int]  # the roll to beat
    mover: int = 0
    last: Called | None = None


def chance(call: str, beat: int) -> float:
    return sum(CALLS[call] * (sum(dice) - beat) > 0 for dice in ROLLS) / len(ROLLS)


class GetAway(Minigame[Track, GetAwayOptions]):
    name = "getaway"
    position_type = Track
    options_type = GetAwayOptions

    def setup(self, options: GetAwayOptions, turn: Turn) -> Track:
        dice = turn.dice.pair()
        turn.tell(Opened(dice))
        return Track(options.track, options.track // 2, dice)

    def movers(self, position: Track) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Track, seat: int) -> list[str]:
        return list(CALLS)

    def apply(self, position: Track, seat: int, move: str, turn: Turn) -> Track:
        if move not in CALLS:
            raise IllegalMove(UNREADABLE())
        called = Called(seat, move, sum(position.dice), turn.dice.pair())
        turn.tell(called)
        zombie = position.zombie + called.shift
        if zombie in (0, position.length - 1):
            turn.win([1 if zombie == 0 else 0], REACHED_THE_END())
        return Track(position.length, zombie, called.dice, 1 - seat, called)

    def choose(self, view: View[Track], moves: list[str], level: Level, rng: Random) -> str:
        beat = sum(view.position.dice)
        if abs(beat - 7) <= {"easy": 3, "normal": 1, "hard": 0}[level] and rng.random() < 0.6:
            return rng.choice(moves)  # a hunch
        return best_of({call: chance(call, beat) for call in moves}, rng)
