"""The Walking Dead: move any zombie, to line up your own type or any one colour."""

from dataclasses import dataclass, replace
from random import Random

from pydantic import Field

from games.game import IllegalMove, Level
from games.grid import Square
from games.madness.minigame import Minigame, roll_off, swapped_in
from games.madness.rivals import walking as rival
from games.madness.walking_rules import GRID, LINES, START, Layout, Step, of_colour, steps, stuck, winner
from games.records import Event, Options, View
from games.roster import ZOMBIE_KINDS
from games.turn import Turn


class WalkingOptions(Options):
    move_limit: int = Field(default=12, ge=2, le=100)


@dataclass(frozen=True, slots=True)
class Picked(Event):
    seat: int
    kind: str


@dataclass(frozen=True, slots=True)
class Walked(Event):
    seat: int
    kind: str
    colour: int
    step: Step


@dataclass(frozen=True, slots=True)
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

    def steps(self) -> list[Step]:
        moves = steps(self.layout, self.last, sticky=self.sticky)
        return [(self.layout[zombie], there) for zombie, there in moves]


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
            return [f"pick {n}" for n, kind in enumerate(position.offered, 1) if kind not in position.picks]
        return [f"{here} {there}" for here, there in position.steps()]

    def apply(self, position: Walk, seat: int, move: str, turn: Turn) -> Walk:
        if position.picking:
            if move not in (picks := self.legal(position, seat)):
                raise IllegalMove(f"Choose a type first: {' or '.join(picks)}.")
            kind = position.offered[int(move[-1]) - 1]
            turn.tell(Picked(seat, kind))
            return replace(position, picks=(*position.picks, kind))
        here, there = _checked(position, move)
        zombie = position.layout.index(here)
        layout = swapped_in(position.layout, zombie, there)
        after = replace(position, layout=layout, walked=position.walked + 1, last=(here, there))
        turn.tell(Walked(seat, position.kinds[zombie // 3], zombie % 3, (here, there)))
        if (won := winner(layout, zombie, seat)) is not None:
            turn.win(
                [won], f"three of one {'colour' if of_colour(layout, zombie) in LINES else 'type'} in a row"
            )
        elif after.walked == 2 * after.limit or not after.steps():
            turn.win([roll_off(turn)], "nobody made a line, and the dice decide")
        elif after.walked == after.limit:
            turn.tell(LimitReached(after.limit))
        return after

    def choose(self, view: View[Walk], moves: list[str], level: Level, rng: Random) -> str:
        walk = view.position
        if walk.picking:
            return rng.choice(moves)
        zombie, there = rival.choose(walk.layout, walk.last, walk.walked, walk.limit, level, rng)
        return f"{walk.layout[zombie]} {there}"


def _checked(position: Walk, move: str) -> tuple[Square, Square]:
    if len(names := move.replace("-", " ").split()) != 2:
        raise IllegalMove("Name the zombie's square and where it goes, such as a1 a2.")
    here, there = map(GRID.parse, names)
    if here not in position.layout:
        raise IllegalMove(f"No zombie stands on {here}.")
    if there in position.layout or there not in GRID.neighbours(here):
        raise IllegalMove("A zombie moves one square up, down, left or right, onto an empty one.")
    if (there, here) == position.last:
        raise IllegalMove("That zombie may not go straight back.")
    if position.sticky and stuck(position.layout, position.layout.index(here)):
        raise IllegalMove("The move limit has passed, so that zombie must stay beside its own type.")
    return here, there
