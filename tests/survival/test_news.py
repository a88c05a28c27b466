"""What players read, held against what happened."""

from dataclasses import replace
from random import Random

import pytest

from cogs.survival.presenter import SurvivalPresenter
from cogs.survival.wording import news
from games.survival import events
from games.survival.tactics import lent_by
from tests.survival.scenes import GAME, HIT, alone, altered, order, scene, told

UNIQUES = "countess, greyback, harvester, bone king, 8 shamblers"


def played(seed, options, version=None):
    """Each state of a well-played game, with the turn that led to it."""
    (state, turn), rng = GAME.first_turn(1, seed, options, rules_version=version), Random(seed)
    yield state, turn
    while not state.outcome:
        move = GAME.choose(GAME.view(state, 0), GAME.moves(state, 0), "hard", rng)
        state, turn = GAME.next_turn(state, 0, move)
        yield state, turn


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("options", [{}, {"transformation": True}, {"two_maps": True}], ids=str)
def test_a_reader_of_the_news_knows_which_powers_are_lent(options, version):
    begun = 0
    for seed in "abc":
        known = set()
        for state, turn in played(seed, {"team": "6 veteran cops", "deck": UNIQUES, **options}, version):
            for event in told(turn, events.Lent | events.LendingEnded):
                assert (event.power in known) == isinstance(event, events.LendingEnded)
                known ^= {event.power}
            begun += len(told(turn, events.Lent))
            assert known == {lent_by(state.position, each) for each in state.position.figures} - {None}
    assert begun


@pytest.mark.parametrize(("version", "times"), [(2, 1), (1, 0)])
def test_waking_a_unique_tells_of_its_power_unless_it_lent_that_in_its_sleep(version, times):
    position = scene("1 .\n. .\n. .\na .", "nun-v", "greyback-u")
    position = replace(
        position, scene=replace(position.layout, maps=("manor", "camp")), rules_version=version
    )
    assert len(told(alone(position, "move a a3")[1], events.Lent)) == times


def test_a_lent_power_is_explained_when_it_begins_and_named_when_it_ends():
    position = altered(scene("a 1 E", "vampire-v", "bride-r", pile=["greyback-u"]), "1", wounds=2)
    position, turn = alone(position, "attack a 1", *HIT)
    assert (
        news.word(turn.events[-1]) == "⭐ While **Greyback 2** lives, every enemy has **Agony** (+1 damage)."
    )
    greyback = position.find("2")
    position = altered(position, "2", square=1, wounds=greyback.health - 1)
    _, turn = alone(altered(position, "a", acted=False), "attack a 2", *HIT)
    (ended,) = told(turn, events.LendingEnded)
    assert news.word(ended) == "⭐ **Greyback 2** no longer gives every enemy **Agony**."


@pytest.mark.parametrize(
    ("key", "wounds", "words"),
    [
        ("shambler-r", 2, "⌛ **Shambler 3** was knocked down. It loses 1 ♥ and gets back up."),
        ("bride-e", 3, "⌛ **Bride 3** was stunned. It loses 1 ♥ and can act again."),
        ("miner-r", 3, "⌛ **Miner 3** is fading, and loses its last ♥."),
    ],
)
def test_an_hourglass_is_told_by_what_it_does(key, wounds, words):
    position = altered(scene("a|3", "nun-v", key), "3", wounds=wounds)
    (sifted,) = told(order(position, "end", 1)[1], events.Sifted)
    assert news.word(sifted) == words


@pytest.mark.parametrize(("target", "down"), [("shambler-v", True), ("shambler-e", False)])
def test_a_hit_says_when_it_knocks_its_target_down(target, down):
    position, turn = alone(scene("a 1", "vampire-v", target), "attack a 1", *HIT)
    assert position.find("1").solid != down
    assert ("knocks it down" in news.word(told(turn, events.Attacked)[0])) == down


def test_an_ending_gives_the_rating_once():
    *_, (state, turn) = played("a", {"team": "court", "deck": "12 shamblers", "escape": True})
    verdict = SurvivalPresenter().verdict(GAME.view(state, None), state.outcome)
    assert " ".join([*map(news.word, turn.events), verdict]).lower().count("rating") == 1
