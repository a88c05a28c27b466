"""Reports that take cards from one of the Horde's zones to another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.horde import refusals
from games.horde.abilities import Reply
from games.horde.battle import Battle
from games.horde.board import Board, Phase, Zone
from games.horde.cards import Kind, tally
from games.horde.custom import card_of
from games.horde.moves.base import Filing, Reported
from games.horde.moves.battlefield import OnPacks
from games.horde.moves.targets import picked_cards
from games.horde.moves.words import Picks, read_picks
from games.horde.packs import Pack, roll_call
from games.horde.position import Past


class LibraryEnd(StrEnum):
    TOP = auto()
    BOTTOM = auto()


Goal = Zone | LibraryEnd  # what goes to the library itself is shuffled in


def read_zone(word: str) -> Zone:
    """Raises IllegalMove."""
    if word not in tuple(Zone):
        raise IllegalMove(refusals.NO_SUCH_ZONE(zones=", ".join(Zone)))
    return Zone(word)


def read_goal(word: str) -> Goal:
    """Raises IllegalMove."""
    return LibraryEnd(word) if word in tuple(LibraryEnd) else read_zone(word)


@dataclass(frozen=True)
class CounterSpells(Reported):
    verb = "counter"

    picks: Picks

    def words(self) -> Iterable[object]:
        return self.picks

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return None if board.stack else refusals.NOTHING_TO_COUNTER()

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        return cls(read_picks(words))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        _require_answers(picked_cards(board, self.picks, Zone.STACK))

    def enact(self, filing: Filing) -> None:
        cards = picked_cards(filing.board, self.picks, Zone.STACK)
        filing.file(cards=tally(cards))
        for card in cards:
            _counter(filing.battle, card)


@dataclass(frozen=True)
class Ransom(Reported):
    """The survivors pay half their life to counter a spell that allows it."""

    verb = "ransom"
    since = 4

    @staticmethod
    def price(board: Board) -> int:
        return ceil(board.life / 2)

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return None if cls._spells(board) else refusals.NO_RANSOM()

    def enact(self, filing: Filing) -> None:
        card, price = self._spells(filing.board)[0], self.price(filing.board)
        filing.file(price, ((card, 1),))
        filing.battle.update(life=filing.board.life - price)
        _counter(filing.battle, card)

    @staticmethod
    def _spells(board: Board) -> list[str]:
        return [card for card in board.cards_in(Zone.STACK) if card_of(card).reply is Reply.RANSOM]


@dataclass(frozen=True)
class MoveCards(OnPacks):
    """`move graveyard exile all`. Its picks are packs only where it starts from the battlefield."""

    verb = "move"
    hits_enchantments = True
    is_targeted = False

    origin: Zone
    goal: Goal

    def words(self) -> Iterable[object]:
        return self.origin, self.goal, *self.picks

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        origin, goal, *_ = [*words, "", ""]
        return cls(read_picks(words[2:]), read_zone(origin), read_goal(goal))

    @staticmethod
    def closed(board: Board, origin: Zone, goal: Goal) -> Fact | None:
        """Why no card can go that way now."""
        if goal is origin:
            return refusals.SAME_ZONE()
        if goal is Zone.STACK and board.phase is not Phase.RESPONSES:
            return refusals.NOT_CASTING()
        return None

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        if reason := self.closed(board, self.origin, self.goal):
            raise IllegalMove(reason)
        if self.origin is Zone.BATTLEFIELD:
            super().check(board, seat, earlier)
            return
        cards = picked_cards(board, self.picks, self.origin)
        if self.goal is Zone.BATTLEFIELD:
            _require_answers(cards)
            if any(card_of(card).kind is Kind.SORCERY for card in cards):
                raise IllegalMove(refusals.SORCERY_IN_PLAY())

    def enact(self, filing: Filing) -> None:
        if self.origin is Zone.BATTLEFIELD:
            super().enact(filing)
            return
        cards = picked_cards(filing.board, self.picks, self.origin)
        filing.file(cards=tally(cards), words=[self.origin, self.goal])
        filing.battle.take(cards, self.origin)
        if self.origin is Zone.LIBRARY:  # it was searched
            filing.battle.shuffle_in([])
        self._deliver(filing.battle, cards)

    def file(self, filing: Filing, packs: Sequence[Pack]) -> None:
        filing.file(cards=roll_call(packs), words=[self.origin, self.goal])

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        if self.goal is Zone.GRAVEYARD:
            battle.kill(packs)
        else:
            self._deliver(battle, battle.leave(packs))

    def _deliver(self, battle: Battle, cards: Sequence[str]) -> None:
        if isinstance(self.goal, Zone):
            battle.put(cards, self.goal)
        elif self.goal is LibraryEnd.TOP:
            battle.update(library=(*cards, *battle.board.library))
        else:
            battle.update(library=(*battle.board.library, *cards))


def _require_answers(cards: Iterable[str]) -> None:
    for card in map(card_of, cards):
        if card.unanswered:
            raise IllegalMove(refusals.ANSWER_FIRST(card=card.bare_name))


def _counter(battle: Battle, card: str) -> None:
    spell = next(spell for spell in battle.board.stack if spell.card == card)
    battle.take([card], Zone.STACK)
    battle.spend(spell)
