"""A view hides the face-down tokens, the Monster Deck's order and the Crypt, and nothing tells of them."""

from collections import Counter
from random import Random

import pytest

from bot.testing.playouts import playout, sample
from games.survival.bestiary import TWISTS
from games.victims import CAST
from tests.survival.scenes import GAME

OPTIONS = [{}, {"transformation": True}, {"two_maps": True, "transformation": True}, {"campaign": True}]


def redeals(position, times=20):
    return [GAME.reimagine(position, 0, Random(seed)) for seed in range(times)]


def faces(position):
    return [token.victim for token in position.tokens]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_dealing_afresh_changes_every_secret_and_not_the_view(options):
    position = GAME.new(1, "", options).position
    for other in redeals(position):
        assert faces(other) != faces(position)
        assert other.piles != position.piles
        assert other.crypt != position.crypt
        assert GAME.show(other, 0) == GAME.show(position, 0)


def test_what_was_dealt_is_a_secret_as_well_as_its_order():
    position = GAME.new(1, "", {"two_maps": True, "transformation": True}).position
    others = redeals(position)
    assert {twist for other in others for twist in other.crypt} == set(TWISTS)
    assert {face for other in others for face in faces(other)} == {*CAST, None}
    assert any(sorted(other.piles[0]) != sorted(position.piles[0]) for other in others)


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_a_fresh_deal_agrees_with_what_has_been_seen(options):
    for state, _ in sample(playout("survival", 1, options=options, level="hard"), 10):
        position = state.position
        held = [victim for figure in position.figures for victim in figure.victims]
        for other in redeals(position, 3):
            assert GAME.show(other, 0) == GAME.show(position, 0)
            assert sorted(sum(other.piles, ())) == sorted(sum(position.piles, ()))
            assert faces(other).count(None) == faces(position).count(None)
            assert Counter(filter(None, faces(other) + held)) <= Counter(CAST * len(position.layout.maps))
