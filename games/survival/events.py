"""What happens in a game, and how it ends. A figure is given by its identity, and a square by its name."""

from dataclasses import dataclass
from typing import Literal

from games.dials import Attack, Power
from games.events import Event, event
from games.facts import Message, Reason
from games.survival.figures import Identity
from games.survival.options import Exit, TickingClock
from games.victims import Victim

Style = Literal["close", "shot", "frenzy", "ambush"]
Priority = Literal["attack", "slay", "hunt", "stalk"]

DECK_DEAD = Message("survival.ended.deck_dead", "every enemy is dead")
GOT_OUT = Message("survival.ended.got_out", "the team got out")
CAME_HOME = Message("survival.ended.came_home", "the team came home from level {level}")
TEAM_DEAD = Message("survival.ended.team_dead", "the whole team is dead")
GAVE_UP = Message("survival.ended.gave_up", "the team gave up")


# Levels and rounds.


@event("survival.staged")
class Staged(Event):
    undoable = False
    level: int  # 0 outside a campaign
    maps: tuple[str, ...]
    deck: int
    escape: bool
    overweight: bool  # the deck costs more than twice the team


@event("survival.clock_struck")
class ClockStruck(Event):
    clock: TickingClock


@event("survival.enemy_rolled")
class EnemyRolled(Event):
    undoable = False
    dice: tuple[int, ...]
    actions: int


@event("survival.second_map_woke")
class SecondMapWoke(Event):
    pass


@event("survival.exit_opened")
class ExitOpened(Event):
    pass


@event("survival.exit_lowered")
class ExitLowered(Event):
    """The level holds less than `exit_at`."""

    by: Exit
    asked: int
    most: int


@event("survival.survived")
class Survived(Event):
    rating: str
    monsters: int
    victims: int


# The camp.


@event("survival.recruited")
class Recruited(Event):
    key: str


@event("survival.toughened")
class Toughened(Event):
    old: str
    new: str


@event("survival.went_home")
class WentHome(Event):
    pass


# Victims.


@event("survival.flipped")
class Flipped(Event):
    undoable = False
    victim: Victim
    square: str


@event("survival.led")
class Led(Event):
    victim: Victim
    square: str


@event("survival.led_out")
class LedOut(Event):
    victim: Victim


@event("survival.took")
class Took(Event):
    """A slaying or a rescue. Under the Minion subplot the victim may rise."""

    figure: Identity
    victim: Victim
    die: int | None = None
    minion: Identity | None = None


@event("survival.twisted")
class Twisted(Event):
    undoable = False
    twist: str
    die: int | None
    lives: bool


@event("survival.healed")
class Healed(Event):
    figure: Identity
    victim: Victim
    unhealed: tuple[Identity, ...] = ()  # hurt, but one click back is an hourglass
    healed: tuple[Identity, ...] = ()


# Moving.


@event("survival.broke_away")
class BrokeAway(Event):
    undoable = False
    figure: Identity
    die: int
    free: bool


@event("survival.moved")
class Moved(Event):
    figure: Identity
    square: str


@event("survival.tried_door")
class TriedDoor(Event):
    figure: Identity
    die: int | None
    opened: bool


@event("survival.escaped")
class Escaped(Event):
    figure: Identity


# Fighting.


@event("survival.decided")
class Decided(Event):
    """Why an enemy does what follows. Each reason is a tie-break, or "" where there was no choice."""

    figure: Identity
    priority: Priority
    target: Identity | Victim
    why_target: Reason
    why_first: Reason


@event("survival.attacked")
class Attacked(Event):
    undoable = False
    attacker: Identity
    target: Identity
    style: Style
    attack: Attack
    dice: tuple[int, int]
    possesses: bool
    holds: bool
    knocks_down: bool = False


@event("survival.died")
class Died(Event):
    figure: Identity


@event("survival.victims_lost")
class VictimsLost(Event):
    """With the monster of the team that held them."""

    figure: Identity
    count: int


@event("survival.arrived")
class Arrived(Event):
    undoable = False
    figure: Identity
    square: str
    ambush: bool


# Powers and hourglasses.


@event("survival.lent")
class Lent(Event):
    """A unique begins to lend its power to every enemy."""

    figure: Identity
    power: Power


@event("survival.lending_ended")
class LendingEnded(Event):
    figure: Identity
    power: Power


@event("survival.raved")
class Raved(Event):
    """A roll for Insanity."""

    undoable = False
    figure: Identity
    die: int
    insane: bool


@event("survival.returned")
class Returned(Event):
    figure: Identity


@dataclass(frozen=True, slots=True)
class Sifted(Event):
    """An hourglass took its click. What is told is one of the three kinds below."""

    figure: Identity


@event("survival.faded")
class Faded(Sifted):
    """That was its last click."""


@event("survival.got_up")
class GotUp(Sifted):
    """It had been knocked down."""


@event("survival.came_round")
class CameRound(Sifted):
    """It had been stunned."""
