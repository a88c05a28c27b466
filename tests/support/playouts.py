"""Playing games on the pure engine."""

from dataclasses import replace
from random import Random

from games import CLOCK, GAMES
from games.dice import Dice
from games.turn import Turn

LONGEST_GAME = 20_000


def playout(name, seed, *, seats=None, options=None, level=None):
    """Yields each state of one game, with the events that led to it. With no level, moves are random."""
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


def sample(states, count):
    """About that many, evenly spread, with the first and the last."""
    states = list(states)
    return [*states[: -1 : max(1, len(states) // count)], states[-1]]


def play(game, state, *moves):
    """Each move is made by the first seat that is to move."""
    for move in moves:
        state, _ = game.play(state, game.to_move(state)[0], move)
    return state


def at(game, position, seats=None):
    """A state around a position written by hand."""
    return replace(game.new(seats, "written by hand"), position=position)


class LoadedDice(Dice):
    """Rolls the faces given, in order. Picks and shuffles, and rolls past the last face, are ordinary."""

    def __init__(self, faces):
        super().__init__("loaded")
        self.faces = list(faces)

    def roll(self, sides=6):
        return self.faces.pop(0) if self.faces else super().roll(sides)


def apply(game, position, seat, move, dice=(), seats=2):
    """One move with loaded dice, every one of which must be rolled. Returns the position and the turn."""
    turn = Turn(LoadedDice(dice), seats)
    position = game.apply(position, seat, move, turn)
    assert not turn.dice.faces, f"these dice were not rolled: {turn.dice.faces}"
    return position, turn
