"""What the kinds of move share: reading zones and units, and the commonest objections."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import ClassVar, Self

from games.facts import Fact
from games.game import IllegalMove
from games.grid import Square
from games.hougan import refusals
from games.hougan.house import CLASSES, FULL
from games.hougan.position import Position
from games.hougan.town import Town, label
from games.moves import Move

_INITIALS = {name.lower(): initial for initial, name in CLASSES.items()}


@dataclass(frozen=True)
class HouganMove(Move[Position]):
    """The `seat` that a method is given is `position.seat`, unless the move answers that player."""

    is_answer: ClassVar[bool] = False  # to a call to pull out

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        """A zone for each field. A kind with any other field reads its own words."""
        if len(words) != len(fields(cls)):
            raise cls.mistyped()
        return cls(*(read_zone(word, position.town) for word in words))

    @classmethod
    def mistyped(cls) -> IllegalMove:
        return IllegalMove(refusals.MISTYPED(example=f"{cls.verb} {cls.example}".strip()))

    def objection(self, position: Position, seat: int) -> Fact | None:
        """A call to pull out, or the split of a squad, is settled before anything else."""
        if position.asked and not self.is_answer:
            return refusals.ANSWER_FIRST()
        detached = position.left.detached
        if detached and not self.belongs_to_split(detached.zone):
            return refusals.SPLITTING()
        return self.obstacle(position)

    def belongs_to_split(self, zone: Square) -> bool:
        """Whether it goes on with, finishes or calls off the split of the squad there."""
        return False

    def obstacle(self, position: Position) -> Fact | None:
        """The objection that is this kind's own."""
        return None


def read_zone(word: str, town: Town) -> Square:
    """A square or a building's name. That is the English one, so that a log replays in any language."""
    if word.title() in town.names:
        return town.named(word.title())
    return town.grid.parse(word)


def read_units(words: Sequence[str]) -> str:
    """Classes or their initials, as initials.

    >>> read_units(["engineers", "aa"])
    'eaa'
    """
    units = "".join(_INITIALS.get(word.removesuffix("s"), word) for word in words)
    if not set(units) <= set(CLASSES):
        raise IllegalMove(refusals.UNKNOWN_UNITS())
    return units


def not_yours(position: Position, zone: Square) -> Fact | None:
    """The objection, unless the player to move has a squad there."""
    squad = position.squad_at.get(zone)
    if squad is None or squad.seat != position.seat:
        return refusals.NO_SQUAD(zone=label(zone))
    return None


def no_room(position: Position, zone: Square, arriving: int) -> Fact | None:
    """The objection, unless that many of the player's units can stop there."""
    squad = position.squad_at.get(zone)
    if zone in position.horde_at:
        return refusals.ZOMBIES_THERE(zone=label(zone))
    if squad and squad.seat != position.seat:
        return refusals.ALLY_THERE(zone=label(zone))
    if squad and squad.size + arriving > FULL:
        return refusals.SQUAD_FULL(most=FULL, zone=label(zone), size=squad.size)
    return None
