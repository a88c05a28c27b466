"""The reports that panels and forms build: what is asked for each, and the move that the answers make.

A table's keys are parts of panels' names, which posted buttons hold, so they never change.
Its words are marked, and are given to `tr` where they are shown.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from games.horde.moves import amounts, battlefield
from games.horde.moves.amounts import ByAmount
from games.horde.moves.battlefield import OnPacks
from games.horde.moves.words import LARGEST, Picks
from games.i18n import mark, tr, trc


@dataclass(frozen=True, slots=True)
class AmountPrompt:
    """For a report that is a number."""

    move: Callable[[int], ByAmount]
    label: str
    question: str
    buttons: Sequence[int] = range(1, 11)
    least: int = 1


@dataclass(frozen=True, slots=True)
class RemovalPrompt:
    """For a report that is cards."""

    move: Callable[[Picks], OnPacks]
    label: str
    question: str


@dataclass(frozen=True, slots=True)
class MeasurePrompt:
    """For a report that is a number, and then cards."""

    move: Callable[[Picks, int], OnPacks]
    label: Callable[[], str]  # words itself, since a marked message cannot have a context
    question: str
    which: str  # the second question
    title: str  # of the form that asks that
    least: int = 1
    buttons: tuple[int, ...] = tuple(range(1, 11))


AMOUNTS = {
    "hit": AmountPrompt(
        amounts.Hit,
        mark("Damage the Horde"),
        mark("How much damage, or life loss? The Horde mills that many."),
        range(1, 16),
    ),
    "mill": AmountPrompt(amounts.Mill, mark("Mill the Horde"), mark("How many cards does the Horde mill?")),
    "gain": AmountPrompt(amounts.Gain, mark("We gain life"), mark("How much life do the survivors gain?")),
    "lose": AmountPrompt(
        amounts.Lose, mark("We lose life"), mark("How much life do the survivors lose or pay?")
    ),
    "edict": AmountPrompt(
        amounts.Edict, mark("The Horde sacrifices"), mark("How many creatures? It picks at random.")
    ),
    "discard": AmountPrompt(
        amounts.Discard, mark("The Horde discards"), mark("How many cards? It picks at random.")
    ),
    "heal": AmountPrompt(
        amounts.Heal, mark("The Horde gains life"), mark("How much? That many return from its graveyard.")
    ),
    "token": AmountPrompt(
        amounts.GiveTokens, mark("Give it Zombies"), mark("How many 2/2 Zombie tokens does the Horde get?")
    ),
    "token giant": AmountPrompt(
        partial(amounts.GiveTokens, giant=True),
        mark("Give it Zombie Giants"),
        mark("How many 5/5 Zombie Giant tokens does the Horde get?"),
    ),
    "zombies": AmountPrompt(
        amounts.OwnZombies,
        mark("Count our own Zombies"),
        mark("For Soulless One: how many are in play or in your graveyards?"),
        range(10),
        least=0,
    ),
    "dead": AmountPrompt(
        amounts.OwnDead,
        mark("Count our dead creatures"),
        mark("How many creature cards are in all your graveyards?"),
        range(15),
        least=0,
    ),
    "draw": AmountPrompt(
        amounts.Draw, mark("The Horde draws"), mark("How many cards? It casts them with its next reveal.")
    ),
    "poison": AmountPrompt(
        amounts.Poison,
        mark("We get poison"),
        mark("How many poison counters, or below zero how many go?"),
        (1, 2, 3, 4, 5, -1, -2, -3),
        least=-LARGEST,
    ),
}
REMOVALS = {
    "destroy": RemovalPrompt(battlefield.Destroy, mark("Destroy"), mark("Destroy which?")),
    # Translators: the verb in Magic, not the zone.
    "exile": RemovalPrompt(battlefield.Exile, mark("Exile"), mark("Exile which?")),
    "bounce": RemovalPrompt(battlefield.Bounce, mark("Bounce"), mark("Return which to the Horde’s hand?")),
    "tap": RemovalPrompt(
        battlefield.Tap, mark("Tap"), mark("Tap which? An attacker is taken out of the attack.")
    ),
    "bury": RemovalPrompt(
        battlefield.Bury,
        mark("Destroy, with no regeneration"),
        mark("Destroy which, with no regeneration?"),
    ),
    "freeze": RemovalPrompt(
        battlefield.Freeze, mark("Freeze"), mark("Tap which, so that they skip their next untap?")
    ),
    "pacify": RemovalPrompt(
        battlefield.Pacify, mark("Pacify"), mark("Which cannot attack, until you free them?")
    ),
    "release": RemovalPrompt(
        battlefield.Release,
        mark("Untap and free"),
        mark("Untap which, and end any freeze or pacify?"),
    ),
    "disarm": RemovalPrompt(
        battlefield.Disarm, mark("Prevent its damage"), mark("Which attackers deal no combat damage?")
    ),
}
MEASURES = {
    "damage": MeasurePrompt(
        battlefield.Damage,
        lambda: trc("Magic: deal damage", "Damage"),
        mark("How much damage to each?"),
        mark("Damage {amount}: to which?"),
        mark("Damage {amount}"),
    ),
    "damage deathtouch": MeasurePrompt(
        partial(battlefield.Damage, deathtouch=True),
        lambda: tr("Deathtouch damage"),
        mark("How much deathtouch damage to each?"),
        mark("Deathtouch damage {amount}: to which?"),
        mark("Damage deathtouch {amount}"),
    ),
    "shrink": MeasurePrompt(
        battlefield.Shrink,
        lambda: tr("Give −N/−N"),
        mark("−N/−N until the end of the turn: what is N?"),
        mark("Shrink which by {amount}?"),
        mark("Shrink by {amount}"),
        least=-LARGEST,
    ),
    "pump": MeasurePrompt(
        lambda picks, amount: battlefield.Shrink(picks, -amount),
        lambda: tr("Give +N/+N"),
        mark("+N/+N until the end of the turn: what is N?"),
        mark("Grow which by {amount}?"),
        mark("Grow by {amount}"),
    ),
    "counters": MeasurePrompt(
        battlefield.PutCounters,
        # Translators: Magic's +1/+1 and -1/-1 counters.
        lambda: tr("Counters"),
        mark("+1/+1 counters, or below zero −1/−1 counters: how many on each?"),
        mark("Counters {amount}: to which?"),
        mark("Counters {amount}"),
        least=-LARGEST,
        buttons=(-3, -2, -1, 1, 2, 3),
    ),
}


class Draft(NamedTuple):
    """A report that lacks only its cards. Its words are in the current language."""

    move: Callable[[Picks], OnPacks]
    question: str
    title: str


def draft(picked: str) -> Draft:
    """`picked` is a key of `REMOVALS`, or a key of `MEASURES` and a number."""
    if removal := REMOVALS.get(picked):
        return Draft(removal.move, tr(removal.question), tr(removal.label))
    key, _, number = picked.rpartition(" ")
    measure, amount = MEASURES[key], int(number)
    return Draft(
        lambda picks: measure.move(picks, amount),
        tr(measure.which, amount=amount),
        tr(measure.title, amount=amount),
    )
