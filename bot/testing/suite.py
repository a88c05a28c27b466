"""What the suites share: the game under test, and positions from its games."""

from functools import cache
from typing import Any

import pytest

from bot.testing.playouts import Moment, playout, sample
from games import GAMES, AnyGame, State


class Suite:
    name: str  # of the game under test

    @pytest.fixture
    def game(self) -> AnyGame:
        assert self.name in GAMES, f"{self.name!r} is not installed. Broken plug-ins: {GAMES.broken}"
        return GAMES[self.name]


@cache
def moments(game: AnyGame) -> list[Moment]:
    """From random games with the fewest and the most seats, and from one between computers."""
    games = [
        playout(game.name, 1, seats=game.seats[0]),
        playout(game.name, 2, seats=game.seats[-1]),
        playout(game.name, 3, seats=game.seats[0], level="easy"),
    ]
    return [moment for played in games for moment in sample(played, 12)]


def states(game: AnyGame) -> list[State[Any]]:
    return [state for state, _events in moments(game)]


def live(game: AnyGame) -> list[State[Any]]:
    return [state for state in states(game) if not state.outcome]
