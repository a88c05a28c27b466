"""The immutable records that every game hands to its callers."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from games.events import Event, Left
from games.facts import Reason
from games.victims import Victim

__all__ = ["Clock", "Event", "Left", "Options", "Outcome", "State", "View"]

P_co = TypeVar("P_co", covariant=True)


class Options(BaseModel):
    """A game's options. Every field of a subclass has a default."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended, and what each seat won."""

    winners: tuple[int, ...]  # () if the zombies won or the game is drawn
    reason: Reason = field(compare=False)  # a phrase that follows "Ann wins:"; rewording it changes no result
    victims: tuple[tuple[Victim, ...], ...]  # what each seat won, by seat
    drawn: bool = False
    called_off: bool = False  # its victims are kept, but it is nobody's win, draw or loss

    def points(self, seat: int) -> int:
        """What a seat's victims are worth."""
        return sum(victim.movement for victim in self.victims[seat])


@dataclass(frozen=True, slots=True)
class State(Generic[P_co]):
    """A whole game, secrets included."""

    position: P_co
    seats: int
    seed: str = field(repr=False)
    dice_used: int = 0
    step: int = 0  # moves made so far
    outcome: Outcome | None = None
    rules_version: int = 1  # that the game began under, and keeps


@dataclass(frozen=True, slots=True)
class View(Generic[P_co]):
    """What one seat may know. Pictures, controls and the computer see nothing else."""

    game: str
    position: P_co
    seat: int | None  # None for a spectator
    to_move: tuple[int, ...]
    outcome: Outcome | None
    sides: tuple[int, ...]  # the colour each seat wears: a match keeps a player's colour across minigames
    # The bot fills these in for the painter of a `DropInGame`. The rules know no names.
    names: tuple[str, ...] = ()  # by seat
    computers: tuple[int, ...] = ()  # seats


@dataclass(frozen=True, slots=True)
class Clock:
    """After `seconds`, the seat `CLOCK` plays `move`. An equal clock in the next state keeps running."""

    name: str
    seconds: float
    move: str = "time"
