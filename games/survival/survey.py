"""What the screens and the pictures ask of the rules. Squares go in and out as numbers, never as masks."""

from collections.abc import Iterable
from math import hypot
from typing import NamedTuple

from games.survival.effects import BREAK_AWAY_CHANCE
from games.survival.figures import Figure
from games.survival.ground import each, mask, ring_of
from games.survival.position import Position, Token
from games.survival.tactics import Strike, engaged, flight, nearest, reach, routes, strikes


class Odds(NamedTuple):
    """What an attack promises, short of a double 6."""

    hit: float
    damage: int
    kills: bool
    holds: bool
    break_away: float | None  # the chance of the roll that must come first, if one must


class Distances:
    """Steps from the nearest of some squares, by paths that are planned through closed doors."""

    def __init__(self, position: Position, squares: Iterable[int]) -> None:
        self._rings = routes(position, mask(squares))

    def to(self, square: int) -> int:
        return ring_of(self._rings, 1 << square)

    def nearest(self, squares: Iterable[int]) -> list[int]:
        """All of these that are equally near, in board order."""
        return list(each(nearest(self._rings, mask(squares))))

    def farthest(self, squares: Iterable[int]) -> list[int]:
        return list(each(nearest(self._rings[::-1], mask(squares))))


def straightest(position: Position, squares: list[int], goals: list[int]) -> int:
    """Which of these squares looks nearest to a goal. With diagonal steps, many are as near on foot."""
    offset = position.plan.offset
    return min(squares, key=lambda square: min((hypot(*offset(square, goal)) for goal in goals), default=0))


def destinations(position: Position, piece: Figure | Token) -> list[int]:
    """Where a figure or a face-up victim can end a move, in board order."""
    found = reach(position, piece) if isinstance(piece, Figure) else flight(position, piece)
    return list(each(found.ends))


def strikes_of(position: Position, figure: Figure) -> list[Strike]:
    """Every attack open to a figure, with or without a move."""
    return list(strikes(position, figure, reach(position, figure).ends))


def frenzy_squares(strike: Strike) -> list[int]:
    """Where a frenzy can end, in board order. Any other attack has none."""
    return list(each(strike.squares))


def exit_squares(position: Position) -> list[int]:
    """Where the exit is, open or shut. A game that is played without one has none."""
    return list(each(position.plan.exits)) if position.rules.escapes else []


def crossing(position: Position) -> list[int]:
    """The first map's squares that lead straight onto a second."""
    if len(position.layout.maps) == 1:
        return []
    first, wide = position.layout.area(0), position.plan.grid.columns
    edge = each(first & position.ground.beside(position.layout.area(1)))
    return [square for square in edge if (square, square + wide) not in position.plan.walls]


def odds(position: Position, strike: Strike) -> Odds:
    must_break_away = strike.style == "frenzy" and engaged(position, strike.attacker)
    return Odds(
        hit=strike.attack.chance,
        damage=strike.damage,
        kills=strike.damage >= strike.target.health,
        holds=strike.attack.holds,
        break_away=BREAK_AWAY_CHANCE if must_break_away else None,
    )
