"""What the presenter of every game must do, whatever the position."""

from collections.abc import Iterable, Iterator
from typing import Any

import pytest
from simcord.components import validate_components

from bot import controls
from bot.discord.post import MOST_TEXT, Post
from bot.presenter import Presenter
from bot.tables import compose, plugins
from bot.tables.loaded import LoadedTable
from bot.tables.news import lines_of
from bot.testing.playouts import Moment, playout, sample
from bot.testing.routes import routes, screens
from bot.testing.suite import Suite
from games import GAMES, AnyGame, Event, State
from storage.tables import Seat, Status, Table

COMPONENTS_V2 = 1 << 15


class ScreensSuite(Suite):
    """Discord's limits, and that the controls reach every move."""

    @pytest.fixture
    def presenter(self, game: AnyGame) -> Presenter[Any]:
        found = {each.name: each for each in plugins.presenters()}
        assert game.name in found, f"{game.name!r} has no presenter. Broken plug-ins: {GAMES.broken}"
        return found[game.name]

    def test_every_screen_fits_discords_limits(self, presenter: Presenter[Any]) -> None:
        for state, events in _moments(presenter.game, 6):
            loaded = seated(presenter, state, events)
            check_limits(compose.board(loaded))
            for seat in loaded.to_move[:1]:
                view = loaded.game.view(state, seat)
                for path, screen in sample(screens(presenter, state, seat), 6):
                    last = path[-1] if path else controls.step()
                    if last.verb == "step":
                        check_limits(compose.board(loaded, last.argument))
                    else:
                        check_limits(compose.panel(loaded, view, screen, last))

    def test_every_listed_move_is_within_reach(self, presenter: Presenter[Any]) -> None:
        for state, _events in _moments(presenter.game, 12):
            for seat in presenter.game.to_move(state)[:2]:
                moves = presenter.game.moves(state, seat)
                assert set(routes(presenter, state, seat, moves)) == set(moves)


def _moments(game: AnyGame, count: int) -> Iterator[Moment]:
    yield from sample(playout(game.name, 4, seats=game.seats[0], level="easy"), count)
    yield from sample(playout(game.name, 5, seats=game.seats[-1]), count)


def seated(presenter: Presenter[Any], state: State[Any], events: Iterable[Event]) -> LoadedTable:
    """With the longest ids and names that Discord allows."""
    table = Table(
        id=10**9,
        guild_id=1,
        channel_id=1,
        game=presenter.name,
        status=Status.FINISHED if state.outcome else Status.PLAYING,
        snapshot="saved",
        seed="0" * 32,
        news=tuple(line.content for line in lines_of(presenter, events)),
        seats=tuple(Seat(seat + 1, "_" * 32, tips_had=()) for seat in range(state.seats)),
    )
    return LoadedTable(table, presenter, state)


def check_limits(post: Post) -> None:
    """Fails if Discord would refuse the message."""
    assert post.length <= MOST_TEXT
    assert "<seat:" not in post.heading + post.news + post.text
    validate_components(post.sent()["view"].to_components(), flags=COMPONENTS_V2)
