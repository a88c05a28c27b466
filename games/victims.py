"""Victims, the prize in every game. One scores its movement value."""

from dataclasses import dataclass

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
