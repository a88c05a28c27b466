"""Reports that name some of the Horde's permanents: `destroy a b*2`."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Self

from games.game import IllegalMove
from games.horde import events, refusals
from games.horde.abilities import Keyword, Trigger
from games.horde.battle import Battle, changed, withdrawn
from games.horde.board import Board, Zone
from games.horde.moves.base import Filing, Reported
from games.horde.moves.targets import outside_groups, picked_packs, same_packs, urgency
from games.horde.moves.words import LARGEST, Flag, Picks, read_amount, read_picks, without
from games.horde.packs import Pack, Permanent, roll_call
from games.horde.position import Past


@dataclass(frozen=True)
class OnPacks(Reported):
    hits_enchantments: ClassVar[bool] = False
    is_targeted: ClassVar[bool] = True  # house rule: it targets what it names, but not a group such as `all`

    picks: Picks

    def words(self) -> Iterable[object]:
        return self.picks

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        return cls(read_picks(words))

    def among(self, board: Board) -> Sequence[Pack]:
        """What it can be done to."""
        return board.battlefield if self.hits_enchantments else board.creatures

    def in_vain(self, permanent: Permanent) -> bool:
        """Whether it would leave this one as it is. A name means such a one last."""
        return False

    def rank(self, board: Board, pack: Pack) -> tuple[int, ...]:
        """Of several that a name could mean, it means the lowest."""
        return self.in_vain(pack.permanent), *urgency(pack)

    def file(self, filing: Filing, packs: Sequence[Pack]) -> None:
        filing.file(cards=roll_call(packs))

    @abstractmethod
    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None: ...

    def targets(self, board: Board, seat: int, earlier: Past | None) -> list[Pack]:
        """Raises IllegalMove."""
        among = self.among(board)
        if earlier:
            return same_packs(board, self.picks, earlier.packs, among)
        if board.rules_version == 1:  # it takes the blocked as readily as the unblocked
            return picked_packs(board, self.picks, seat, among)
        return picked_packs(board, self.picks, seat, among, partial(self.rank, board))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        self.targets(board, seat, earlier)

    def enact(self, filing: Filing) -> None:
        packs = self.targets(filing.board, filing.seat, filing.earlier)
        filing.named.extend(outside_groups(packs, self.picks))
        self.file(filing, packs)
        targeted = filing.named if self.is_targeted else []
        filing.battle.trigger(Trigger.TARGETED, targeted)
        if fleeing := [pack for pack in targeted if Keyword.SKULKS in pack.card.keywords]:
            filing.battle.tell(events.Sacrificed(roll_call(fleeing)))
            filing.battle.kill(fleeing)
        self.affect(filing.battle, [pack for pack in packs if pack not in fleeing])


@dataclass(frozen=True)
class Destroy(OnPacks):
    verb = "destroy"
    hits_enchantments = True

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.alter(packs, doomed=True)


@dataclass(frozen=True)
class Bury(OnPacks):
    """Destroy, with no regeneration."""

    verb = "bury"
    hits_enchantments = True

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.bury(packs)


@dataclass(frozen=True)
class Exile(OnPacks):
    verb = "exile"
    hits_enchantments = True

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.put(battle.leave(packs), Zone.EXILE)


@dataclass(frozen=True)
class Bounce(OnPacks):
    verb = "bounce"
    hits_enchantments = True

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.put(battle.leave(packs), Zone.HAND)


@dataclass(frozen=True)
class Restraint(OnPacks):
    """A report can come late, so whatever is restrained is taken not to have attacked."""

    traits: ClassVar[tuple[str, ...]]  # the fields of `Permanent` that it sets

    def in_vain(self, permanent: Permanent) -> bool:
        return not permanent.attacking and all(getattr(permanent, trait) for trait in self.traits)

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.swap(packs, [withdrawn(pack, **dict.fromkeys(self.traits, True)) for pack in packs])


@dataclass(frozen=True)
class Tap(Restraint):
    verb = "tap"
    traits = ("tapped",)


@dataclass(frozen=True)
class Freeze(Restraint):
    verb = "freeze"
    traits = ("tapped", "frozen")


@dataclass(frozen=True)
class Pacify(Restraint):
    verb = "pacify"
    traits = ("pacified",)


@dataclass(frozen=True)
class Release(OnPacks):
    verb = "release"

    def in_vain(self, permanent: Permanent) -> bool:
        return not (permanent.frozen or permanent.pacified or (permanent.tapped and not permanent.attacking))

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.alter(packs, tapped=False, frozen=False, pacified=False)


@dataclass(frozen=True)
class Disarm(OnPacks):
    """They deal no combat damage this turn, but can still be blocked and killed."""

    verb = "disarm"
    since = 4

    def in_vain(self, permanent: Permanent) -> bool:
        return permanent.disarmed or not permanent.attacking

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.alter(packs, disarmed=True)


@dataclass(frozen=True)
class Damage(OnPacks):
    verb = "damage"

    amount: int  # to each
    deathtouch: bool = False

    @property
    def flags(self) -> list[Flag]:
        return [Flag.DEATHTOUCH] if self.deathtouch else []

    def words(self) -> Iterable[object]:
        return *self.flags, self.amount, *self.picks

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        amount, *picks = without(words, Flag.DEATHTOUCH) or [""]
        return cls(read_picks(picks), read_amount(amount), Flag.DEATHTOUCH in words)

    def file(self, filing: Filing, packs: Sequence[Pack]) -> None:
        filing.file(self.amount, roll_call(packs), self.flags)

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.swap(
            packs, [battle.wounded(pack, [self.amount], deathtouch=self.deathtouch) for pack in packs]
        )


@dataclass(frozen=True)
class Resize(OnPacks):
    amount: int  # for each, and it may be below zero

    def words(self) -> Iterable[object]:
        return self.amount, *self.picks

    @classmethod
    def from_words(cls, words: Sequence[str], board: Board) -> Self:
        amount, *picks = words or [""]
        return cls(read_picks(picks), read_amount(amount, -LARGEST))

    def check(self, board: Board, seat: int, earlier: Past | None) -> None:
        if not self.amount:
            raise IllegalMove(refusals.NO_CHANGE())
        super().check(board, seat, earlier)

    def file(self, filing: Filing, packs: Sequence[Pack]) -> None:
        filing.file(self.amount, roll_call(packs))


@dataclass(frozen=True)
class Shrink(Resize):
    """-N/-N, until the end of the turn."""

    verb = "shrink"

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.swap(packs, [changed(pack, shrunk=pack.permanent.shrunk + self.amount) for pack in packs])


@dataclass(frozen=True)
class PutCounters(Resize):
    verb = "counters"

    def affect(self, battle: Battle, packs: Sequence[Pack]) -> None:
        battle.swap(packs, [changed(pack, counters=pack.permanent.counters + self.amount) for pack in packs])
