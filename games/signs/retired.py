"""Names of an earlier release that have no successor of the same shape. Nothing of ours imports this."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from enum import StrEnum, auto

from games.events import Event, restored_event
from games.game import IllegalMove
from games.grid import Square
from games.signs import effects, events, moves, upgrades
from games.signs.position import Position
from games.signs.tiles import Laid
from games.signs.working_copy import WorkingCopy

Moves = dict[str, Callable[[WorkingCopy], None]]

VICTORIES = tuple(victory() for victory in events.VICTORIES)
TIME_UP, LEVEL = events.TIME_UP(), events.LEVEL()


class Act(StrEnum):
    ROUND = auto()
    LAID = auto()
    LOST_TILES = auto()
    NO_MASTER = auto()
    MASTER = auto()
    SHAKEN = auto()
    FOLLOWERS = auto()
    TABLED = auto()
    ROLLED = auto()
    WENT = auto()
    CRAWLED = auto()
    JEEP = auto()
    TOOK = auto()
    BEGUILED = auto()
    SLEW = auto()
    MISSED = auto()
    BANDAGED = auto()
    DIED = auto()
    FOUND = auto()
    NOT_FOUND = auto()
    GAVE = auto()
    ATTACKED = auto()
    RAISED = auto()
    STOLE = auto()
    REPELLED = auto()
    TIED = auto()
    PLAYED = auto()
    BLASTED = auto()
    BACKFIRED = auto()
    PICKED = auto()
    DISCARDED = auto()
    ORDERED = auto()
    PREVAILED = auto()
    FAILED = auto()
    SHAMBLED = auto()
    SUMMONED = auto()
    HURT = auto()
    HEALED = auto()
    MOVED = auto()
    LOST = auto()
    TITHED = auto()
    ROUSED = auto()
    SENT = auto()


@dataclass(frozen=True, slots=True)
class Deed:
    act: Act
    pawn: int
    during: int
    things: tuple[str, ...] = ()
    dice: tuple[int, ...] = ()
    bonus: int = 0
    count: int = 0
    other: int | None = None
    square: Square | None = None
    tile: str = ""

    def event(self) -> Event:
        """The event that now stands for it."""
        return restored_event(upgrades.event_from_format_1(asdict(self)))


def moves_of(position: Position) -> Moves:
    return {str(move): move.perform for move in moves.legal(position, position.decider.seat)}


def lay_move(laid: Laid) -> str:
    return str(moves.Lay(laid))


def play_move(card: str, target: effects.Target) -> str:
    return str(moves.Play.on(card, target))


def make(scene: WorkingCopy, move: str) -> None:
    typed = moves.read(move, scene.now)
    if reason := typed.objection(scene.now, scene.now.decider.seat):
        raise IllegalMove(reason)
    typed.perform(scene)
