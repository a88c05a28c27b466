"""The Hunting phase's moves: a monster's action, or the end of the turn."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.grid import Square
from games.survival import effects, refusals, turns
from games.survival.figures import LOSES_TURN, Figure
from games.survival.ground import Edge, Squares, among, each
from games.survival.moves.base import MapMove, exit_shut, own_figure, refuse, tags_of, usage
from games.survival.position import Phase, Position
from games.survival.tactics import Strike, blow, doors_beside, engaged, range_of, reach, speed, strikes
from games.turn import Turn


@dataclass(frozen=True)
class EndTurn(MapMove):
    verb = "end"
    phases = (Phase.HUNTING,)

    def effect(self, position: Position, turn: Turn) -> Position:
        return turns.end_turn(position, turn)


@dataclass(frozen=True)
class Action(MapMove):
    """One of the turn's actions. The turn ends by itself once nothing is left to do in it."""

    phases = (Phase.HUNTING,)
    tag: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if not words:
            raise IllegalMove(usage(position))
        figure = own_figure(position, words[0])
        refuse(cannot_act(figure))
        if move := cls.read_rest(words[1:], position, figure):
            return move
        raise IllegalMove(usage(position))

    def objection(self, position: Position, seat: int) -> Fact | None:
        figure = position.figure(self.tag)
        return cannot_act(figure) or self.obstacle(position, figure)

    def effect(self, position: Position, turn: Turn) -> Position:
        figure = replace(position.figure(self.tag), acted=True)
        position = replace(position.with_figure(figure), actions=position.actions - 1)
        return turns.end_turn_if_spent(self.act(position, figure, turn), turn)

    @classmethod
    @abstractmethod
    def read_rest(cls, words: Sequence[str], position: Position, figure: Figure) -> Self | None:
        """The move, from the words after the monster's. None if they are too many or too few."""

    @abstractmethod
    def obstacle(self, position: Position, figure: Figure) -> Fact | None:
        """Why a monster that can act cannot do this."""

    @abstractmethod
    def act(self, position: Position, figure: Figure, turn: Turn) -> Position: ...


@dataclass(frozen=True)
class Walk(Action):
    verb = "move"
    end: Square

    def __str__(self) -> str:
        """As `words` would give it, but sooner: hundreds are listed at once."""
        return f"{self.verb} {self.tag} {self.end}"

    @classmethod
    def read_rest(cls, words: Sequence[str], position: Position, figure: Figure) -> Self | None:
        return cls(figure.tag, position.plan.grid.parse(words[0])) if len(words) == 1 else None

    def obstacle(self, position: Position, figure: Figure) -> Fact | None:
        return _cannot_reach(position, figure, self.end)

    def act(self, position: Position, figure: Figure, turn: Turn) -> Position:
        return effects.walk(position, figure, position.plan.number(self.end), turn)


@dataclass(frozen=True)
class Attack(Action):
    """A close attack or a shot, whichever the distance calls for."""

    verb = "attack"
    target: str

    @classmethod
    def read_rest(cls, words: Sequence[str], position: Position, figure: Figure) -> Self | None:
        return cls(figure.tag, _enemy(position, words[0]).tag) if len(words) == 1 else None

    def strike(self, position: Position) -> Strike:
        return self._strikes(position)[self.target]

    def obstacle(self, position: Position, figure: Figure) -> Fact | None:
        if self.target in self._strikes(position):
            return None
        target, farthest = position.figure(self.target), range_of(position, figure)
        if reason := _cannot_be_attacked(position, target):
            return reason
        if not farthest:
            return refusals.NOT_BESIDE(figure=figure.name, target=target.name)
        if engaged(position, figure):
            return refusals.TOO_CLOSE_TO_SHOOT(figure=figure.name)
        if position.plan.apart(figure.square, target.square) > farthest:
            return refusals.OUT_OF_RANGE(figure=figure.name, target=target.name, range=farthest)
        return refusals.NO_LINE_OF_FIRE(figure=figure.name, target=target.name)

    def act(self, position: Position, figure: Figure, turn: Turn) -> Position:
        return effects.attack(position, self.strike(position), turn)

    def _strikes(self, position: Position) -> dict[str, Strike]:
        """Those that need no move, by target."""
        return {strike.target.tag: strike for strike in strikes(position, position.figure(self.tag), ends=0)}


@dataclass(frozen=True)
class Frenzy(Action):
    """A move, and then a close attack."""

    verb = "frenzy"
    target: str
    end: Square | None = None  # None: the nearest that serves

    def words(self) -> Iterable[object]:
        return (self.tag, self.target, self.end) if self.end else (self.tag, self.target)

    @classmethod
    def read_rest(cls, words: Sequence[str], position: Position, figure: Figure) -> Self | None:
        if len(words) not in (1, 2):
            return None
        target = _enemy(position, words[0])
        refuse(_cannot_frenzy(position, figure, target))
        return cls(figure.tag, target.tag, *map(position.plan.grid.parse, words[1:]))

    def strike(self, position: Position) -> Strike:
        figure, target = position.figure(self.tag), position.figure(self.target)
        attack = blow(position, figure, target, "frenzy")
        return Strike(figure, target, "frenzy", attack, self._ends(position, figure))

    def stop(self, position: Position) -> int:
        """The square on which its move ends."""
        figure = position.figure(self.tag)
        return min(
            each(self._ends(position, figure)), key=lambda end: position.plan.apart(figure.square, end)
        )

    def obstacle(self, position: Position, figure: Figure) -> Fact | None:
        target = position.figure(self.target)
        if reason := _cannot_frenzy(position, figure, target):
            return reason
        if self.end and (reason := _cannot_reach(position, figure, self.end)):
            return reason
        return None if self._ends(position, figure) else refusals.FRENZY_FALLS_SHORT(target=target.name)

    def act(self, position: Position, figure: Figure, turn: Turn) -> Position:
        return effects.walk(position, figure, self.stop(position), turn, prey=position.figure(self.target))

    def _ends(self, position: Position, figure: Figure) -> Squares:
        ends = 1 << position.plan.number(self.end) if self.end else reach(position, figure).ends
        return ends & position.ground.beside(1 << position.figure(self.target).square)


@dataclass(frozen=True)
class Open(Action):
    verb = "open"
    square: Square | None = None  # on either side of the door. None: the first door beside the monster

    def words(self) -> Iterable[object]:
        return (self.tag, self.square) if self.square else (self.tag,)

    @classmethod
    def of(cls, position: Position, figure: Figure, door: Edge) -> Self:
        return cls(figure.tag, position.plan.squares[door[0]])

    @classmethod
    def read_rest(cls, words: Sequence[str], position: Position, figure: Figure) -> Self | None:
        if len(words) > 1:
            return None
        refuse(cls(figure.tag).obstacle(position, figure))
        return cls(figure.tag, *map(position.plan.grid.parse, words))

    def obstacle(self, position: Position, figure: Figure) -> Fact | None:
        return None if self._doors(position, figure) else refusals.NO_DOOR(figure=figure.name)

    def act(self, position: Position, figure: Figure, turn: Turn) -> Position:
        return effects.try_door(position, figure, self._doors(position, figure)[0], turn)

    def _doors(self, position: Position, figure: Figure) -> list[Edge]:
        doors = doors_beside(position, figure)
        return [door for door in doors if not self.square or position.plan.number(self.square) in door]


@dataclass(frozen=True)
class Escape(Action):
    verb = "escape"

    @classmethod
    def read_rest(cls, words: Sequence[str], position: Position, figure: Figure) -> Self | None:
        return None if words else cls(figure.tag)

    def obstacle(self, position: Position, figure: Figure) -> Fact | None:
        if not among(figure.square, position.exits):
            return exit_shut(position) or refusals.NOT_AT_EXIT(figure=figure.name)
        if not figure.click.speed:
            return refusals.IMMOBILE(figure=figure.name)
        return refusals.TOO_CLOSE_TO_ESCAPE(figure=figure.name) if engaged(position, figure) else None

    def act(self, position: Position, figure: Figure, turn: Turn) -> Position:
        return effects.escape(position, figure, turn)


def actions_of(position: Position, figure: Figure) -> Iterator[Action]:
    """All that a monster can do, if it can act."""
    squares, tag, ends = position.plan.squares, figure.tag, reach(position, figure).ends
    for strike in strikes(position, figure, ends):
        if not strike.squares:
            yield Attack(tag, strike.target.tag)
        for end in each(strike.squares):
            yield Frenzy(tag, strike.target.tag, squares[end])
    for end in each(ends):
        yield Walk(tag, squares[end])
    for door in doors_beside(position, figure):
        yield Open.of(position, figure, door)
    if can_escape(position, figure):
        yield Escape(tag)


def cannot_act(figure: Figure) -> Fact | None:
    if figure.turned and figure.possessor:
        return refusals.POSSESSED(figure=figure.name)
    if figure.turned:
        return refusals.INSANE(figure=figure.name)
    if figure.held >= LOSES_TURN:
        return refusals.HELD(figure=figure.name)
    if figure.click.attack is None:
        return refusals.STUNNED(figure=figure.name)
    return refusals.HAS_ACTED(figure=figure.name) if figure.acted else None


def can_escape(position: Position, figure: Figure) -> bool:
    """Few stand on an exit, so that is asked before any refusal is worded."""
    return among(figure.square, position.exits) and not Escape(figure.tag).obstacle(position, figure)


def ends_the_level(position: Position, figure: Figure) -> bool:
    """Whether its escape would."""
    return turns.decided(position.without(figure))


def _cannot_reach(position: Position, figure: Figure, square: Square) -> Fact | None:
    end = position.plan.number(square)
    if among(end, reach(position, figure).ends):
        return None
    if not figure.click.speed:
        return refusals.IMMOBILE(figure=figure.name)
    if not among(end, position.ground.floor):
        return refusals.BLOCKING_TERRAIN(square=square)
    if among(end, position.occupied):
        return refusals.OCCUPIED(square=square)
    return refusals.TOO_FAR_TO_MOVE(figure=figure.name, square=square, speed=speed(position, figure))


def _cannot_frenzy(position: Position, figure: Figure, target: Figure) -> Fact | None:
    if reason := _cannot_be_attacked(position, target):
        return reason
    return None if figure.blooded else refusals.NOT_BLOODED(figure=figure.name)


def _cannot_be_attacked(position: Position, target: Figure) -> Fact | None:
    if not target.solid:
        return refusals.TARGET_DOWN(target=target.name)
    return refusals.ASLEEP() if position.sleeps(target.square) else None


def _enemy(position: Position, word: str) -> Figure:
    if (figure := position.find(word)) and figure.enemy:
        return figure
    raise IllegalMove(refusals.NOT_AN_ENEMY(tags=tags_of(position.enemies)))
