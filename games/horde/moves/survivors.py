"""Moves about the survivors' own side: their fog, their planeswalkers and their checklist."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.horde import checklist, refusals
from games.horde.abilities import Keyword
from games.horde.board import Board, Phase, Task, Walker
from games.horde.moves.base import Filed, Filing, Reported
from games.horde.moves.words import read_amount
from games.horde.position import Past

MOST_WALKERS = 12
LONGEST_NAME = 30
UNNAMED = "Planeswalker"  # untranslated: it is saved as a name, which `dismiss` is then given


@dataclass(frozen=True)
class Fog(Reported):
    """All of this turn's combat damage is prevented."""

    verb = "fog"

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        if board.phase in (Phase.SURVIVORS, Phase.END_STEP):
            return refusals.BAD_FOG()
        forbidding = board.having(Keyword.NO_PREVENTION)
        return refusals.NO_PREVENTION(card=forbidding[0].card.name) if forbidding else None

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        if words:
            raise IllegalMove(refusals.BAD_FOG())
        return cls()

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        if board.fog:
            raise IllegalMove(refusals.FOGGED_ALREADY())

    def enact(self, filing: Filing) -> None:
        filing.file()
        filing.battle.update(fog=True)


@dataclass(frozen=True)
class AddWalker(Reported):
    verb = "walker"
    keeps_case = True

    name: str
    loyalty: int | None = None

    def words(self) -> Iterable[object]:
        return [self.name] if self.loyalty is None else [self.name, SetLoyalty.verb, self.loyalty]

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        if board.rules_version >= SetLoyalty.since and [word.lower() for word in words[-2:-1]] == [
            SetLoyalty.verb
        ]:
            return cls(" ".join(words[:-2]) or UNNAMED, read_amount(words[-1]))
        return cls(" ".join(words) or UNNAMED)

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        if len(self.name) > LONGEST_NAME or not self.name.isprintable():
            raise IllegalMove(refusals.BAD_NAME(most=LONGEST_NAME))
        if len(board.walkers) >= MOST_WALKERS:
            raise IllegalMove(refusals.TOO_MANY_WALKERS(most=MOST_WALKERS))

    def enact(self, filing: Filing) -> None:
        board = filing.board
        names = [self.name, *(f"{self.name} {number}" for number in range(2, MOST_WALKERS + 1))]
        if filing.earlier:  # later reports may call it by the name that it was given
            names.insert(0, filing.earlier.report.words[0])
        name = next(name for name in names if all(walker.name != name for walker in board.walkers))
        filing.file(self.loyalty or 0, words=[name])
        seat = filing.seat if board.rules_version > 1 else None  # for the checklist
        walkers = (*board.walkers, Walker(board.next_walker, name, seat, self.loyalty))
        filing.battle.update(walkers=walkers, next_walker=board.next_walker + 1)


@dataclass(frozen=True)
class DismissWalker(Reported):
    verb = "dismiss"

    called: str  # its number, or its name

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        return cls(" ".join(words))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        _walker(board, self.called)

    def enact(self, filing: Filing) -> None:
        gone = _walker(filing.board, self.called)
        filing.file(words=[gone.name])
        filing.battle.update(walkers=tuple(walker for walker in filing.board.walkers if walker != gone))


@dataclass(frozen=True)
class SetLoyalty(Reported):
    """`loyalty 5 Jace`. At 0, the planeswalker leaves."""

    verb = "loyalty"
    since = 4

    loyalty: int
    called: str  # as for `dismiss`

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        loyalty, *called = words or [""]
        return cls(read_amount(loyalty, 0), " ".join(called))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        _walker(board, self.called)

    def enact(self, filing: Filing) -> None:
        named = _walker(filing.board, self.called)
        filing.file(self.loyalty, words=[named.name])
        walkers = (
            replace(each, loyalty=self.loyalty) if each == named else each for each in filing.board.walkers
        )
        filing.battle.update(walkers=tuple(walker for walker in walkers if walker.loyalty != 0))


def _walker(board: Board, called: str) -> Walker:
    for walker in board.walkers:
        if called.lower() in (str(walker.number), walker.name.lower()):
            return walker
    raise IllegalMove(refusals.NO_SUCH_WALKER())


@dataclass(frozen=True)
class Done(Filed):
    """`done` ticks off one's own share of the checklist, and `done all` everybody's."""

    verb = "done"
    since = 2

    for_all: bool = False

    def words(self) -> Iterable[str]:
        return ["all"] if self.for_all else []

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        if list(words) not in ([], ["all"]):
            raise IllegalMove(refusals.BAD_DONE())
        return cls(for_all=bool(words))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        if not self._tasks(board, seat, earlier):
            raise IllegalMove(refusals.NO_TASKS())

    def play_out(self, filing: Filing) -> None:
        tasks = self._tasks(filing.board, filing.seat, filing.earlier)
        filing.file(words=self.words())
        filing.ticked.extend(tasks)
        filing.battle.board = checklist.ticked(filing.board, tasks, self._seats(filing.board, filing.seat))

    def _seats(self, board: Board, seat: int) -> tuple[int, ...]:
        return board.survivors if self.for_all else (seat,)

    def _tasks(self, board: Board, seat: int, earlier: Past | None) -> list[Task]:
        seats = self._seats(board, seat)
        tasks = [task for task in board.checklist if any(each in task.owed_by for each in seats)]
        if earlier:  # an undo can add tasks that nobody has seen yet
            seen = [replace(task, owed_by=()) for task in earlier.tasks]
            return [task for task in tasks if replace(task, owed_by=()) in seen]
        return tasks
