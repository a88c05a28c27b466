"""What a figure could do from where it stands: its moves, its attacks and the doors within its reach."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.dials import Attack, Click, Power, aim
from games.survival.bestiary import KINDS
from games.survival.events import Style
from games.survival.ground import Edge, Squares, ground_of, mask, ring_of
from games.survival.position import Figure, Night, Token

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


def click_of(night: Night, figure: Figure) -> Click:
    """Its click, with the powers that enemy uniques share while they are on the map and awake."""
    if not figure.hostile:
        return figure.click
    shared = {power for other in night.figures if (power := lent_by(night, other))}
    return replace(figure.click, powers=figure.click.powers | shared) if shared else figure.click


def lent_by(night: Night, figure: Figure) -> Power | None:
    """What an enemy unique lends to the others. In version 1 it does so in its sleep."""
    power = KINDS[figure.key].shares
    if power and figure.enemy and (night.first_rules or not night.asleep >> figure.square & 1):
        return power
    return None


def engaged(night: Night, figure: Figure) -> bool:
    return bool(night.ground.beside(1 << figure.square) & mask(foe.square for foe in night.foes(figure)))


def speed(night: Night, figure: Figure) -> int:
    """Starting in hindering terrain halves it, rounding up."""
    full = figure.click.speed or 0
    return (full + 1) // 2 if night.scene.hindering >> figure.square & 1 else full


def reach(night: Night, figure: Figure) -> Reach:
    """Only the team's monsters step onto victims: enemies slay from beside them, and minions not at all."""
    ground, tokens = night.ground, night.token_squares
    foes = mask(foe.square for foe in night.foes(figure))
    barred = foes | (tokens if figure.hostile or figure.minion else 0) | night.asleep * figure.hostile
    stops = ground.beside(foes) | night.scene.hindering | tokens
    rings, seen = [1 << figure.square], 0
    for _ in range(speed(night, figure)):
        ring = ground.beside(rings[-1]) & ~seen & ~barred
        seen |= ring
        rings.append(ring & ~stops & ~rings[0])
    return Reach(rings, seen & ~night.occupied)


def flight(night: Night, token: Token) -> Reach:
    """Where a face-up victim can go. It passes no figure or token, and terrain slows it like anybody."""
    ground, hindering = night.ground, night.scene.hindering
    barred = mask(f.square for f in night.figures if f.solid) | night.token_squares | night.asleep
    steps = token.victim.movement if token.victim else 0
    rings, seen = [1 << token.square], 0
    for _ in range((steps + 1) // 2 if hindering & rings[0] else steps):
        ring = ground.beside(rings[-1]) & ~seen & ~barred
        seen |= ring
        rings.append(ring & ~hindering)
    return Reach(rings, seen & ~night.occupied)


def can_flee(night: Night, token: Token) -> bool:
    """Whether a victim can reach an open exit with a step to spare."""
    exits = night.exits
    return bool(exits) and any(ring & exits for ring in flight(night, token).rings[:-1])


def range_of(night: Night, figure: Figure) -> int:
    return min(figure.monster.range, FOG_RANGE) if night.rules.subplot == "fog" else figure.monster.range


def cover(night: Night, start: int, end: int) -> int | None:
    """What hindering terrain adds to defense against this shot, or None with no line of fire."""
    between = night.ground.line(start, end)
    if between is None or between & (mask(f.square for f in night.figures if f.solid) | night.token_squares):
        return None
    return int(bool((between | 1 << end) & night.scene.hindering))


def blow(night: Night, attacker: Figure, target: Figure, style: Style, shelter: int = 0) -> Attack:
    """Ruling: a frenzy's damage value is 1, and powers apply to that as usual."""
    mine, theirs = click_of(night, attacker), click_of(night, target)
    if style == "frenzy":
        mine = Click(mine.speed, mine.attack, mine.defense, 1, mine.powers)
    return aim(mine, theirs, kills=attacker.tally, target_kills=target.tally, cover=shelter)


def strikes(night: Night, figure: Figure, ends: Squares) -> Iterator[Strike]:
    """Every attack open to it, given where it can move. The team never attacks its own."""
    ground, tied_up, farthest = night.ground, engaged(night, figure), range_of(night, figure)
    for target in night.foes(figure):
        if not (figure.hostile or target.enemy) or night.asleep >> target.square & 1:
            continue
        around = ground.beside(1 << target.square)
        if around >> figure.square & 1:
            yield Strike(figure, target, "close", blow(night, figure, target, "close"))
        elif not tied_up and night.plan.apart(figure.square, target.square) <= farthest:
            shelter = cover(night, figure.square, target.square)
            if shelter is not None:
                yield Strike(figure, target, "shot", blow(night, figure, target, "shot", shelter))
        if figure.blooded and around & ends:
            yield Strike(figure, target, "frenzy", blow(night, figure, target, "frenzy"), around & ends)


def doors_beside(night: Night, figure: Figure) -> list[Edge]:
    """The closed doors that it could step through if they were open."""
    scene = night.scene
    return [door for door in scene.doors if night.ground.changed(scene.without(door)) >> figure.square & 1]


def routes(night: Night, goal: Squares, barred: Squares = 0) -> list[Squares]:
    """Rings of distance from a goal. Paths are planned through closed doors."""
    return ground_of(night.scene.picture, ()).rings(goal, barred)


def nearest(rings: list[Squares], squares: Squares) -> Squares:
    """Those of the squares that are fewest steps from the rings' centre."""
    return next((ring & squares for ring in rings if ring & squares), 0)


def door_toward(night: Night, figure: Figure, rings: list[Squares]) -> Edge | None:
    """A door beside it that shuts off its next step toward the rings' centre."""
    here = 1 << figure.square
    for door in doors_beside(night, figure):
        beyond = night.scene.without(door).beside(here) & ~night.ground.beside(here)
        if ring_of(rings, beyond) < ring_of(rings, here):
            return door
    return None
