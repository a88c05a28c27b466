"""The computer pursues the objective."""

from random import Random

import pytest

from bot.testing.playouts import playout
from games import View
from games.signs.events import VICTORIES, Rolled, Story, Went
from games.simulation import simulate
from tests.signs.tables import GAME, SWAT_SET, do, moves, on, table, tile

FIRE = tile("fire")
ALMOST = ("tithe", "grenade")


def choice(position, level="hard"):
    seat = position.decider.seat
    view = View("signs", GAME.show(position, seat), seat, (seat,), None, (0, 1))
    return GAME.choose(view, moves(position), level, Random(0))


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (table(FIRE, s1=on("h14", table=ALMOST)), "go k17"),
        (table(FIRE, s1=on("k17", table=ALMOST)), "search key"),
        (table(FIRE, s1=on("k14", table=ALMOST, bullets=1), loot=[("m14", "bullet")]), "go m14"),
        (table(s1=on("k14", table=ALMOST), loot=[("n14", "amulet")]), "go n14"),
        (table(s1=on("k14", table=ALMOST), c1=on("o14", table=("key",))), "go n14"),
        (table(s1=on("n14", table=ALMOST), c1=on("o14", table=("key",))), "steal c1 key"),
        (table(s1="k14", s2=on("l14", bullets=0)), "give s2 bullet"),
        (table(master="n14", s1=on("h14", table=("key",)), s2="i14", steps=0), "give s2 key"),
        (table(master="n14", s1=on("h14", table=("key",)), s2=on("o14", table=ALMOST)), "go m14"),
        (table(master="n14", s1=on("m14", table=SWAT_SET)), "face page magic weapon"),
        (table(s1="h14", stack=("police",)), "go k14"),
        (
            table(
                master="n14",
                s1=on("h14", hand=("freeze",)),
                c1=on("q14", table=("key", "tithe", "tithe", "exile")),
            ),
            "play freeze c1",
        ),
    ],
)
def test_it_explores_searches_shares_steals_gathers_and_faces_him(position, move):
    assert choice(position) == move


def test_it_defends_an_item_with_the_fewest_bullets():
    position = table(s1=on("k14", bullets=0), c1=on("l14", table=("key",)))
    assert choice(do(position, "steal c1 key", 5, 3)) == "add 2"


def test_hard_teams_mostly_finish_at_the_master_and_beat_easy_ones():
    outcomes = [simulate(GAME, ("hard", "easy")[:: 1 - 2 * (n % 2)], f"s{n}").outcome for n in range(12)]
    assert sum(victory.matches(outcome.reason) for outcome in outcomes for victory in VICTORIES) >= 10
    assert sum(outcome.winners == (n % 2,) for n, outcome in enumerate(outcomes)) >= 9


def test_a_computer_pawns_turn_is_told_once_and_nothing_is_left_out():
    def stories(options):
        game = playout("signs", 3, options=options, level="hard")
        return [event for _, events in game for event in events if isinstance(event, Story)]

    plain, summed = stories({}), stories({"computers": [1]})
    assert [each for story in summed for each in story.events] == [
        each for story in plain for each in story.events
    ]
    turns = [
        story for story in summed if story.summary and any(isinstance(each, Went) for each in story.events)
    ]
    assert sum(any(isinstance(each, Rolled) for each in story.events) for story in turns) == len(turns) > 3
