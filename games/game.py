"""`Game`: the public interface on top, and below it the hooks that a game's rules fill in."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from games import refusals
from games.dice import Dice
from games.facts import Fact, Message
from games.records import Clock, Event, Left, Options, Outcome, State, View
from games.reports import Report
from games.turn import Turn

P = TypeVar("P")  # a position, secrets included
V = TypeVar("V")  # a position as one seat sees it
Opts = TypeVar("Opts", bound=Options)

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")

CLOCK = -1  # the seat that plays a clock's move
RESIGN = "resign"  # any seat may leave at any time with this move or the next; neither is listed
TIMEOUT = "timeout"
BELL = "bell"  # played by CLOCK when a tournament round's time is up
DRAWN, NO_WINNER, CALLED_OFF = "drawn", "nobody", "off"  # for `ruling`
LONGEST_MOVE = 1000

OTHERS_RESIGNED = Message("ended.resigned", "the other side resigned")
OTHERS_TIMED_OUT = Message("ended.timed_out", "the other side ran out of time")


def ruling(winner: int | str) -> str:
    """The move with which CLOCK ends a game on a host's word: for a seat, DRAWN, NO_WINNER or CALLED_OFF."""
    return f"ruling {winner}"


class IllegalMove(ValueError):
    """A move is refused. Its one argument is a `Fact`, or else a sentence, that is fit for a player."""


class IllegalSetup(ValueError):
    """The seats or options cannot start this game. Its argument is as `IllegalMove`'s."""


class Game(ABC, Generic[P, V, Opts]):
    """The rules of one game, over its position, what a seat sees of that, and its options.

    It holds no game in play: each method takes a `State`, and a move gives a new one.

    >>> from games import GAMES
    >>> game = GAMES["deathrows"]
    >>> state, events = game.play(game.new(seed="any text"), 0, "4 7")
    >>> state.position.left, game.to_move(state)
    ((1, 3, 5, 0), (1,))
    """

    name: ClassVar[str]
    seats: ClassVar[range]
    position_type: type[P]
    options_type: type[Opts]
    format: ClassVar[int] = 1  # raise it, and extend `upgrade`, when a saved position changes shape
    rules_version: ClassVar[int] = 1  # raise it when a rule or a default changes, and keep the old one
    stand_in: ClassVar[bool] = False  # whether the computer takes a seat that leaves while others play on
    keeps_case: ClassVar[bool] = False  # otherwise `apply` gets each move in lower case

    def options(self, given: Mapping[str, object] | None = None, *, rules_version: int | None = None) -> Opts:
        """The options given, checked, with defaults for the rest. Rules are the newest unless named.

        A validator finds the version in its context. A save is loaded with no context.
        """
        version = self.rules_version if rules_version is None else rules_version
        if version not in range(1, self.rules_version + 1):
            raise IllegalSetup(refusals.NO_SUCH_RULES(version=version))
        try:
            return self.options_type.model_validate(
                {**self.former_defaults(version), **(given or {})}, context={"rules_version": version}
            )
        except ValidationError as error:
            raise IllegalSetup(_first_fault(error)) from None

    def new(
        self,
        seats: int | None = None,
        seed: str = "",
        options: Mapping[str, object] | None = None,
        *,
        rules_version: int | None = None,
    ) -> State[P]:
        """The first state of a game, for the fewest seats unless told. Raises IllegalSetup.

        The same seed, options and moves always give the same game.
        """
        return self.begin(seats, seed, options, rules_version=rules_version)[0]

    def begin(
        self,
        seats: int | None = None,
        seed: str = "",
        options: Mapping[str, object] | None = None,
        *,
        rules_version: int | None = None,
    ) -> tuple[State[P], tuple[Event, ...]]:
        """As `new`, with the events of the set-up."""
        state, turn = self.first_turn(seats, seed, options, rules_version=rules_version)
        return state, tuple(turn.events)

    def first_turn(
        self,
        seats: int | None,
        seed: str,
        options: Mapping[str, object] | None,
        *,
        rules_version: int | None = None,
    ) -> tuple[State[P], Turn]:
        """As `begin`, for those who want the dice too."""
        fewest, most = self.seats[0], self.seats[-1]
        seats = fewest if seats is None else seats
        if seats not in self.seats and fewest == most:
            raise IllegalSetup(refusals.WRONG_SEATS(allowed=fewest, seats=seats))
        if seats not in self.seats:
            raise IllegalSetup(refusals.SEATS_OUT_OF_RANGE(fewest=fewest, most=most, seats=seats))
        turn = Turn(Dice(seed), seats, self.rules_version if rules_version is None else rules_version)
        position = self.setup(self.options(options, rules_version=rules_version), turn)
        return State(position, seats, seed, turn.dice.used, 0, turn.outcome, turn.rules_version), turn

    def to_move(self, state: State[P]) -> tuple[int, ...]:
        """The seats that may move now: several where they choose at once, and none once it is over."""
        return () if state.outcome else self.movers(state.position)

    def moves(self, state: State[P], seat: int) -> list[str]:
        """A seat's legal moves, as text for `play`. Moves that are typed freely may be left out.

        >>> from games import GAMES
        >>> game = GAMES["deathrows"]
        >>> game.moves(game.new(), 0)[:3], game.moves(game.new(), 1)
        (['1 1', '2 1', '2 2'], [])
        """
        return self.legal(state.position, seat) if seat in self.to_move(state) else []

    def play(self, state: State[P], seat: int, move: str) -> tuple[State[P], tuple[Event, ...]]:
        """The state after a move, with what happened. Raises IllegalMove. The old state is unchanged.

        >>> from games import GAMES
        >>> game = GAMES["deathrows"]
        >>> game.play(game.new(), 1, "1 1")
        Traceback (most recent call last):
        games.game.IllegalMove: It is not your turn.
        """
        after, turn = self.next_turn(state, seat, move)
        return after, tuple(turn.events)

    def next_turn(self, state: State[P], seat: int, move: str) -> tuple[State[P], Turn]:
        """As `play`, for those who want the dice too."""
        if state.outcome:
            raise IllegalMove(refusals.GAME_OVER())
        if len(move) > LONGEST_MOVE:
            raise IllegalMove(refusals.MOVE_TOO_LONG(most=LONGEST_MOVE))
        move = " ".join((move if self.keeps_case else move.lower()).split())
        turn = Turn(Dice(state.seed, state.dice_used), state.seats, state.rules_version)
        if move in (RESIGN, TIMEOUT) and seat in range(state.seats):
            turn.tell(Left(seat, timed_out=move == TIMEOUT))
            reason = OTHERS_RESIGNED() if move == RESIGN else OTHERS_TIMED_OUT()
            position = self.forfeit(state.position, seat, reason, turn)
        elif (seat, move) == (CLOCK, BELL):
            position = self.bell(state.position, turn)
        elif seat == CLOCK and move in map(ruling, (*range(state.seats), DRAWN, NO_WINNER, CALLED_OFF)):
            position = self._ruled(state.position, move.split()[1], turn)
        elif self._may_play(state, seat, move):
            position = self.apply(state.position, seat, move, turn)
        else:
            raise IllegalMove(refusals.NOT_YOUR_TURN())
        after = replace(
            state, position=position, dice_used=turn.dice.used, step=state.step + 1, outcome=turn.outcome
        )
        return after, turn

    def view(self, state: State[P], seat: int | None) -> View[V]:
        """What a seat may know, or with None what a spectator may."""
        shown = self.show(state.position, seat)
        return View(self.name, shown, seat, self.to_move(state), state.outcome, tuple(range(state.seats)))

    def outcome(self, state: State[P]) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return state.outcome

    def decision(self, state: State[P], seat: int | None) -> str:
        """A short name for the choice before a seat, or with None before all who are to move.

        A control carries this name, and is stale once it has changed.
        """
        return self.question(state.position, seat) or str(state.step)

    def clock(self, state: State[P]) -> Clock | None:
        """The countdown that is running, if any."""
        return None if state.outcome else self.countdown(state.position)

    def dump(self, state: State[P]) -> str:
        """A state as JSON, secrets included, which `load` opens in this and every later release.

        >>> from games import GAMES
        >>> game = GAMES["deathrows"]
        >>> game.load(game.dump(game.new())) == game.new()
        True
        """
        body = self._codec.dump_json(state).decode()
        return f'{{"game":"{self.name}","format":{self.format},"state":{body}}}'

    def load(self, text: str) -> State[P]:
        """Raises ValueError if the text is damaged, another game's, or from a newer release."""
        match json.loads(text):
            case {"game": self.name, "format": int(version), "state": {"position": position} as saved}:
                state = self._codec.validate_python({**saved, "position": self.upgraded(position, version)})
                if state.rules_version > self.rules_version:
                    raise ValueError(f"This {self.name} game was begun by a newer release.")
                return state
        raise ValueError(f"This is not a saved {self.name} game.")

    def upgraded(self, position: Any, version: int) -> Any:
        """The JSON of a position in format `version`, brought up to today's."""
        if version > self.format:
            raise ValueError(f"This {self.name} game was saved by a newer release.")
        try:
            for old in range(version, self.format):
                position = self.upgrade(position, old)
        except (LookupError, TypeError) as error:
            raise ValueError(f"This saved {self.name} game is damaged.") from error
        return position

    def _ruled(self, position: P, word: str, turn: Turn) -> P:
        position = self.adjudicate(
            position, int(word) if word.isdecimal() else None, turn, drawn=word == DRAWN
        )
        if turn.outcome and word == CALLED_OFF:
            turn.outcome = replace(turn.outcome, called_off=True)
        return position

    def _may_play(self, state: State[P], seat: int, move: str) -> bool:
        if seat in self.to_move(state):
            return True
        clock = self.clock(state)
        return seat == CLOCK and clock is not None and move == clock.move

    @cached_property
    def _codec(self) -> TypeAdapter[State[P]]:
        return TypeAdapter(State[self.position_type])  # type: ignore[name-defined]

    # What every game fills in.

    @abstractmethod
    def setup(self, options: Opts, turn: Turn) -> P:
        """The first position. Roll and shuffle with `turn.dice`."""

    @abstractmethod
    def movers(self, position: P) -> tuple[int, ...]:
        """The seats that are to move in a game that has not ended: at least one."""

    @abstractmethod
    def legal(self, position: P, seat: int) -> list[str]:
        """The moves of a seat that is to move: never empty, though typed-in moves may be left out."""

    @abstractmethod
    def apply(self, position: P, seat: int, move: str, turn: Turn) -> P:
        """Make a move for a seat that is to move, or raise IllegalMove."""

    @abstractmethod
    def forfeit(self, position: P, seat: int, reason: str, turn: Turn) -> P:
        """A seat leaves. `reason` suits the outcome if that hands the game to its opponents."""

    @abstractmethod
    def show(self, position: P, seat: int | None) -> V:
        """The one place where secrets are filtered."""

    @abstractmethod
    def choose(self, view: View[V], moves: list[str], level: Level, rng: Random) -> str:
        """The computer's move."""

    # What only some games need.

    def reimagine(self, position: P, seat: int | None, rng: Random) -> P:
        """The position with everything that `seat` cannot know dealt afresh. It proves `show` tight."""
        return position

    def question(self, position: P, seat: int | None) -> str | None:
        """While seats move at once, a name for `decision` that another seat's move leaves alone."""
        return None

    def countdown(self, position: P) -> Clock | None:
        """The clock that runs in this position, if any."""
        return None

    def pause(self, view: View[V], level: Level, rng: Random) -> float:
        """In a race, the seconds after the clock's start at which the computer moves."""
        return 0.0

    def bell(self, position: P, turn: Turn) -> P:
        """Settle the game as it stands."""
        raise IllegalMove(refusals.CANNOT_STOP_EARLY())

    def adjudicate(self, position: P, winner: int | None, turn: Turn, *, drawn: bool) -> P:
        """End the game as a host has ruled. Everybody keeps what they have won."""
        raise IllegalMove(refusals.CANNOT_STOP_EARLY())

    def earned(self, position: P, seat: int) -> int | None:
        """How many of a seat's victims it played for, where a forfeit can hand it more. Those come last."""
        return None

    def opposed(self, position: P, seat: int, other: int) -> bool | None:
        """Whether two seats play against each other, as all do in a free-for-all.

        With None, the two seats of a duel are opposed, and so are those in different teams of the lobby.
        """
        return None

    def easier(self, options: Opts) -> bool:
        """Whether these options make a win against the zombies cheaper than the defaults do."""
        return False

    def length(self, position: P) -> int | None:
        """How many of its own turns or rounds the game has lasted, where that says more than its moves."""
        return None

    def report(self, state: State[P]) -> Report | None:
        """How a mission against the zombies has gone. With this, a solo game ends with a score."""
        return None

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        """The options whose defaults under that version of the rules may not be today's."""
        return {}

    def upgrade(self, position: Any, version: int) -> Any:
        """Turn the JSON of a position in format `version` into the next format."""
        raise ValueError(f"There is no format {version} of {self.name}.")


AnyGame = Game[Any, Any, Any]


def _first_fault(error: ValidationError) -> Fact:
    """A validator refuses with `ValueError(fact)`. Pydantic's rarer complaints keep its own English."""
    first = error.errors()[0]
    context = first.get("ctx", {})
    if isinstance(cause := context.get("error"), ValueError) and cause.args:
        reason = cause.args[0]
    elif first["type"] in refusals.BAD_VALUES:
        reason = refusals.BAD_VALUES[first["type"]](**context)
    else:
        reason = first["msg"]
    if first["loc"]:
        return refusals.BAD_OPTION(option=first["loc"][0], reason=reason)
    return refusals.BAD_OPTIONS(reason=reason)
