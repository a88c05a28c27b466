"""A game's position, with the history that an undo needs, and what the table may see of it."""

from dataclasses import dataclass

from games.horde.board import Board, Task
from games.horde.chance import Lot
from games.horde.events import Report
from games.horde.packs import Pack

UNDO_DEPTH = 15


@dataclass(frozen=True, slots=True)
class Past:
    """A report or a step. From version 2 of the rules, it holds all that it takes to make it again."""

    board: Board  # before it
    report: Report
    move: str = ""
    packs: tuple[Pack, ...] = ()  # what its letters and names meant
    tasks: tuple[Task, ...] = ()  # what it ticked off
    lots: tuple[Lot, ...] = ()


@dataclass(frozen=True, slots=True)
class Request:
    """An undo that waits for an answer. From version 3 of the rules."""

    seat: int  # who asks
    place: int  # in the history, of what is to be struck out


@dataclass(frozen=True, slots=True)
class Position:
    board: Board
    moves_by: tuple[int, ...]  # by seat. It and the next two only grow: they name decisions
    phases: int = 0
    undos: int = 0
    history: tuple[Past, ...] = ()
    spare_lots: tuple[Lot, ...] = ()  # of what was undone, oldest first
    request: Request | None = None

    @property
    def reports(self) -> tuple[Report, ...]:
        return tuple(past.report for past in self.history)


@dataclass(frozen=True, slots=True)
class Visible:
    """Every seat sees the same."""

    board: Board  # with the library sorted: what it holds follows from the deck, but its order is secret
    recent: tuple[Report, ...]  # what can be undone, oldest first
    wiped: tuple[Task, ...] = ()  # under version 1 of the rules, the checklist that the last step cleared
    request: Request | None = None
    moves_by: tuple[int, ...] = ()
