"""What the kinds of move share: how one is checked, played out and written into the history."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self, cast

from games.facts import Fact
from games.game import IllegalMove
from games.horde import checklist, refusals, turns
from games.horde.battle import Battle
from games.horde.board import Board, Task
from games.horde.cards import Tally
from games.horde.effects import settle
from games.horde.events import Aim, Assigned, Deciding, Report, UndoLapsed
from games.horde.packs import Pack, headcount
from games.horde.position import UNDO_DEPTH, Past, Position
from games.moves import Move
from games.turn import Turn


@dataclass(frozen=True, slots=True)
class Filing:
    """One move on its way into the history."""

    battle: Battle
    seat: int
    verb: str
    earlier: Past | None = None  # this same move, when an undo has it made again
    named: list[Pack] = field(default_factory=list)  # what its letters and names turn out to mean
    ticked: list[Task] = field(default_factory=list)

    @property
    def board(self) -> Board:
        return self.battle.board

    def file(self, amount: int = 0, cards: Tally = (), words: Iterable[str] = ()) -> None:
        """Tell what the move was taken to mean, before anything comes of it."""
        report = Report(self.seat, self.verb, amount, cards, tuple(map(str, words)))
        if self.named and self.board.rules_version > 1:  # a report is saved, and version 1's have neither
            blocked = headcount(pack for pack in self.named if pack.permanent.blockers)
            report = replace(report, aims=self._aims(), blocked=blocked)
        self.battle.turn.tell(report)

    def _aims(self) -> tuple[Aim, ...]:
        """Whom the named creatures attack, unless there is only one whom they could."""
        if self.battle.turn.seats == 1 and not self.board.walkers:
            return ()
        counts, names = Counter[int](), {walker.number: walker.name for walker in self.board.walkers}
        for pack in self.named:
            if pack.defender is not None:
                counts[pack.defender] += pack.count
        return tuple(Aim(whom, counts[whom], names.get(whom, "")) for whom in sorted(counts))


@dataclass(frozen=True)
class HordeMove(Move[Position]):
    since: ClassVar[int] = 1  # the first version of the rules that has it
    keeps_case: ClassVar[bool] = False  # its words hold a name

    def can_end_the_game(self, board: Board) -> bool:
        """Whether the game ends at once if this move decides it. Otherwise the ending waits for `finish`."""
        return False

    def make(self, position: Position, seat: int, turn: Turn) -> Position:
        """Besides, count it as the seat's, and see whether it has decided the game."""
        moves_by = list(position.moves_by)
        moves_by[seat] += 1
        after = super().make(replace(position, moves_by=tuple(moves_by)), seat, turn)
        if position.request and after.request is position.request:
            after = replace(after, request=None)
            turn.tell(UndoLapsed())
        if self.can_end_the_game(after.board):
            turns.judge(after.board, turn)
        elif after.board.decided:
            turn.tell(Deciding(seen_by=tuple(range(turn.seats))))
        return after


@dataclass(frozen=True)
class Filed(HordeMove):
    """A move that goes into the history, from which an undo may strike it or make it again."""

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        """Why no move of this kind can be made now, whatever its words."""
        return None

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        """As `read`, once a move of this kind is known to be timely."""
        return cls()

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        """Raise IllegalMove if its particulars do not fit. `earlier` is as in `Filing`."""

    @abstractmethod
    def play_out(self, filing: Filing) -> None:
        """File it, and change the board."""

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        cls.check_timing(position.board)
        return cls.from_words(words, position.board)

    @classmethod
    def check_timing(cls, board: Board) -> None:
        if reason := refusals.ENDING_WAITS() if board.decided else cls.untimely(board):
            raise IllegalMove(reason)

    def objection(self, position: Position, seat: int) -> Fact | None:
        try:
            self.check_timing(position.board)
            self.check(position.board, seat, None)
        except IllegalMove as refusal:
            return cast("Fact", refusal.args[0])
        return None

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        battle = Battle(position.board, turn, position.spare_lots)
        return self.record(position, Filing(battle, seat, self.verb))

    def make_again(self, position: Position, earlier: Past, turn: Turn) -> Position:
        """On the same cards, and with the same luck. Raises IllegalMove if it no longer makes sense."""
        seat = earlier.report.seat
        self.check_timing(position.board)
        self.check(position.board, seat, earlier)
        battle = Battle(position.board, turn, (*earlier.lots, *position.spare_lots))
        return self.record(position, Filing(battle, seat, self.verb, earlier))

    def record(self, position: Position, filing: Filing) -> Position:
        """Play it out, and add it to the history."""
        self.play_out(filing)
        board, battle = filing.board, filing.battle
        report = next(event for event in battle.turn.events if isinstance(event, Report))
        if board.rules_version == 1:  # it neither makes a move again nor keeps a checklist past a step
            return replace(position, board=board, history=_extended(position, Past(position.board, report)))
        for task in checklist.merged(battle.assigned):
            walker = next((each.name for each in board.walkers if each.number == task.defender), "")
            battle.turn.tell(Assigned(task, walker, seen_by=tuple(range(battle.turn.seats))))
        lots = tuple(battle.chance.used)
        past = Past(position.board, report, str(self), tuple(filing.named), tuple(filing.ticked), lots)
        return replace(
            position,
            board=checklist.pruned(board),
            history=_extended(position, past),
            spare_lots=tuple(sorted(battle.chance.spare)),
        )


@dataclass(frozen=True)
class Reported(Filed):
    """What a survivor did with their own cards, as far as it touches the Horde or the shared life."""

    @abstractmethod
    def enact(self, filing: Filing) -> None:
        """File it, and do what it says. What that triggers is left pending."""

    def play_out(self, filing: Filing) -> None:
        unused = filing.board.next_number
        self.enact(filing)
        settle(filing.battle)
        # Letters that came and went within the report were never seen, so they are still free.
        used = (pack.number + 1 for pack in filing.board.battlefield)
        if (following := max([unused, *used])) != filing.board.next_number:
            filing.battle.update(next_number=following)


def _extended(position: Position, past: Past) -> tuple[Past, ...]:
    return (*position.history, past)[-UNDO_DEPTH:]
