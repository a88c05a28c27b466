"""What every game's presenter must do, whatever the position."""

import pytest
from simcord.components import validate_components

from bot import compose, controls
from bot.post import MOST_TEXT
from bot.sitting import Sitting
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
        news=tuple(filter(None, map(presenter.tell, events))),
        seats=tuple(Seat(seat + 1, "_" * 32) for seat in range(state.seats)),
    )
    return Sitting(table, presenter, state)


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
        sitting = seated(presenter, state, events)
        check(compose.board(sitting))
        for seat in sitting.to_move[:1]:
            view = sitting.game.view(state, seat)
            for path, screen in sample(screens(presenter, state, seat), 6):
                last = path[-1] if path else controls.step()
                on_board = last.verb == "step"
                check(
                    compose.board(sitting, last.argument)
                    if on_board
                    else compose.panel(sitting, view, screen, last)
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
