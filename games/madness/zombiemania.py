"""Zombiemania: build a team in secret, let the dice place it, and fight to the last zombie."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple, Self

from pydantic import Field, model_validator

from games.events import Event, event
from games.facts import Message
from games.game import IllegalMove, Level
from games.grid import Square
from games.madness.brawl import Brawl, Fighter, Struck, arena, place
from games.madness.minigame import Minigame, best_of, roll_off, swapped_in
from games.madness.rivals.zombiemania import attack_worths, team_worth
from games.records import Options, View
from games.roster import ZOMBIES
from games.turn import Turn

CHEAPEST = min(zombie.points for zombie in ZOMBIES.values())
_MISJUDGES: dict[Level, float] = {"normal": 0.4, "hard": 0.01}  # a team's worth, by about this share

SMALL_BUDGET = Message("zombiemania.small_budget", "A team of {size} needs a budget of at least {needed}")
BAD_TEAM = Message(
    "zombiemania.bad_team",
    "A team is exactly {n} zombie from the roster, for {budget} points.",
    "A team is exactly {n} zombies from the roster, for {budget} points.",
)
UNREADABLE = Message("zombiemania.unreadable", "Name your zombie's square and its target's, such as a2 b2.")
BAD_ATTACK = Message(
    "zombiemania.bad_attack",
    "Attack with a zombie of yours that can act, against an enemy beside it that can be hit.",
)
LAST_STANDING = Message("zombiemania.ended.last_standing", "the last zombie standing")
FELL_TOGETHER = Message("zombiemania.ended.fell_together", "the last two fell together, and the dice decide")

RANDOM, DROP, DONE = "random", "drop", "done"  # with `Add`, the moves that build a team


class Add(NamedTuple):
    key: str

    def __str__(self) -> str:
        return f"add {self.key}"


class Strike(NamedTuple):
    attacker: Square
    target: Square

    def __str__(self) -> str:
        return f"{self.attacker} {self.target}"

    @classmethod
    def read(cls, text: str, team_size: int) -> Self:
        if len(names := text.split()) != 2:
            raise IllegalMove(UNREADABLE())
        return cls(*map(arena(team_size).parse, names))

    @classmethod
    def between(cls, attacker: Fighter, target: Fighter) -> Self:
        return cls(attacker.square, target.square)


class ZombiemaniaOptions(Options):
    budget: int = Field(default=80, ge=2 * CHEAPEST, le=200)
    team_size: int = Field(default=3, ge=2, le=4)

    @model_validator(mode="after")
    def _affordable(self) -> Self:
        if self.budget < (needed := self.team_size * CHEAPEST):
            raise ValueError(SMALL_BUDGET(size=self.team_size, needed=needed))
        return self


@dataclass(frozen=True, slots=True)
class Team:
    keys: tuple[str, ...] = ()
    ready: bool = False
    edits: int = 0

    @property
    def points(self) -> int:
        return sum(ZOMBIES[key].points for key in self.keys)


@event("zombiemania.fielded")
class Fielded(Event):
    undoable = False
    seat: int
    keys: tuple[str, ...]  # from left to right
    dice: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Arena:
    budget: int
    size: int
    teams: tuple[Team, ...] = (Team(), Team())
    brawl: Brawl | None = None  # None until both teams are ready
    last: Struck | None = None

    def points_left(self, team: Team) -> int:
        return self.budget - team.points

    def affordable(self, team: Team) -> list[str]:
        """Zombies that leave enough points to fill the team."""
        places = self.size - len(team.keys)
        spare = self.points_left(team) - CHEAPEST * (places - 1)
        return [key for key, zombie in ZOMBIES.items() if places and zombie.points <= spare]

    def filled(self, team: Team, pick: Callable[[Sequence[str]], str]) -> Team:
        while keys := self.affordable(team):
            team = replace(team, keys=(*team.keys, pick(keys)))
        return team


class Zombiemania(Minigame[Arena, ZombiemaniaOptions]):
    """Moves: `add cop-v`, `drop`, `done` or `random` to build a team, then `a2 b2` to attack."""

    name = "zombiemania"
    position_type = Arena
    options_type = ZombiemaniaOptions

    def setup(self, options: ZombiemaniaOptions, turn: Turn) -> Arena:
        return Arena(options.budget, options.team_size)

    def movers(self, position: Arena) -> tuple[int, ...]:
        if position.brawl:
            return (position.brawl.mover,)
        return tuple(seat for seat, team in enumerate(position.teams) if not team.ready)

    def legal(self, position: Arena, seat: int) -> list[str]:
        if position.brawl:
            return [str(Strike.between(*pair)) for pair in position.brawl.attacks()]
        team = position.teams[seat]
        moves = [str(Add(key)) for key in position.affordable(team)]
        moves.append(RANDOM if moves else DONE)
        if team.keys:
            moves.append(DROP)
        return moves

    def apply(self, position: Arena, seat: int, move: str, turn: Turn) -> Arena:
        if position.brawl:
            return _attack(position, position.brawl, Strike.read(move, position.size), turn)
        teams = swapped_in(position.teams, seat, _edited(position, position.teams[seat], move, turn))
        if not all(team.ready for team in teams):
            return replace(position, teams=teams)
        fighters = [fighter for each, team in enumerate(teams) for fighter in _field(each, team, turn)]
        return replace(position, teams=teams, brawl=Brawl(tuple(fighters)))

    def show(self, position: Arena, seat: int | None) -> Arena:
        return _others(position, seat, lambda team: Team(ready=team.ready))

    def reimagine(self, position: Arena, seat: int | None, rng: Random) -> Arena:
        return _others(position, seat, lambda team: position.filled(Team(ready=team.ready), rng.choice))

    def question(self, position: Arena, seat: int | None) -> str | None:
        if position.brawl:
            return None
        return "teams" if seat is None else f"team{position.teams[seat].edits}"

    def choose(self, view: View[Arena], moves: list[str], level: Level, rng: Random) -> str:
        position = view.position
        if position.brawl is None:
            if DONE in moves:
                return DONE
            if level == "easy" or view.seat is None:
                return RANDOM
            return str(Add(_best_addition(position, position.teams[view.seat], _MISJUDGES[level], rng)))
        if level == "easy" or len(moves) == 1:
            return rng.choice(moves)
        worths = attack_worths(position.brawl, deepest=7 if level == "hard" else 0)
        return str(Strike.between(*best_of(worths, rng)))


def _others(position: Arena, seat: int | None, change: Callable[[Team], Team]) -> Arena:
    """Until the fight, every team but a seat's own is a secret."""
    if position.brawl:
        return position
    return replace(position, teams=tuple(t if n == seat else change(t) for n, t in enumerate(position.teams)))


def _edited(position: Arena, team: Team, move: str, turn: Turn) -> Team:
    team = replace(team, edits=team.edits + 1)
    if move == RANDOM:
        return replace(position.filled(team, turn.dice.pick), ready=True)
    if move == DROP and team.keys:
        return replace(team, keys=team.keys[:-1])
    if move == DONE and len(team.keys) == position.size:
        return replace(team, ready=True)
    for key in position.affordable(team):
        if move == str(Add(key)):
            return replace(team, keys=(*team.keys, key))
    raise IllegalMove(BAD_TEAM(n=position.size, budget=position.budget))


def _field(seat: int, team: Team, turn: Turn) -> list[Fighter]:
    """The author's dice: thirds of a d6 among three, odd or even between two. Among four, 5 or 6 is void."""
    waiting, placed, dice = list(team.keys), [], []
    while len(waiting) > 1:
        dice.append(roll := turn.dice.roll())
        index = {2: (roll - 1) % 2, 3: (roll - 1) // 2, 4: roll - 1}[len(waiting)]
        if index < len(waiting):
            placed.append(waiting.pop(index))
    turn.tell(Fielded(seat, keys := (*placed, *waiting), tuple(dice)))
    return [Fighter(seat, key, place(seat, column)) for column, key in enumerate(keys)]


def _attack(position: Arena, brawl: Brawl, strike: Strike, turn: Turn) -> Arena:
    for (attacker, target), attack in brawl.attacks().items():
        if strike == Strike.between(attacker, target):
            blow = Struck(attacker, target, attack, turn.dice.pair())
            after = brawl.after(blow, turn.tell)
            if len(after.standing) == 1:
                turn.win(list(after.standing), LAST_STANDING())
            elif not after.standing:
                turn.win([roll_off(turn)], FELL_TOGETHER())
            return replace(position, brawl=after, last=blow)
    raise IllegalMove(BAD_ATTACK())


def _best_addition(position: Arena, team: Team, error: float, rng: Random) -> str:
    worths = {
        rest: team_worth([(key, 0) for key in (*team.keys, *rest)]) * rng.lognormvariate(0, error)
        for rest in combinations_with_replacement(position.affordable(team), position.size - len(team.keys))
        if team.points + Team(rest).points <= position.budget
    }
    return rng.choice(best_of(worths, rng))
