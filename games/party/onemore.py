"""One More Brain, for a party: one die digs for all, and each decides when to bank."""

from dataclasses import dataclass, replace
from typing import Self

from games.events import event
from games.game import IllegalMove
from games.madness.onemore import BANK, ROLL, UNREADABLE
from games.party.events import Highlight, Moment, PartyEvent
from games.party.options import PartyOptions
from games.party.position import Pick, Player, Position, Showing
from games.turn import Turn

DIGS = 5
LONE_BONUS = 3
DARING = 15  # brains held, from which rolling on is worth a mention


@event("party.onemore.dig_began")
class DigBegan(PartyEvent):
    number: int
    die: int


@event("party.onemore.dug")
class Dug(PartyEvent):
    """One reveal."""

    held: int  # by each digger, before it
    banked: tuple[int, ...]
    bonus: int  # for banking alone
    rolled: tuple[int, ...]
    die: int | None  # None if nobody rolled
    idle: tuple[int, ...] = ()  # those of `banked` who made no choice

    @property
    def bust(self) -> bool:
        return self.die == 1

    @property
    def ends_dig(self) -> bool:
        return self.die is None or self.bust


@dataclass(frozen=True, kw_only=True)
class Dig(Position):
    """Every digger holds the same. So does somebody who joins in mid-dig."""

    seconds = 15  # with the usual 20, a full room's game runs to 7 minutes

    number: int = 0  # of the dig, from 1
    dice: tuple[int, ...] = ()  # of this dig; none once it has ended
    banked: tuple[int, ...] = ()  # the seats that are out of this dig
    last: Dug | None = None

    @classmethod
    def first(cls, options: PartyOptions, turn: Turn) -> Self:
        return cls(players=(Player(),) * turn.seats).dealt(turn)

    @property
    def over(self) -> bool:
        return self.number == DIGS and not self.dice

    @property
    def held(self) -> int:
        return sum(self.dice)

    def asks(self, seat: int) -> bool:
        return seat not in self.banked

    def choices(self, seat: int) -> list[str]:
        return [ROLL, BANK]

    def pick(self, seat: int, text: str) -> Pick:
        if text not in (ROLL, BANK):
            raise IllegalMove(UNREADABLE())
        return Pick(seat, text)

    def dealt(self, turn: Turn) -> Self:
        """A dig's first roll is safe, so it is made unasked, and a 1 is one brain."""
        if self.dice:
            return self
        began = DigBegan(self.number + 1, turn.dice.roll())
        turn.tell(began)
        return replace(self, number=began.number, dice=(began.die,), banked=())

    def settled(self, turn: Turn) -> tuple[Self, list[Highlight]]:
        """Ruling: a digger who does not choose banks. That earns no bonus, and spoils nobody else's."""
        chosen = {pick.seat: pick.choice for pick in self.picks}
        rolled = tuple(seat for seat in self.asked if chosen.get(seat) == ROLL)
        banked = tuple(seat for seat in self.asked if seat not in rolled)
        willing = tuple(seat for seat in banked if seat in chosen)
        bonus = LONE_BONUS if len(willing) == 1 else 0
        idle = tuple(seat for seat in banked if seat not in chosen)
        dug = Dug(self.held, banked, bonus, rolled, turn.dice.roll() if rolled else None, idle)
        self.tell_choices(turn)
        turn.tell(dug)
        shown = dict.fromkeys(rolled, Showing(ROLL)) | dict.fromkeys(banked, Showing(BANK, self.held))
        shown |= dict.fromkeys(willing, Showing(BANK, self.held + bonus))
        dice = () if dug.die is None or dug.bust else (*self.dice, dug.die)
        after = replace(self.revealing(shown), dice=dice, banked=self.banked + banked, last=dug)
        return after, _highlights(dug, willing)


def _highlights(dug: Dug, willing: tuple[int, ...]) -> list[Highlight]:
    if dug.bust and willing:
        return [Highlight(Moment.JUST_IN_TIME, willing, dug.held + dug.bonus)]
    if dug.bust:
        return [Highlight(Moment.WIPED_OUT, dug.rolled, dug.held)]
    if dug.bonus:
        return [Highlight(Moment.BANKED_ALONE, willing, dug.bonus)]
    if dug.die and dug.held >= DARING:
        return [Highlight(Moment.DARING, dug.rolled, dug.held + dug.die)]
    return []
