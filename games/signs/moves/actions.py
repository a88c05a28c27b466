"""What a pawn may do where it stands, in any order, until it ends its turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, get_args

from games.grid import Square
from games.signs import effects, events, fights, master, quest, turns
from games.signs.cards import HIDDEN, Slot, find_name
from games.signs.moves.base import Prompt, SignsMove, pawn_word
from games.signs.position import Order, Pawn, Position
from games.signs.working_copy import WorkingCopy


@dataclass(frozen=True)
class Attack(SignsMove):
    """Fight a beguiled zombie after all."""

    verb = "attack"

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls()] if position.zombies_on(position.pawn.square) and not position.truce else []

    def perform(self, work: WorkingCopy) -> None:
        fights.provoke(work)


@dataclass(frozen=True)
class Search(SignsMove):
    """Search a building for one of the reserve's cards."""

    verb = "search"
    card: str

    def words(self) -> Iterable[object]:
        return [find_name(self.card)]

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, quest.searchable(position))

    def perform(self, work: WorkingCopy) -> None:
        quest.search(work, self.card)


@dataclass(frozen=True)
class Steal(SignsMove):
    """Fight a rival for an item on its table."""

    verb = "steal"
    rival: int
    card: str

    def words(self) -> Iterable[object]:
        return pawn_word(self.rival), self.card

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return (cls(rival.number, card) for rival, card in quest.thefts(position))

    def perform(self, work: WorkingCopy) -> None:
        quest.steal(work, work.now.pawns[self.rival], self.card)


@dataclass(frozen=True)
class Give(SignsMove):
    """Pass a team-mate a bullet, or a card from the table."""

    verb = "give"
    mate: int
    thing: str

    def words(self) -> Iterable[object]:
        return pawn_word(self.mate), self.thing

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return (cls(mate.number, thing) for mate, thing in quest.gifts(position))

    def perform(self, work: WorkingCopy) -> None:
        quest.give(work, work.now.pawns[self.mate], self.thing)


@dataclass(frozen=True)
class Face(SignsMove):
    """Face the Master, and discard these parts of the set."""

    verb = "face"
    offering: tuple[Slot, ...] = ()

    def words(self) -> Iterable[object]:
        return self.offering

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, master.offerings(position))

    def perform(self, work: WorkingCopy) -> None:
        master.face(work, self.offering)


@dataclass(frozen=True)
class Play(SignsMove):
    """Play a card, on a rival or a square if it is aimed."""

    verb = "play"
    prompts = (Prompt.FREE, Prompt.MISS)
    card: str
    rival: int | None = None
    square: Square | None = None

    @classmethod
    def on(cls, card: str, target: effects.Target) -> Self:
        return cls(card, rival=target.number) if isinstance(target, Pawn) else cls(card, square=target)

    def words(self) -> Iterable[object]:
        if self.rival is not None:
            return self.card, pawn_word(self.rival)
        return (self.card, self.square) if self.square else (self.card,)

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return (cls.on(card, target) for card, target in effects.plays(position))

    def perform(self, work: WorkingCopy) -> None:
        effects.play(work, self.card, self.square if self.rival is None else work.now.pawns[self.rival])


@dataclass(frozen=True)
class End(SignsMove):
    """End the turn."""

    verb = "end"

    def perform(self, work: WorkingCopy) -> None:
        turns.finish(work)


@dataclass(frozen=True)
class Discard(SignsMove):
    """End the turn, and discard a card from the hand."""

    verb = "discard"
    card: str

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return (cls(card) for card in dict.fromkeys(position.pawn.hand) if card != HIDDEN)

    def perform(self, work: WorkingCopy) -> None:
        turns.finish(work, self.card)


@dataclass(frozen=True)
class OrderBullets(SignsMove):
    """Change the standing order for what to do after a miss."""

    verb = "bullets"
    order: Order

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return (cls(order) for order in get_args(Order) if order != position.pawn.order)

    def perform(self, work: WorkingCopy) -> None:
        work.tell(events.OrderedBullets(work.go.pawn, self.order))
        _for_the_seat(work, order=self.order)


@dataclass(frozen=True)
class OrderTiles(SignsMove):
    """Change the standing order for who lays the tiles."""

    verb = "tiles"
    by_hand: bool

    def words(self) -> Iterable[object]:
        return ["choose" if self.by_hand else "auto"]

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls(not position.pawn.lays_tiles)]

    def perform(self, work: WorkingCopy) -> None:
        work.tell(events.OrderedTiles(work.go.pawn, self.by_hand))
        _for_the_seat(work, lays_tiles=self.by_hand)


def _for_the_seat(work: WorkingCopy, **change: object) -> None:
    """A standing order holds for all the pawns of one seat."""
    for pawn in work.now.pawns:
        if pawn.seat == work.pawn.seat:
            work.set_pawn(pawn, **change)
