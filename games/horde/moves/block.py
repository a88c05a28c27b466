"""The report of a block: `block 2/3 a first-strike`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.horde import refusals
from games.horde.abilities import EVASIONS, TOUGHNESS_MATTERS, Keyword, TaskKind
from games.horde.battle import Battle, changed
from games.horde.blocking import blocking, flanked
from games.horde.board import Board, Phase
from games.horde.moves.base import Filing
from games.horde.moves.battlefield import OnPacks
from games.horde.moves.words import Flag, Named, read_amount, read_picks, without
from games.horde.packs import Blocker, Pack, Size, roll_call
from games.horde.position import Past

MOST_BLOCKERS = 20  # on one attacker
ASKS_SINCE = 4  # the first version of the rules that asks more of a blocker than its power


@dataclass(frozen=True)
class Block(OnPacks):
    """Each attacker that is picked gets one such blocker.

    Where the attacker's keywords need more than the report says, it stands, and the checklist asks.
    """

    verb = "block"
    is_targeted = False

    power: int
    first_strike: bool = False
    deathtouch: bool = False
    toughness: int | None = None
    able: bool = False

    @property
    def flags(self) -> list[Flag]:
        flags = {Flag.FIRST_STRIKE: self.first_strike, Flag.DEATHTOUCH: self.deathtouch, Flag.ABLE: self.able}
        return [flag for flag, is_set in flags.items() if is_set]

    def words(self) -> Iterable[object]:
        size = self.power if self.toughness is None else f"{self.power}/{self.toughness}"
        return size, *self.picks, *self.flags

    @classmethod
    def untimely(cls, board: Board) -> Fact | None:
        return None if board.phase is Phase.BLOCKS else refusals.NOTHING_ATTACKS()

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        asks = board.rules_version >= ASKS_SINCE
        flags = [Flag.FIRST_STRIKE, Flag.DEATHTOUCH, *([Flag.ABLE] if asks else [])]
        size, *picks = without(words, *flags) or [""]
        power, slash, toughness = size.partition("/") if asks else (size, "", "")
        return cls(
            read_picks(picks),
            read_amount(power, 0),
            Flag.FIRST_STRIKE in words,
            Flag.DEATHTOUCH in words,
            read_amount(toughness) if slash else None,
            Flag.ABLE in words,
        )

    def among(self, board: Board) -> Sequence[Pack]:
        return board.attackers

    def rank(self, board: Board, pack: Pack) -> tuple[int, ...]:
        """First one that needs a second blocker."""
        blockers = pack.permanent.blockers
        half_blocked = bool(blockers) and not blocking(pack.permanent, board.sizes()[pack.number])
        return not half_blocked, *super().rank(board, pack)

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        sizes = board.sizes()
        for pack in self.targets(board, seat, earlier):
            if len(pack.permanent.blockers) >= MOST_BLOCKERS:
                raise IllegalMove(refusals.TOO_MANY_BLOCKERS(most=MOST_BLOCKERS))
            if sizes[pack.number].has(Keyword.UNBLOCKABLE):
                raise IllegalMove(refusals.UNBLOCKABLE(card=pack.card.bare_name, letter=pack.letter))

    def file(self, filing: Filing, packs: Sequence[Pack]) -> None:
        filing.file(self.power, roll_call(packs), self.flags)
        sizes = filing.board.sizes()
        for pack in packs:
            for kind in self._left_open(filing.board, sizes[pack.number]):
                filing.battle.set_task(pack.permanent.card, pack.count, filing.seat, kind)

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        sizes, blocked = battle.board.sizes(), []
        for pack in packs:
            blocker = Blocker(self.power, self.first_strike, self.deathtouch, self.toughness)
            if sizes[pack.number].has(Keyword.FLANKING):
                blocker = flanked(blocker)
            blocked.append(changed(pack, blockers=(*pack.permanent.blockers, blocker)))
        battle.swap(packs, blocked)

    def _left_open(self, board: Board, attacker: Size) -> Iterable[TaskKind]:
        if evasions(board, attacker) and not self.able:
            yield TaskKind.CAN_IT_BLOCK
        if needs_toughness(board, attacker) and self.toughness is None:
            yield TaskKind.WHAT_TOUGHNESS
        if attacker.has(Keyword.FLANKING):
            yield TaskKind.FLANKED


def evasions(board: Board, attacker: Size) -> list[Keyword]:
    """Those that its blocker is asked about."""
    return [each for each in EVASIONS if attacker.has(each) and board.rules_version >= ASKS_SINCE]


def needs_toughness(board: Board, attacker: Size) -> bool:
    return attacker.has(*TOUGHNESS_MATTERS) and board.rules_version >= ASKS_SINCE


def plain_block(board: Board, pack: Pack, attacker: Size, power: int) -> Block:
    """By a creature as tough as it is strong, which leaves nothing to ask."""
    toughness = power if needs_toughness(board, attacker) else None
    return Block((Named.of(pack),), power, toughness=toughness, able=bool(evasions(board, attacker)))
