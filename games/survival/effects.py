"""What moves do, on either side. Each is known to be legal, and gives the next position."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from games.dials import MODIFIER_CAP, Power, Rank, backfires
from games.grid import column_name
from games.survival import events
from games.survival.bestiary import KINDS, MINIONS
from games.survival.events import Style
from games.survival.figures import LOSES_TURN, Figure
from games.survival.ground import Edge, Squares, among, each, mask
from games.survival.position import Phase, Position, Token
from games.survival.tactics import (
    Strike,
    blow,
    click_of,
    engaged,
    flight,
    lent_by,
    nearest,
    reach,
    routes,
    strikes,
)
from games.turn import Turn

BREAK_AWAY = FORCE_DOOR = 4  # on a d6
BREAK_AWAY_CHANCE = (7 - BREAK_AWAY) / 6
GROWING_POWERS = frozenset({Power.SHEPHERD, Power.RIGHTEOUS, Power.SPREE})
RANKS = list(Rank)


def prey_order(target: Figure) -> tuple[int, ...]:
    """Among targets equally near: lowest defense, then points, then rank, then board order."""
    shepherd = min(MODIFIER_CAP, target.tally) if Power.SHEPHERD in target.click.powers else 0
    defense = (target.click.defense or 0) + shepherd
    return defense, target.monster.points, RANKS.index(target.monster.rank), target.square


def enter(
    position: Position, key: str, where: Squares, *, enemy: bool, home: int = 0
) -> tuple[Position, Figure]:
    """A new figure, on the free square nearest to `where`. It first acts on its side's next turn."""
    taken = {figure.tag for figure in (*position.figures, *position.escaped)}.union(position.fallen)
    tag = next(
        tag for tag in (map(str, count(1)) if enemy else map(column_name, count())) if tag not in taken
    )
    free = nearest(routes(position, where), ~position.occupied & ~position.token_squares)
    figure = Figure(tag, key, next(each(free)), acted=True, home=home)
    return replace(position, figures=(*position.figures, figure)), figure


def draw(position: Position, home: int, where: Squares) -> tuple[Position, Figure]:
    """The top of a map's Monster Deck."""
    piles = tuple(pile[1:] if index == home else pile for index, pile in enumerate(position.piles))
    return enter(replace(position, piles=piles), position.piles[home][0], where, enemy=True, home=home)


def tell_lending(position: Position, newcomers: Iterable[Figure], turn: Turn) -> None:
    """For figures that have just come onto the map, or woken."""
    for figure in newcomers:
        if power := lent_by(position, figure):
            turn.tell(events.Lent(figure.identity, power))


def wound(position: Position, figure: Figure, damage: int, turn: Turn) -> Position:
    if damage < figure.health:
        return position.with_figure(replace(figure, wounds=figure.wounds + damage))
    turn.tell(events.Died(figure.identity))
    if power := lent_by(position, figure):
        turn.tell(events.LendingEnded(figure.identity, power))
    if position.third_rules:
        position = replace(position, fallen=(*position.fallen, figure.tag))
        if figure.victims and not figure.enemy:
            turn.tell(events.VictimsLost(figure.identity, len(figure.victims)))
    if not figure.enemy:
        return position.holding_the_exit().without(figure)
    kills = position.kills if figure.minion else position.kills + 1
    position = replace(position.without(figure), kills=kills, points=position.points + figure.monster.points)
    for thrall in position.figures:
        if thrall.possessor == figure.tag:
            turn.tell(events.Returned(thrall.identity))
            position = position.with_figure(replace(thrall, turned=0, possessor=""))
    standing = sum(f.enemy and not f.minion and f.home == figure.home for f in position.figures)
    if standing < position.rules.crowd and position.piles[figure.home]:
        start = position.plan.marked["E"] & position.layout.area(figure.home)
        position, fresh = draw(position, figure.home, start)
        turn.tell(events.Arrived(fresh.identity, position.plan.names[fresh.square], ambush=False))
        tell_lending(position, [fresh], turn)
    return position


def hold(position: Position, figure: Figure) -> Figure:
    """Held during its own side's turn, it has that turn to count off too."""
    own_turn = figure.hostile == (position.phase is Phase.ENEMY)
    return replace(figure, held=LOSES_TURN + 1 if own_turn else LOSES_TURN)


def attack(position: Position, strike: Strike, turn: Turn) -> Position:
    attacker, target, dice = strike.attacker, strike.target, turn.dice.pair()
    hit, damage = strike.attack.hits(dice), strike.attack.dealt(dice)
    possessed = replace(target, turned=2 if position.phase is Phase.ENEMY else 1, possessor=attacker.tag)
    powers = click_of(position, attacker).powers
    possesses = hit and Power.POSSESSION in powers and _useful(position, possessed)
    holds = hit and strike.attack.holds and not (possesses or target.held) and damage < target.health
    down = not possesses and _knocks_down(target, damage)
    turn.tell(
        events.Attacked(
            attacker.identity, target.identity, strike.style, strike.attack, dice, possesses, holds, down
        )
    )
    position = position.with_trail((attacker.square, target.square), hostile=attacker.hostile, attack=True)
    if backfires(dice):
        return wound(position, attacker, 1, turn)
    if possesses:
        return position.with_figure(possessed)
    if damage >= target.health:
        position = position.with_figure(replace(attacker, kills=attacker.kills + 1))
    return wound(position, hold(position, target) if holds else target, damage, turn)


def _knocks_down(target: Figure, damage: int) -> bool:
    return damage < target.health and target.monster.dial[target.wounds + damage].defense is None


def _useful(position: Position, possessed: Figure) -> bool:
    """Whether it could attack a team-mate. Ruling: the last of the team is never possessed."""
    position = position.with_figure(possessed)
    last = all(figure.hostile or figure.minion for figure in position.figures)
    if last or not replace(possessed, acted=False).ready:
        return False
    return any(strikes(position, possessed, reach(position, possessed).ends))


def flip(position: Position, token: Token, turn: Turn) -> Position:
    """A decoy becomes the top monster of the deck, and has a free attack on a monster beside it."""
    where = position.plan.names[token.square]
    if token.victim:
        turn.tell(events.Flipped(token.victim, where))
        return position.with_token(token, replace(token, face_up=True))
    position = position.with_token(token, None)
    home = 0 if among(token.square, position.layout.area(0)) else 1
    if position.piles[home]:
        position, lurker = draw(position, home, 1 << token.square)
    else:
        minion = MINIONS[KINDS[position.deck[0]].family]
        position, lurker = enter(position, minion, 1 << token.square, enemy=True)
    turn.tell(events.Arrived(lurker.identity, where, ambush=True))
    tell_lending(position, [lurker], turn)
    prey = [foe for foe in position.foes(lurker) if position.ground.adjacent(lurker.square, foe.square)]
    return _lunge(position, lurker, min(prey, key=prey_order), "ambush", turn) if prey else position


def run(position: Position, token: Token, end: int) -> Position:
    """A victim moves."""
    path = position.ground.path(flight(position, token).rings, end)
    return position.with_trail(path, hostile=False).with_token(token, replace(token, square=end))


def _lunge(position: Position, attacker: Figure, target: Figure, style: Style, turn: Turn) -> Position:
    return attack(position, Strike(attacker, target, style, blow(position, attacker, target, style)), turn)


def walk(position: Position, figure: Figure, end: int, turn: Turn, *, prey: Figure | None = None) -> Position:
    """A move, and with `prey` a frenzy. The team flips tokens as it passes, the enemy only where it stops."""
    if engaged(position, figure):
        die = turn.dice.roll()
        turn.tell(events.BrokeAway(figure.identity, die, die >= BREAK_AWAY))
        if die < BREAK_AWAY:
            return position
    path = position.ground.path(reach(position, figure).rings, end)
    if not figure.hostile:
        if position.sleeps(_until_ambush(position, path)[-1]):
            turn.tell(events.SecondMapWoke())
            silent = [other for other in position.figures if not lent_by(position, other)]
            position = replace(position, awake=True)
            tell_lending(position, silent, turn)
        path = _until_ambush(position, path)
    ambushed = path[-1] != end or any(t.victim is None for t in _unflipped(position, path[-1:]))
    figure = replace(figure, square=path[-1])
    position = position.with_figure(figure).with_trail(path, hostile=figure.hostile)
    if ambushed or not prey:
        turn.tell(events.Moved(figure.identity, position.plan.names[figure.square]))
    passed = _unflipped(position, path[-1:] if figure.hostile else path)
    for token in passed:
        if token.victim or position.ground.adjacent(token.square, figure.square):
            position = flip(position, token, turn)
    if (mover := position.find(figure.tag)) and (underfoot := position.token_at(figure.square)):
        position = take(position, mover, underfoot, turn)
    mover, target = position.find(figure.tag), prey and position.find(prey.tag)
    if mover and target and target.solid and mover.click.attack and (figure.hostile or not ambushed):
        return _lunge(position, mover, target, "frenzy", turn)
    return position


def _unflipped(position: Position, path: tuple[int, ...]) -> list[Token]:
    near = position.ground.beside(mask(path)) & ~position.asleep
    return [token for token in position.tokens if not token.face_up and among(token.square, near)]


def _until_ambush(position: Position, path: tuple[int, ...]) -> tuple[int, ...]:
    """A move ends on the first free square beside a decoy, and never on one."""
    decoys = mask(token.square for token in _unflipped(position, path) if token.victim is None)
    if among(path[-1], decoys):
        path = path[:-1]
        while among(path[-1], position.occupied) and len(path) > 1:
            path = path[:-1]
    stops = position.ground.beside(decoys) & ~(position.occupied ^ 1 << path[0])
    return next((path[: steps + 1] for steps, square in enumerate(path) if among(square, stops)), path)


def take(position: Position, figure: Figure, token: Token, turn: Turn) -> Position:
    """Slay or rescue. Ruling: even where the team raises minions, its Guardians keep their victims alive."""
    if token.victim is None:
        return position
    position, die = position.with_token(token, None), None
    rolls = figure.hostile or (position.team_raises_minions and not figure.guardian)
    if position.rules.subplot == "minions" and rolls:
        die = turn.dice.roll()
        if die <= (2 if click_of(position, figure).powers & GROWING_POWERS else 3):
            key = MINIONS[KINDS[figure.key].family]
            position, minion = enter(position, key, 1 << token.square, enemy=figure.hostile)
            turn.tell(events.Took(figure.identity, token.victim, die, minion.identity))
            return position
    turn.tell(events.Took(figure.identity, token.victim, die))
    return position.with_figure(replace(figure, victims=(*figure.victims, token.victim)))


def try_door(position: Position, figure: Figure, door: Edge, turn: Turn) -> Position:
    die = turn.dice.roll() if figure.enemy and figure.monster.rank is not Rank.UNIQUE else None
    opened, layout = die is None or die >= FORCE_DOOR, position.layout
    turn.tell(events.TriedDoor(figure.identity, die, opened))
    closed = tuple(other for other in layout.doors if other != door)
    return position.with_layout(replace(layout, doors=closed)) if opened else position


def heal(position: Position, holder: Figure, turn: Turn) -> Position:
    """The holder gives up the victim that is worth least."""
    spent, *kept = sorted(holder.victims, key=lambda victim: victim.movement)
    position = position.holding_the_exit().with_figure(replace(holder, victims=tuple(kept)))
    mendable = position.mendable
    unhealed = tuple(f.identity for f in position.mine if f.wounds and f not in mendable)
    turn.tell(events.Healed(holder.identity, spent, unhealed, tuple(f.identity for f in mendable)))
    for figure in mendable:
        position = position.with_figure(replace(figure, wounds=figure.wounds - 1))
    return position


def escape(position: Position, figure: Figure, turn: Turn) -> Position:
    """A Guardian's victims get out alive."""
    turn.tell(events.Escaped(figure.identity))
    if figure.guardian:
        position = replace(position, saved=position.saved + figure.victims)
        figure = replace(figure, victims=())
    return replace(position.without(figure), escaped=(*position.escaped, figure))
