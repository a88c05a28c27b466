"""The moves that answer a question which holds up the turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from games.signs import effects, fights, growth, quest
from games.signs.moves.base import Prompt, SignsMove
from games.signs.position import Position
from games.signs.tiles import FACINGS, Laid, Zone
from games.signs.working_copy import WorkingCopy


@dataclass(frozen=True)
class Draw(SignsMove):
    """Choose the stack that this turn's tile comes from."""

    verb = "draw"
    prompts = (Prompt.STACK,)
    zone: Zone

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, position.open_stacks)

    def perform(self, work: WorkingCopy) -> None:
        growth.draw(work, self.zone)


@dataclass(frozen=True)
class Lay(SignsMove):
    """Place the drawn tile. It is written as its centre square and the way that it faces."""

    verb = "lay"
    prompts = (Prompt.LAY,)
    laid: Laid

    def words(self) -> Iterable[object]:
        return self.laid.centre, FACINGS[self.laid.turns]

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, growth.places(position))

    def perform(self, work: WorkingCopy) -> None:
        growth.lay(work, self.laid)


@dataclass(frozen=True)
class Add(SignsMove):
    """Add bullets, or none, to one's die in a theft."""

    verb = "add"
    prompts = (Prompt.THEFT,)
    bullets: int

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        theft = position.go.theft
        return map(cls, quest.raises(position, theft)) if theft else []

    def perform(self, work: WorkingCopy) -> None:
        if theft := work.go.theft:
            quest.raise_by(work, theft, self.bullets)


@dataclass(frozen=True)
class Take(SignsMove):
    """Take a card from the hand that the Magic Key has opened."""

    verb = "take"
    prompts = (Prompt.PEEK,)
    rival: int
    card: str

    def words(self) -> Iterable[object]:
        return [self.card]

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        if (rival := position.go.peek) is None:
            return []
        return (cls(rival, card) for card in dict.fromkeys(position.pawns[rival].hand))

    def perform(self, work: WorkingCopy) -> None:
        effects.take(work, work.now.pawns[self.rival], self.card)


@dataclass(frozen=True)
class Shoot(SignsMove):
    """Turn a miss into a kill with bullets."""

    verb = "shoot"
    prompts = (Prompt.MISS,)

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls()] if fights.shortfall(position) <= position.pawn.bullets else []

    def perform(self, work: WorkingCopy) -> None:
        fights.shoot(work)


@dataclass(frozen=True)
class Bleed(SignsMove):
    """Take the bite, and roll again."""

    verb = "bleed"
    prompts = (Prompt.MISS,)

    def perform(self, work: WorkingCopy) -> None:
        fights.bleed(work)
