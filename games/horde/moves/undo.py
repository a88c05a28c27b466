"""Striking a move out of the history, and making again those that came after it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.horde import refusals
from games.horde.battle import Battle
from games.horde.board import Board
from games.horde.events import Cast, Dropped, Kept, Redone, Report, UndoAsked, UndoDeclined, Undone
from games.horde.moves.base import HordeMove
from games.horde.moves.reading import FILED, read_among, unknown
from games.horde.moves.steps import is_step, last_step
from games.horde.position import UNDO_DEPTH, Past, Position, Request
from games.records import Event
from games.turn import Turn


@dataclass(frozen=True)
class Undo(HordeMove):
    """Strikes out one's own latest report or step."""

    verb = "undo"

    confirmed: bool = False  # as it must be to take back a step, or to reach past one

    def words(self) -> Iterable[object]:
        return ["confirmed"] if self.confirmed else []

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        confirmed = list(words) == ["confirmed"] and position.board.rules_version > 1
        if words and not confirmed:
            raise IllegalMove(unknown(position.board))
        return cls(confirmed)

    def objection(self, position: Position, seat: int) -> Fact | None:
        place = undoable(position, seat)
        if place is None and position.history:
            return refusals.NOT_YOURS_TO_UNDO()
        if place is None:
            return refusals.NOTHING_TO_UNDO(depth=UNDO_DEPTH)
        if self.confirmed and position.board.decided:  # it would strike out another move than was asked about
            return refusals.ENDING_WAITS()
        if not self.confirmed and needs_confirming(position, place) and not board_asks(position.board):
            return refusals.UNDO_UNCONFIRMED()
        return None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        place = undoable(position, seat)
        if place is None:
            return position
        if needs_confirming(position, place) and (needs_consent(position.board) or not self.confirmed):
            return _ask(position, place, seat, turn)
        return _strike(position, place, seat, turn)


@dataclass(frozen=True)
class Back(HordeMove):
    """A step is taken for the whole team, so anybody may take it back."""

    verb = "back"
    since = 2

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if words:
            raise IllegalMove(unknown(position.board))
        return cls()

    def objection(self, position: Position, seat: int) -> Fact | None:
        return refusals.NO_STEP_TO_UNDO() if last_step(position.reports) is None else None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        place = last_step(position.reports)
        if place is None:
            return position
        if needs_consent(position.board):
            return _ask(position, place, seat, turn)
        return _strike(position, place, seat, turn)


@dataclass(frozen=True)
class Answer(HordeMove):
    """To the undo that the board is asking about."""

    since = 3

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if words:
            raise IllegalMove(unknown(position.board))
        return cls()

    def objection(self, position: Position, seat: int) -> Fact | None:
        return None if position.request else refusals.NOTHING_ASKED()


@dataclass(frozen=True)
class Accept(Answer):
    """One survivor takes a step for the team, so one team-mate's word is enough to take it back."""

    verb = "accept"

    def objection(self, position: Position, seat: int) -> Fact | None:
        if position.request and position.request.seat == seat and needs_consent(position.board):
            return refusals.OWN_REQUEST()
        return super().objection(position, seat)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        request = position.request
        return _strike(position, request.place, request.seat, turn) if request else position


@dataclass(frozen=True)
class Decline(Answer):
    verb = "decline"

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(UndoDeclined(seat))
        return replace(position, request=None)


def board_asks(board: Board) -> bool:
    """Whether an undo past a step becomes a `Request`. Version 2 refuses one that is not confirmed."""
    return board.rules_version > 2


def needs_consent(board: Board) -> bool:
    """Whether it takes a team-mate to accept that request."""
    return board_asks(board) and len(board.survivors) > 1


def undoable(position: Position, seat: int) -> int | None:
    """The place in the history of what this seat's `undo` strikes out."""
    # Anybody may call off an ending, since it stops the whole team. In version 1, anybody undoes anything.
    anybodys = position.board.decided or position.board.rules_version == 1
    return latest(position.reports, None if anybodys else seat)


def latest(reports: Sequence[Report], seat: int | None) -> int | None:
    """The place of that seat's latest report or step, or with None of anybody's."""
    return max((n for n, report in enumerate(reports) if seat in (None, report.seat)), default=None)


def needs_confirming(position: Position, place: int) -> bool:
    """Going past a step moves the whole table. Version 1 does it unasked, as does calling off an ending."""
    if position.board.decided or position.board.rules_version == 1:
        return False
    return any(is_step(past.report) for past in position.history[place:])


def _ask(position: Position, place: int, seat: int, turn: Turn) -> Position:
    """It counts among the undos, so that no answer to an earlier request is taken for this one's."""
    turn.tell(UndoAsked(seat, position.history[place].report))
    return replace(position, request=Request(seat, place), undos=position.undos + 1)


def _strike(before: Position, place: int, seat: int, turn: Turn) -> Position:
    shown, (struck, *since) = before.board, before.history[place:]
    turn.tell(Undone(seat, struck.report))
    # Past a step, letters are dealt again and every control goes stale. Otherwise both must hold.
    crosses_step = any(is_step(past.report) for past in (struck, *since))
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
        request=None,
    )


def _with_lots_of(past: Past, position: Position) -> Position:
    return replace(position, spare_lots=tuple(sorted((*position.spare_lots, *past.lots))))


def _again(position: Position, past: Past, turn: Turn) -> Position | None:
    """The position after making a move again, or None if it no longer makes sense."""
    board, then = position.board, past.board
    if is_step(past.report) and (board.turn, board.phase) != (then.turn, then.phase):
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
    return read_among(FILED, past.move, position).make_again(position, past, quiet), quiet.events


def _reveals(events: list[Event]) -> list[Event]:
    return [event for event in events if isinstance(event, Cast)]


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
