"""A position while one move changes it, with the small changes that every rule makes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from games.events import Event
from games.grid import Square
from games.signs import events
from games.signs.cards import CARDS, LIMITS, in_slot
from games.signs.position import MOST_LIFE, Breed, Go, Loot, Pawn, Phase, Position, Zombie, first_bullets
from games.turn import Turn

T = TypeVar("T")


def without(things: Sequence[T], *gone: T) -> tuple[T, ...]:
    """One fewer of each."""
    kept = list(things)
    for thing in gone:
        kept.remove(thing)
    return tuple(kept)


class WorkingCopy:
    """`now` is replaced at each change, and the position that it began from is left alone."""

    def __init__(self, position: Position, turn: Turn) -> None:
        self.now = position
        self.turn = turn
        self.dice = turn.dice
        self.told: list[tuple[int, Event]] = []  # each with the pawn whose turn it was

    @property
    def pawn(self) -> Pawn:
        return self.now.pawn

    @property
    def go(self) -> Go:
        return self.now.go

    def set(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def set_go(self, **changes: Any) -> None:
        self.set(go=replace(self.go, **changes))

    def set_pawn(self, pawn: Pawn, **changes: Any) -> None:
        pawns = list(self.now.pawns)
        pawns[pawn.number] = replace(pawns[pawn.number], **changes)
        self.set(pawns=tuple(pawns))

    def tell(self, event: Event) -> None:
        """Add to the story of the turn, which everybody hears."""
        self.told.append((self.go.pawn, event))

    def did(self, action: str) -> None:
        if action not in self.go.done:
            self.set_go(done=(*self.go.done, action))

    def add_bullets(self, pawn: Pawn, count: int) -> None:
        self.set_pawn(pawn, bullets=max(0, self.now.pawns[pawn.number].bullets + count))

    def heal(self, life: int) -> None:
        self.set_pawn(self.pawn, life=min(MOST_LIFE, self.pawn.life + life))

    def receive(self, pawn: Pawn, *cards: str) -> list[str]:
        """Cards join the hand, and quest items go on the table while their slots have room. Returns those."""
        pawn = self.now.pawns[pawn.number]
        hand, tabled = [], list[str]()
        for card in (*pawn.hand, *cards):
            slot = CARDS[card].slot
            if slot and len(in_slot((*pawn.table, *tabled), slot)) < LIMITS[slot]:
                tabled.append(card)
            else:
                hand.append(card)
        self.set_pawn(pawn, hand=tuple(hand), table=(*pawn.table, *tabled))
        return tabled

    def release(self, pawn: Pawn, card: str) -> None:
        """Take a card from the table, where one in hand replaces it at once, or else from the hand."""
        pawn = self.now.pawns[pawn.number]
        if card not in pawn.items and card in pawn.hand:
            self.set_pawn(pawn, hand=without(pawn.hand, card))
            return
        self.set_pawn(pawn, table=without(pawn.table, card))
        if tabled := self.receive(pawn):
            self.tell(events.Tabled(pawn.number, tuple(tabled)))

    def discard(self, pawn: Pawn, card: str, *, gear: bool = False) -> None:
        if gear:
            self.set_pawn(pawn, table=without(self.now.pawns[pawn.number].table, card))
        else:
            self.release(pawn, card)
        self.set(discards=(*self.now.discards, card))

    def wound(self, life: int) -> None:
        """Only the pawn whose turn it is ever gets hurt. What the wound costs is told here, and only here."""
        if "bandages" in self.pawn.table:
            self.discard(self.pawn, "bandages", gear=True)
            self.tell(events.Bandaged(self.go.pawn))
            return
        self.tell(events.Hurt(self.go.pawn, min(life, self.pawn.life)))
        if life < self.pawn.life:
            self.set_pawn(self.pawn, life=self.pawn.life - life)
        else:
            self._die()

    def put(self, pawn: Pawn, square: Square) -> None:
        """Move a pawn other than by walking. Its jeep stays behind."""
        self.set_pawn(pawn, square=square, trail=(), jeep=False, shaken=False)

    def drive(self, pawn: Pawn, square: Square) -> None:
        """Move a pawn that had no say in it."""
        if square != pawn.square:
            self.tell(events.Moved(pawn.number, square))
        self.put(pawn, square)

    def spawn(self, squares: Iterable[Square], breed: Breed | None = None) -> None:
        """Without a breed, dogs in the woods and zombies elsewhere."""
        tile_at = self.now.streets.tile_at
        risen = (
            Zombie(square, breed or ("dog" if tile_at[square].tile.zone == "woods" else "zombie"))
            for square in squares
        )
        self.set(zombies=(*self.now.zombies, *risen))

    def remove(self, zombies: Sequence[Zombie]) -> None:
        self.set(zombies=without(self.now.zombies, *zombies))

    def shove(self, zombie: Zombie, squares: Iterable[Square]) -> Square | None:
        """Move a zombie to the first of these squares that has room for it."""
        for square in squares:
            if square != zombie.square and has_room(self.now, square, zombie.breed):
                self.set(zombies=(*without(self.now.zombies, zombie), Zombie(square, zombie.breed)))
                return square
        return None

    def _die(self) -> None:
        pawn, home = self.pawn, self.now.home(self.pawn.team)
        quest = [card for card in pawn.hand if CARDS[card].slot]
        dropped = (*pawn.table, *quest)
        self.tell(events.Died(pawn.number, pawn.square, dropped))
        pawns = list(self.now.pawns)
        pawns[pawn.number] = Pawn(
            pawn.number,
            pawn.seat,
            home,
            bullets=first_bullets(self.now.rules, pawn.team),
            hand=without(pawn.hand, *quest),
            order=pawn.order,
            lays_tiles=pawn.lays_tiles,
        )
        self.set(
            pawns=tuple(pawns),
            loot=(*self.now.loot, *(Loot(pawn.square, card) for card in dropped)),
            go=Go(pawn.number, Phase.END),
        )
        for zombie in self.now.zombies_on(home):
            if not self.shove(zombie, self.now.streets.steps_from([home])):
                self.remove([zombie])


def has_room(position: Position, square: Square, breed: Breed) -> bool:
    """One zombie to a square, or two dogs, and none with the Master."""
    there = [zombie.breed for zombie in position.zombies_on(square)]
    return square != position.master and (not there or there == [breed] == ["dog"])


def vacant(position: Position, squares: Iterable[Square]) -> list[Square]:
    """Those with no figure on them."""
    taken = {
        position.master,
        *(each.square for each in position.zombies),
        *(p.square for p in position.pawns),
    }
    return [square for square in squares if square not in taken]


def hostile(position: Position) -> Counter[Square]:
    """How many zombies the pawn in play would have to deal with on each square."""
    if position.truce:
        return Counter()
    foes = Counter([zombie.square for zombie in position.zombies])
    return foes - Counter(position.go.beguiled) if position.go.beguiled else foes
