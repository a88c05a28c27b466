"""A game's position, with the history that an undo needs, and what the table may see of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from games.horde.board import Board, Task
from games.horde.chance import LOT_NUMBERS, Lot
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
class Position:
    board: Board
    moves_by: tuple[int, ...]  # by seat. It and the next two only grow: they name decisions
    phases: int = 0
    undos: int = 0
    history: tuple[Past, ...] = ()
    spare_lots: tuple[Lot, ...] = ()  # of what was undone, oldest first

    @property
    def reports(self) -> tuple[Report, ...]:
        return tuple(past.report for past in self.history)


@dataclass(frozen=True, slots=True)
class Visible:
    """Every seat sees the same."""

    board: Board  # with the library sorted: what it holds follows from the deck, but its order is secret
    recent: tuple[Report, ...]  # what can be undone, oldest first
    wiped: tuple[Task, ...] = ()  # under version 1 of the rules, the checklist that the last step cleared


def dealt_afresh(position: Position, rng: Random) -> Position:
    """With other secrets: the library's order, now and all through the history, and every lot's number."""
    later = position.board.library
    dealt = _shuffled(later, rng)
    board, history = replace(position.board, library=dealt), list[Past]()
    for past in reversed(position.history):
        library = past.board.library
        drawn = len(library) - len(later)
        # What a move only drew from the top has been seen, and lay on the library that it left.
        dealt = (*library[:drawn], *dealt) if library[drawn:] == later else _shuffled(library, rng)
        history.insert(
            0, replace(past, board=replace(past.board, library=dealt), lots=_redrawn(past.lots, rng))
        )
        later = library
    return replace(
        position, board=board, history=tuple(history), spare_lots=_redrawn(position.spare_lots, rng)
    )


def _shuffled(cards: tuple[str, ...], rng: Random) -> tuple[str, ...]:
    return tuple(rng.sample(cards, len(cards)))


def _redrawn(lots: Iterable[Lot], rng: Random) -> tuple[Lot, ...]:
    return tuple(replace(lot, number=rng.randrange(LOT_NUMBERS)) for lot in lots)
