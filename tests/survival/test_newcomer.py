"""A player who has read nothing is told what they need, and may type what they read."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.controls import Menu
from bot.testing.playouts import play, playout, sample
from bot.testing.routes import screens
from cogs.survival.presenter import SurvivalPresenter
from cogs.survival.screens import hunt, lobby, muster
from cogs.survival.wording import tips
from games import IllegalMove
from games.survival import moves
from games.survival.position import Phase
from rendering.boards.survival.paint import paint
from tests.survival.scenes import GAME, GRANNY, HIT, alone, altered, order, scene

JARGON = re.compile(r"suspense|click|frenz|blooded|\bdials?\b|\ba d6\b|monster deck|hindering", re.IGNORECASE)


def controls(screen):
    return [each for row in screen.rows for each in (row.choices if isinstance(row, Menu) else row)]


def labels(screen):
    return [control.label for control in controls(screen)]


def ticked(options, *picked):
    change = lobby.settings(GAME.options(options))[-1].change(list(picked))
    return GAME.options(options | change)


@pytest.mark.parametrize("options", [{"team": "build"}, {"difficulty": "gentle", "campaign": True}], ids=str)
def test_no_screen_uses_the_rulebooks_terms_and_every_decision_has_a_tip(options):
    presenter = SurvivalPresenter()
    for state, _ in sample(playout("survival", 1, options=options, level="hard"), 6)[:-1]:
        assert presenter.board(GAME.view(state, None), "").tips
        for _, screen in screens(presenter, state, 0):
            notes = [getattr(control, "description", "") for control in controls(screen)]
            assert not JARGON.search(" ".join([screen.text, *labels(screen), *notes]))


def test_tips_are_short():
    assert all(len(tip.text) <= 125 and len(tip.code) <= 40 for tip in tips.tips(*tips._TEXTS))


@pytest.mark.parametrize(("version", "number"), [(3, "2"), (2, "1"), (1, "1")])
def test_a_replacement_has_a_number_of_its_own_since_version_3(version, number):
    position = altered(scene("a 1 E", "vampire-v", pile=["cop-r"]), "1", wounds=2)
    position, _ = alone(replace(position, rules_version=version), "attack a 1", *HIT)
    assert [enemy.tag for enemy in position.enemies] == [number]


def test_numbering_changes_nothing_else():
    def ending(version):
        state, rng = GAME.new(1, "a", {"difficulty": "nightmare"}, rules_version=version), Random(0)
        while not state.outcome:
            state = GAME.play(state, 0, GAME.choose(GAME.view(state, 0), GAME.moves(state, 0), "hard", rng))[
                0
            ]
        return state.step, state.dice_used, [(f.key, f.square, f.wounds) for f in state.position.figures]

    assert ending(3) == ending(2)


def test_a_monster_on_the_exit_is_told_why_it_cannot_leave():
    position = altered(scene("E E\na 1", "nun-v", escape=True, exit_at=1), "a", square=2)
    assert "The exit opens at 1 kill, and you have 0." in hunt.screen(position, "a", "").text
    assert "cannot escape while beside an enemy" in hunt.screen(replace(position, kills=1), "a", "").text


@pytest.mark.parametrize(("picture", "verb"), [("E .|1\na .|.", "sure"), ("E .|1\na b|.", "do")])
def test_the_way_out_is_told_and_the_escape_that_ends_the_map_asks_first(picture, verb):
    position = scene(picture, "nun-v", escape=True, exit_at=0)
    assert "Move onto an exit arrow now" in hunt.screen(position, "a", "").text
    position = altered(position, "a", square=3)
    assert "To escape, pick A." in hunt.screen(position, "", "").text
    escape = controls(hunt.screen(position, "a", ""))[0]
    assert (escape.label, escape.action.verb) == ("Escape", verb)


def test_a_monster_without_a_button_is_accounted_for():
    position = altered(scene("a b|1"), "b", held=2)
    assert "Cannot act: B (loses a turn)" in hunt.screen(position, "", "").text


def test_a_blow_that_cannot_hurt_is_not_among_the_teams_attacks():
    position = altered(scene("a . 1", "shambler-r", "boneking-u"), "a", kills=1)
    assert not [label for label in labels(hunt.screen(position, "", "")) if "charge" in label]
    (charge,) = [each for each in controls(hunt.screen(position, "a", "")) if "charge" in each.label]
    assert "too weak to hurt it" in charge.description


def test_with_nothing_to_flip_one_press_lures_a_victim():
    lure = controls(hunt.screen(scene("a . . v|1", phase=Phase.SUSPENSE), "", ""))[0]
    assert (lure.label, lure.action.argument) == ("Lure the Granny", "|lead d1 b1")


@pytest.mark.parametrize(
    ("decoys", "label"), [(False, "Flip c1, the nearest"), (True, "Flip e1, the farthest")]
)
def test_the_blue_button_keeps_a_possible_monster_far_from_the_team(decoys, label):
    position = scene("a . ? . ?|1", phase=Phase.SUSPENSE, transformation=decoys)
    assert labels(hunt.screen(GAME.show(position, None), "", ""))[0] == label


def test_camp_says_what_the_rating_means_and_why_slain_victims_buy_nobody():
    position = replace(scene("a|1", campaign=True), phase=Phase.CAMP, ratings="D", trophies=(GRANNY,))
    assert "half or more of the team got out" in muster.camp(position).text
    assert "none can buy a recruit. Caught ones only score" in muster.camp(position).text


def test_a_full_deck_can_be_cleared_since_version_3():
    state = play(GAME, GAME.new(1, "", {"team": "build"}), "use coven", "done")
    assert "full" in muster.builder(state.position).text
    assert "Clear" in labels(muster.builder(state.position))
    cleared = play(GAME, state, "clear")
    assert (cleared.position.deck, cleared.position.team) == ((), state.position.team)
    assert "clear" not in GAME.moves(cleared, 0)
    with pytest.raises(IllegalMove, match="While building"):
        play(GAME, GAME.new(1, "", {"team": "build"}, rules_version=2), "use coven", "clear")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("use The Coven, 200 points", "use coven"),
        ("add Veteran Werewolf · 64 points", "add werewolf-v"),
        ("use Rookie Witch · 30 points, 2 cops", "use witch-r, cop-r, cop-r"),
        ("map Hollow Manor", "map manor"),
    ],
)
def test_the_builder_takes_its_own_labels(typed, move):
    state = GAME.new(1, "", {"team": "build", "map": "camp"})
    assert play(GAME, state, typed).position == play(GAME, state, move).position


def test_an_order_may_use_the_boards_names():
    position = altered(scene("a . 1", "vampire-v", "shambler-v"), "a", kills=1)
    assert (
        alone(position, "charge vampire a at shambler 1", *HIT)[0] == alone(position, "frenzy a 1", *HIT)[0]
    )


async def test_a_suggestions_label_is_taken_for_the_suggestion(world):
    dee = await world.dm()
    await dee.slash("survival start", team="Build my own", deck="The Sabbath, 300 points")
    rules = (await world.loaded(dee.channel)).state.position.rules
    assert (rules.team, rules.first_deck) == ("build", GAME.options({"deck": "sabbath"}).first_deck)


@pytest.mark.parametrize(
    ("options", "picked", "expected"),
    [
        ({}, ["minions"], ("minions", "none", False)),
        ({"subplot": "minions"}, ["minions", "fog", "dawn"], ("fog", "dawn", False)),
        ({"subplot": "fog"}, ["fog", "team_minions"], ("minions", "none", True)),
        ({"team_minions": True}, ["team_minions"], ("none", "none", False)),
        ({}, ["campaign"], ("minions", "none", False)),
        ({"subplot": "fog"}, ["campaign", "fog"], ("fog", "none", False)),
        ({"difficulty": "grim"}, ["dawn", "midnight"], ("none", "dawn", False)),
    ],
)
def test_the_lobby_offers_one_subplot_and_one_clock(options, picked, expected):
    rules = ticked(options, *picked)
    assert (rules.subplot, rules.clock, rules.team_minions) == expected


def test_a_difficulty_brings_its_subplot_though_the_menu_was_used():
    options = lobby.settings(GAME.options({}))[-1].change(["fog"])
    assert "resets “Fog" in "".join(lobby.summary(GAME.options(options)))
    rules = GAME.options(options | lobby.settings(GAME.options(options))[0].change(["grim"]))
    assert (rules.subplot, rules.clock) == ("minions", "midnight")


async def test_the_rules_follow_the_options_and_fit_a_message(world):
    switches = dict.fromkeys(("campaign", "healing", "two_maps", "scatter", "team_minions"), True)
    amounts = {"tougher": 2, "extra": 2, "clock": "dawn", "enemy_dice": "2d6", "deck": "moon"}
    await world.ann.slash(
        "survival start", difficulty="nightmare", team="6 experienced shamblers", **switches, **amounts
    )
    in_lobby = (await world.ann.press("Rules")).text
    await world.ann.press("Start")
    assert (await world.ann.press("Rules")).text.replace(", level 1", "") == in_lobby
    assert "6 are on a map at once" in in_lobby
    assert in_lobby.count("In this game") == 1
    assert in_lobby.endswith("wakes: two dice")


def test_a_walk_toward_an_enemy_heads_straight_for_it():
    rows = [". . . . 1 . . . .", *[". . . . . . . . ."] * 8, ". . . . a . . . ."]
    assert "Toward Bride 1: e5" in labels(hunt.screen(scene("\n".join(rows)), "a", ""))


def test_an_entry_does_not_repeat_its_label_and_a_charge_says_what_it_is():
    position = altered(scene("v a . . 1", "nun-v"), "a", kills=1)
    entries = {each.label: each for each in controls(hunt.screen(position, "a", ""))}
    rescue, charge = entries["Rescue the Granny: a1"], entries["A: charge Bride 1, from d1"]
    assert (rescue.description, rescue.emoji) == ("", "🛡️")
    assert charge.description == "a move, then 92% to take 2 of its 4 ♥"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("A: charge Bride 1, from c1", "frenzy a 1 c1"),
        ("A: shoot Bride 1", "attack a 1"),
        ("Hunter A: go to b1", "move a b1"),
        ("a b1", "move a b1"),
    ],
)
def test_an_order_may_put_the_monster_first_as_the_menus_do(typed, move):
    position = altered(scene("a . . 1", "hunter-v"), "a", kills=1)
    assert moves.read(typed.lower(), position) == moves.read(move, position)


def test_the_blue_buttons_label_can_be_typed():
    state = GAME.new()
    button = controls(hunt.screen(GAME.view(state, None).position, "", ""))[0]
    assert play(GAME, state, button.label).position == play(GAME, state, button.action.argument[1:]).position


def test_the_lobby_explains_every_challenge_and_says_who_is_in_a_team():
    _, team, _, challenges = lobby.settings(GAME.options({}))
    assert challenges.descriptions.keys() == challenges.labels.keys()
    assert team.descriptions["misfits"] == "Vampire, Werewolf, Hunter, Slasher"


def test_the_builder_says_what_is_missing_and_why():
    state = play(GAME, GAME.new(1, "", {"team": "build", "two_maps": True}), "use countess, greyback")
    assert "afford" not in muster.builder(state.position).text
    state = play(GAME, state, "add witch-v")
    assert "Only those that you can afford" in muster.builder(state.position).text
    screen = muster.builder(play(GAME, state, "done", "use 6 cops").position)
    assert "6 of the 12 that you need to start" in screen.text
    assert "to make 24" in screen.text
    assert all("Shambler" in each.description for each in controls(screen)[:2])


async def test_the_builder_shows_a_map_before_it_is_picked(world):
    dee = await world.dm()
    await dee.slash("survival start", team="build", map="camp")
    await dee.press("Map: Blackwater Camp")
    assert "This is **Hollow Manor**" in (await dee.pick("Hollow Manor")).text
    view = GAME.view((await world.loaded(dee.channel)).state, None)
    assert view.position.layout.maps == ("camp",)
    assert paint(view, "map manor").alt == "Hollow Manor, with nobody on it yet."
    await dee.press("Play here")
    assert (await world.loaded(dee.channel)).state.position.layout.maps == ("manor",)


@pytest.mark.parametrize(
    ("picture", "note"),
    [
        ("E .|1\na b|.", "Nun A can escape on a later turn"),
        ("E 1 .\na b .", "Nun A cannot escape while beside"),
    ],
)
def test_the_board_says_why_a_monster_that_has_reached_the_exit_is_still_there(picture, note):
    position = altered(scene(picture, "nun-v", escape=True, exit_at=0), "a", square=3, acted=True)
    assert note in hunt.screen(position, "", "").text


@pytest.mark.parametrize(("key", "shoots"), [("hunter-v", True), ("nun-v", False)])
def test_only_a_monster_that_can_shoot_is_told_of_shots(key, shoots):
    assert ("no shots" in hunt.screen(scene(". a 1", key), "a", "").text) == shoots


def test_the_board_says_why_play_goes_on_after_the_first_escape():
    position = altered(scene("E .|1\na b|.", "nun-v", escape=True, exit_at=0), "a", square=3)
    assert "This map is won" in hunt.screen(order(position, "escape a")[0], "", "").text
