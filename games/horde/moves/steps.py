"""Steps: the moves that leave a phase. Each carries any fact that the Horde cannot see, to save a press."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from games.dice import Dice
from games.events import Event
from games.facts import Fact
from games.game import IllegalMove
from games.horde import refusals, turns
from games.horde.battle import Battle
from games.horde.board import Board, Phase
from games.horde.events import HordeTurnBegan, Report
from games.horde.moves.base import Filed, Filing
from games.horde.position import Past, Position, Visible
from games.moves import by_verb
from games.turn import Turn

REHEARSALS = 8


@dataclass(frozen=True)
class Step(Filed):
    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        asked = board.questions
        return refusals.ANSWER_FIRST(card=asked[0].bare_name) if asked else None

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        for step in next_steps(board):
            if isinstance(step, cls) and list(map(str, step.words())) == list(words):
                return step
        raise _not_next(board)

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        if self not in next_steps(board):
            raise _not_next(board)

    def can_end_the_game(self, board: Board) -> bool:
        """In version 1 of the rules, any step that decides the game ends it. Later ones wait for `finish`."""
        return board.rules_version == 1

    def file(self, filing: Filing) -> None:
        filing.file(words=map(str, self.words()))

    @abstractmethod
    def go_on(self, battle: Battle) -> None: ...

    def play_out(self, filing: Filing) -> None:
        self.file(filing)
        if filing.board.rules_version == 1:  # later, a task stays until it is ticked off
            filing.battle.update(checklist=())
        self.go_on(filing.battle)
        filing.battle.reletter()

    def record(self, position: Position, filing: Filing) -> Position:
        return super().record(replace(position, phases=position.phases + 1), filing)


@dataclass(frozen=True)
class EndTurn(Step):
    verb = "end"

    no_creatures: bool = False  # the survivors' word that they control none, for Call to the Grave

    def words(self) -> Iterable[object]:
        return ["empty"] if self.no_creatures else []

    def go_on(self, battle: Battle) -> None:
        turns.end_turn(battle, no_creatures=self.no_creatures)


@dataclass(frozen=True)
class Resolve(Step):
    verb = "resolve"

    sacrifices: int | None = None  # what the survivors give to Syphon Flesh, if that is being cast
    wait: bool = False  # for a chance to act before combat

    @property
    def flags(self) -> list[str]:
        return ["wait"] if self.wait else []

    def words(self) -> Iterable[object]:
        return self.flags if self.sacrifices is None else [self.sacrifices, *self.flags]

    def file(self, filing: Filing) -> None:
        filing.file(self.sacrifices or 0, words=self.flags)

    def go_on(self, battle: Battle) -> None:
        battle.sacrifices = self.sacrifices or 0
        turns.resolve(battle, wait=self.wait)


@dataclass(frozen=True)
class Attack(Step):
    verb = "attack"

    def go_on(self, battle: Battle) -> None:
        turns.attack(battle)


@dataclass(frozen=True)
class Fight(Step):
    """On to combat damage."""

    verb = "fight"

    def go_on(self, battle: Battle) -> None:
        turns.fight(battle)


@dataclass(frozen=True)
class Finish(Step):
    """Confirms an ending, which cannot be undone."""

    verb = "finish"

    @classmethod
    def check_timing(cls, board: Board) -> None:
        """It alone may be made once the game is decided."""

    def can_end_the_game(self, board: Board) -> bool:
        return True

    def go_on(self, battle: Battle) -> None:
        """The board stays as it is."""


STEPS: dict[str, type[Step]] = by_verb(EndTurn, Resolve, Attack, Fight, Finish)


def next_steps(board: Board) -> list[Step]:
    """The ways to leave this phase, the likeliest first."""
    if board.decided:
        return [Finish()]
    match board.phase:
        case Phase.RESPONSES:
            most = board.most_sacrifices
            counts: Sequence[int | None] = range(most + 1) if most else [None]
            return [Resolve(count, wait) for wait in (False, True) for count in counts]
        case Phase.BEFORE_COMBAT:
            return [Attack()]
        case Phase.BLOCKS:
            return [Fight()]
    return [EndTurn(), EndTurn(no_creatures=True)] if board.starving else [EndTurn()]


def could_end(board: Board, step: Step) -> bool:
    """Whether a step may decide the game, judged by rehearsing it with dice that are not the game's."""
    position, seat = Position(board, ()), board.survivors[0]
    if reason := step.objection(position, seat):
        raise IllegalMove(reason)
    for rehearsal in range(REHEARSALS):
        turn = Turn(Dice(str(rehearsal)), len(board.survivors), board.rules_version)
        if step.carry_out(position, seat, turn).board.decided:
            return True
        if not turn.dice.drawn:
            break
    return False


def after_blocks(board: Board) -> list[Event]:
    """What combat damage would bring as the blocks stand, short of the Horde's next turn. A rehearsal."""
    turn = Turn(Dice("0"), len(board.survivors), board.rules_version)
    turns.fight(Battle(board, turn))
    return [*takewhile(lambda event: not isinstance(event, HordeTurnBegan), turn.events)]


def is_step(report: Report) -> bool:
    return report.verb in STEPS


def last_step(reports: Sequence[Report]) -> int | None:
    """Where among them the phase began."""
    return max((place for place, report in enumerate(reports) if is_step(report)), default=None)


def since_last_step(visible: Visible) -> tuple[Report, ...]:
    step = last_step(visible.recent)
    return visible.recent if step is None else visible.recent[step + 1 :]


def _not_next(board: Board) -> IllegalMove:
    return IllegalMove(refusals.NOT_NEXT_STEP(move=next_steps(board)[0]))
