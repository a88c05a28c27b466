"""What is saved of every party game. Each game subclasses `Position` with its own state and rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, NamedTuple, Self

from games.drop_in import Presence
from games.events import Event
from games.party.events import Chose, Highlight, Revealed
from games.party.options import MOST_PLAYERS, PartyOptions
from games.turn import Turn

NOBODY = -1  # the maker of a vote that only the tally shows


class Player(NamedTuple):
    score: int = 0
    presence: Presence = Presence.PLAYING
    missed: int = 0  # rounds in a row
    played: int = 0  # rounds in which they chose
    attended: int = 0  # those, and the rounds that asked nothing of them
    team: int = 0


class Pick(NamedTuple):
    """One choice, answer or guess."""

    seat: int
    choice: str
    clue: tuple[int, ...] = ()  # what its maker was told in return


class Showing(NamedTuple):
    """One player's part in the last reveal."""

    choice: str = ""  # "" if they made none
    gain: int = 0


@dataclass(frozen=True, kw_only=True)
class Position(ABC):
    """A seat's view is a position too, with the secrets blanked."""

    seconds: ClassVar[int] = 20  # for a round
    rest: ClassVar[int] = 0  # seconds between rounds, where a reveal would take time from the next race
    open_tally: ClassVar[bool] = False

    players: tuple[Player, ...]
    rounds: int = 0  # that have closed
    retakes: int = 0  # rounds that were played again
    resting: bool = False
    picks: tuple[Pick, ...] = ()  # of this round, in the order that they came
    done: tuple[int, ...] = ()  # the seats that this round, or this rest, needs nothing more from
    reveal: tuple[Showing, ...] = ()  # by seat; those who have joined since are not in it

    def seats(self, *presences: Presence) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.presence in presences]

    @property
    def playing(self) -> list[int]:
        return self.seats(Presence.PLAYING)

    @property
    def present(self) -> list[int]:
        """Those who have not left."""
        return self.seats(Presence.PLAYING, Presence.BREAK)

    @property
    def asked(self) -> list[int]:
        """Those who have a part in this round."""
        return [seat for seat in self.playing if self.resting or self.asks(seat)]

    @property
    def awaited(self) -> list[int]:
        return [seat for seat in self.asked if seat not in self.done]

    @property
    def leaders(self) -> list[int]:
        """Nobody leads while all are level."""
        scores = {seat: self.players[seat].score for seat in self.present}
        top = max(scores.values(), default=0)
        leaders = [seat for seat, score in scores.items() if score == top]
        return leaders if len(leaders) < len(scores) else []

    def places(self) -> dict[int, int]:
        """Of those who have played and not left, best first. A tie shares the better place."""
        scores = {seat: self.players[seat].score for seat in self.present if self.players[seat].played}
        order = sorted(scores.values(), reverse=True)
        return {seat: order.index(scores[seat]) + 1 for seat in sorted(scores, key=lambda s: -scores[s])}

    def picks_of(self, seat: int) -> list[Pick]:
        return [pick for pick in self.picks if pick.seat == seat]

    def showing(self, seat: int) -> Showing:
        return self.reveal[seat] if seat < len(self.reveal) else Showing()

    def with_players(self, changed: Mapping[int, Player]) -> Self:
        return replace(self, players=tuple(changed.get(*each) for each in enumerate(self.players)))

    def revealing(self, shown: Mapping[int, Showing]) -> Self:
        """With the round's choices made public, and its gains added to the scores."""
        reveal = tuple(shown.get(seat, Showing()) for seat in range(len(self.players)))
        players = tuple(
            player._replace(score=player.score + showing.gain)
            for player, showing in zip(self.players, reveal, strict=True)
        )
        return replace(self, players=players, reveal=reveal)

    def tell_choices(self, turn: Turn) -> None:
        """Put who chose what into the log."""
        for choice in sorted({pick.choice for pick in self.picks}):
            turn.tell(Revealed(choice, tuple(sorted(p.seat for p in self.picks if p.choice == choice))))

    # What every party game fills in.

    @classmethod
    @abstractmethod
    def first(cls, options: PartyOptions, turn: Turn) -> Self:
        """The position in which the first round opens."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the last round has been settled."""

    @abstractmethod
    def choices(self, seat: int) -> list[str]:
        """What a seat may choose. Answers that are typed freely are left out."""

    @abstractmethod
    def pick(self, seat: int, text: str) -> Pick:
        """Read and judge a choice. Raises IllegalMove."""

    @abstractmethod
    def settled(self, turn: Turn) -> tuple[Self, list[Highlight]]:
        """The position after the reveal, and what was notable. `picks` are of those still present."""

    # What only some need.

    @property
    def question(self) -> str:
        """A name for what this round asks. A choice that is made for an earlier one is stale."""
        return str(self.rounds)

    @property
    def room(self) -> int:
        """How many may be present at once."""
        return MOST_PLAYERS

    def asks(self, seat: int) -> bool:
        """Whether this round has a part for a seat that is playing."""
        return True

    def finishes(self, pick: Pick) -> bool:
        """Whether its maker is done for this round, once it has been added to `picks`."""
        return True

    def changeable(self, pick: Pick) -> bool:
        return True

    def receipt(self, pick: Pick) -> Event:
        """What the maker of a choice is told."""
        return Chose(pick.choice)

    def dealt(self, turn: Turn) -> Self:
        """With a fresh puzzle, for a round that is opening or being played again."""
        return self

    def newcomer(self) -> Player:
        """A latecomer starts level with the last of those who are playing."""
        return Player(score=min(self.players[seat].score for seat in self.playing))

    def blanked(self) -> Self:
        """Without the secrets that the bot itself keeps."""
        return self

    def reimagined(self, seat: int | None, rng: Random) -> Self:
        """With those secrets dealt afresh, as far as that seat can tell."""
        return self
