"""Playing games on the pure engine."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from games import CLOCK, GAMES, AnyGame, Event, Level, State
from games.dice import Dice
from games.turn import Turn

T = TypeVar("T")
Moment = tuple[State[Any], tuple[Event, ...]]  # a state, and the events that led to it

LONGEST_GAME = 20_000


def playout(
    name: str,
    seed: int,
    *,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    level: Level | None = None,
) -> Iterator[Moment]:
    """One whole game. With no level, moves are random."""
    game, rng = GAMES[name], Random(seed)
    state, events = game.begin(seats, str(seed), options)
    for _ in range(LONGEST_GAME):
        yield state, events
        if game.outcome(state):
            return
        seat, clock = rng.choice(game.to_move(state)), game.clock(state)
        moves = game.moves(state, seat)
        if clock and level is None and rng.random() < 0.2:
            seat, move = CLOCK, clock.move
        else:
            move = game.choose(game.view(state, seat), moves, level, rng) if level else rng.choice(moves)
        state, events = game.play(state, seat, move)
    raise AssertionError(f"{name} did not end with seed {seed}")


def sample(things: Iterable[T], count: int) -> list[T]:
    """About that many, evenly spread, with the first and the last."""
    whole = list(things)
    return [*whole[: -1 : max(1, len(whole) // count)], whole[-1]]


def play(game: AnyGame, state: State[T], *moves: str) -> State[T]:
    """Each move is made by the first seat that is to move."""
    for move in moves:
        state, _ = game.play(state, game.to_move(state)[0], move)
    return state


def at(game: AnyGame, position: T, seats: int | None = None) -> State[T]:
    """A state around a position written by hand."""
    return replace(game.new(seats, "written by hand"), position=position)


class LoadedDice(Dice):
    """Rolls the faces given, in order. Picks and shuffles, and rolls past the last face, are ordinary."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__("loaded")
        self.faces = list(faces)

    def roll(self, sides: int = 6) -> int:
        return self.faces.pop(0) if self.faces else super().roll(sides)


def apply(
    game: AnyGame, position: T, seat: int, move: str, dice: Iterable[int] = (), seats: int = 2
) -> tuple[T, Turn]:
    """One move with loaded dice, every one of which must be rolled."""
    loaded = LoadedDice(dice)
    turn = Turn(loaded, seats)
    position = game.apply(position, seat, move, turn)
    assert not loaded.faces, f"these dice were not rolled: {loaded.faces}"
    return position, turn
