"""The Walking Dead: move any zombie, to line up your own type or any one colour."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, Self

from pydantic import Field

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.grid import Square
from games.madness.minigame import Minigame, roll_off, swapped_in
from games.madness.rivals import walking as rival
from games.madness.walking_rules import GRID, LINES, START, Layout, Step, of_colour, steps, stuck, winner
from games.records import Options, View
from games.roster import ZOMBIE_KINDS
from games.turn import Turn

PICK_OF_THREE = Message("walking.pick_of_three", "Choose a type first: {first} or {second} or {third}.")
PICK_OF_TWO = Message("walking.pick_of_two", "Choose a type first: {first} or {second}.")
UNREADABLE = Message("walking.unreadable", "Name the zombie's square and where it goes, such as a1 a2.")
NO_ZOMBIE = Message("walking.no_zombie", "No zombie stands on {square}.")
NOT_ONE_STEP = Message(
    "walking.not_one_step", "A zombie moves one square up, down, left or right, onto an empty one."
)
STRAIGHT_BACK = Message("walking.straight_back", "That zombie may not go straight back.")
STUCK = Message("walking.stuck", "The move limit has passed, so that zombie must stay beside its own type.")
LINE_OF_COLOUR = Message("walking.ended.colour", "three of one colour in a row")
LINE_OF_TYPE = Message("walking.ended.type", "three of one type in a row")
NO_LINE = Message("walking.ended.no_line", "nobody made a line, and the dice decide")


class Pick(NamedTuple):
    """Each seat's first move."""

    number: int  # among the kinds offered, from 1

    def __str__(self) -> str:
        return f"pick {self.number}"


class Stride(NamedTuple):
    """Every later move."""

    here: Square
    there: Square

    def __str__(self) -> str:
        return f"{self.here} {self.there}"

    @classmethod
    def read(cls, text: str) -> Self:
        if len(names := text.replace("-", " ").split()) != 2:
            raise IllegalMove(UNREADABLE())
        return cls(*map(GRID.parse, names))


class WalkingOptions(Options):
    move_limit: int = Field(default=12, ge=2, le=100)


@event("walking.picked")
class Picked(Event):
    seat: int
    kind: str


@event("walking.walked")
class Walked(Event):
    seat: int
    kind: str
    colour: int
    step: Step


@event("walking.limit_reached")
class LimitReached(Event):
    moves_left: int


@dataclass(frozen=True, slots=True)
class Walk:
    offered: tuple[str, ...]  # three kinds
    limit: int
    picks: tuple[str, ...] = ()
    layout: Layout = START
    walked: int = 0
    last: Step | None = None

    @property
    def picking(self) -> bool:
        return len(self.picks) < 2

    @property
    def mover(self) -> int:
        return (len(self.picks) + self.walked) % 2

    @property
    def kinds(self) -> tuple[str, ...]:
        """By type: each seat's pick, then the rest."""
        return (*self.picks, *(kind for kind in self.offered if kind not in self.picks))

    @property
    def sticky(self) -> bool:
        return self.walked >= self.limit

    @property
    def moves_left(self) -> int:
        """Until pairs stick, or once they do, until the dice decide."""
        return (2 * self.limit if self.sticky else self.limit) - self.walked

    def unpicked(self) -> dict[Pick, str]:
        """Each kind still on offer, by the move that picks it."""
        return {Pick(number): kind for number, kind in enumerate(self.offered, 1) if kind not in self.picks}

    def steps(self) -> list[Stride]:
        moves = steps(self.layout, self.last, sticky=self.sticky)
        return [Stride(self.layout[zombie], there) for zombie, there in moves]


class Walking(Minigame[Walk, WalkingOptions]):
    name = "walking"
    position_type = Walk
    options_type = WalkingOptions

    def setup(self, options: WalkingOptions, turn: Turn) -> Walk:
        return Walk(turn.dice.shuffled(ZOMBIE_KINDS)[:3], options.move_limit)

    def movers(self, position: Walk) -> tuple[int, ...]:
        return (position.mover,)

    def legal(self, position: Walk, seat: int) -> list[str]:
        if position.picking:
            return [str(pick) for pick in position.unpicked()]
        return [str(stride) for stride in position.steps()]

    def apply(self, position: Walk, seat: int, move: str, turn: Turn) -> Walk:
        if position.picking:
            kind = _picked(position, move)
            turn.tell(Picked(seat, kind))
            return replace(position, picks=(*position.picks, kind))
        here, there = _checked(position, Stride.read(move))
        zombie = position.layout.index(here)
        layout = swapped_in(position.layout, zombie, there)
        after = replace(position, layout=layout, walked=position.walked + 1, last=(here, there))
        turn.tell(Walked(seat, position.kinds[zombie // 3], zombie % 3, (here, there)))
        if (won := winner(layout, zombie, seat)) is not None:
            turn.win([won], LINE_OF_COLOUR() if of_colour(layout, zombie) in LINES else LINE_OF_TYPE())
        elif after.walked == 2 * after.limit or not after.steps():
            turn.win([roll_off(turn)], NO_LINE())
        elif after.walked == after.limit:
            turn.tell(LimitReached(after.limit))
        return after

    def choose(self, view: View[Walk], moves: list[str], level: Level, rng: Random) -> str:
        walk = view.position
        if walk.picking:
            return rng.choice(moves)
        zombie, there = rival.choose(walk.layout, walk.last, walk.walked, walk.limit, level, rng)
        return str(Stride(walk.layout[zombie], there))


def _picked(position: Walk, move: str) -> str:
    kinds = {str(pick): kind for pick, kind in position.unpicked().items()}
    if move in kinds:
        return kinds[move]
    first, second, *more = kinds
    if more:
        raise IllegalMove(PICK_OF_THREE(first=first, second=second, third=more[0]))
    raise IllegalMove(PICK_OF_TWO(first=first, second=second))


def _checked(position: Walk, stride: Stride) -> Stride:
    here, there = stride
    if here not in position.layout:
        raise IllegalMove(NO_ZOMBIE(square=here))
    if there in position.layout or there not in GRID.neighbours(here):
        raise IllegalMove(NOT_ONE_STEP())
    if (there, here) == position.last:
        raise IllegalMove(STRAIGHT_BACK())
    if position.sticky and stuck(position.layout, position.layout.index(here)):
        raise IllegalMove(STUCK())
    return stride
