"""Victims, the prize in every game. One scores its movement value."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Victim:
    name: str
    movement: int


CAST = (
    Victim("Granny", 3),
    Victim("Professor", 3),
    Victim("Mayor", 3),
    Victim("Tourist", 4),
    Victim("Librarian", 4),
    Victim("Plumber", 4),
    Victim("Babysitter", 5),
    Victim("Busker", 5),
    Victim("Farmer", 5),
    Victim("Courier", 6),
    Victim("Jogger", 6),
    Victim("Skater", 6),
)
HOBBY_GAMER = Victim("Hobby Gamer", 9)
