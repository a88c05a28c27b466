"""What a figure could do from where it stands: its moves, its attacks and the doors within its reach."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.dials import Attack, Click, Power, aim
from games.survival.bestiary import KINDS
from games.survival.events import Style
from games.survival.figures import Figure
from games.survival.ground import Edge, Squares, among, ground_of, mask, ring_of
from games.survival.position import Position, Token

FOG_RANGE = 3


class Reach(NamedTuple):
    rings: list[Squares]  # by steps taken, the squares from which the move can go on
    ends: Squares


class Strike(NamedTuple):
    attacker: Figure
    target: Figure
    style: Style
    attack: Attack
    squares: Squares = 0  # where a frenzy can end

    @property
    def damage(self) -> int:
        """What a hit deals, short of a double 6."""
        return max(0, self.attack.damage - self.attack.soak)


def click_of(position: Position, figure: Figure) -> Click:
    """Its click, with the powers that enemy uniques share while they are on the map and awake."""
    if not figure.hostile:
        return figure.click
    shared = {power for other in position.figures if (power := lent_by(position, other))}
    return replace(figure.click, powers=figure.click.powers | shared) if shared else figure.click


def lent_by(position: Position, figure: Figure) -> Power | None:
    """What an enemy unique lends to the others. In version 1 it does so in its sleep."""
    power = KINDS[figure.key].shares
    if power and figure.enemy and (position.first_rules or not position.sleeps(figure.square)):
        return power
    return None


def engaged(position: Position, figure: Figure) -> bool:
    return bool(
        position.ground.beside(1 << figure.square) & mask(foe.square for foe in position.foes(figure))
    )


def speed(position: Position, figure: Figure) -> int:
    """Starting in hindering terrain halves it, rounding up."""
    full = figure.click.speed or 0
    return (full + 1) // 2 if position.layout.hinders(figure.square) else full


def reach(position: Position, figure: Figure) -> Reach:
    """Only the team's monsters step onto victims: enemies slay from beside them, and minions not at all."""
    ground, tokens = position.ground, position.token_squares
    foes = mask(foe.square for foe in position.foes(figure))
    barred = foes
    if figure.hostile:
        barred |= tokens | position.asleep
    elif figure.minion:
        barred |= tokens
    stops = ground.beside(foes) | position.layout.hindering | tokens
    rings, seen = [1 << figure.square], 0
    for _ in range(speed(position, figure)):
        ring = ground.beside(rings[-1]) & ~seen & ~barred
        seen |= ring
        rings.append(ring & ~stops & ~rings[0])
    return Reach(rings, seen & ~position.occupied)


def flight(position: Position, token: Token) -> Reach:
    """Where a face-up victim can go. It passes no figure or token, and terrain slows it like anybody."""
    ground, hindering = position.ground, position.layout.hindering
    barred = mask(f.square for f in position.figures if f.solid) | position.token_squares | position.asleep
    steps = token.victim.movement if token.victim else 0
    rings, seen = [1 << token.square], 0
    for _ in range((steps + 1) // 2 if hindering & rings[0] else steps):
        ring = ground.beside(rings[-1]) & ~seen & ~barred
        seen |= ring
        rings.append(ring & ~hindering)
    return Reach(rings, seen & ~position.occupied)


def can_flee(position: Position, token: Token) -> bool:
    """Whether a victim can reach an open exit with a step to spare."""
    exits = position.exits
    return bool(exits) and any(ring & exits for ring in flight(position, token).rings[:-1])


def range_of(position: Position, figure: Figure) -> int:
    return min(figure.monster.range, FOG_RANGE) if position.rules.subplot == "fog" else figure.monster.range


def cover(position: Position, start: int, end: int) -> int | None:
    """What hindering terrain adds to defense against this shot, or None with no line of fire."""
    between = position.ground.line(start, end)
    if between is None or between & (
        mask(f.square for f in position.figures if f.solid) | position.token_squares
    ):
        return None
    return 1 if (between | 1 << end) & position.layout.hindering else 0


def blow(position: Position, attacker: Figure, target: Figure, style: Style, shelter: int = 0) -> Attack:
    """Ruling: a frenzy's damage value is 1, and powers apply to that as usual."""
    mine, theirs = click_of(position, attacker), click_of(position, target)
    if style == "frenzy":
        mine = Click(mine.speed, mine.attack, mine.defense, 1, mine.powers)
    return aim(mine, theirs, kills=attacker.tally, target_kills=target.tally, cover=shelter)


def strikes(position: Position, figure: Figure, ends: Squares) -> Iterator[Strike]:
    """Every attack open to it, given where it can move. The team never attacks its own."""
    ground, tied_up, farthest = position.ground, engaged(position, figure), range_of(position, figure)
    for target in position.foes(figure):
        if not (figure.hostile or target.enemy) or position.sleeps(target.square):
            continue
        around = ground.beside(1 << target.square)
        if among(figure.square, around):
            yield Strike(figure, target, "close", blow(position, figure, target, "close"))
        elif not tied_up and position.plan.apart(figure.square, target.square) <= farthest:
            shelter = cover(position, figure.square, target.square)
            if shelter is not None:
                yield Strike(figure, target, "shot", blow(position, figure, target, "shot", shelter))
        if figure.blooded and around & ends:
            yield Strike(figure, target, "frenzy", blow(position, figure, target, "frenzy"), around & ends)


def doors_beside(position: Position, figure: Figure) -> list[Edge]:
    """The closed doors that it could step through if they were open."""
    layout, ground = position.layout, position.ground
    return [door for door in layout.doors if among(figure.square, ground.changed(layout.without(door)))]


def routes(position: Position, goal: Squares, barred: Squares = 0) -> list[Squares]:
    """Rings of distance from a goal. Paths are planned through closed doors."""
    return ground_of(position.layout.picture, ()).rings(goal, barred)


def nearest(rings: list[Squares], squares: Squares) -> Squares:
    """Those of the squares that are fewest steps from the rings' centre."""
    return next((ring & squares for ring in rings if ring & squares), 0)


def door_toward(position: Position, figure: Figure, rings: list[Squares]) -> Edge | None:
    """A door beside it that shuts off its next step toward the rings' centre."""
    here = 1 << figure.square
    for door in doors_beside(position, figure):
        beyond = position.layout.without(door).beside(here) & ~position.ground.beside(here)
        if ring_of(rings, beyond) < ring_of(rings, here):
            return door
    return None
