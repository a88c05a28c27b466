"""Combat dials and the attack roll, shared by Zombiemania, Twenty-four limbs and Survival."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

MODIFIER_CAP = 3


class Rank(StrEnum):
    ROOKIE = "rookie"
    EXPERIENCED = "experienced"
    VETERAN = "veteran"
    UNIQUE = "unique"


class Power(StrEnum):
    AGONY = "agony"
    ASSASSIN = "assassin"
    IMMOBILIZE = "immobilize"
    INSANITY = "insanity"
    POSSESSION = "possession"
    RIGHTEOUS = "righteous"
    SHEPHERD = "shepherd"
    SPREE = "spree"
    STAMINA = "stamina"
    TORTURE = "torture"
    VENOM = "venom"


HOLDING_POWERS = frozenset({Power.IMMOBILIZE, Power.TORTURE, Power.VENOM})


@dataclass(frozen=True, slots=True)
class Click:
    """One click of a dial. None is an hourglass."""

    speed: int | None
    attack: int | None
    defense: int | None
    damage: int
    powers: frozenset[Power] = frozenset()

    @classmethod
    def parse(cls, text: str) -> "Click":
        """Read `4/7/13/2 venom`, with `H` for an hourglass."""
        numbers, *powers = text.split()
        speed, attack, defense, damage = (None if slot == "H" else int(slot) for slot in numbers.split("/"))
        if damage is None:
            raise ValueError(f"The damage slot cannot show an hourglass: {text}")
        return cls(speed, attack, defense, damage, frozenset(map(Power, powers)))

    @property
    def slots(self) -> tuple[int | None, ...]:
        return self.speed, self.attack, self.defense, self.damage

    @property
    def hourglass(self) -> bool:
        return None in self.slots


@dataclass(frozen=True, slots=True)
class Monster:
    """One rank of one kind, as the roster lists it."""

    kind: str
    rank: Rank
    points: int
    dial: tuple[Click, ...]
    range: int = 0

    @property
    def key(self) -> str:
        """Its name in moves and saved games, such as `cop-v`."""
        return f"{self.kind.lower().replace(' ', '')}-{self.rank[0]}"

    @property
    def name(self) -> str:
        return self.kind if self.rank is Rank.UNIQUE else f"{self.rank.title()} {self.kind}"


@dataclass(frozen=True, slots=True)
class Attack:
    """An attack with its modifiers counted, ready for the dice."""

    attack: int
    defense: int
    damage: int
    soak: int = 0
    holds: bool = False  # a hit costs the target its next turn

    def hits(self, dice: tuple[int, int]) -> bool:
        return dice == (6, 6) or (dice != (1, 1) and sum(dice) + self.attack >= self.defense)

    def dealt(self, dice: tuple[int, int]) -> int:
        return max(0, self.damage + (dice == (6, 6)) - self.soak) if self.hits(dice) else 0

    @property
    def chance(self) -> float:
        return sum(map(self.hits, ROLLS)) / len(ROLLS)

    @property
    def expected(self) -> float:
        return sum(map(self.dealt, ROLLS)) / len(ROLLS)


ROLLS = tuple((first, second) for first, second in product(range(1, 7), repeat=2))


def backfires(dice: tuple[int, int]) -> bool:
    """A double 1 costs the attacker a click."""
    return dice == (1, 1)


def aim(attacker: Click, target: Click, *, kills: int = 0, target_kills: int = 0, cover: int = 0) -> Attack:
    """Count the powers on both clicks. `kills` are each figure's victims and kills together."""
    if attacker.attack is None or target.defense is None:
        raise ValueError("A figure behind an hourglass can neither attack nor be attacked.")
    mine, theirs = attacker.powers, target.powers
    return Attack(
        attack=attacker.attack + min(MODIFIER_CAP, kills * (Power.SPREE in mine)),
        defense=target.defense + min(MODIFIER_CAP, cover + target_kills * (Power.SHEPHERD in theirs)),
        damage=attacker.damage + min(MODIFIER_CAP, (Power.AGONY in mine) + kills * (Power.RIGHTEOUS in mine)),
        soak=int(Power.STAMINA in theirs and Power.ASSASSIN not in mine),
        holds=bool(mine & HOLDING_POWERS),
    )
