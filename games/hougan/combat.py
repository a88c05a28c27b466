"""Who can fire at whom, which dice they roll, and the exact odds."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from games.dice import Dice
from games.grid import Square
from games.hougan.house import ASSAULT, RECON, RECON_RANGE, SUPPORT
from games.hougan.position import Horde, Position, Squad
from games.hougan.town import Ground, Town, span

MOST_ATTACK_DICE, MOST_DEFENSE_DICE = 3, 2

PLAIN, UPGRADED = False, True

# The hits or blocks on each face.
ATTACK_FACES = {PLAIN: (0, 0, 0, 1, 1, 1), UPGRADED: (0, 1, 1, 1, 1, 2)}
DEFENSE_FACES = {PLAIN: (0, 0, 0, 0, 1, 1), UPGRADED: (0, 0, 0, 1, 1, 1)}

Pool = tuple[bool, ...]  # for each die, whether it is upgraded


class Odds(NamedTuple):
    """Of a shot at a horde."""

    kill: float  # the chance of killing any
    kill_all: float
    average: float  # zombies killed


class Fight(NamedTuple):
    """The dice of an attack, before they are rolled.

    >>> Fight(attack=(UPGRADED,), defense=(UPGRADED,)).chance(1)
    0.5
    """

    attack: Pool
    defense: Pool

    def roll(self, dice: Dice) -> "Roll":
        hits = tuple(ATTACK_FACES[upgraded][dice.roll() - 1] for upgraded in self.attack)
        return Roll(self, hits, tuple(DEFENSE_FACES[upgraded][dice.roll() - 1] for upgraded in self.defense))

    def chance(self, at_least: int) -> float:
        """Of that many unblocked hits."""
        return _chances(self)[at_least] if at_least < len(_chances(self)) else 0.0

    def expected(self, most: int) -> float:
        """The average losses of a target that has only so many to lose."""
        return sum(_chances(self)[1 : most + 1])

    def odds(self, horde: Horde) -> Odds:
        """What a player is shown, and the computer weighs."""
        return Odds(self.chance(1), self.chance(horde.size), self.expected(horde.size))


@dataclass(frozen=True, slots=True)
class Roll:
    fight: Fight
    hits: tuple[int, ...]
    blocks: tuple[int, ...]

    @property
    def unblocked(self) -> int:
        return max(0, sum(self.hits) - sum(self.blocks))


def in_range(squad: Squad, target: Square, town: Town) -> bool:
    """A squad fires beside it. A Recon reaches further, but not the guards, who are indoors."""
    apart = span(squad.zone, target)
    return apart == 1 or (apart <= RECON_RANGE and RECON in squad.units and target not in town.lairs)


def targets(position: Position) -> list[tuple[Squad, Horde]]:
    """Each squad of the player to move, with each horde in its range."""
    return [
        (squad, horde)
        for squad in position.own
        for horde in position.hordes
        if in_range(squad, horde.zone, position.town)
    ]


def shot(squad: Squad, horde: Horde, *, aimed: bool = False) -> Fight:
    """Each Assault and each tank upgrades a die, and an Aim card all of them."""
    upgrades = MOST_ATTACK_DICE if aimed else squad.units.count(ASSAULT) + squad.tanks
    attack = _pool(min(squad.size, MOST_ATTACK_DICE), upgrades)
    return Fight(attack, _horde_defense(horde, squad.units.count(SUPPORT)))


def gains_by_aim(squad: Squad, horde: Horde) -> bool:
    """Assaults and tanks may have upgraded every die already."""
    return shot(squad, horde, aimed=True) != shot(squad, horde)


def air_strike(horde: Horde) -> Fight:
    return Fight(_pool(MOST_ATTACK_DICE, MOST_ATTACK_DICE), _horde_defense(horde, supports=0))


def bite(horde: Horde, squad: Squad, town: Town) -> Fight:
    """By the author's rules, zombies always attack with upgraded dice."""
    upgrades = squad.tanks
    if town.ground(squad.zone) is Ground.COVER:
        upgrades += 1
    attack = _pool(min(horde.size, MOST_ATTACK_DICE), MOST_ATTACK_DICE)
    return Fight(attack, _pool(min(squad.size, MOST_DEFENSE_DICE), upgrades))


def _horde_defense(horde: Horde, supports: int) -> Pool:
    """The author's rule: an upgraded die an Uber, less one for each Support beyond the first; no cover."""
    upgrades = min(horde.ubers, MOST_DEFENSE_DICE) - max(0, supports - 1)
    return _pool(min(horde.size, MOST_DEFENSE_DICE), upgrades)


def _pool(dice: int, upgrades: int) -> Pool:
    return tuple(die < upgrades for die in range(dice))


@lru_cache(maxsize=64)
def _chances(fight: Fight) -> list[float]:
    """At index n, the chance of at least n unblocked hits."""
    dice: list[tuple[int, ...]] = [ATTACK_FACES[upgraded] for upgraded in fight.attack]
    dice += [tuple(-face for face in DEFENSE_FACES[upgraded]) for upgraded in fight.defense]
    ways = Counter({0: 1})  # of reaching each total of hits less blocks, with the dice so far
    for faces in dice:
        before, ways = ways, Counter()
        for total, n in before.items():
            for face in faces:
                ways[total + face] += n
    return [
        sum(n for total, n in ways.items() if max(0, total) >= hits) / ways.total()
        for hits in range(max(ways) + 1)
    ]
