"""What figures do, on either side. Each deed is known to be legal, and gives the next position."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from games.dials import MODIFIER_CAP, Power, Rank, backfires
from games.grid import column_name
from games.survival import events
from games.survival.bestiary import KINDS, MINIONS
from games.survival.events import Style
from games.survival.ground import Edge, Squares, each, mask
from games.survival.position import LOSES_TURN, Figure, Night, Phase, Token
from games.survival.tactics import Strike, blow, click_of, engaged, lent_by, nearest, reach, routes, strikes
from games.turn import Turn

BREAK_AWAY = FORCE_DOOR = 4  # on a d6
GROWING_POWERS = frozenset({Power.SHEPHERD, Power.RIGHTEOUS, Power.SPREE})
RANKS = list(Rank)


def prey_order(target: Figure) -> tuple[int, ...]:
    """Among targets equally near: lowest defense, then points, then rank, then board order."""
    shepherd = min(MODIFIER_CAP, target.tally) * (Power.SHEPHERD in target.click.powers)
    defense = (target.click.defense or 0) + shepherd
    return defense, target.monster.points, RANKS.index(target.monster.rank), target.square


def enter(night: Night, key: str, where: Squares, *, enemy: bool, home: int = 0) -> tuple[Night, Figure]:
    """A new figure, on the free square nearest to `where`. It first acts on its side's next turn."""
    taken = {figure.tag for figure in (*night.figures, *night.escaped)}
    tag = next(
        tag for tag in (map(str, count(1)) if enemy else map(column_name, count())) if tag not in taken
    )
    free = nearest(routes(night, where), ~night.occupied & ~night.token_squares)
    figure = Figure(tag, key, next(each(free)), acted=True, home=home)
    return replace(night, figures=(*night.figures, figure)), figure


def draw(night: Night, home: int, where: Squares) -> tuple[Night, Figure]:
    """The top of a map's Monster Deck."""
    piles = tuple(pile[1:] if index == home else pile for index, pile in enumerate(night.piles))
    return enter(replace(night, piles=piles), night.piles[home][0], where, enemy=True, home=home)


def tell_lending(night: Night, newcomers: Iterable[Figure], turn: Turn) -> None:
    """For figures that have just come onto the map, or woken."""
    for figure in newcomers:
        if power := lent_by(night, figure):
            turn.tell(events.Lent(figure, power))


def wound(night: Night, figure: Figure, damage: int, turn: Turn) -> Night:
    if damage < figure.health:
        return night.with_figure(replace(figure, wounds=figure.wounds + damage))
    turn.tell(events.Died(figure))
    if power := lent_by(night, figure):
        turn.tell(events.LendingEnded(figure, power))
    if not figure.enemy:
        return night.holding_the_exit().without(figure)
    night = night.without(figure)
    night = replace(
        night, kills=night.kills + (not figure.minion), points=night.points + figure.monster.points
    )
    for thrall in night.figures:
        if thrall.possessor == figure.tag:
            turn.tell(events.Returned(thrall))
            night = night.with_figure(replace(thrall, turned=0, possessor=""))
    standing = sum(f.enemy and not f.minion and f.home == figure.home for f in night.figures)
    if standing < night.rules.crowd and night.piles[figure.home]:
        night, fresh = draw(night, figure.home, night.plan.marked["E"] & night.scene.area(figure.home))
        turn.tell(events.Arrived(fresh, night.plan.names[fresh.square], ambush=False))
        tell_lending(night, [fresh], turn)
    return night


def hold(night: Night, figure: Figure) -> Figure:
    """Held during its own side's turn, it has that turn to count off too."""
    return replace(figure, held=LOSES_TURN + (figure.hostile == (night.phase is Phase.ENEMY)))


def attack(night: Night, strike: Strike, turn: Turn) -> Night:
    attacker, target, dice = strike.attacker, strike.target, turn.dice.pair()
    hit, damage = strike.attack.hits(dice), strike.attack.dealt(dice)
    possessed = replace(target, turned=1 + (night.phase is Phase.ENEMY), possessor=attacker.tag)
    possesses = hit and Power.POSSESSION in click_of(night, attacker).powers and _useful(night, possessed)
    holds = hit and strike.attack.holds and not (possesses or target.held) and damage < target.health
    turn.tell(events.Attacked(attacker, target, strike.style, strike.attack, dice, possesses, holds))
    night = night.with_trail((attacker.square, target.square), hostile=attacker.hostile, attack=True)
    if backfires(dice):
        return wound(night, attacker, 1, turn)
    if possesses:
        return night.with_figure(possessed)
    if damage >= target.health:
        night = night.with_figure(replace(attacker, kills=attacker.kills + 1))
    return wound(night, hold(night, target) if holds else target, damage, turn)


def _useful(night: Night, possessed: Figure) -> bool:
    """Whether it could attack a team-mate. Ruling: the last of the team is never possessed."""
    night = night.with_figure(possessed)
    if not replace(possessed, acted=False).ready or all(
        figure.hostile or figure.minion for figure in night.figures
    ):
        return False
    return any(strikes(night, possessed, reach(night, possessed).ends))


def flip(night: Night, token: Token, turn: Turn) -> Night:
    """A decoy becomes the top monster of the deck, and has a free attack on a monster beside it."""
    where = night.plan.names[token.square]
    if token.victim:
        turn.tell(events.Flipped(token.victim, where))
        return night.with_token(token, replace(token, face_up=True))
    night, home = night.with_token(token, None), int(not night.scene.area(0) >> token.square & 1)
    if night.piles[home]:
        night, lurker = draw(night, home, 1 << token.square)
    else:
        night, lurker = enter(night, MINIONS[KINDS[night.deck[0]].family], 1 << token.square, enemy=True)
    turn.tell(events.Arrived(lurker, where, ambush=True))
    tell_lending(night, [lurker], turn)
    prey = [foe for foe in night.foes(lurker) if night.ground.adjacent(lurker.square, foe.square)]
    return _lunge(night, lurker, min(prey, key=prey_order), "ambush", turn) if prey else night


def _lunge(night: Night, attacker: Figure, target: Figure, style: Style, turn: Turn) -> Night:
    return attack(night, Strike(attacker, target, style, blow(night, attacker, target, style)), turn)


def walk(night: Night, figure: Figure, end: int, turn: Turn, *, prey: Figure | None = None) -> Night:
    """A move, and with `prey` a frenzy. The team flips tokens as it passes, the enemy only where it stops."""
    if engaged(night, figure):
        die = turn.dice.roll()
        turn.tell(events.BrokeAway(figure, die, die >= BREAK_AWAY))
        if die < BREAK_AWAY:
            return night
    path = night.ground.path(reach(night, figure).rings, end)
    if not figure.hostile:
        if night.asleep >> _until_ambush(night, path)[-1] & 1:
            turn.tell(events.Noticed("woke"))
            silent = [other for other in night.figures if not lent_by(night, other)]
            night = replace(night, awake=True)
            tell_lending(night, silent, turn)
        path = _until_ambush(night, path)
    ambushed = path[-1] != end or any(t.victim is None for t in _unflipped(night, path[-1:]))
    figure = replace(figure, square=path[-1])
    night = night.with_figure(figure).with_trail(path, hostile=figure.hostile)
    if ambushed or not prey:
        turn.tell(events.Moved(figure, night.plan.names[figure.square]))
    passed = _unflipped(night, path[-1:] if figure.hostile else path)
    for token in passed:
        if token.victim or night.ground.adjacent(token.square, figure.square):
            night = flip(night, token, turn)
    if (mover := night.find(figure.tag)) and (underfoot := night.token_at(figure.square)):
        night = take(night, mover, underfoot, turn)
    mover, target = night.find(figure.tag), prey and night.find(prey.tag)
    if mover and target and target.solid and mover.click.attack and (figure.hostile or not ambushed):
        return _lunge(night, mover, target, "frenzy", turn)
    return night


def _unflipped(night: Night, path: tuple[int, ...]) -> list[Token]:
    near = night.ground.beside(mask(path)) & ~night.asleep
    return [token for token in night.tokens if not token.face_up and near >> token.square & 1]


def _until_ambush(night: Night, path: tuple[int, ...]) -> tuple[int, ...]:
    """A move ends on the first free square beside a decoy, and never on one."""
    decoys = mask(token.square for token in _unflipped(night, path) if token.victim is None)
    if decoys >> path[-1] & 1:
        path = path[:-1]
        while night.occupied >> path[-1] & 1 and len(path) > 1:
            path = path[:-1]
    stops = night.ground.beside(decoys) & ~(night.occupied ^ 1 << path[0])
    return next((path[: steps + 1] for steps, square in enumerate(path) if stops >> square & 1), path)


def take(night: Night, figure: Figure, token: Token, turn: Turn) -> Night:
    """Slay or rescue. Ruling: even where the team raises minions, its Guardians keep their victims alive."""
    if token.victim is None:
        return night
    night, die = night.with_token(token, None), None
    rolls = figure.hostile or (night.team_raises_minions and not figure.guardian)
    if night.rules.subplot == "minions" and rolls:
        die = turn.dice.roll()
        if die <= (2 if click_of(night, figure).powers & GROWING_POWERS else 3):
            key = MINIONS[KINDS[figure.key].family]
            night, minion = enter(night, key, 1 << token.square, enemy=figure.hostile)
            turn.tell(events.Took(figure, token.victim, die, minion))
            return night
    turn.tell(events.Took(figure, token.victim, die))
    return night.with_figure(replace(figure, victims=(*figure.victims, token.victim)))


def try_door(night: Night, figure: Figure, door: Edge, turn: Turn) -> Night:
    die = turn.dice.roll() if figure.enemy and figure.monster.rank is not Rank.UNIQUE else None
    opened, scene = die is None or die >= FORCE_DOOR, night.scene
    turn.tell(events.TriedDoor(figure, die, opened))
    closed = tuple(other for other in scene.doors if other != door)
    return replace(night, scene=replace(scene, doors=closed)) if opened else night


def heal(night: Night, holder: Figure, turn: Turn) -> Night:
    """The holder gives up the victim that is worth least."""
    spent, *kept = sorted(holder.victims, key=lambda victim: victim.movement)
    night = night.holding_the_exit().with_figure(replace(holder, victims=tuple(kept)))
    mendable = night.mendable
    unhealed = tuple(f for f in night.mine if f.wounds and f not in mendable)
    turn.tell(events.Healed(holder, spent, unhealed, tuple(mendable)))
    for figure in mendable:
        night = night.with_figure(replace(figure, wounds=figure.wounds - 1))
    return night


def escape(night: Night, figure: Figure, turn: Turn) -> Night:
    """A Guardian's victims get out alive."""
    turn.tell(events.Escaped(figure))
    if figure.guardian:
        night, figure = replace(night, saved=night.saved + figure.victims), replace(figure, victims=())
    return replace(night.without(figure), escaped=(*night.escaped, figure))
