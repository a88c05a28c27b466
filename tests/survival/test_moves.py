"""A move is a value, which its text stands for."""

import pytest

from bot.testing.playouts import at, playout, sample
from cogs.survival.presenter import SurvivalPresenter
from games import IllegalMove
from games.facts import Fact
from games.grid import Square
from games.survival import moves, refusals
from games.survival.position import Phase
from tests.support.pseudo import every_message_reworded, leaks
from tests.survival.scenes import GAME, GRANNY, altered, order, scene

C1, D1 = Square(2, 0), Square(3, 0)


def one_of_every_phase():
    """With somebody hurt, a victim held and face up, a door and an open exit, so that every move is legal."""
    hunting = scene("a:. . . b . 1 2\n. . . . . . . .", healing=True)
    hunting = altered(hunting, "b", wounds=1, victims=(GRANNY,), square=13)
    exit_ = altered(scene("E .|1\na .|.", escape=True, exit_at=0), "a", square=3)
    suspense = scene("E v . ? a|1", phase=Phase.SUSPENSE, escape=True, exit_at=0)
    builder = GAME.new(1, "", {"deck": "build"}).position
    camp = altered(scene("E .|1\na .|.", "nun-r", campaign=True, exit_at=0), "a", square=3, victims=(GRANNY,))
    team = GAME.new(1, "", {"team": "build"}).position
    return [
        hunting,
        exit_,
        suspense,
        order(team, "use pair")[0],
        order(builder, "use 11 cops")[0],
        order(camp, "escape a")[0],
    ]


def test_every_listed_move_reads_back_from_its_text_and_meets_no_objection():
    played = sample(playout("survival", 2, options={"difficulty": "gentle"}, level="hard"), 10)[:-1]
    kinds = set()
    for position in (*one_of_every_phase(), *(state.position for state, _ in played)):
        for move in moves.legal(position, 0):
            assert moves.read(str(move), position) == move
            assert move.objection(position, 0) is None
            kinds.add(type(move))
    assert kinds == set(moves.KINDS.values())


def test_every_kind_of_move_is_described_through_the_catalogue():
    for position in one_of_every_phase():
        view = GAME.view(at(GAME, position), 0)
        with every_message_reworded():
            described = [SurvivalPresenter().describe(view, move) for move in GAME.legal(position, 0)]
        assert not leaks(" ".join(described))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("move bride to c1", moves.Walk("a", C1)),
        ("shoot a at 1", moves.Attack("a", "1")),
        ("frenzy a 1", moves.Frenzy("a", "1")),
        ("frenzy a, 1 from d1", moves.Frenzy("a", "1", D1)),
        ("pass", moves.EndTurn()),
        ("end turn", moves.EndTurn()),
    ],
)
def test_a_move_is_the_same_however_it_is_put(typed, move):
    assert moves.read(typed, altered(scene("a . . . 1"), "a", kills=1)) == move


@pytest.mark.parametrize(
    ("changes", "typed", "refusal"),
    [
        ({"acted": True}, "move a z9", refusals.HAS_ACTED),
        ({}, "frenzy a 1 z9", refusals.NOT_BLOODED),
        ({}, "open a z9", refusals.NO_DOOR),
        ({}, "flip a1", refusals.HUNTING_USAGE),
    ],
)
def test_what_no_other_square_would_mend_is_refused_first(changes, typed, refusal):
    with pytest.raises(IllegalMove) as refused:
        order(altered(scene("a . . . 1"), "a", **changes), typed)
    assert refusal.matches(refused.value.args[0])


@pytest.mark.parametrize("options", [{"team": "dragon"}, {"deck": "11 cops"}, {"map": "moon"}], ids=str)
def test_a_refused_option_gives_its_reason_as_a_fact(options):
    with pytest.raises(ValueError, match=r"[^.]\.$") as refused:
        GAME.options(options)
    assert isinstance(refused.value.args[0].values["reason"], Fact)
