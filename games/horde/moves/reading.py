"""The kinds of move that go into the history, and reading a move's text."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from games.facts import Fact
from games.game import IllegalMove
from games.horde import refusals
from games.horde.board import Board
from games.horde.moves import amounts, battlefield, block, custom, survivors, zones
from games.horde.moves.base import Filed, HordeMove, Reported
from games.horde.moves.steps import STEPS
from games.horde.position import Position
from games.moves import by_verb, read_move

M = TypeVar("M", bound=HordeMove)

REPORTS: dict[str, type[Reported]] = by_verb(
    amounts.Hit,
    amounts.Mill,
    amounts.Heal,
    amounts.Discard,
    amounts.Edict,
    battlefield.Damage,
    battlefield.Shrink,
    battlefield.PutCounters,
    battlefield.Destroy,
    battlefield.Bury,
    battlefield.Exile,
    battlefield.Bounce,
    battlefield.Tap,
    battlefield.Freeze,
    battlefield.Pacify,
    battlefield.Release,
    zones.CounterSpells,
    block.Block,
    survivors.Fog,
    amounts.Gain,
    amounts.Lose,
    survivors.AddWalker,
    survivors.DismissWalker,
    amounts.OwnZombies,
    amounts.GiveTokens,
    zones.MoveCards,
    amounts.Draw,
    amounts.OwnDead,
    amounts.Poison,
    battlefield.Disarm,
    survivors.SetLoyalty,
    zones.Ransom,
    custom.Identify,
    custom.Correct,
    custom.MakeTokens,
    custom.Turned,
)
FILED: dict[str, type[Filed]] = by_verb(*STEPS.values(), *REPORTS.values(), survivors.Done)


def read_among(kinds: Mapping[str, type[M]], text: str, position: Position) -> M:
    """Raises IllegalMove. A kind that is newer than the game's rules is unknown to it."""
    board, words = position.board, text.lower().split()
    if kind := kinds.get(words[0] if words else ""):
        if kind.since > board.rules_version:
            raise IllegalMove(unknown(board))
        if kind.keeps_case:
            words[1:] = text.split()[1:]
    return read_move(kinds, words, position, lambda: unknown(board))


def unknown(board: Board) -> Fact:
    """The refusal of what is no move at all."""
    verbs = ", ".join(verb for verb, kind in REPORTS.items() if kind.since <= board.rules_version)
    return refusals.ENDING_WAITS() if board.decided else refusals.UNKNOWN_REPORT(verbs=verbs)


def which_of(moves: Iterable[M], text: str) -> M | None:
    """The one of these that the text stands for, if any. It needs no position, so a screen can ask."""
    words = text.lower().split()
    return next((move for move in moves if str(move).split() == words), None)
