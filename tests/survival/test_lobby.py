"""A lobby shows the game that Start would begin."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.survival.screens import lobby
from games.survival.options import DIFFICULTIES, SurvivalOptions
from tests.survival.scenes import GAME

UNUSUAL = {
    "difficulty": ["gentle", "grim", "nightmare"],
    "team": ["vigil", "2 cops", "build"],
    "points": [250, 260],
    "deck": ["moon", "12 cops", "build"],
    "map": ["manor"],
    "subplot": ["minions", "fog"],
    "clock": ["dawn", "midnight"],
    "exit": ["points", "victims"],
    "exit_at": [0, 1, 2],
    "tougher": [1, 2],
    "extra": [1, 2],
    "crowd": [5, 6],
    "enemy_dice": ["2d6"],
}


def shown(**options):
    rules = GAME.options(options)
    return str([lobby.summary(rules), [menu.chosen for menu in lobby.settings(rules)]])


@pytest.mark.parametrize("name", SurvivalOptions.model_fields)
@pytest.mark.parametrize("others", [{"escape": False, "two_maps": False}, {"escape": True, "two_maps": True}])
def test_every_value_of_every_option_shows_in_the_lobby(name, others):
    values = UNUSUAL[name] if name in UNUSUAL else [not others.get(name)]
    lobbies = [shown(**others), *(shown(**{**others, name: value}) for value in values)]
    assert len(set(lobbies)) == len(lobbies)


@settings(max_examples=30)
@given(
    st.fixed_dictionaries(
        {"difficulty": st.sampled_from(list(DIFFICULTIES))},
        optional={
            "extra": st.integers(0, 12),
            "crowd": st.integers(4, 8),
            **dict.fromkeys(("unique", "two_maps", "escape", "campaign"), st.booleans()),
        },
    ),
    st.integers(0, 99),
)
def test_the_lobby_states_the_goal_that_the_game_sets(options, seed):
    position, text = GAME.new(1, str(seed), options).position, shown(**options)
    assert f"kill all {position.remaining} enemies" in text
    assert ("or escape" in text) == position.rules.escapes


async def test_a_difficulty_keeps_what_was_typed(world):
    await world.ann.slash("survival start", exit="points", exit_at=99, unique=True, healing=False)
    for difficulty in ("Gentle", "Grim"):
        board = await world.ann.pick(difficulty)
        assert "kill all 13 enemies, or escape. The exit opens at 99 points." in board.text
        assert "twelve" not in str(board.shown.parts)
    assert "Grim, with your changes" in str(board.shown.menus)
    await world.ann.press("Start")
    position = (await world.loaded()).state.position
    assert (position.rules.escapes, position.exit_progress, position.remaining) == (True, (0, 99), 13)
    assert (position.rules.scatter, position.rules.healing) == (True, False)


async def test_the_lobby_names_the_ticks_that_a_difficulty_would_reset(world):
    assert "resets" not in (await world.ann.slash("survival start", exit_at=1)).text
    board = await world.ann.pick("Escape to win", "Two maps")
    assert "Picking a difficulty resets “Two maps”." in board.text
    board = await world.ann.pick("Grim")
    assert "The exit opens at 1 kill." in board.text
    assert "Enemies start anywhere" in board.text
    assert "Two maps" not in board.text
