"""Healing only ever helps."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from cogs.survival.screens import hunt
from cogs.survival.wording import hints, news
from games.survival import computer, events, moves
from games.survival.bestiary import FOR_TEAMS, MONSTERS
from tests.survival.scenes import GAME, GRANNY, altered, order, refused, scene, told

RISEN = 5  # wounds at which a veteran Vampire is one click past its hourglass


def with_a_risen_vampire(*, mates_wounds):
    position = altered(scene("a b|1", "vampire-v", healing=True), "a", wounds=RISEN, victims=(GRANNY,))
    return altered(position, "b", wounds=mates_wounds)


@pytest.mark.parametrize("key", FOR_TEAMS)
def test_every_click_heals_unless_the_one_before_it_shows_an_hourglass(key):
    position = altered(scene("a b|1", key, healing=True), "b", wounds=1, victims=(GRANNY,))
    dial = MONSTERS[key].dial
    for wounds in range(1, len(dial)):
        healed, _ = order(altered(position, "a", wounds=wounds), "heal b")
        assert healed.find("a").wounds == (wounds if None in dial[wounds - 1].slots else wounds - 1)


def test_the_menu_and_the_news_say_who_heals():
    position = with_a_risen_vampire(mates_wounds=1)
    assert hunt.screen(position, "heal", "").text == (
        "Give up a victim to heal B by 1 ♥? It takes no action.\n"
        "-# Not Vampire A: that would mean going back out of action."
    )
    (healed,) = told(order(position, "heal a")[1], events.Healed)
    assert "**Vampire A** cannot heal" in news.word(healed)
    assert "to heal **Bride B** by 1 ♥" in news.word(healed)


def test_an_hourglass_before_the_last_click_stops_all_action_for_one_click():
    """The news relies on that, for why a monster cannot heal and for what an hourglass does."""
    pairs = [pair for each in MONSTERS.values() for pair in pairwise(each.dial) if pair[0].hourglass]
    assert {(click.attack, following.hourglass) for click, following in pairs} == {(None, False)}


def test_no_victim_is_spent_where_nobody_would_heal():
    position = with_a_risen_vampire(mates_wounds=0)
    refused(position, "heal a", "Nobody would heal")
    assert "heal a" not in GAME.legal(position, 0)
    assert "No healing: it would put Vampire A back out of action" in hunt.screen(position, "", "").text


def test_the_computer_counts_only_those_who_would_heal():
    position = with_a_risen_vampire(mates_wounds=1)
    assert computer.choose(position, GAME.legal(position, 0), "hard", Random(0)) != moves.Heal("a")


def test_a_hint_to_heal_is_worded_though_the_holder_is_knocked_down_beside_an_enemy():
    position = altered(scene("a 1 b", "vampire-v", healing=True), "a", wounds=RISEN - 1, victims=(GRANNY,))
    assert moves.Heal("a") in moves.legal(position, 0)
    assert hints.describe(position, moves.Heal("a")) == "Vampire A gives up a victim to heal the team."


def test_in_version_1_a_monster_heals_back_onto_its_hourglass():
    position = replace(with_a_risen_vampire(mates_wounds=0), rules_version=1)
    assert order(position, "heal a")[0].find("a").click.hourglass
