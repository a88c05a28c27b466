"""What a move reports, and the ways that a game ends.

A pawn is given by its number, a card or a tile by its key, and life in half hearts.
"""

from dataclasses import dataclass
from typing import ClassVar

from games.events import AnyEvent, Event, event
from games.facts import Message
from games.grid import Square
from games.signs.position import Breed, Order
from games.signs.tiles import Zone

VICTORIES = (  # by team
    Message("signs.ended.destroyed", "SWAT destroyed the Zombie Master"),
    Message("signs.ended.accepted", "the Zombie Master accepted the Cultists' gifts"),
)
TIME_UP = Message("signs.ended.time_up", "time ran out, and their team held more of its set")
LEVEL = Message("signs.ended.level", "time ran out with the teams level")


@event("signs.story")
class Story(Event):
    """What happened in the open during one pawn's turn, since that was last told."""

    events: tuple[AnyEvent, ...]
    summary: bool = False  # a computer pawn's whole turn


@event("signs.saw")
class Saw(Event):
    """Cards that one seat drew or looked at."""

    undoable: ClassVar[bool] = False
    pawn: int
    cards: tuple[str, ...]


@event("signs.tile_drawn")
class TileDrawn(Event):
    """The board shows the tile. This keeps it from being put back."""

    undoable: ClassVar[bool] = False
    tile: str


# All the rest are told inside a story. First, what happens by itself.


@event("signs.round_began")
class RoundBegan(Event):
    number: int


@event("signs.tiles_lost")
class TilesLost(Event):
    """None that was left in a stack would fit."""

    zone: Zone
    count: int


@event("signs.master_rose")
class MasterRose(Event):
    tile: str
    square: Square
    die: int | None = None


@event("signs.followers_rose")
class FollowersRose(Event):
    die: int
    count: int


@event("signs.shambled")
class Shambled(Event):
    die: int
    count: int


@dataclass(frozen=True, slots=True)
class PawnEvent(Event):
    """Something that a pawn did, or that befell it."""

    pawn: int


# The start and the end of a turn.


@event("signs.laid_tile")
class LaidTile(PawnEvent):
    tile: str
    square: Square


@event("signs.found_no_master")
class FoundNoMaster(PawnEvent):
    die: int


@event("signs.summoned")
class Summoned(PawnEvent):
    """It drew the Master's card."""


@event("signs.shaken")
class Shaken(PawnEvent):
    """The Master rose beside it."""


@event("signs.rolled")
class Rolled(PawnEvent):
    die: int
    steps: int


@event("signs.discarded")
class Discarded(PawnEvent):
    card: str


@event("signs.ordered_bullets")
class OrderedBullets(PawnEvent):
    order: Order


@event("signs.ordered_tiles")
class OrderedTiles(PawnEvent):
    by_hand: bool


# Getting about.


@event("signs.went")
class Went(PawnEvent):
    """It set out for a square."""

    square: Square
    building: str | None = None


@event("signs.crawled")
class Crawled(PawnEvent):
    square: Square
    building: str


@event("signs.started_jeep")
class StartedJeep(PawnEvent):
    """It came out of the Motor Pool."""


@event("signs.moved")
class Moved(PawnEvent):
    """It had no say in it."""

    square: Square


# Fights and wounds.


@dataclass(frozen=True, slots=True)
class Encounter(PawnEvent):
    """One die against a zombie."""

    breed: Breed
    die: int
    bonus: int


@event("signs.beguiled")
class Beguiled(Encounter):
    """The zombie stays, and lets it pass."""


@event("signs.slew")
class Slew(Encounter):
    bullets: int


@event("signs.missed")
class Missed(Encounter):
    """What the bite cost follows."""


@event("signs.hurt")
class Hurt(PawnEvent):
    life: int


@event("signs.healed")
class Healed(PawnEvent):
    life: int


@event("signs.bandaged")
class Bandaged(PawnEvent):
    """The Bandages stopped a wound."""


@event("signs.died")
class Died(PawnEvent):
    square: Square
    dropped: tuple[str, ...]


# Coming by items.


@event("signs.tabled")
class Tabled(PawnEvent):
    cards: tuple[str, ...]


@event("signs.picked_up")
class PickedUp(PawnEvent):
    thing: str  # a card, "bullet", "heart" or "half"


@event("signs.found")
class Found(PawnEvent):
    card: str
    die: int | None = None


@event("signs.searched_in_vain")
class SearchedInVain(PawnEvent):
    die: int


@event("signs.gave")
class Gave(PawnEvent):
    mate: int
    thing: str  # a card, or "bullet"


@dataclass(frozen=True, slots=True)
class TheftEvent(PawnEvent):
    """A stage of its fight for a rival's card."""

    rival: int
    card: str


@event("signs.attacked")
class Attacked(TheftEvent):
    attack: int
    defence: int


@event("signs.raised")
class Raised(PawnEvent):
    """It added to its die in a theft, on either side."""

    bullets: int


@event("signs.stole")
class Stole(TheftEvent):
    """It won."""


@event("signs.repelled")
class Repelled(TheftEvent):
    """It lost."""


@event("signs.tied")
class Tied(TheftEvent):
    """Nothing changes."""


# Cards, and what they did.


@event("signs.played")
class Played(PawnEvent):
    card: str
    rival: int | None = None
    square: Square | None = None


@event("signs.blasted")
class Blasted(PawnEvent):
    zombies: int
    die: int | None = None


@event("signs.backfired")
class Backfired(PawnEvent):
    die: int


@event("signs.lost")
class Lost(PawnEvent):
    things: tuple[str, ...]  # a piece of gear, or "bullet" for each


@event("signs.tithed")
class Tithed(PawnEvent):
    bullets: int


@event("signs.roused")
class Roused(PawnEvent):
    zombies: tuple[Breed, ...]


@event("signs.sent")
class Sent(PawnEvent):
    zombies: tuple[Breed, ...]


@event("signs.took_card")
class TookCard(PawnEvent):
    """With the Magic Key. Which card is a secret."""

    rival: int


# Facing the Master.


@dataclass(frozen=True, slots=True)
class Faced(PawnEvent):
    """Each card offered adds 1 to the die."""

    offered: tuple[str, ...]
    die: int


@event("signs.prevailed")
class Prevailed(Faced):
    """Its team wins."""


@event("signs.failed")
class Failed(Faced):
    """What it offered is spent."""


ADDED_IN_VERSION_2 = (Summoned, Hurt, Healed, Moved, Lost, Tithed, Roused, Sent)
