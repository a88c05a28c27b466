"""Ending a turn, or the mission. The zombies never wait, so who is to fall first is said beforehand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact
from games.hougan import refusals, turns
from games.hougan.events import Declined, Proposed, Ranked, Withdrew
from games.hougan.house import CLASSES
from games.hougan.moves.base import HouganMove, read_units
from games.hougan.position import Position
from games.turn import Turn


@dataclass(frozen=True)
class Casualties(HouganMove):
    """Puts these classes at the head of the order in which units are bitten."""

    verb = "casualties"
    example = "resa"
    units: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if not words:
            raise cls.mistyped()
        return cls(read_units(words))

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls(unit) for unit in CLASSES]

    def obstacle(self, position: Position) -> Fact | None:
        before = position.player.casualties
        if before.startswith(self.units):
            return refusals.ALREADY_RANKED()
        left = position.classes_left(position.seat)
        same = sorted(left, key=before.index) == sorted(left, key=(self.units + before).index)
        return refusals.ALREADY_RANKED() if position.spares_waste and same else None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        casualties = "".join(dict.fromkeys(self.units + position.player.casualties))
        turn.tell(Ranked(seat, casualties))
        return position.with_player(seat, casualties=casualties)


@dataclass(frozen=True)
class End(HouganMove):
    verb = "end"

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.end_turn(position, turn)


@dataclass(frozen=True)
class Withdraw(HouganMove):
    """Asks to give up a lost cause, or agrees to. Asking is unlisted, so that nothing picks it by chance."""

    verb = "withdraw"
    is_answer = True

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls()] if position.asked else []

    def obstacle(self, position: Position) -> Fact | None:
        if not (position.spares_waste and position.is_lost_cause):
            return refusals.CANNOT_WITHDRAW()
        return refusals.OVERRULED() if position.left.overruled else None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        asked = tuple(other for other in position.asked or range(len(position.players)) if other != seat)
        turn.tell(Proposed(seat) if asked and not position.asked else Withdrew(seat))
        if not asked:
            turn.finish((), turns.PULLED_OUT())
        return replace(position, asked=asked)


@dataclass(frozen=True)
class Stay(HouganMove):
    """Declines to pull out. One partner is enough, and the turn goes on."""

    verb = "stay"
    is_answer = True

    def obstacle(self, position: Position) -> Fact | None:
        return None if position.asked else refusals.NOT_ASKED()

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(Declined(seat))
        return replace(position, asked=()).with_left(overruled=True)
