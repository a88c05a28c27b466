"""Victims, the prize in every game. One scores its movement value."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.dice import Dice
from games.i18n import mark


@dataclass(frozen=True, slots=True)
class Victim:
    name: str  # in English, as it is stored; show it with `tr`
    movement: int


CAST = (
    Victim(mark("Granny"), 3),
    Victim(mark("Professor"), 3),
    Victim(mark("Mayor"), 3),
    Victim(mark("Tourist"), 4),
    Victim(mark("Librarian"), 4),
    Victim(mark("Plumber"), 4),
    Victim(mark("Babysitter"), 5),
    Victim(mark("Busker"), 5),
    Victim(mark("Farmer"), 5),
    Victim(mark("Courier"), 6),
    Victim(mark("Jogger"), 6),
    Victim(mark("Skater"), 6),
)
HOBBY_GAMER = Victim(mark("Hobby Gamer"), 9)
EVERYONE = (*CAST, HOBBY_GAMER)

# Two to a season. A rare one is a face that an ordinary victim turns out to have, and changes no score.
RARE = (
    *(mark("Astronaut"), mark("Pirate"), mark("Princess"), mark("Viking"), mark("Chef"), mark("Magician")),
    *(mark("Angel"), mark("Burglar"), mark("Clown"), mark("Knight"), mark("Rock Star"), mark("Diver")),
    *(mark("Wizard"), mark("Cowboy"), mark("Emperor"), mark("Ninja"), mark("Baker"), mark("Pilot")),
    *(mark("Elf"), mark("Wrestler"), mark("Captain"), mark("Beekeeper"), mark("Jester"), mark("Spy")),
)
RARE_ODDS = 25  # one victim in this many


def rare_in(season: int) -> tuple[str, ...]:
    """The names of a season's two, by its number.

    >>> rare_in(1), rare_in(2)
    (('Astronaut', 'Pirate'), ('Princess', 'Viking'))
    """
    first = 2 * (season - 1) % len(RARE)
    return RARE[first : first + 2]


def unmasked(names: Sequence[str], seed: str, season: int) -> tuple[str, ...]:
    """Those victims, with a rare one in the place of any that the dice pick."""
    dice = Dice(seed)
    return tuple(dice.pick(rare_in(season)) if dice.roll(RARE_ODDS) == 1 else name for name in names)


def worth(names: Iterable[str]) -> int:
    """Of ordinary victims."""
    values = {victim.name: victim.movement for victim in EVERYONE}
    return sum(values[name] for name in names)
