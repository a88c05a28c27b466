"""Moves as values: writing, reading and refusing them."""

import pytest

from games import IllegalMove, Turn
from games.dice import Dice
from games.signs import refusals
from games.signs.moves import KINDS, End, Face, Play, Search, Steal, Toward, Walk, legal, read
from tests.signs.tables import RARE, do, on, square, table, tile

WAITING = do(table(s1=on("k14", order="ask"), zombies="l14"), "go l14", 2)


def test_every_legal_move_reads_back_as_itself():
    seen = set()
    for position in RARE:
        for move in legal(position, position.decider.seat):
            assert read(str(move), position) == move
            assert move.objection(position, position.decider.seat) is None
            seen.add(move.verb)
    assert seen == KINDS.keys() - {Toward.verb}


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (Search("exile"), "search page"),
        (Steal(1, "key"), "steal c1 key"),
        (Face(), "face"),
        (Face(("page", "magic")), "face page magic"),
        (Play("freeze", rival=0), "play freeze s1"),
        (Play("rocket", square=square("n14")), "play rocket n14"),
    ],
)
def test_a_move_is_written_as_players_know_it(move, text):
    assert str(move) == text


def test_a_square_may_be_typed_in_any_way():
    assert read("go 14 k", table()) == Walk(square("k14"))


@pytest.mark.parametrize(
    ("position", "text", "refusal"),
    [
        (table(), "", refusals.NOT_NOW),
        (table(), "dance", refusals.NOT_NOW),
        (WAITING, "go m14", refusals.NOT_NOW),
        (WAITING, "toward m14", refusals.NOT_NOW),
        (table(), "end now", refusals.NOT_ON_OFFER),
        (table(steps=0), "toward m14", refusals.NO_FARTHER),
        (table(), "toward a1", refusals.NOWHERE_TO_STAND),
        (table(master="n14", s1=on("o14", shaken=True)), "go m14", refusals.MUST_GET_AWAY),
        (table(tile("fire"), s1=on("k16", curses=("dread",))), "go k17", refusals.DOORS_BOLTED),
    ],
)
def test_each_refusal_has_its_code(position, text, refusal):
    with pytest.raises(IllegalMove) as refused:
        do(position, text)
    assert refusal.matches(refused.value.args[0])


@pytest.mark.parametrize(
    ("position", "move"), [(table(), Search("key")), (WAITING, End())], ids=["kind", "prompt"]
)
def test_a_move_that_was_not_read_from_text_is_checked_all_the_same(position, move):
    with pytest.raises(IllegalMove):
        move.make(position, 0, Turn(Dice(""), 2))
