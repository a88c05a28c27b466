"""What every game's presenter must do, whatever the position."""

import pytest
from simcord.components import validate_components

from bot import controls
from bot.discord.post import MOST_TEXT
from bot.tables import compose
from bot.tables.loaded import LoadedTable
from bot.tables.news import lines_of
from games import GAMES
from storage.tables import Seat, Status, Table
from tests.support.playouts import playout, sample
from tests.support.routes import routes, screens

pytestmark = pytest.mark.parametrize("name", GAMES)


def seated(presenter, state, events):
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
        seats=tuple(Seat(seat + 1, "_" * 32) for seat in range(state.seats)),
    )
    return LoadedTable(table, presenter, state)


def games_of(name):
    seats = GAMES[name].seats
    return [playout(name, 4, seats=seats[0], level="easy"), playout(name, 5, seats=seats[-1])]


def check(post):
    assert len(post.heading) + len(post.text) + len(post.footer) <= MOST_TEXT
    assert "<seat:" not in post.text + post.heading
    validate_components(post.sent()["view"].to_components(), flags=1 << 15)


async def test_every_screen_fits_discords_limits(world, name):
    presenter = world.bot.referee.presenters[name]
    for state, events in (moment for game in games_of(name) for moment in sample(game, 6)):
        loaded = seated(presenter, state, events)
        check(compose.board(loaded))
        for seat in loaded.to_move[:1]:
            view = loaded.game.view(state, seat)
            for path, screen in sample(screens(presenter, state, seat), 6):
                last = path[-1] if path else controls.step()
                on_board = last.verb == "step"
                check(
                    compose.board(loaded, last.argument)
                    if on_board
                    else compose.panel(loaded, view, screen, last)
                )


async def test_every_listed_move_is_within_reach(world, name):
    presenter = world.bot.referee.presenters[name]
    for state, _events in (moment for game in games_of(name) for moment in sample(game, 12)):
        for seat in presenter.game.to_move(state)[:2]:
            moves = presenter.game.moves(state, seat)
            assert set(routes(presenter, state, seat, moves)) == set(moves)


async def test_every_game_has_a_rules_card(world, name):
    presenter = world.bot.referee.presenters[name]
    answer = await world.ann.slash("rules", game=name)
    assert answer.private
    assert presenter.rules in answer.text
    assert presenter.command in answer.text
