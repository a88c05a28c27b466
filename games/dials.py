"""Combat dials and the attack roll, shared by Zombiemania, Twenty-four limbs and Survival."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import product

from games.facts import Fact, Message, term
from games.i18n import TranslatedDict, mark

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


POWER_NAMES = TranslatedDict(
    {
        Power.AGONY: mark("Agony"),
        Power.ASSASSIN: mark("Assassin"),
        Power.IMMOBILIZE: mark("Immobilize"),
        Power.INSANITY: mark("Insanity"),
        Power.POSSESSION: mark("Possession"),
        Power.RIGHTEOUS: mark("Righteous"),
        Power.SHEPHERD: mark("Shepherd"),
        Power.SPREE: mark("Spree"),
        Power.STAMINA: mark("Stamina"),
        Power.TORTURE: mark("Torture"),
        Power.VENOM: mark("Venom"),
    }
)
_RANKED = {
    Rank.ROOKIE: Message("monster.rookie", "Rookie {kind}"),
    Rank.EXPERIENCED: Message("monster.experienced", "Experienced {kind}"),
    Rank.VETERAN: Message("monster.veteran", "Veteran {kind}"),
}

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
    def name(self) -> Fact:
        return term(self.kind) if self.rank is Rank.UNIQUE else _RANKED[self.rank](kind=term(self.kind))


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
        critical = 1 if dice == (6, 6) else 0
        return max(0, self.damage + critical - self.soak) if self.hits(dice) else 0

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
    spree = kills if Power.SPREE in mine else 0
    shepherd = target_kills if Power.SHEPHERD in theirs else 0
    agony = 1 if Power.AGONY in mine else 0
    righteous = kills if Power.RIGHTEOUS in mine else 0
    return Attack(
        attack=attacker.attack + min(MODIFIER_CAP, spree),
        defense=target.defense + min(MODIFIER_CAP, cover + shepherd),
        damage=attacker.damage + min(MODIFIER_CAP, agony + righteous),
        soak=int(Power.STAMINA in theirs and Power.ASSASSIN not in mine),
        holds=bool(mine & HOLDING_POWERS),
    )
