"""A monster on the map, on either side."""

from dataclasses import dataclass

from games.dials import Click, Monster
from games.facts import Fact, Message, term
from games.survival.bestiary import KINDS, MONSTERS
from games.victims import Victim

LOSES_TURN = 2  # `Figure.held` counts its side's turns down from here; at 1 it is free, and cannot be held

# Translators: a figure's name, such as "Vampire A" or "Cop 3".
_NAME = Message("survival.figure", "{kind} {tag}")


@dataclass(frozen=True, slots=True)
class Identity:
    """What never changes about a figure, which is all that an event keeps of it."""

    tag: str  # a letter on the team, and a number for an enemy
    key: str

    @property
    def monster(self) -> Monster:
        return MONSTERS[self.key]

    @property
    def name(self) -> Fact:
        return _NAME(kind=term(self.monster.kind), tag=self.tag.upper())

    @property
    def enemy(self) -> bool:
        return self.tag.isdigit()

    @property
    def minion(self) -> bool:
        return KINDS[self.key].family == "minion"

    @property
    def guardian(self) -> bool:
        return KINDS[self.key].family == "guardian"


@dataclass(frozen=True, slots=True)
class Figure(Identity):
    square: int
    wounds: int = 0
    victims: tuple[Victim, ...] = ()
    kills: int = 0
    acted: bool = False
    held: int = 0
    turned: int = 0  # Previews until a possessed or insane monster comes back
    possessor: str = ""
    home: int = 0  # the map whose deck it came from

    @property
    def identity(self) -> Identity:
        return Identity(self.tag, self.key)

    @property
    def click(self) -> Click:
        return MONSTERS[self.key].dial[self.wounds]

    @property
    def health(self) -> int:
        return len(self.monster.dial) - self.wounds

    @property
    def hostile(self) -> bool:
        """Whether it fights for the enemy now."""
        return self.tag.isdigit() or self.turned > 0

    @property
    def tally(self) -> int:
        return len(self.victims) + self.kills

    @property
    def blooded(self) -> bool:
        return not self.minion and (self.hostile or self.tally > 0)

    @property
    def solid(self) -> bool:
        """Behind an hourglass in defense, it cannot be attacked and blocks nothing."""
        return self.click.defense is not None

    @property
    def ready(self) -> bool:
        return not self.acted and self.held < LOSES_TURN and self.click.attack is not None
