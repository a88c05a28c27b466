"""What no seat knows: the library's order, now and all through the history, and every lot's number."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from games.horde.chance import LOT_NUMBERS, Lot
from games.horde.moves.steps import last_step
from games.horde.position import Past, Position, Visible


def concealed(position: Position, seat: int | None) -> Visible:
    """The position as the seat sees it, which is the same for all."""
    board = replace(position.board, library=tuple(sorted(position.board.library)))
    recent = position.reports
    if board.rules_version == 1 and (step := last_step(recent)) is not None:
        return Visible(board, recent, wiped=position.history[step].board.checklist)
    return Visible(board, recent, request=position.request, moves_by=position.moves_by)


def redealt(position: Position, seat: int | None, rng: Random) -> Position:
    """The position with all that `concealed` hides dealt afresh."""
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
