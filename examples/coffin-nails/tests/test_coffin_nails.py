from bot.testing import Conformance
from bot.testing.playouts import at, play
from coffin_nails.game import Coffin, CoffinNails


class TestCoffinNails(Conformance):
    name = "nails"


def test_whoever_pulls_the_last_nail_loses():
    game = CoffinNails()
    state = play(game, at(game, Coffin(nails=4)), "pull 3", "pull 1")
    assert state.outcome.winners == (0,)
