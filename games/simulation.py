"""Whole games between computer levels or random play, for tuning and for measuring strength."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

from games.game import CLOCK, AnyGame, Level
from games.records import Outcome, State

Player = Level | Literal["random"]

MOST_MOVES = 50_000


@dataclass(frozen=True, slots=True)
class Played:
    outcome: Outcome | None  # None if it was still going after MOST_MOVES
    moves: int
    turns: int | None


def simulate(
    game: AnyGame, players: Sequence[Player], seed: str, options: Mapping[str, object] | None = None
) -> Played:
    """One game, with a player for each seat."""
    state, rng = game.new(len(players), seed, options), Random(f"players {seed}")
    while not state.outcome and state.step < MOST_MOVES:
        state, _events = game.play(state, *_next_move(game, state, players, rng))
    return Played(state.outcome, state.step, game.length(state.position))


def _next_move(game: AnyGame, state: State[Any], players: Sequence[Player], rng: Random) -> tuple[int, str]:
    seats = game.to_move(state)
    seat = rng.choice(seats)
    if clock := game.clock(state):  # a race: the quickest moves, if it beats the clock
        pauses = {
            each: _pause(game, state, each, players[each], rng) for each in rng.sample(seats, len(seats))
        }
        seat = min(pauses, key=pauses.__getitem__)
        if pauses[seat] >= clock.seconds:
            return CLOCK, clock.move
    moves, player = game.moves(state, seat), players[seat]
    if player == "random":
        return seat, rng.choice(moves)
    return seat, game.choose(game.view(state, seat), moves, player, rng)


def _pause(game: AnyGame, state: State[Any], seat: int, player: Player, rng: Random) -> float:
    return 0 if player == "random" else game.pause(game.view(state, seat), player, rng)
