"""There is one of each unique, and it lends its power only while it is awake."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.testing.playouts import play
from cogs.survival.wording import cards
from games import IllegalMove, IllegalSetup
from games.dials import Rank
from games.survival.bestiary import DECKS, TEAMS, ranked
from games.survival.position import Phase
from tests.survival.scenes import GAME, HIT, enemy_acts, order, scene

WITH_COUNTESS = "countess, 11 cops"
THREE_UNIQUES = "countess, greyback, harvester"


def doubled(position):
    return [
        key
        for key, count in Counter(ranked((*position.team, *position.deck), Rank.UNIQUE)).items()
        if count > 1
    ]


@pytest.mark.parametrize(
    "team", [{"team": "court"}, {"team": "countess"}, {"difficulty": "nightmare"}], ids=str
)
def test_a_team_and_a_deck_that_share_a_unique_are_refused(team):
    with pytest.raises(IllegalSetup, match="only one Countess"):
        GAME.options({**team, "deck": WITH_COUNTESS})
    assert doubled(GAME.new(1, "", {**team, "deck": WITH_COUNTESS}, rules_version=1).position)


@pytest.mark.parametrize(
    ("options", "moves", "unlisted"),
    [
        ({"team": "court", "deck": "build"}, ["add countess"], "add countess-u"),
        ({"team": "court", "deck": "build"}, [f"use {WITH_COUNTESS}"], "add countess-u"),
        ({"team": "build", "deck": WITH_COUNTESS}, ["use court"], "use court"),
        (
            {"deck": "build", "points": 300, "team": "pair"},
            ["add countess", "back", "add countess"],
            "add countess-u",
        ),
    ],
)
def test_the_builder_keeps_a_unique_to_one_side(options, moves, unlisted):
    state = play(GAME, GAME.new(1, "", options), *moves[:-1])
    assert unlisted not in GAME.moves(state, 0)
    with pytest.raises(IllegalMove, match="only one Countess"):
        play(GAME, state, moves[-1])
    assert doubled(play(GAME, GAME.new(1, "", options, rules_version=1), *moves).position)


def test_the_unique_option_picks_one_that_is_on_neither_side():
    for seed in "abcdef":
        deck = GAME.new(1, seed, {"team": THREE_UNIQUES, "unique": True}).position.deck
        assert ranked(deck, Rank.UNIQUE) == ["boneking-u"]


@given(
    st.fixed_dictionaries(
        {
            "team": st.sampled_from([*TEAMS, THREE_UNIQUES]),
            "deck": st.sampled_from([*DECKS, "bone king, 11 veteran cops"]),
            "tougher": st.integers(0, 12),
            "extra": st.integers(0, 12),
            "crowd": st.integers(4, 8),
            **dict.fromkeys(("unique", "two_maps", "transformation"), st.booleans()),
        }
    ),
    st.integers(0, 999),
)
def test_no_option_level_or_recruit_doubles_a_unique(options, seed):
    state, rng = GAME.new(1, str(seed), {**options, "campaign": True}), Random(seed)
    for _level in range(8):
        position = state.position
        assert not doubled(position)
        state = replace(state, position=replace(position, phase=Phase.CAMP, escaped=position.figures[:1]))
        recruits = [move for move in GAME.moves(state, 0) if move.startswith("recruit")]
        state = play(GAME, state, *rng.sample(recruits, min(1, len(recruits))), "onward")


def test_a_campaign_toughens_the_deck_with_the_uniques_that_the_team_lacks():
    position = GAME.new(1, "", {"team": THREE_UNIQUES, "deck": "12 veteran cops", "campaign": True}).position
    for _level in range(3):
        position = order(replace(position, phase=Phase.CAMP), "onward")[0]
        assert ranked(position.deck, Rank.UNIQUE) == ["boneking-u"]


@pytest.mark.parametrize(("version", "awake", "wounds"), [(2, False, 2), (2, True, 3), (1, False, 3)])
def test_a_unique_asleep_on_the_second_map_lends_nothing(version, awake, wounds):
    position = scene("2 .\n- -\n. .\n. .\na 1", "nun-v", "bride-r", "greyback-u")
    position = replace(
        position, scene=replace(position.layout, maps=("manor", "camp")), awake=awake, rules_version=version
    )
    assert enemy_acts(position, *HIT)[0].find("a").wounds == wounds
    assert ("Agony" in cards.dossier(position, position.find("1"))) == (wounds == 3)
    assert ("once this one wakes" in cards.dossier(position, position.find("2"))) == (wounds == 2)
