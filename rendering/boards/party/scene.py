"""What a game has to show, for `paint` to draw and `alt` to put into words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.i18n import tr
from games.party.position import Position
from rendering.boards.party.people import best_first
from rendering.canvas import Canvas
from rendering.pen import Sprite
from rendering.theme import BLOOD, BONE, DUSK, INK, MOSS, SKY, SLATE, SLIME, WATER, Colour, darker


class Tone(NamedTuple):
    """A band's colours. Good news has a light bar and the rest a dark one, which shows without colour."""

    bar: Colour
    ink: Colour  # on the bar
    floor: Colour


GOOD = Tone(SLIME, INK, MOSS)
SAFE = Tone(SKY, INK, darker(WATER))
BAD = Tone(BLOOD, BONE, darker(BLOOD, 3))
PLAIN = Tone(SLATE, BONE, DUSK)


class Band(NamedTuple):
    """Players who have something in common, such as their last choice."""

    title: str
    seats: Sequence[int]
    tone: Tone = PLAIN
    note: str = ""  # the picture leaves it out where there is no room
    icon: Sprite | None = None


class Question(NamedTuple):
    """The panel that shows what is being asked now."""

    height: int
    draw: Callable[[Canvas, int], None]  # given its top
    words: str  # for the alt text


@dataclass(frozen=True, kw_only=True)
class Scene:
    headline: str  # what was last revealed, or else which round this is
    icons: Sequence[Sprite] = ()  # after the headline
    told: str = ""  # the last reveal, for the alt text
    bands: Sequence[Band]
    question: Question | None = None
    revealing: bool = True  # whether the bands show the last round's choices and gains
    race: bool = False

    def gain(self, position: Position, seat: int) -> int:
        return position.showing(seat).gain if self.revealing else 0


def everybody(position: Position) -> list[Band]:
    """The one band of a picture that has nothing to reveal."""
    return occupied(Band(tr("Players"), best_first(position, position.present)))


def chose(position: Position, *choices: str) -> list[int]:
    """Those whom the last reveal shows with one of these choices, best score first."""
    return best_first(position, [s for s in position.present if position.showing(s).choice in choices])


def occupied(*bands: Band) -> list[Band]:
    return [band for band in bands if band.seats]
