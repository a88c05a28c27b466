"""Striking a move out of the history, and making again those that came after it."""

from collections.abc import Sequence
from dataclasses import replace

from games.game import IllegalMove
from games.horde.battle import Battle
from games.horde.board import Board
from games.horde.events import Dropped, Happened, Kept, Redone, Report, Undone, What
from games.horde.moves import ADVANCES, last_step, make
from games.horde.position import UNDO_DEPTH, Past, Position
from games.records import Event
from games.turn import Turn

CONFIRMED = "undo confirmed"  # the move for an undo that takes back a step or reaches past one


def undoable(position: Position, seat: int, rules_version: int) -> int | None:
    """The place in the history of what this seat's `undo` strikes out."""
    # Anybody may call off an ending, since it stops the whole team. In version 1, anybody undoes anything.
    anybodys = position.board.decided or rules_version == 1
    return latest([past.report for past in position.history], None if anybodys else seat)


def latest(reports: Sequence[Report], seat: int | None) -> int | None:
    """The place of that seat's latest report or step, or with None of anybody's."""
    return max((n for n, report in enumerate(reports) if seat in (None, report.seat)), default=None)


def needs_confirming(position: Position, place: int) -> bool:
    """Going past a step moves the whole table. Version 1 does it unasked, as does calling off an ending."""
    if position.board.decided or position.board.rules_version == 1:
        return False
    return any(past.report.verb in ADVANCES for past in position.history[place:])


def undo(position: Position, seat: int, turn: Turn, *, confirmed: bool = False) -> Position:
    place = undoable(position, seat, turn.rules_version)
    if place is None and position.history:
        raise IllegalMove("You can undo only your own recent reports.")
    if place is None:
        raise IllegalMove(f"There is nothing more to undo. I keep the last {UNDO_DEPTH} reports.")
    if confirmed and position.board.decided:  # it would strike out another move than the one asked about
        raise IllegalMove("The last report ends the game. Confirm it on the board, or undo it.")
    if not confirmed and needs_confirming(position, place):
        raise IllegalMove(
            "Nothing is undone yet: that could take the whole table back a step. "
            "To see what it would do, use “More…” on the board, and then “Undo my last move”."
        )
    return _strike(position, place, seat, turn)


def step_back(position: Position, seat: int, turn: Turn) -> Position:
    """A step is taken for the whole team, so anybody may take it back."""
    place = last_step([past.report for past in position.history])
    if place is None:
        raise IllegalMove("There is no step left to take back.")
    return _strike(position, place, seat, turn)


def _strike(before: Position, place: int, seat: int, turn: Turn) -> Position:
    shown, (struck, *since) = before.board, before.history[place:]
    turn.tell(Undone(seat, struck.report))
    # Past a step, letters are dealt again and every control goes stale. Otherwise both must hold.
    crosses_step = any(past.report.verb in ADVANCES for past in (struck, *since))
    board = struck.board if crosses_step else replace(struck.board, next_number=shown.next_number)
    position = _with_lots_of(struck, replace(before, board=board, history=before.history[:place]))
    dropped: list[Report] = []
    for later, past in enumerate(since, 1):
        again = _again(position, past, turn)
        if again is None:
            dropped.append(past.report)
            position = _with_lots_of(past, position)
        elif crosses_step:
            position = again
        else:
            seen = since[later].board if later < len(since) else shown
            position = replace(again, board=_lettered_as(seen, again.board, position.board.next_number, turn))
    if kept := len(since) - len(dropped):
        turn.tell(Kept(kept))
    for report in dropped:
        turn.tell(Dropped(report))
    return replace(
        position,
        board=replace(position.board, next_walker=shown.next_walker),
        phases=before.phases + 1 if crosses_step else before.phases,
        undos=before.undos + 1,
    )


def _with_lots_of(past: Past, position: Position) -> Position:
    return replace(position, spare_lots=tuple(sorted((*position.spare_lots, *past.lots))))


def _again(position: Position, past: Past, turn: Turn) -> Position | None:
    """The position after making a move again, or None if it no longer makes sense."""
    board, then = position.board, past.board
    if past.report.verb in ADVANCES and (board.turn, board.phase) != (then.turn, then.phase):
        return None
    numbered = replace(board, next_walker=then.next_walker)  # a planeswalker keeps its number
    try:
        after, events = _rehearsed(replace(position, board=numbered), past, turn)
    except IllegalMove:
        return None
    _, first_events = _rehearsed(replace(position, board=then), past, turn)
    if _reveals(events) != _reveals(first_events):  # or an undo would swap spells that were seen for others
        return None
    if events != first_events:
        turn.tell(Redone(after.history[-1].report))
        for event in events[1:]:  # the first is the report
            turn.tell(event)
    return after


def _rehearsed(position: Position, past: Past, turn: Turn) -> tuple[Position, list[Event]]:
    quiet = Turn(turn.dice, turn.seats, turn.rules_version)
    return make(position, past.report.seat, past.move, quiet, past), quiet.events


def _reveals(events: list[Event]) -> list[Event]:
    return [event for event in events if isinstance(event, Happened) and event.what is What.CAST]


def _lettered_as(seen: Board, board: Board, unused: int, turn: Turn) -> Board:
    """Packs keep the letters that the table has seen. One that it has not takes a letter never used."""
    numbers = {pack.permanent: pack.number for pack in seen.battlefield}
    familiar = [replace(p, number=numbers[p.permanent]) for p in board.battlefield if p.permanent in numbers]
    others = [pack for pack in board.battlefield if pack.permanent not in numbers]
    battle = Battle(replace(board, battlefield=(), next_number=unused), turn)
    battle.place(
        [*familiar, *(pack if pack.number < unused else replace(pack, number=-1) for pack in others)]
    )
    return battle.board
