"""The enemy's mind: the four priorities of the author's rules in order, and their tie-breaks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.facts import Message
from games.survival import crypt, effects
from games.survival.effects import RANKS, prey_order
from games.survival.events import Decided, Priority
from games.survival.figures import Figure
from games.survival.ground import FAR, Edge, Squares, among, each, mask, ring_of
from games.survival.position import Position, Token
from games.survival.tactics import Reach, Strike, door_toward, nearest, reach, routes, strikes
from games.turn import Turn

T = TypeVar("T")

# The tie-breaks, in the order of the keys that they explain.
# Translators: why an enemy picked its target.
_NEAREST = Message("survival.tie.nearest", "nearest")()
# Translators: why an enemy acts before the others.
_CLOSEST = Message("survival.tie.closest", "closest")()
_BOARD_ORDER = Message("survival.tie.board_order", "board order")()
_VICTIM = (_NEAREST, _BOARD_ORDER)
_PREY = (
    _NEAREST,
    Message("survival.tie.lowest_defense", "lowest defense")(),
    Message("survival.tie.fewest_points", "fewest points")(),
    Message("survival.tie.lowest_rank", "lowest rank")(),
    _BOARD_ORDER,
)
_MIGHT = (
    Message("survival.tie.highest_attack", "highest attack")(),
    Message("survival.tie.highest_damage", "highest damage")(),
    Message("survival.tie.most_points", "most points")(),
    Message("survival.tie.highest_rank", "highest rank")(),
    _BOARD_ORDER,
)


@dataclass(frozen=True, slots=True)
class Intent:
    figure: Figure
    priority: Priority
    target: Figure | Token
    distance: int
    why_target: str
    square: int  # where it moves first, or where it stands
    strike: Strike | None = None
    door: Edge | None = None
    why_first: str = ""


def decide(position: Position) -> Intent | None:
    """The enemy's next action, or None if nobody can do anything."""
    minds = [_Mind(position, figure, reach(position, figure)) for figure in position.ready(hostile=True)]
    for priority in (_Mind.attack, _Mind.slay, _Mind.hunt, _Mind.stalk):
        if intents := [intent for mind in minds if (intent := priority(mind))]:
            if priority is _Mind.attack:
                first, why = _best(intents, lambda intent: _might(intent.figure), _MIGHT)
            else:
                first, why = _best(intents, lambda i: (i.distance, *_might(i.figure)), (_CLOSEST, *_MIGHT))
            return replace(first, why_first=why)
    return None


def act(position: Position, intent: Intent, turn: Turn) -> Position:
    figure, target = replace(intent.figure, acted=True), intent.target
    if named := target.victim if isinstance(target, Token) else target.identity:
        turn.tell(Decided(figure.identity, intent.priority, named, intent.why_target, intent.why_first))
    position = position.with_figure(figure)
    if intent.door:
        return effects.try_door(position, figure, intent.door, turn)
    if intent.square != figure.square:
        position = effects.walk(
            position, figure, intent.square, turn, prey=intent.strike.target if intent.strike else None
        )
    elif intent.strike:
        return effects.attack(position, intent.strike._replace(attacker=figure), turn)
    slayer = position.find(figure.tag)
    if intent.priority == "slay" and isinstance(target, Token) and slayer and slayer.square == intent.square:
        return crypt.attempt(position, slayer, target, turn)
    return position


def _might(figure: Figure) -> tuple[int, ...]:
    click, monster = figure.click, figure.monster
    return -(click.attack or 0), -click.damage, -monster.points, -RANKS.index(monster.rank), figure.square


def _best(choices: Sequence[T], key: Callable[[T], tuple[int, ...]], names: Sequence[str]) -> tuple[T, str]:
    """The choice with the lowest key, and the tie-break that put it ahead of the next."""
    best, *others = sorted(choices, key=key)
    compared = zip(names, key(best), key(others[0]), strict=True) if others else ()
    return best, next((name for name, ours, theirs in compared if ours != theirs), "")


@dataclass(frozen=True, slots=True)
class _Mind:
    """What one enemy would do under each priority."""

    position: Position
    figure: Figure
    reach: Reach

    def attack(self) -> Intent | None:
        if not (possible := list(strikes(self.position, self.figure, self.reach.ends))):
            return None
        targets = list({strike.target.tag: strike.target for strike in possible}.values())
        target, why = _best(targets, lambda foe: (self._steps(foe), *prey_order(foe)), _PREY)
        # Between equals the first stands, which is the attack that needs no move.
        strike = max((s for s in possible if s.target is target), key=lambda s: s.attack.expected)
        square = self._soonest(strike.squares) if strike.squares else self.figure.square
        return Intent(self.figure, "attack", target, self._steps(target), why, square, strike)

    def slay(self) -> Intent | None:
        beside, stands = self.position.ground.beside, self.reach.ends | 1 << self.figure.square
        if not (near := [token for token in self._victims() if beside(1 << token.square) & stands]):
            return None
        token, why = _best(near, lambda token: (self._steps(token), token.square), _VICTIM)
        square = self._soonest(beside(1 << token.square) & stands)
        return Intent(self.figure, "slay", token, self._steps(token), why, square)

    def hunt(self) -> Intent | None:
        if not (foes := self.position.foes(self.figure)):
            return None
        return self._approach("hunt", *_best(foes, lambda foe: (self._steps(foe), *prey_order(foe)), _PREY))

    def stalk(self) -> Intent | None:
        if not (tokens := list(self._victims())):
            return None
        return self._approach("stalk", *_best(tokens, lambda t: (self._steps(t), t.square), _VICTIM))

    def _approach(self, priority: Priority, target: Figure | Token, why: str) -> Intent | None:
        """As near as a full move gets, or else a try at the door that is in the way."""
        rings, here = self._routes(target), self.figure.square
        if (distance := ring_of(rings, 1 << here)) == FAR:
            return None
        if closer := nearest(rings[:distance], self.reach.ends):
            straightest = min(each(closer), key=lambda end: self._crow(end, target.square))
            return Intent(self.figure, priority, target, distance, why, straightest)
        door = door_toward(self.position, self.figure, rings)
        return Intent(self.figure, priority, target, distance, why, here, door=door) if door else None

    def _victims(self) -> Iterator[Token]:
        return (token for token in self.position.tokens if token.face_up and not self.figure.minion)

    def _routes(self, target: Figure | Token) -> list[Squares]:
        """Victims block an enemy's path as terrain does, and so does the team."""
        barred = self.position.token_squares | mask(foe.square for foe in self.position.foes(self.figure))
        return routes(self.position, 1 << target.square, barred)

    def _steps(self, target: Figure | Token) -> int:
        return ring_of(self._routes(target), 1 << self.figure.square)

    def _crow(self, start: int, end: int) -> int:
        return sum(side * side for side in self.position.plan.offset(start, end))

    def _soonest(self, squares: Squares) -> int:
        """Its own square, or the one that takes fewest steps; then the straightest, then board order."""
        here = self.figure.square
        if among(here, squares):
            return here
        soonest = nearest([self.position.ground.beside(ring) for ring in self.reach.rings], squares)
        return min(each(soonest), key=lambda end: self._crow(here, end))
