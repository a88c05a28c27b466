"""Names of an earlier release that have no successor of the same shape. Nothing of ours imports this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from games.events import Event
from games.game import IllegalMove
from games.horde import events, refusals
from games.horde.battle import Battle
from games.horde.board import Board, Zone
from games.horde.cards import Tally
from games.horde.custom import card_of, is_custom
from games.horde.decklist import MOST_LINES, Remark
from games.horde.effects import settle
from games.horde.lists import read_list
from games.horde.lists.records import Why
from games.horde.moves import base, reading
from games.horde.moves.steps import STEPS, next_steps
from games.horde.moves.targets import picked_cards, picked_packs
from games.horde.moves.words import read_amount, read_picks
from games.horde.moves.zones import LibraryEnd
from games.horde.packs import Pack, roll_call
from games.horde.position import Position

ADVANCES = tuple(STEPS)
ENDS = tuple(end.value for end in LibraryEnd)
TOO_LARGE = str(refusals.FILE_TOO_LARGE())
TOO_LONG = str(refusals.FILE_TOO_LONG(most=MOST_LINES))


def advances(board: Board) -> list[str]:
    return [str(step) for step in next_steps(board)]


def packs(board: Board, words: Sequence[str], seat: int, among: Sequence[Pack]) -> list[Pack]:
    return picked_packs(board, read_picks(words), seat, among)


def cards(board: Board, words: Sequence[str], where: Zone) -> list[str]:
    return picked_cards(board, read_picks(words), where)


@dataclass(frozen=True, slots=True)
class Filing:
    """A report as its verb and the words that were typed after it."""

    battle: Battle
    seat: int
    verb: str
    typed: Sequence[str]

    @property
    def board(self) -> Board:
        return self.battle.board

    @property
    def words(self) -> list[str]:
        return [word.lower() for word in self.typed]

    def file(self, amount: int = 0, cards: Tally = (), words: Sequence[str] = ()) -> None:
        base.Filing(self.battle, self.seat, self.verb).file(amount, cards, words)

    def split(self, *flags: str) -> tuple[list[str], list[str]]:
        return [flag for flag in flags if flag in self.words], [w for w in self.words if w not in flags]

    def packs(self, words: Sequence[str], among: Sequence[Pack]) -> list[Pack]:
        return packs(self.board, words, self.seat, among)

    def number(self, least: int = 1) -> int:
        self.file(amount := read_amount(" ".join(self.words), least))
        return amount

    def targets(self, among: Sequence[Pack]) -> list[Pack]:
        self.file(cards=roll_call(found := self.packs(self.words, among)))
        return found


def _enact(filing: Filing) -> None:
    text = " ".join([filing.verb, *filing.typed])
    move = reading.read_among(reading.REPORTS, text, Position(filing.board, ()))
    move.check(filing.board, filing.seat, None)
    move.enact(base.Filing(filing.battle, filing.seat, move.verb))


REPORTS: dict[str, Callable[[Filing], None]] = dict.fromkeys(reading.REPORTS, _enact)


def report(filing: Filing) -> None:
    if filing.verb not in REPORTS:
        raise IllegalMove(reading.unknown(filing.board))
    REPORTS[filing.verb](filing)
    settle(filing.battle)


class What(StrEnum):
    SURVIVORS_TURN = auto()
    HORDE_TURN = auto()
    EMBLEM = auto()
    CAST = auto()
    RESOLVED = auto()
    MADE = auto()
    CROWDED = auto()
    DIED = auto()
    SACRIFICED = auto()
    REGENERATED = auto()
    MILLED = auto()
    DISCARDED = auto()
    SUSPENDED = auto()
    DRAINED = auto()
    HEALED = auto()
    RAISED = auto()
    RETURNED = auto()
    UNEARTHED = auto()
    REAPED = auto()
    CRUMBLED = auto()
    ATTACKED = auto()
    STRUCK = auto()


_EVENTS: dict[What, Callable[[int, Tally, str], Event]] = {
    What.SURVIVORS_TURN: lambda n, cards, source: events.SurvivorsTurnBegan(n),
    What.HORDE_TURN: lambda n, cards, source: events.HordeTurnBegan(n),
    What.EMBLEM: lambda n, cards, source: events.EmblemGained(n),
    What.CAST: lambda n, cards, source: events.Cast(cards),
    What.RESOLVED: lambda n, cards, source: events.Resolved(cards),
    What.MADE: lambda n, cards, source: events.TokensMade(cards[0][0], n, source),
    What.CROWDED: lambda n, cards, source: events.Crowded(n),
    What.DIED: lambda n, cards, source: events.Died(cards),
    What.SACRIFICED: lambda n, cards, source: events.Sacrificed(cards),
    What.REGENERATED: lambda n, cards, source: events.Regenerated(cards),
    What.MILLED: lambda n, cards, source: events.Milled(cards, source),
    What.DISCARDED: lambda n, cards, source: events.Discarded(cards),
    What.SUSPENDED: lambda n, cards, source: events.FlashbackPaid(cards),
    What.DRAINED: lambda n, cards, source: events.Drained(n, source),
    What.HEALED: lambda n, cards, source: events.Healed(n, source),
    What.RAISED: lambda n, cards, source: events.ReturnedToHand(cards[0][0], source),
    What.RETURNED: lambda n, cards, source: events.Raised(cards, source),
    What.UNEARTHED: lambda n, cards, source: events.Unearthed(cards),
    What.REAPED: lambda n, cards, source: events.Reaped(cards[0][0], source),
    What.CRUMBLED: lambda n, cards, source: events.Crumbled(cards),
    What.ATTACKED: lambda n, cards, source: events.Attacked(n),
    What.STRUCK: lambda n, cards, source: events.Struck(n),
}


def Happened(what: What, amount: int = 0, cards: Tally = (), source: str = "") -> Event:  # noqa: N802
    """The event that now has a class of its own."""
    return _EVENTS[what](amount, cards, source)


def read_horde_deck(data: bytes) -> tuple[dict[str, int], list[str]]:
    """Copies by card key, and the names and lines that are not cards of ours. Raises Unreadable."""
    found = read_list(data)
    unread = [line.text for line in found.left_out if line.why in (Why.UNREAD, Why.LONG_NAME)]
    ours = {key: copies for key, copies in found.deck.items() if not is_custom(key)}
    return ours, [*unread, *(card_of(key).name for key in found.deck if is_custom(key))]


def passed_over_in_horde_deck(data: bytes) -> list[Remark]:
    return [Remark(line.line, line.text) for line in read_list(data).left_out if line.why is Why.NO_CARD]
