"""The odds of a walk, the walk that is suggested, and what a computer team-mate leaves alone."""

from dataclasses import replace

import pytest

from bot.testing.playouts import playout
from games.signs import advice, events, fights, odds, quest, turns
from games.signs.goals import goals
from games.signs.position import Phase
from games.signs.routes import reach
from tests.signs.tables import SWAT_SET, do, moves, on, square, squares, table, tile, unarmed, working_copy
from tests.signs.test_computer import choice

FIRE = tile("fire")
ALMOST = ("tithe", "grenade")


def advised(position):
    near = reach(position)
    return advice.advise(position, goals(position, near), near)


class OutOfDiceError(Exception):
    pass


def by_every_roll(position, path, dice=()):
    """The chances of a wound and of death, from the rules themselves."""
    work, left = working_copy(position), list(dice)

    def roll():
        if any(isinstance(event, events.Died) for _, event in work.told):
            return 1
        if not left:
            raise OutOfDiceError
        return left.pop(0)

    work.dice = type("Dice", (), {"roll": staticmethod(roll)})
    try:
        turns.walk(work, path)
        while work.go.phase is Phase.ACT and (work.go.path or fights.foe(work.now)):
            if zombie := fights.foe(work.now):
                fights.meet(work, zombie)
            else:
                quest.pick_up(work)
                turns._advance(work)
    except OutOfDiceError:
        branches = [by_every_roll(position, path, (*dice, die)) for die in range(1, 7)]
        return tuple(sum(chances) / 6 for chances in zip(*branches, strict=True))
    kinds = {type(event) for _, event in work.told}
    return events.Hurt in kinds, events.Died in kinds


@pytest.mark.parametrize(
    "position",
    [
        table(s1=unarmed("k14", life=4), zombies="l14 m14"),
        table(s1=unarmed("k14", life=4, bullets=2, order="spend"), zombies="l14 m14"),
        table(s1=unarmed("k14", life=4, bullets=2, order="hoard"), zombies="l14 m14"),
        table(s1=unarmed("k14", life=2, streak=1, table=("bandages",)), s2="k14", zombies="l14 m14"),
        table(s1=unarmed("k14", life=2, order="spend"), zombies="l14 m14", loot=[("l14", "bullet")]),
        table(s1=unarmed("k14", life=2), zombies="l14 m14", loot=[("l14", "heart")]),
        table(turn="C1", c1=unarmed("k14", life=2, table=("tithe",)), zombies="m14", breed="dog"),
    ],
)
def test_the_odds_of_a_walk_are_those_of_the_rules(position):
    path = tuple(squares("l14 m14"))
    assert tuple(odds.risk(position, path)) == pytest.approx(by_every_roll(position, path))


def test_the_suggestion_stops_short_of_four_zombies():
    position = table(FIRE, s1=on("h14", table=ALMOST, bullets=2), zombies="j14 k14 k15 k16")
    way = advised(position)
    assert reach(position)[way.goal.stop].zombies == 4
    assert (way.stop, way.route.zombies) == (square("k14"), 2)
    assert advice.is_wise(way.risk)


def test_nothing_is_suggested_when_every_way_may_well_kill():
    assert advised(table(master="n14", s1=unarmed("j14", table=SWAT_SET, life=2), zombies="k14")) is None


def test_the_set_is_not_led_away_from_the_master_for_a_heart():
    position = table(
        master="n14",
        s1=on("j14", table=("key",), life=2),
        s2=on("g15", table=ALMOST),
        loot=[("i14", "heart")],
    )
    assert choice(position, "normal") == "go i14"
    assert advised(position).stop == square("m14")
    assert advised(do(position, "go m14")) is None


def test_one_heart_is_not_worth_an_even_chance_of_a_bite():
    position = table(s1=unarmed("k14", life=8), zombies="l14", loot=[("l14", "heart")])
    assert choice(position) == "go l14"
    assert advised(position) is None


def test_an_explorer_is_not_sent_back_the_way_that_it_came():
    position = table(s1="h14", stack=("police",))
    assert advised(position).stop == square("k14")
    assert advised(do(position, "go k14")) is None


def test_the_set_goes_straight_on_when_the_way_round_begins_by_turning_away():
    ring = [tile("town-cross", centre) for centre in ("k17", "n17", "q17")]
    position = table(*ring, master="q14", s1=on("l14", table=SWAT_SET), zombies="m14 n14 o14 p14", steps=1)
    assert next(goal for goal in goals(position) if goal.aim == "master").stop == square("k14")
    assert advised(position).stop == square("m14")


def test_a_theft_is_not_suggested_against_more_bullets():
    rich, poor = (table(s1=on("k14", table=ALMOST), c1=on("o14", table=("key",), bullets=n)) for n in (4, 3))
    assert advised(rich) is None
    assert advised(poor).goal.aim == "rival"


def test_under_dead_calm_the_suggestion_goes_on_to_a_room_that_can_be_searched():
    position = table(FIRE, s1=on("k14", table=ALMOST), zombies="k17", truce=3)
    assert moves(do(position, f"go {advised(position).stop}"), "search") == ["search key"]
    assert choice(position) == f"go {advised(position).stop}"


def test_no_suggestion_in_a_whole_game_is_unwise_or_strays_with_the_set():
    ways = 0
    for state, _ in playout("signs", 3, level="normal"):
        position = state.position
        if (
            state.outcome
            or position.pawn.shaken
            or not moves(position, "go")
            or not (way := advised(position))
        ):
            continue
        ways += 1
        assert way.risk.wound <= 0.5 + 1e-6
        assert way.risk.death <= 0.1 + 1e-6
        assert not advice.is_awaited(position) or way.goal.aim == "master"
    assert ways > 10


def with_a_computer_mate(**pawns):
    """A person has SWAT 1, and it is the turn of the computer's SWAT 2."""
    position = table(master="n14", turn="S2", options={"computers": [2]}, **pawns)
    s1, c1, s2, c2 = position.pawns
    return replace(position, pawns=(s1, c1, replace(s2, seat=2), c2))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_computer_team_mate_leaves_a_person_their_items_and_the_whole_set(level):
    position = with_a_computer_mate(s1=on("n15", table=("key",)), s2=on("m14", table=ALMOST))
    assert choice(position, level) == "face"


def test_a_computer_that_would_die_of_failing_spends_only_its_own():
    position = with_a_computer_mate(s1=on("n15", table=("key",)), s2=on("m14", table=ALMOST, life=2))
    assert choice(position) == "face page weapon"


def test_a_computer_spends_what_it_was_given():
    assert choice(with_a_computer_mate(s1="n15", s2=on("m14", table=SWAT_SET))) == "face page magic weapon"
