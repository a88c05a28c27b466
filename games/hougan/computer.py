"""The computer player. It weighs a move by the ground gained, the shot it opens and the bite it invites."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from games.dice import Dice
from games.game import Level
from games.grid import Square
from games.hougan import combat, zombies
from games.hougan.house import ASSAULT, BRACE_BLOCKS, FULL, PACE, RECON, RECON_RANGE, RECRUITS, SUPPORT, Card
from games.hougan.moves import legal_orders
from games.hougan.moves.cards import Aim, Air, Brace, Dash, Discard, Recruit, Tank, Volley
from games.hougan.moves.marching import End, Fire, Fly, Move, Order, Regroup, Strike, out_of_range
from games.hougan.position import Horde, Mission, Squad
from games.hougan.town import span
from games.turn import Turn

Kind = TypeVar("Kind", bound=Order)


@dataclass(frozen=True, slots=True)
class Style:
    noise: float  # the most by which it misjudges a move
    caution: float  # a unit bitten; at 0 it does not look at the zombies' reply
    forgets: float  # how often it overlooks its cards


STYLES: dict[Level, Style] = {
    "easy": Style(noise=4, caution=0, forgets=0.7),
    "normal": Style(noise=1.5, caution=0, forgets=0.2),
    "hard": Style(noise=0, caution=1, forgets=0),
}
# Worths are in zombies killed.
GUARD, POINT, LAIR = 3, 2.5, 100  # a guard killed, a control point held, a lair cleared
SPARE = (Card.RECRUIT, Card.TANK, Card.AIM, Card.DASH, Card.BRACE, Card.AIR, Card.VOLLEY)  # first to discard
FARTHEST = 14  # a squad this far from the guards counts for nothing


def choose(mission: Mission, level: Level, rng: Random) -> Order:
    style, orders = STYLES[level], legal_orders(mission)
    if mission.left.detached:
        return _best(orders, Move, lambda move: _outlook(_after(mission, move), style)) or Regroup()
    if entry := _best(
        orders, Move, lambda move: move.movers(mission).size * (move.end in mission.objectives), 0
    ):
        return entry
    if rng.random() < style.forgets:
        orders = [order for order in orders if isinstance(order, Move | Fire | Strike)]
    return (
        _equip(mission, orders)
        or _fight(mission, orders, style, rng)
        or _press_on(mission, orders, style)
        or _dig_in(mission, orders)
        or End()
    )


def _best(
    orders: Iterable[Order], kind: type[Kind], worth: Callable[[Kind], float], floor: float = -1e9
) -> Kind | None:
    """The order of that kind that is worth most, if it is worth more than the floor."""
    best = None
    for order in orders:
        if isinstance(order, kind) and (value := worth(order)) > floor:
            best, floor = order, value
    return best


def _equip(mission: Mission, orders: list[Order]) -> Order | None:
    def lead(order: Tank | Air) -> float:
        return _standing(mission, mission.squad_at[order.zone])

    def gain(order: Recruit) -> float:
        arrived, there = order.effect(mission).squad_at[order.zone], mission.squad_at.get(order.zone)
        skill = order.units.count(ASSAULT) + 0.3 * order.units.count(SUPPORT) + 0.4 * (RECON in arrived.units)
        grown = _standing(mission, arrived) - (_standing(mission, there) if there else 0)
        return grown + 0.1 * skill if len(order.units) == min(RECRUITS, len(mission.player.reserve)) else 0

    return _best(orders, Recruit, gain, 0) or _best(orders, Tank, lead) or _best(orders, Air, lead)


def _fight(mission: Mission, orders: list[Order], style: Style, rng: Random) -> Order | None:
    def worth(order: Fire | Strike) -> float:
        return _damage(mission, order.fight(mission), mission.horde_at[order.target])

    def outlook(move: Move) -> float:
        return _outlook(_after(mission, move), style) + rng.uniform(0, style.noise)

    if strike := _best(orders, Strike, worth, 1.8):
        return strike
    if mission.left.move and (move := _best(orders, Move, outlook, _outlook(mission, style))):
        return move
    if (fire := _best(orders, Fire, worth)) and Aim() in orders:
        aimed = fire.fight(mission.with_left(aimed=True))
        return Aim() if aimed.expected(FULL) - fire.fight(mission).expected(FULL) > 0.3 else fire
    return fire


def _press_on(mission: Mission, orders: list[Order], style: Style) -> Order | None:
    if Volley() in orders and _best_shot(mission) > 1:
        return Volley()
    if Dash() in orders:
        again = mission.with_left(move=True)
        moves = (move for move in Move.candidates(again) if not move.objection(again))
        if _best(
            moves, Move, lambda move: _outlook(_after(again, move), style), _outlook(mission, style) + 1
        ):
            return Dash()
    return None


def _dig_in(mission: Mission, orders: list[Order]) -> Order | None:
    def gap(zone: Square) -> int:
        """From a zone to the nearest horde that an aircraft may strike."""
        hordes = (horde for horde in mission.hordes if horde.zone not in mission.town.lairs)
        return min((span(zone, horde.zone) for horde in hordes), default=0)

    def need(brace: Brace) -> float:
        squad = mission.squad_at[brace.zone]
        return _danger(mission) - _danger(mission.with_squad(replace(squad, braces=squad.braces + 1)))

    if brace := _best(orders, Brace, need, 0.25):
        return brace
    if mission.player.aircraft and gap(mission.player.aircraft) > PACE:
        return _best(orders, Fly, lambda flight: -gap(flight.end))
    return _best(orders, Discard, lambda order: -SPARE.index(order.card))


def _after(mission: Mission, move: Move) -> Mission:
    return move.carry_out(mission, rehearsal(mission))


def rehearsal(mission: Mission) -> Turn:
    """A turn whose events and dice count for nothing."""
    return Turn(Dice(""), len(mission.players))


def _outlook(mission: Mission, style: Style) -> float:
    worth = LAIR * len(mission.cleared) + POINT * len(mission.player.points)
    worth += sum(_standing(mission, squad) for squad in mission.own)
    worth += _best_shot(mission) if mission.left.shot else 0
    return worth - style.caution * _danger(mission) if style.caution else worth


def _standing(mission: Mission, squad: Squad) -> float:
    """Large squads count for more than their units, and the last steps for more than the first."""
    strength: float = ((squad.size + squad.tanks + squad.braces) / FULL) ** 1.3
    return strength * (FARTHEST - mission.to_go(squad.zone)) ** 2 / 20


def _best_shot(mission: Mission) -> float:
    aimed = mission.left.aimed or Card.AIM in mission.player.hand
    shots = (
        _damage(mission, combat.shot(squad, horde, aimed=aimed), horde)
        for squad in mission.own
        for horde in mission.hordes
        if span(squad.zone, horde.zone) <= RECON_RANGE and not out_of_range(mission, squad, horde.zone)
    )
    return max(shots, default=0)


def _damage(mission: Mission, fight: combat.Fight, horde: Horde) -> float:
    weight = GUARD if horde.zone in mission.town.lairs else 1
    return weight * (fight.expected(horde.size) + fight.chance(horde.size))


def _danger(mission: Mission) -> float:
    """The units likely to be bitten if the turn ended now, leaving aside zombies yet to spawn."""
    hits: defaultdict[Squad, float] = defaultdict(float)
    spent: list[Square] = []
    for _ in mission.town.lairs:
        mission = zombies.move(mission, rehearsal(mission))
        if pair := zombies.next_attack(mission, spent):
            spent.append(pair[0].zone)
            hits[pair[1]] += combat.bite(*pair, mission.town).expected(FULL)
    # Braces are never counted as stopping everything: the dice vary, and the cards are used up.
    return sum(min(squad.size, max(0.2 * n, n - BRACE_BLOCKS * squad.braces)) for squad, n in hits.items())
