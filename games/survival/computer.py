"""The computer as the player. It weighs each order once: what it gains, less the blows that it invites."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from games.dials import Attack
from games.game import Level
from games.survival import exits, muster, turns
from games.survival.bestiary import DECK_SIZE, cost
from games.survival.effects import GROWING_POWERS
from games.survival.ground import Squares, each, mask, ring_of
from games.survival.moves import hunting as orders
from games.survival.position import LOSES_TURN, Figure, Night, Phase, Token
from games.survival.tactics import (
    Strike,
    blow,
    can_flee,
    cover,
    door_toward,
    engaged,
    flight,
    range_of,
    reach,
    routes,
    strikes,
)

Weighed = Iterator[tuple[float, str]]

NOISE: dict[Level, float] = {"easy": 2.0, "normal": 0.5, "hard": 0.0}
LEVELS_PLAYED = 3  # of a campaign, before it retires
SPREAD = 2  # steps from a team-mate that count as together

# What things are worth, in clicks of damage dealt.
KILL, HOLD = 1.5, 0.7
VICTIM, BLOOD = 0.1, 0.35  # any victim; one that bloods its taker or feeds a power
AIM, CONTACT = 0.5, 0.1  # a square with a shot; one beside an enemy
STEP, DASH = 0.02, 0.3  # a step toward the enemy; toward an open exit
STRAY = 0.3  # lost for each step beyond SPREAD
CAUTION = 0.65  # lost for each click that it expects to take


class Threat(NamedTuple):
    """Where an enemy could strike on its next turn."""

    foe: Figure
    close: Squares
    frenzy: Squares


def choose(night: Night, moves: list[str], level: Level, rng: Random) -> str:
    if night.phase in (Phase.TEAM, Phase.DECK):
        return _build(night, moves)
    if night.phase is Phase.CAMP:
        recruits = [move for move in moves if move.startswith("recruit")]
        if len(night.ratings) >= LEVELS_PLAYED:
            return "retire"
        return max(recruits, key=lambda move: cost(move.split()[1:]), default="onward")
    wounded = night.mendable
    if (healers := orders.healers(night)) and (len(wounded) > 1 or wounded[0].health < 3):
        return f"heal {max(healers, key=lambda figure: figure.tally).tag}"
    weighed = _suspense(night) if night.phase is Phase.SUSPENSE else _hunting(night)
    return max(weighed, key=lambda choice: choice[0] + NOISE[level] * rng.random())[1]


def _build(night: Night, moves: list[str]) -> str:
    """Ready-made lineups, unless the exit calls for dearer ones."""
    if muster.exit_fault(night):
        team, deck = exits.richest(night.rules)
        if night.team == team:
            return f"use {', '.join(deck)}" if night.phase is Phase.DECK else "done"
        return "back" if night.phase is Phase.DECK else f"use {', '.join(team)}"
    short = night.phase is Phase.DECK and len(night.deck) < DECK_SIZE
    return next(move for move in moves if move.startswith("use" if short or not night.team else "done"))


def _appetite(figure: Figure) -> float:
    """What one more victim is worth to it."""
    grows = bool(figure.click.powers & GROWING_POWERS) and figure.tally < 3
    return 0 if figure.minion else VICTIM + BLOOD * (not figure.blooded) + BLOOD * grows


def _suspense(night: Night) -> Weighed:
    """Bring a victim to whoever needs one. Failing that, flip one that the team will get to first."""
    team = routes(night, mask(figure.square for figure in night.mine))
    hungry = [(_appetite(figure), reach(night, figure).ends) for figure in night.ready(hostile=False)]
    for token in turns.in_suspense(night):
        name, steps = night.plan.names[token.square], ring_of(team, 1 << token.square)
        if token.face_up:
            yield from _leads(night, token, team, hungry)
        else:
            yield 0.3 - 0.01 * steps - night.rules.transformation, f"flip {name}"


def _leads(night: Night, token: Token, team: list[Squares], hungry: list[tuple[float, Squares]]) -> Weighed:
    names, ends, here = night.plan.names, flight(night, token).ends, 1 << token.square
    if can_flee(night, token):
        yield 2, f"lead {names[token.square]} out"
    already = max((worth for worth, reached in hungry if reached & here), default=0)
    for worth, reached in [*hungry, (0, ends)]:
        if squares := ends & reached:
            end = min(each(squares), key=lambda square: ring_of(team, 1 << square))
            nearer = min(9, ring_of(team, here) - ring_of(team, 1 << end))
            yield worth - already + 0.02 * nearer, f"lead {names[token.square]} {names[end]}"


def _hunting(night: Night) -> Weighed:
    yield 0, "end"
    beside = night.ground.beside
    threats = [
        Threat(foe, beside(1 << foe.square), beside(reach(night, foe).ends) if foe.blooded else 0)
        for foe in night.figures
        if foe.hostile and foe.click.attack and foe.held < LOSES_TURN and not night.asleep >> foe.square & 1
    ]
    enemies = mask(figure.square for figure in night.figures if figure.enemy)
    goal = routes(night, night.exits or enemies)
    for figure in night.ready(hostile=False):
        yield from _orders(night, figure, threats, goal)


def _orders(night: Night, figure: Figure, threats: list[Threat], goal: list[Squares]) -> Weighed:
    names, tag, ends = night.plan.names, figure.tag, reach(night, figure).ends
    worth = _square_values(night, figure, ends, threats, goal)
    here, odds = worth[figure.square], 0.5 if engaged(night, figure) else 1
    for strike in strikes(night, figure, ends):
        if strike.squares:
            end = max(each(strike.squares), key=worth.__getitem__)
            yield odds * (_gain(strike) + worth[end] - here), f"frenzy {tag} {strike.target.tag} {names[end]}"
        else:
            yield _gain(strike), f"attack {tag} {strike.target.tag}"
    if ends:
        end = max(each(ends), key=worth.__getitem__)
        yield odds * (worth[end] - here), f"move {tag} {names[end]}"
    if door := door_toward(night, figure, goal):
        yield STEP, orders.door_move(night, figure, door)
    if not orders.cannot_escape(night, figure):
        yield 3, f"escape {tag}"


def _square_values(
    night: Night, figure: Figure, ends: Squares, threats: list[Threat], goal: list[Squares]
) -> dict[int, float]:
    """What it is worth to the figure to end its turn on each square."""
    squares, pace = ends | 1 << figure.square, DASH if night.exits else STEP
    worth = dict.fromkeys(each(squares), 0.0)

    def add(value: float, where: Squares) -> None:
        for square in each(where & squares):
            worth[square] += value

    for steps, ring in enumerate(goal):
        add(-pace * steps, ring)
    add(-STEP / 2, night.scene.hindering)
    mates = [mate for mate in night.mine if mate.tag != figure.tag] if threats and not night.exits else []
    for mate in mates:
        for steps, ring in enumerate(routes(night, 1 << mate.square)[SPREAD:]):
            add(-STRAY * steps / len(mates), ring)
    for token in night.tokens:
        add(_appetite(figure) - (night.rules.transformation and not token.face_up), 1 << token.square)
    for foe, close, frenzy in threats if figure.solid else ():
        # An enemy that is beside a team-mate already has its mind on that one.
        busy = any(close >> mate.square & 1 for mate in night.foes(foe) if mate.tag != figure.tag)
        fear = CAUTION * (1.5 if figure.health < 3 else 1)
        add(-fear * (0.4 if busy else 1) * _expected(blow(night, foe, figure, "close")), close)
        add(-fear * (0 if busy else 0.7) * _expected(blow(night, foe, figure, "frenzy")), frenzy & ~close)
    contact = night.ground.beside(mask(foe.square for foe in night.foes(figure)))
    add(CONTACT, contact)
    add(AIM, _vantage(night, figure, squares & ~contact))
    return worth


def _vantage(night: Night, figure: Figure, squares: Squares) -> Squares:
    """Those from which it would have a shot."""
    farthest, found = range_of(night, figure), 0
    for foe in night.foes(figure) if farthest else ():
        near = sum(night.ground.rings(1 << foe.square, limit=farthest)) & squares & ~found
        found |= mask(square for square in each(near) if cover(night, square, foe.square) is not None)
    return found


def _gain(strike: Strike) -> float:
    attack, target = strike.attack, strike.target
    damage, dial = max(0, attack.damage - attack.soak), target.monster.dial
    menace = 0.6 + 0.08 * ((target.click.attack or 5) - 5) + 0.12 * target.click.damage
    if damage >= target.health:
        return _chance(attack) * (target.health + KILL) * menace
    stopped = dial[target.wounds + damage].attack is None or (attack.holds and not target.held)
    return _chance(attack) * (damage + HOLD * stopped + 0.1 * target.wounds) * menace


@lru_cache(maxsize=4096)
def _chance(attack: Attack) -> float:
    return attack.chance


@lru_cache(maxsize=4096)
def _expected(attack: Attack) -> float:
    return attack.expected + 0.8 * attack.holds * attack.chance
