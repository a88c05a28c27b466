"""Each of our presenters passes the suite that plug-ins' authors get."""

import pytest

from bot import testing
from games import GAMES

pytestmark = pytest.mark.parametrize("name", GAMES.ours)


class TestOurPresenters(testing.ScreensSuite):
    @pytest.fixture
    def presenter(self, world, name):
        return world.bot.referee.presenters[name]


async def test_every_game_has_a_rules_card(world, name):
    presenter = world.bot.referee.presenters[name]
    answer = await world.ann.slash("rules", game=name)
    assert answer.private
    assert presenter.rules in answer.text
    assert presenter.command in answer.text
