"""What the survivors report, and what the Horde does about it. A card is named by its key."""

from dataclasses import dataclass
from typing import ClassVar

from games.events import Event, event
from games.horde.board import Task
from games.horde.cards import Tally
from games.horde.packs import Blocker, Size


@dataclass(frozen=True, slots=True)
class Aim:
    """So many of the creatures that a report named were attacking this defender."""

    defender: int
    count: int
    walker: str = ""  # its name, if it is a planeswalker that is still in play


@event("horde.report")
class Report(Event):
    """A survivor's move, with its letters turned into cards, so that it still reads true later.

    Saves hold these, in the history for undo, so moves of every kind are written down in this one shape.
    """

    seat: int
    verb: str
    amount: int = 0
    cards: Tally = ()
    words: tuple[str, ...] = ()  # keywords, zones or a planeswalker's name
    # Which of several like attackers it took. Version 1 of the rules notes neither.
    aims: tuple[Aim, ...] = ()
    blocked: int = 0  # how many had a blocker already


@event("horde.deciding")
class Deciding(Event):
    """A move would end the game. That cannot be undone, so it waits for `finish`.

    It is addressed to the seats, which puts it in their log and not in the news: the board asks for itself.
    """


@event("horde.assigned")
class Assigned(Event):
    """A task goes on the checklist. Like `Deciding`, it is for the log: the board shows the checklist."""

    task: Task
    walker: str = ""  # the name of the planeswalker that it is for


@event("horde.blockers_hit")
class BlockersHit(Event):
    """Each of `count` attackers deals its power to what blocked it."""

    card: str
    count: int
    size: Size
    blockers: tuple[Blocker, ...]  # in the random order that it hits them


# Undoing.


@event("horde.undo_asked")
class UndoAsked(Event):
    """Striking out this move would take the table back a step, so the board asks first."""

    seat: int
    report: Report


@event("horde.undo_declined")
class UndoDeclined(Event):
    seat: int


@event("horde.undo_lapsed")
class UndoLapsed(Event):
    """Somebody made another move before the question was answered."""


@event("horde.undone")
class Undone(Event):
    seat: int
    report: Report


@event("horde.kept")
class Kept(Event):
    """So many of the moves after an undone one still stand."""

    count: int


@event("horde.redone")
class Redone(Event):
    """A move that was kept turns out otherwise. The events after this one say how."""

    report: Report


@event("horde.dropped")
class Dropped(Event):
    """A move makes no sense without the one that was undone, so it goes too."""

    report: Report


# The course of play. A `source` is the card that caused it, or is empty where a survivor did.


@dataclass(frozen=True, slots=True)
class Consequence(Event):
    """What the rules make of a move. Only the game's own `undo` goes back past one."""

    undoable: ClassVar[bool] = False


@event("horde.survivors_turn")
class SurvivorsTurnBegan(Consequence):
    number: int


@event("horde.horde_turn")
class HordeTurnBegan(Consequence):
    number: int


@event("horde.emblem_gained")
class EmblemGained(Consequence):
    emblems: int  # in all


@event("horde.cast")
class Cast(Consequence):
    cards: Tally


@event("horde.resolved")
class Resolved(Consequence):
    cards: Tally


@event("horde.tokens_made")
class TokensMade(Consequence):
    card: str
    count: int
    source: str


@event("horde.crowded")
class Crowded(Consequence):
    """Some tokens were not made, since the Horde has the most creatures that it may."""

    most: int


@event("horde.died")
class Died(Consequence):
    """Creatures died, or enchantments were destroyed."""

    cards: Tally


@event("horde.sacrificed")
class Sacrificed(Consequence):
    cards: Tally


@event("horde.supplanted")
class Supplanted(Consequence):
    """They went by the legend rule or the world rule, since the Horde had another of the name."""

    cards: Tally


@event("horde.regenerated")
class Regenerated(Consequence):
    cards: Tally


@event("horde.milled")
class Milled(Consequence):
    cards: Tally
    source: str = ""


@event("horde.discarded")
class Discarded(Consequence):
    cards: Tally


@event("horde.flashback_paid")
class FlashbackPaid(Consequence):
    """They are suspended."""

    cards: Tally


@event("horde.drained")
class Drained(Consequence):
    life: int
    source: str


@event("horde.healed")
class Healed(Consequence):
    """So many cards went from the graveyard into the library."""

    count: int
    source: str = ""


@event("horde.returned_to_hand")
class ReturnedToHand(Consequence):
    card: str
    source: str


@event("horde.raised")
class Raised(Consequence):
    """From the graveyard to the battlefield, tapped."""

    cards: Tally
    source: str


@event("horde.unearthed")
class Unearthed(Consequence):
    cards: Tally


@event("horde.reaped")
class Reaped(Consequence):
    """It was exiled from the graveyard, to pay for a Zombie."""

    card: str
    source: str


@event("horde.crumbled")
class Crumbled(Consequence):
    """What was unearthed is exiled, as the turn ends or in place of going anywhere else."""

    cards: Tally


@event("horde.attacked")
class Attacked(Consequence):
    creatures: int


@event("horde.struck")
class Struck(Consequence):
    """Combat damage came off the shared life total."""

    damage: int


@event("horde.poisoned")
class Poisoned(Consequence):
    counters: int


@event("horde.walker_hit")
class WalkerHit(Consequence):
    """A planeswalker whose loyalty is tracked. At none, it has gone."""

    name: str
    damage: int
    loyalty: int


@event("horde.withstood")
class Withstood(Consequence):
    """They are indestructible."""

    cards: Tally


@event("horde.drew")
class Drew(Consequence):
    cards: Tally
    source: str = ""


@event("horde.madness_paid")
class MadnessPaid(Consequence):
    """They stay in the hand, in place of being discarded."""

    cards: Tally


@event("horde.gain_forbidden")
class GainForbidden(Consequence):
    source: str


@event("horde.returned_to_library")
class ReturnedToLibrary(Consequence):
    """To its top."""

    card: str
    source: str


@event("horde.revived")
class Revived(Consequence):
    """From the graveyard to the battlefield, untapped."""

    cards: Tally
    source: str


@event("horde.rose_again")
class RoseAgain(Consequence):
    """By undying."""

    cards: Tally


@event("horde.stitched")
class Stitched(Consequence):
    """They were exiled from the graveyard, to give the source its size."""

    cards: Tally
    source: str


@event("horde.pumped")
class Pumped(Consequence):
    cards: Tally
    power: int
    source: str


@event("horde.shrank")
class Shrank(Consequence):
    """By their own ability, this turn."""

    cards: Tally
    amount: int


@event("horde.recurs")
class Recurs(Consequence):
    """A spell suspends itself."""

    card: str
    turns: int


@event("horde.extra_turn")
class ExtraTurnWon(Consequence):
    source: str


@event("horde.upkeep_skipped")
class UpkeepSkipped(Consequence):
    source: str


@event("horde.block_failed")
class BlockFailed(Consequence):
    """Each has menace, and had only one blocker."""

    cards: Tally
