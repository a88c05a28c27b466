"""The computer player. It weighs a move by the ground gained, the shot it opens and the bite it invites."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from games.game import Level
from games.grid import Square
from games.hougan import combat, moves, zombies
from games.hougan.house import ASSAULT, BRACE_BLOCKS, FULL, PACE, RECON, RECRUITS, SUPPORT, Card
from games.hougan.moves import (
    Aim,
    Air,
    Brace,
    Dash,
    Discard,
    End,
    Fire,
    Fly,
    HouganMove,
    March,
    Recruit,
    Regroup,
    Strike,
    Tank,
    Volley,
    Withdraw,
)
from games.hougan.position import Horde, Position, Squad
from games.hougan.town import span
from games.hougan.turns import rehearsal
from games.moves import legal_moves

Kind = TypeVar("Kind", bound=HouganMove)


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


def choose(visible: Position, listed: list[str], level: Level, rng: Random) -> HouganMove:
    """Nothing is secret, so it lists the moves itself, which is quicker than reading them."""
    if visible.asked:
        return Withdraw()  # only a person asks, and the computer keeps nobody in a lost cause
    return _best_move(visible, moves.legal(visible, visible.seat), STYLES[level], rng)


def _best_move(position: Position, legal: list[HouganMove], style: Style, rng: Random) -> HouganMove:
    """The first of these that is worth doing: clear a lair, equip, fight, press on, dig in, end the turn."""
    if position.left.detached:
        return _best(legal, March, lambda march: _outlook(_after(position, march), style)) or Regroup()
    entries = [move for move in legal if isinstance(move, March) and move.end in position.objectives]
    if entry := _best(entries, March, lambda march: march.movers(position).size):
        return entry
    if rng.random() < style.forgets:
        legal = [move for move in legal if isinstance(move, March | Fire | Strike)]
    return (
        _equip(position, legal)
        or _fight(position, legal, style, rng)
        or _press_on(position, legal, style)
        or _dig_in(position, legal)
        or End()
    )


def _best(
    among: Iterable[HouganMove], kind: type[Kind], worth: Callable[[Kind], float], floor: float = -1e9
) -> Kind | None:
    """The move of that kind that is worth most, if it is worth more than the floor."""
    best = None
    for move in among:
        if isinstance(move, kind) and (value := worth(move)) > floor:
            best, floor = move, value
    return best


def _equip(position: Position, legal: list[HouganMove]) -> HouganMove | None:
    """Recruits where they add most, and a tank or an aircraft for the leading squad."""

    def lead(move: Tank | Air) -> float:
        return _standing(position, position.squad_at[move.zone])

    def gain(recruit: Recruit) -> float:
        if len(recruit.units) != min(RECRUITS, len(position.player.reserve)):
            return 0
        arrived, there = recruit.effect(position).squad_at[recruit.zone], position.squad_at.get(recruit.zone)
        skill = recruit.units.count(ASSAULT) + 0.3 * recruit.units.count(SUPPORT)
        if RECON in arrived.units:
            skill += 0.4
        grown = _standing(position, arrived) - (_standing(position, there) if there else 0)
        return grown + 0.1 * skill

    return _best(legal, Recruit, gain, 0) or _best(legal, Tank, lead) or _best(legal, Air, lead)


def _fight(position: Position, legal: list[HouganMove], style: Style, rng: Random) -> HouganMove | None:
    """A good air strike, then a march that improves the outlook, then the best shot."""

    def worth(move: Fire | Strike) -> float:
        return _damage(position, move.fight(position), position.horde_at[move.target])

    def outlook(march: March) -> float:
        return _outlook(_after(position, march), style) + rng.uniform(0, style.noise)

    if strike := _best(legal, Strike, worth, 1.8):
        return strike
    if position.left.move and (march := _best(legal, March, outlook, _outlook(position, style))):
        return march
    if (fire := _best(legal, Fire, worth)) and Aim() in legal:
        aimed = fire.fight(position.with_left(aimed=True))
        return Aim() if aimed.expected(FULL) - fire.fight(position).expected(FULL) > 0.3 else fire
    return fire


def _press_on(position: Position, legal: list[HouganMove], style: Style) -> HouganMove | None:
    """A card for another shot or march, if that is worth a card."""
    if Volley() in legal and _best_shot(position) > 1:
        return Volley()
    if Dash() in legal:
        again = position.with_left(move=True)
        marches, enough = legal_moves([March], again, again.seat), _outlook(position, style) + 1
        if _best(marches, March, lambda march: _outlook(_after(again, march), style), enough):
            return Dash()
    return None


def _dig_in(position: Position, legal: list[HouganMove]) -> HouganMove | None:
    """Ready for the zombies, and for the next turn."""

    def gap(zone: Square) -> int:
        """From a zone to the nearest horde that an aircraft may strike."""
        hordes = (horde for horde in position.hordes if horde.zone not in position.town.lairs)
        return min((span(zone, horde.zone) for horde in hordes), default=0)

    def need(brace: Brace) -> float:
        return _danger(position) - _danger(brace.effect(position))

    if brace := _best(legal, Brace, need, 0.25):
        return brace
    if position.player.aircraft and gap(position.player.aircraft) > PACE:
        return _best(legal, Fly, lambda flight: -gap(flight.end))
    return _best(legal, Discard, lambda move: -SPARE.index(move.card))


def _after(position: Position, march: March) -> Position:
    return march.carry_out(position, position.seat, rehearsal(position))


def _outlook(position: Position, style: Style) -> float:
    worth = LAIR * len(position.cleared) + POINT * len(position.player.points)
    worth += sum(_standing(position, squad) for squad in position.own)
    if position.left.shot:
        worth += _best_shot(position)
    return worth - style.caution * _danger(position) if style.caution else worth


def _standing(position: Position, squad: Squad) -> float:
    """Large squads count for more than their units, and the last steps for more than the first."""
    strength: float = ((squad.size + squad.tanks + squad.braces) / FULL) ** 1.3
    return strength * (FARTHEST - position.to_go(squad.zone)) ** 2 / 20


def _best_shot(position: Position) -> float:
    aimed = position.left.aimed or Card.AIM in position.player.hand
    shots = (
        _damage(position, combat.shot(squad, horde, aimed=aimed), horde)
        for squad, horde in combat.targets(position)
    )
    return max(shots, default=0)


def _damage(position: Position, fight: combat.Fight, horde: Horde) -> float:
    weight = GUARD if horde.zone in position.town.lairs else 1
    odds = fight.odds(horde)
    return weight * (odds.average + odds.kill_all)


def _danger(position: Position) -> float:
    """The units likely to be bitten if the turn ended now, leaving aside zombies yet to spawn."""
    hits: defaultdict[Squad, float] = defaultdict(float)
    spent: list[Square] = []
    for _ in position.town.lairs:
        position = zombies.move(position, rehearsal(position))
        if pair := zombies.next_attack(position, spent):
            spent.append(pair[0].zone)
            hits[pair[1]] += combat.bite(*pair, position.town).expected(FULL)
    # Braces are never counted as stopping everything: the dice vary, and the cards are used up.
    return sum(min(squad.size, max(0.2 * n, n - BRACE_BLOCKS * squad.braces)) for squad, n in hits.items())
