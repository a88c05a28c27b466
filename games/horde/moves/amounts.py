"""Reports that are a number: `hit 3`."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from games.facts import Fact
from games.horde import refusals
from games.horde.abilities import Keyword, Trigger
from games.horde.battle import Battle
from games.horde.board import Board
from games.horde.cards import GIANT, ZOMBIE
from games.horde.moves.base import Filing, Reported
from games.horde.moves.words import LARGEST, Flag, read_amount, without
from games.horde.packs import headcount


@dataclass(frozen=True)
class ByAmount(Reported):
    least: ClassVar[int] = 1

    amount: int

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        return cls(read_amount(" ".join(words), cls.least))

    def file(self, filing: Filing) -> None:
        filing.file(self.amount)

    @abstractmethod
    def affect(self, battle: Battle) -> None: ...

    def enact(self, filing: Filing) -> None:
        self.file(filing)
        self.affect(filing.battle)


@dataclass(frozen=True)
class Mill(ByAmount):
    verb = "mill"

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return None if board.library else refusals.EMPTY_LIBRARY(creatures=headcount(board.creatures))

    def affect(self, battle: Battle) -> None:
        battle.mill(self.amount)


@dataclass(frozen=True)
class Hit(Mill):
    """The Horde has no life, so damage mills it."""

    verb = "hit"

    def affect(self, battle: Battle) -> None:
        super().affect(battle)
        battle.trigger(Trigger.HORDE_DAMAGED, battle.board.battlefield)


@dataclass(frozen=True)
class Draw(Mill):
    """Into the Horde's hand."""

    verb = "draw"
    since = 4

    def affect(self, battle: Battle) -> None:
        battle.draw(self.amount)


@dataclass(frozen=True)
class Heal(ByAmount):
    verb = "heal"

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return _forbidden(board, Keyword.HORDE_GAINS_NO_LIFE)

    def affect(self, battle: Battle) -> None:
        battle.heal(self.amount)


@dataclass(frozen=True)
class Discard(ByAmount):
    verb = "discard"

    def affect(self, battle: Battle) -> None:
        battle.discard(self.amount)


@dataclass(frozen=True)
class Edict(ByAmount):
    """The Horde sacrifices so many creatures."""

    verb = "edict"

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return None if board.creatures else refusals.NOTHING_TO_SACRIFICE()

    def affect(self, battle: Battle) -> None:
        battle.sacrifice(battle.board.creatures, self.amount)


@dataclass(frozen=True)
class Gain(ByAmount):
    verb = "gain"

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return _forbidden(board, Keyword.SURVIVORS_GAIN_NO_LIFE)

    def affect(self, battle: Battle) -> None:
        battle.update(life=battle.board.life + self.amount)


@dataclass(frozen=True)
class Lose(ByAmount):
    verb = "lose"

    def affect(self, battle: Battle) -> None:
        battle.update(life=battle.board.life - self.amount)


@dataclass(frozen=True)
class OwnZombies(ByAmount):
    """How many the survivors have, in play or in graveyards, for Soulless One."""

    verb = "zombies"
    least = 0

    def affect(self, battle: Battle) -> None:
        battle.update(own_zombies=self.amount)


@dataclass(frozen=True)
class OwnDead(ByAmount):
    """How many creature cards are in the survivors' graveyards."""

    verb = "dead"
    since = 4
    least = 0

    def affect(self, battle: Battle) -> None:
        battle.update(own_dead=self.amount)


@dataclass(frozen=True)
class Poison(ByAmount):
    """More counters for the survivors, or below zero fewer."""

    verb = "poison"
    since = 4
    least = -LARGEST

    def affect(self, battle: Battle) -> None:
        battle.update(poison=max(0, battle.board.poison + self.amount))


@dataclass(frozen=True)
class GiveTokens(ByAmount):
    verb = "token"

    giant: bool = False

    @property
    def card(self) -> str:
        return GIANT if self.giant else ZOMBIE

    def words(self) -> Iterable[object]:
        return [Flag.GIANT, self.amount] if self.giant else [self.amount]

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        return cls(read_amount(" ".join(without(words, Flag.GIANT))), giant=Flag.GIANT in words)

    def file(self, filing: Filing) -> None:
        filing.file(cards=((self.card, self.amount),))

    def affect(self, battle: Battle) -> None:
        battle.make(self.amount, "", self.card)


def _forbidden(board: Board, keyword: Keyword) -> Fact | None:
    return next((refusals.NO_GAIN(card=pack.card.name) for pack in board.having(keyword)), None)
