"""A match as it is saved, and as a seat sees it."""

from dataclasses import dataclass, field
from functools import cache
from types import GenericAlias
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from games.madness.minigame import Minigame
from games.madness.minigames import MINIGAMES
from games.madness.options import MadnessOptions
from games.records import Outcome, View
from games.registry import NotInstalled
from games.victims import Victim


@dataclass(frozen=True, slots=True)
class Bout:
    """One minigame of a match. The match's seat `first` is the minigame's seat 0."""

    game: str
    first: int
    position: Any
    outcome: Outcome | None = None

    @property
    def minigame(self) -> Minigame[Any, Any]:
        return MINIGAMES[self.game]

    def across(self, seat: int) -> int:
        """A seat of the match as the minigame's, or the other way round. The clock stays the clock."""
        return seat ^ self.first if seat >= 0 else seat

    def viewer(self, seat: int | None) -> int | None:
        """As `across`, and a spectator stays a spectator."""
        return None if seat is None else self.across(seat)

    def view(self, seat: int | None) -> View[Any]:
        """The minigame as that seat of the match sees it."""
        game, viewer = self.minigame, self.viewer(seat)
        to_move = () if self.outcome else game.movers(self.position)
        sides = self.across(0), self.across(1)
        return View(self.game, game.show(self.position, viewer), viewer, to_move, self.outcome, sides)


@cache
def _codec(game: Minigame[Any, Any]) -> TypeAdapter[Any]:
    fields: Any = GenericAlias(tuple, (str, int, game.position_type, Outcome | None))
    return TypeAdapter(fields)


def _dump_bout(bout: Bout) -> object:
    fields = bout.game, bout.first, bout.position, bout.outcome
    return [*_codec(bout.minigame).dump_python(fields, mode="json"), bout.minigame.format]


def _load_bout(saved: object) -> Bout:
    match saved:
        case [str(name), first, position, outcome, int(version)] if name in MINIGAMES:
            game = MINIGAMES[name]
            return Bout(
                *_codec(game).validate_python((name, first, game.upgraded(position, version), outcome))
            )
    raise ValueError("this is no minigame")


SavedBout = Annotated[Bout, PlainValidator(_load_bout), PlainSerializer(_dump_bout)]


@dataclass(frozen=True, slots=True)
class Position:
    options: MadnessOptions
    programme: tuple[str, ...]
    opener: int  # who starts the first minigame
    pool: tuple[Victim, ...]  # shuffled
    hands: tuple[tuple[Victim, ...], ...] = ((), ())
    winners: tuple[int, ...] = ()  # of each minigame so far
    bout: SavedBout | None = None
    ready: tuple[int, ...] = ()  # between minigames
    overtime: bool = False  # the next minigame to be won takes the match
    revealed: bool = False

    @property
    def playing(self) -> Bout | None:
        """The minigame under way. Between two, `bout` is the finished one, for the players to look at."""
        return self.bout if self.bout and not self.bout.outcome else None

    @property
    def all_played(self) -> bool:
        return len(self.winners) == len(self.programme)

    def points(self, seat: int) -> int:
        return sum(victim.movement for victim in self.hands[seat])


@dataclass(frozen=True, slots=True)
class Visible:
    programme: tuple[str, ...]
    winners: tuple[int, ...]
    pool: int
    hands: tuple[tuple[Victim | None, ...], ...]  # None: face down
    bout: View[Any] | None  # its `sides` are the match's seats
    options: MadnessOptions | None = field(default=None, compare=False)  # for the rules card

    @property
    def playing(self) -> View[Any] | None:
        return self.bout if self.bout and not self.bout.outcome else None

    @property
    def all_played(self) -> bool:
        return len(self.winners) == len(self.programme)

    @property
    def on_or_next(self) -> str | None:
        """The name of the minigame under way, or else of the one to come."""
        return None if self.all_played else self.programme[len(self.winners)]

    @property
    def number(self) -> int:
        """Of the minigame on show, from 1."""
        return len(self.winners) + 1 if self.playing else max(1, len(self.winners))

    def points(self, seat: int) -> int:
        """Of those of a seat's victims that are face up."""
        return sum(victim.movement for victim in self.hands[seat] if victim)


def check_playable(saved: object) -> None:
    """Refuse a position's JSON if a minigame of it, or those rules of one, are not installed."""
    match saved:
        case {"programme": [*programme], "options": {"games": [*picked], "minigame_rules": dict(versions)}}:
            for name in (name for name in (*programme, *picked) if isinstance(name, str)):
                if name not in MINIGAMES:
                    raise NotInstalled(name)
                version = versions.get(name)
                if isinstance(version, int) and version > MINIGAMES[name].rules_version:
                    raise ValueError(f"This match was begun with a newer release of {name}.")
