"""Ending a turn, or the mission. The zombies never wait, so who is to fall first is said beforehand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from games.facts import Fact
from games.hougan import refusals, turns
from games.hougan.events import Ranked, Withdrew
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
    """Ends a lost cause for the whole team. Like resigning it is unlisted, so nothing picks it by chance."""

    verb = "withdraw"

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return []

    def obstacle(self, position: Position) -> Fact | None:
        return None if position.spares_waste and position.is_lost_cause else refusals.CANNOT_WITHDRAW()

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(Withdrew(seat))
        turn.finish((), turns.PULLED_OUT())
        return position
