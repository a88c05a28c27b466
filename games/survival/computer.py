"""The computer as the player. It weighs each move once: what it gains, less the blows that it invites."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from games.dials import MODIFIER_CAP, Attack
from games.game import Level
from games.survival import exits, moves, muster, turns
from games.survival.bestiary import DECK_SIZE, cost
from games.survival.effects import BREAK_AWAY_CHANCE, GROWING_POWERS
from games.survival.figures import LOSES_TURN, Figure
from games.survival.ground import Squares, among, each, mask, ring_of
from games.survival.moves import SurvivalMove
from games.survival.position import Phase, Position, Token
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

Weighed = Iterator[tuple[float, SurvivalMove]]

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
DECOY = 1  # lost for a face-down token, where it may be a monster


class Threat(NamedTuple):
    """Where an enemy could strike on its next turn."""

    foe: Figure
    close: Squares
    frenzy: Squares


def choose(visible: Position, listed: list[str], level: Level, rng: Random) -> SurvivalMove:
    if visible.on_the_map:
        return _on_the_map(visible, level, rng)
    legal = [moves.read(move, visible) for move in listed]
    return _in_camp(visible, legal) if visible.phase is Phase.CAMP else _in_builder(visible, legal)


def _in_builder(position: Position, legal: list[SurvivalMove]) -> SurvivalMove:
    """Ready-made lineups, unless the exit calls for dearer ones."""
    if muster.exit_fault(position):
        team, deck = exits.richest(position.rules)
        if position.team == team:
            return moves.Use(deck) if position.phase is Phase.DECK else moves.Done()
        return moves.Back() if position.phase is Phase.DECK else moves.Use(team)
    short = position.phase is Phase.DECK and len(position.deck) < DECK_SIZE
    if short or not position.team:
        return next(move for move in legal if isinstance(move, moves.Use))
    return moves.Done()


def _in_camp(position: Position, legal: list[SurvivalMove]) -> SurvivalMove:
    if position.level >= LEVELS_PLAYED:
        return moves.Retire()
    if recruits := [move for move in legal if isinstance(move, moves.Recruit)]:
        return max(recruits, key=lambda move: cost([move.key]))
    return moves.Onward()


def _on_the_map(position: Position, level: Level, rng: Random) -> SurvivalMove:
    wounded = position.mendable
    if (healers := moves.healers(position)) and (len(wounded) > 1 or wounded[0].health < 3):
        return moves.Heal(max(healers, key=lambda figure: figure.tally).tag)
    weighed = _suspense(position) if position.phase is Phase.SUSPENSE else _hunting(position)
    return max(weighed, key=lambda choice: choice[0] + NOISE[level] * rng.random())[1]


def _appetite(figure: Figure) -> float:
    """What one more victim is worth to it."""
    if figure.minion:
        return 0
    worth = VICTIM
    if not figure.blooded:
        worth += BLOOD
    if figure.click.powers & GROWING_POWERS and figure.tally < MODIFIER_CAP:
        worth += BLOOD
    return worth


def _risk(position: Position, token: Token) -> float:
    return DECOY if position.rules.transformation and not token.face_up else 0


def _suspense(position: Position) -> Weighed:
    """Bring a victim to whoever needs one. Failing that, flip one that the team will get to first."""
    team = routes(position, mask(figure.square for figure in position.mine))
    hungry = [(_appetite(figure), reach(position, figure).ends) for figure in position.ready(hostile=False)]
    for token in turns.in_suspense(position):
        if token.face_up:
            yield from _leads(position, token, team, hungry)
        else:
            worth = 0.3 - 0.01 * ring_of(team, 1 << token.square) - _risk(position, token)
            yield worth, moves.Flip(position.plan.squares[token.square])


def _leads(
    position: Position, token: Token, team: list[Squares], hungry: list[tuple[float, Squares]]
) -> Weighed:
    start = position.plan.squares[token.square]
    ends, here = flight(position, token).ends, 1 << token.square
    if can_flee(position, token):
        yield 2, moves.Lead(start, None)
    already = max((worth for worth, reached in hungry if reached & here), default=0)
    for worth, reached in [*hungry, (0, ends)]:
        if squares := ends & reached:
            end = min(each(squares), key=lambda square: ring_of(team, 1 << square))
            nearer = min(9, ring_of(team, here) - ring_of(team, 1 << end))
            yield worth - already + 0.02 * nearer, moves.Lead(start, position.plan.squares[end])


def _hunting(position: Position) -> Weighed:
    yield 0, moves.EndTurn()
    beside = position.ground.beside
    threats = [
        Threat(foe, beside(1 << foe.square), beside(reach(position, foe).ends) if foe.blooded else 0)
        for foe in position.figures
        if foe.hostile and foe.click.attack and foe.held < LOSES_TURN and not position.sleeps(foe.square)
    ]
    enemies = mask(figure.square for figure in position.enemies)
    goal = routes(position, position.exits or enemies)
    for figure in position.ready(hostile=False):
        yield from _actions(position, figure, threats, goal)


def _actions(position: Position, figure: Figure, threats: list[Threat], goal: list[Squares]) -> Weighed:
    squares, tag, ends = position.plan.squares, figure.tag, reach(position, figure).ends
    worth = _square_values(position, figure, ends, threats, goal)
    here, odds = worth[figure.square], BREAK_AWAY_CHANCE if engaged(position, figure) else 1
    for strike in strikes(position, figure, ends):
        if strike.squares:
            end = max(each(strike.squares), key=worth.__getitem__)
            frenzy = moves.Frenzy(tag, strike.target.tag, squares[end])
            yield odds * (_gain(strike) + worth[end] - here), frenzy
        else:
            yield _gain(strike), moves.Attack(tag, strike.target.tag)
    if ends:
        end = max(each(ends), key=worth.__getitem__)
        yield odds * (worth[end] - here), moves.Walk(tag, squares[end])
    if door := door_toward(position, figure, goal):
        yield STEP, moves.Open.of(position, figure, door)
    if moves.can_escape(position, figure):
        yield 3, moves.Escape(tag)


def _square_values(
    position: Position, figure: Figure, ends: Squares, threats: list[Threat], goal: list[Squares]
) -> dict[int, float]:
    """What it is worth to the figure to end its turn on each square."""
    squares, pace = ends | 1 << figure.square, DASH if position.exit_open else STEP
    worth = dict.fromkeys(each(squares), 0.0)

    def add(value: float, where: Squares) -> None:
        for square in each(where & squares):
            worth[square] += value

    for steps, ring in enumerate(goal):
        add(-pace * steps, ring)
    add(-STEP / 2, position.layout.hindering)
    mates = (
        [mate for mate in position.mine if mate.tag != figure.tag]
        if threats and not position.exit_open
        else []
    )
    for mate in mates:
        for steps, ring in enumerate(routes(position, 1 << mate.square)[SPREAD:]):
            add(-STRAY * steps / len(mates), ring)
    for token in position.tokens:
        add(_appetite(figure) - _risk(position, token), 1 << token.square)
    for foe, close, frenzy in threats if figure.solid else ():
        # An enemy that is beside a team-mate already has its mind on that one.
        busy = any(among(mate.square, close) for mate in position.foes(foe) if mate.tag != figure.tag)
        fear = CAUTION * (1.5 if figure.health < 3 else 1)
        add(-fear * (0.4 if busy else 1) * _expected(blow(position, foe, figure, "close")), close)
        add(-fear * (0 if busy else 0.7) * _expected(blow(position, foe, figure, "frenzy")), frenzy & ~close)
    contact = position.ground.beside(mask(foe.square for foe in position.foes(figure)))
    add(CONTACT, contact)
    add(AIM, _vantage(position, figure, squares & ~contact))
    return worth


def _vantage(position: Position, figure: Figure, squares: Squares) -> Squares:
    """Those from which it would have a shot."""
    farthest, found = range_of(position, figure), 0
    for foe in position.foes(figure) if farthest else ():
        near = sum(position.ground.rings(1 << foe.square, limit=farthest)) & squares & ~found
        found |= mask(square for square in each(near) if cover(position, square, foe.square) is not None)
    return found


def _gain(strike: Strike) -> float:
    attack, target = strike.attack, strike.target
    damage, dial = strike.damage, target.monster.dial
    menace = 0.6 + 0.08 * ((target.click.attack or 5) - 5) + 0.12 * target.click.damage
    if damage >= target.health:
        return _chance(attack) * (target.health + KILL) * menace
    stopped = dial[target.wounds + damage].attack is None or (attack.holds and not target.held)
    hold = HOLD if stopped else 0
    return _chance(attack) * (damage + hold + 0.1 * target.wounds) * menace


@lru_cache(maxsize=4096)
def _chance(attack: Attack) -> float:
    return attack.chance


@lru_cache(maxsize=4096)
def _expected(attack: Attack) -> float:
    return attack.expected + 0.8 * attack.chance if attack.holds else attack.expected
