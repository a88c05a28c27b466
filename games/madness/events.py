"""What happens in a match, and why it ends."""

from games.events import AnyEvent, Event, event
from games.facts import Message, Reason
from games.victims import Victim

MORE_POINTS = Message("madness.ended.more_points", "{n} point to {fewer}", "{n} points to {fewer}")
MORE_MINIGAMES = Message(
    "madness.ended.more_minigames",
    "{n} point each, and more minigames won",
    "{n} points each, and more minigames won",
)
LEVEL = Message("madness.ended.level", "{n} point each", "{n} points each")
DECIDING_MINIGAME = Message("madness.ended.deciding_minigame", "the deciding minigame")
AHEAD_AT_BELL = Message("madness.ended.ahead_at_bell", "more minigames won when time ran out")
LEVEL_AT_BELL = Message("madness.ended.level_at_bell", "level when time ran out")
DICE_AT_BELL = Message("madness.ended.dice_at_bell", "still level at the last bell, and the dice decide")
STOPPED = Message("madness.ended.stopped", "the host stopped the match")

BOUT_UNDECIDED = Message("madness.bout_undecided", "neither side won, and the dice decide")


@event("madness.in_bout")
class InBout(Event):
    """A minigame's event, whose seats are the minigame's."""

    game: str
    first: int
    event: AnyEvent

    @property
    def undoable(self) -> bool:  # type: ignore[override]
        return self.event.undoable


@event("madness.bout_began")
class BoutBegan(Event):
    undoable = False
    game: str
    first: int


@event("madness.bout_won")
class BoutWon(Event):
    undoable = False
    game: str
    seat: int
    reason: Reason


@event("madness.drew")
class Drew(Event):
    undoable = False
    victim: Victim


@event("madness.sudden_death")
class SuddenDeath(Event):
    undoable = False
