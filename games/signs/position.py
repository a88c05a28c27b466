"""A game between two moves, and the questions that the rules, the computer and the board ask of it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from games.events import AnyEvent
from games.grid import Square
from games.i18n import mark
from games.signs.cards import CARDS, Slot, find_name, in_slot
from games.signs.options import ResolvedOptions
from games.signs.streets import Streets, streets_of
from games.signs.tiles import HOMES, TILES, Cell, Laid, Zone, cell_of

SWAT, CULT = 0, 1
TEAMS = (mark("SWAT"), mark("Cultists"))
SETS: tuple[dict[Slot, int], ...] = ({"page": 1, "magic": 1, "weapon": 1}, {"page": 3, "magic": 1})

HEART = 2  # life is counted in half hearts, for the dogs' sake
MOST_LIFE = 5 * HEART
STEP = 2  # a move is counted in half steps, for the jeep's sake
HAND = 3
SEARCH_PRICE = 2

Breed = Literal["zombie", "enhanced", "dog"]
Order = Literal["careful", "spend", "hoard", "ask"]  # what to do with bullets after a miss


class Zombie(NamedTuple):
    square: Square
    breed: Breed = "zombie"

    @property
    def toughness(self) -> int:
        return 4 if self.breed == "zombie" else 5

    @property
    def speed(self) -> int:
        return 1 if self.breed == "zombie" else 2

    @property
    def bite(self) -> int:
        return 1 if self.breed == "dog" else HEART


class Loot(NamedTuple):
    square: Square
    thing: str  # "heart", "bullet", "counter" while face down, or a dropped card


@dataclass(frozen=True, slots=True)
class Pawn:
    number: int  # its place in the turn order
    seat: int
    square: Square
    life: int = 3 * HEART
    bullets: int = 3
    hand: tuple[str, ...] = ()
    table: tuple[str, ...] = ()  # quest items and gear
    curses: tuple[str, ...] = ()  # cards that bind it until the end of its next turn
    robbed_by: tuple[int, ...] = ()  # pawns that it may not attack until then
    streak: int = 0  # fights left at +1
    jeep: bool = False
    shaken: bool = False  # the Master rose beside it, and it must get away
    order: Order = "careful"
    lays_tiles: bool = False
    trail: tuple[Square, ...] = ()  # its last walk

    @property
    def team(self) -> int:
        return self.number % 2

    @property
    def name(self) -> str:
        return pawn_name(self.number)

    @property
    def items(self) -> list[str]:
        return [card for card in self.table if CARDS[card].slot]


def first_bullets(rules: ResolvedOptions, team: int) -> int:
    return 5 if rules.handicap and team == SWAT else 3


def pawn_name(number: int) -> str:
    return f"{'SC'[number % 2]}{number // 2 + 1}"


class Phase(StrEnum):
    START = "start"
    STACK = "stack"  # waits for a choice of stack
    LAY = "lay"  # waits for the drawn tile to be placed
    WAKE = "wake"
    ACT = "act"  # waits for the pawn's moves
    END = "end"


@dataclass(frozen=True, slots=True)
class Theft:
    victim: int
    card: str
    attack: int
    defence: int
    answering: bool = False  # the attacker has had its say


@dataclass(frozen=True, slots=True)
class Go:
    """One pawn's turn so far."""

    pawn: int
    phase: Phase = Phase.START
    drawn: str = ""  # the tile to lay
    cramped: bool = False  # no tile of its stack would leave every zone ample room
    die: int = 0
    allowance: int = 0
    strides: int = 0  # what is left of the allowance
    path: tuple[Square, ...] = ()  # still to walk
    done: tuple[str, ...] = ()  # what may be done only once: "move", "card", "search", "steal", "face"
    beguiled: tuple[Square, ...] = ()
    engaged: bool = False  # in a fight, so past beguiling
    miss: int = 0  # a die that waits for a choice
    boosts: tuple[str, ...] = ()  # fight cards in force
    ablaze: Cell | None = None
    theft: Theft | None = None
    peek: int | None = None  # the pawn whose hand the Magic Key has opened


@dataclass(frozen=True, slots=True)
class Position:
    """In a view, unseen cards are HIDDEN and the stack is sorted."""

    rules: ResolvedOptions
    pawns: tuple[Pawn, ...]
    tiles: tuple[Laid, ...]
    stack: tuple[str, ...]  # every zone's tiles, top first
    deck: tuple[str, ...]
    reserve: tuple[str, ...]
    go: Go = Go(0)
    round: int = 1
    discards: tuple[str, ...] = ()
    zombies: tuple[Zombie, ...] = ()
    loot: tuple[Loot, ...] = ()
    master: Square | None = None
    truce: int = 0  # turns left without fights
    stillness: int = 0  # turns left without the zombies' move
    shambles: tuple[tuple[Square, Square], ...] = ()  # the zombies' last moves
    untold: tuple[AnyEvent, ...] = ()  # a computer pawn's turn so far
    spares_waste: bool = False  # since rules version 3, a card cannot be played to no effect

    @property
    def streets(self) -> Streets:
        return streets_of(self.tiles)

    @property
    def pawn(self) -> Pawn:
        """Whose turn it is."""
        return self.pawns[self.go.pawn]

    @property
    def decider(self) -> Pawn:
        """Who must choose now: a robbed pawn answers out of turn."""
        theft = self.go.theft
        return self.pawns[theft.victim] if theft and theft.answering else self.pawn

    @property
    def rivals(self) -> tuple[Pawn, ...]:
        return self.team(1 - self.pawn.team)

    @property
    def mates(self) -> list[Pawn]:
        return [pawn for pawn in self.team(self.pawn.team) if pawn.number != self.go.pawn]

    @property
    def open_stacks(self) -> list[Zone]:
        opened = {laid.tile.zone for laid in self.tiles} & {TILES[kind].stack for kind in self.stack}
        return [zone for zone in self.rules.zones if zone in opened]

    def team(self, team: int) -> tuple[Pawn, ...]:
        return self.pawns[team::2]

    def seats_of(self, team: int) -> list[int]:
        return sorted({pawn.seat for pawn in self.team(team)})

    def by_computer(self, pawn: Pawn) -> bool:
        return pawn.seat in self.rules.computers

    def home(self, team: int) -> Square:
        return next(laid.centre for laid in self.tiles if laid.kind == HOMES[team])

    def zombies_on(self, square: Square) -> list[Zombie]:
        return [zombie for zombie in self.zombies if zombie.square == square]

    def beside_master(self, square: Square) -> bool:
        return self.master is not None and square in self.streets.ways[self.master]

    def with_master(self, pawn: Pawn) -> bool:
        return self.master is not None and cell_of(pawn.square) == cell_of(self.master)

    def lacks(self, team: int, *, at_master: bool = False) -> dict[Slot, int]:
        """What a team's tabled items, or those on the Master's tile, are short of its set."""
        pawns = [pawn for pawn in self.team(team) if not at_master or self.with_master(pawn)]
        held = Counter(CARDS[card].slot for pawn in pawns for card in pawn.table)
        return {slot: count - held[slot] for slot, count in SETS[team].items() if count > held[slot]}

    def holders(self, team: int) -> list[tuple[Pawn, str]]:
        """The cards that count toward a team's set, with who has each. The nearest to the Master count."""
        pawns = self.team(team)
        if master := self.master:
            pawns = tuple(sorted(pawns, key=lambda pawn: pawn.square.reach(master)))
        return [
            held
            for slot, count in SETS[team].items()
            for held in [(pawn, card) for pawn in pawns for card in in_slot(pawn.table, slot)][:count]
        ]

    def progress(self, team: int) -> float:
        return 1 - sum(self.lacks(team).values()) / sum(SETS[team].values())

    def stock(self, laid: Laid) -> list[str]:
        """The reserve's cards that a search of this tile can still find, one for each thing it lists."""
        if not (finds := laid.tile.finds):
            return []
        return list(_stock(self.reserve, finds))


@lru_cache(maxsize=128)
def _stock(reserve: tuple[str, ...], finds: tuple[str, ...]) -> tuple[str, ...]:
    return tuple({name: card for card in reserve if (name := find_name(card)) in finds}.values())
