"""How one attacker's damage is shared between its blockers and whom it attacks."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.horde.abilities import Keyword
from games.horde.packs import Blocker, Permanent, Size

DEAD = Blocker(0, toughness=0)


class Blow(NamedTuple):
    blockers: tuple[Blocker, ...]  # as it leaves them
    through: int  # to the defender
    slain: int  # the toughness of the blockers that it kills


def blocking(attacker: Permanent, size: Size) -> tuple[Blocker, ...]:
    """The blockers that count. One alone cannot block a creature with menace."""
    return () if len(attacker.blockers) == 1 and size.has(Keyword.MENACE) else attacker.blockers


def flanked(blocker: Blocker) -> Blocker:
    if blocker.toughness is None:
        return replace(blocker, power=max(0, blocker.power - 1))
    if blocker.toughness <= 1:
        return DEAD
    return replace(blocker, power=max(0, blocker.power - 1), toughness=blocker.toughness - 1)


def strikes(attacker: Permanent, size: Size, *, first: bool) -> bool:
    """Whether it deals damage with the first strikers, or with the rest."""
    if attacker.disarmed or size.power <= 0:
        return False
    return size.has(Keyword.DOUBLE_STRIKE) or size.has(Keyword.FIRST_STRIKE) == first


def blow(size: Size, blockers: Sequence[Blocker]) -> Blow:
    """Lethal damage to each in turn. A blocker whose toughness is not known takes all that is left."""
    left, slain, after = size.power, 0, []
    for blocker in blockers:
        if blocker.toughness is None:
            left = 0
            after.append(blocker)
        elif left >= (lethal := min(blocker.toughness, 1) if size.deathtouch else blocker.toughness):
            left, slain = left - lethal, slain + blocker.toughness
            after.append(DEAD)
        else:
            weakened = left if size.has(Keyword.WITHER, Keyword.INFECT) else 0
            power, toughness = max(0, blocker.power - weakened), blocker.toughness - left
            left = 0
            after.append(replace(blocker, power=power, toughness=toughness))
    return Blow(tuple(after), left if not blockers or size.has(Keyword.TRAMPLE) else 0, slain)


def foreseen(attacker: Permanent, size: Size) -> int:
    """The damage that it will deal to its defender in the whole combat."""
    blockers, through = blocking(attacker, size), 0
    early = [each for each in blockers if each.first_strike and each.power > 0]
    if strikes(attacker, size, first=True):
        blockers, through, _slain = blow(size, blockers)
    felled = sum(each.power for each in early) + attacker.damage >= size.toughness
    if (felled or any(each.deathtouch for each in early)) and not size.has(Keyword.INDESTRUCTIBLE):
        return through
    return through + blow(size, blockers).through if strikes(attacker, size, first=False) else through
