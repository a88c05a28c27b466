"""What a walk may cost the pawn in play, worked out exactly from the rules of a fight."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.grid import Square
from games.signs import fights
from games.signs.position import CULT, HEART, MOST_LIFE, Position, Zombie
from games.signs.working_copy import hostile

FACES = range(1, 7)


class Risk(NamedTuple):
    """Chances, from 0 to 1."""

    wound: float = 0.0  # of losing any life
    death: float = 0.0


class _Walker(NamedTuple):
    life: int
    bullets: int
    streak: int
    bandages: bool
    wounded: bool = False


_Chances = dict[_Walker, float]


def risk(position: Position, path: Sequence[Square]) -> Risk:
    """It plays no card, spends bullets whenever it is asked, and counts on no face-down counter."""
    pawn, foes = position.pawn, hostile(position)
    if not any(foes[square] for square in path):
        return Risk()
    chances = {_Walker(pawn.life, pawn.bullets, pawn.streak, "bandages" in pawn.table): 1.0}
    for square in path:
        for zombie in position.zombies_on(square)[: foes[square]]:
            chances = _after_meeting(position, zombie, chances)
        for loot in position.loot:
            if loot.square == square:
                chances = _after_picking_up(loot.thing, chances)
    return Risk(
        sum(chance for walker, chance in chances.items() if walker.wounded),
        sum(chance for walker, chance in chances.items() if not walker.life),
    )


def _after_meeting(position: Position, zombie: Zombie, before: _Chances) -> _Chances:
    pawn = replace(position.pawn, square=zombie.square, streak=0)
    pawns = tuple(pawn if each.number == pawn.number else each for each in position.pawns)
    needed = zombie.toughness - fights.bonus(replace(position, pawns=pawns))
    passing = 0.0
    if pawn.team == CULT:
        passing = sum(die + fights.charm(pawn) >= fights.BEGUILING_ROLL for die in FACES) / len(FACES)
    after: _Chances = defaultdict(float)
    for walker, chance in before.items():
        after[walker] += chance * passing
        for end, share in _fight(walker, needed, zombie.bite, hoards=pawn.order == "hoard"):
            after[end] += chance * (1 - passing) * share
    return after


def _fight(walker: _Walker, needed: int, bite: int, *, hoards: bool) -> Iterator[tuple[_Walker, float]]:
    """Each way that it can end, with its chance."""
    if walker.streak:
        needed -= fights.BOOSTS["streak"]
    still_on = 1.0
    while walker.life:
        deadly = bite >= walker.life and not walker.bandages
        purse = 0 if hoards and not deadly else walker.bullets
        prices = [price for die in FACES if (price := max(0, needed - die)) <= purse]
        for price in prices:
            victor = walker._replace(bullets=walker.bullets - price, streak=max(0, walker.streak - 1))
            yield victor, still_on / len(FACES)
        still_on *= 1 - len(prices) / len(FACES)
        if not still_on:
            return
        if walker.bandages:
            walker = walker._replace(bandages=False)
        else:
            walker = walker._replace(life=max(0, walker.life - bite), wounded=True)
    yield walker, still_on


def _after_picking_up(thing: str, before: _Chances) -> _Chances:
    after: _Chances = defaultdict(float)
    for walker, chance in before.items():
        if walker.life and thing == "heart":
            after[walker._replace(life=min(MOST_LIFE, walker.life + HEART))] += chance
        elif thing == "bullet":
            after[walker._replace(bullets=walker.bullets + 1)] += chance
        else:
            after[walker] += chance
    return after
