"""A match's options, position, view and events."""

from dataclasses import dataclass
from functools import cache
from types import GenericAlias
from typing import Annotated, Any

from pydantic import Field, PlainSerializer, PlainValidator, PositiveInt, TypeAdapter, field_validator

from games.madness.getaway import GetAwayOptions
from games.madness.limbs import LimbsOptions
from games.madness.minigames import MINIGAMES
from games.madness.walking import WalkingOptions
from games.madness.zombiemania import ZombiemaniaOptions
from games.records import Event, Outcome, View
from games.victims import Victim


def _newest_rules() -> dict[str, int]:
    return {name: game.rules_version for name, game in MINIGAMES.items() if game.rules_version > 1}


class MatchOptions(ZombiemaniaOptions, LimbsOptions, GetAwayOptions, WalkingOptions):
    games: tuple[str, ...] = ()  # none: any but The Walking Dead, which runs long
    count: int | None = Field(default=None, ge=1, le=len(MINIGAMES))  # drawn from those; else all, or three
    equal_victims: bool = False
    hobby_gamer: bool = False
    twice: bool = False
    # For tournaments:
    roll_call: bool = False  # nothing starts until both say that they are there
    fair_seats: bool = False  # the games that the seat decides are played twice
    sudden_death: bool = False  # a drawn match goes to one more minigame
    # The version of each minigame's rules, where that is past the first.
    minigame_rules: dict[str, PositiveInt] = Field(default_factory=_newest_rules)

    @field_validator("games", mode="before")
    @classmethod
    def _known(cls, games: object) -> object:
        names = games.replace(",", " ").split() if isinstance(games, str) else games
        if not isinstance(names, list | tuple):
            return games
        if unknown := [name for name in map(str, names) if name.lower() not in MINIGAMES]:
            raise ValueError(f"there is no minigame called {unknown[0]}")
        return tuple(dict.fromkeys(name.lower() for name in names))


@dataclass(frozen=True, slots=True)
class Bout:
    """One minigame of a match. The match's seat `first` is the minigame's seat 0."""

    game: str
    first: int
    position: Any
    outcome: Outcome | None = None

    def across(self, seat: int) -> int:
        """A seat of the match as the minigame's, or the other way round. The clock stays the clock."""
        return seat ^ self.first if seat >= 0 else seat


@cache
def _codec(game: str) -> TypeAdapter[Any]:
    fields: Any = GenericAlias(tuple, (str, int, MINIGAMES[game].position_type, Outcome | None))
    return TypeAdapter(fields)


def _dump_bout(bout: Bout) -> object:
    saved = _codec(bout.game).dump_python((bout.game, bout.first, bout.position, bout.outcome), mode="json")
    return [*saved, MINIGAMES[bout.game].format]


def _load_bout(saved: object) -> Bout:
    match saved:
        case [str(game), first, position, outcome, int(version)] if game in MINIGAMES:
            upgraded = MINIGAMES[game].upgraded(position, version)
            return Bout(*_codec(game).validate_python((game, first, upgraded, outcome)))
    raise ValueError("this is no minigame")


@dataclass(frozen=True, slots=True)
class Match:
    options: MatchOptions
    programme: tuple[str, ...]
    opener: int  # who starts the first minigame
    pool: tuple[Victim, ...]  # shuffled
    hands: tuple[tuple[Victim, ...], ...] = ((), ())
    winners: tuple[int, ...] = ()  # of each minigame so far
    bout: Annotated[Bout, PlainValidator(_load_bout), PlainSerializer(_dump_bout)] | None = None
    ready: tuple[int, ...] = ()  # between minigames
    overtime: bool = False  # the next minigame to be won takes the match
    revealed: bool = False

    @property
    def playing(self) -> Bout | None:
        """The minigame under way. Between two, `bout` is the finished one, for the players to look at."""
        return self.bout if self.bout and not self.bout.outcome else None


@dataclass(frozen=True, slots=True)
class MatchView:
    programme: tuple[str, ...]
    winners: tuple[int, ...]
    pool: int
    hands: tuple[tuple[Victim | None, ...], ...]  # None: face down
    bout: View[Any] | None  # its `sides` are the match's seats

    @property
    def playing(self) -> View[Any] | None:
        return self.bout if self.bout and not self.bout.outcome else None

    @property
    def number(self) -> int:
        """Of the minigame on show, from 1."""
        return max(1, len(self.winners) + bool(self.playing))


@dataclass(frozen=True, slots=True)
class InBout(Event):
    """A minigame's event, whose seats are the minigame's."""

    game: str
    first: int
    event: Event

    @property
    def undoable(self) -> bool:  # type: ignore[override]
        return self.event.undoable


@dataclass(frozen=True, slots=True)
class BoutBegan(Event):
    undoable = False
    game: str
    first: int


@dataclass(frozen=True, slots=True)
class BoutWon(Event):
    undoable = False
    game: str
    seat: int
    reason: str


@dataclass(frozen=True, slots=True)
class Drew(Event):
    undoable = False
    victim: Victim


@dataclass(frozen=True, slots=True)
class SuddenDeath(Event):
    undoable = False
