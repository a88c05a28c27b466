"""A move's text is read once, into a value that writes it again and knows whether it can be made."""

from contextlib import suppress
from random import Random

import pytest

from bot.testing.playouts import playout, sample
from games import IllegalMove
from games.horde import refusals
from games.horde.board import Zone
from games.horde.moves import KINDS, legal, read
from games.horde.moves.amounts import GiveTokens
from games.horde.moves.battlefield import Damage, Destroy
from games.horde.moves.block import Block
from games.horde.moves.steps import Resolve
from games.horde.moves.survivors import AddWalker
from games.horde.moves.words import Group, Named
from games.horde.moves.zones import LibraryEnd, MoveCards
from tests.horde.table import GAME, Table, any_report


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("DESTROY A b*2 tokens", Destroy((Named("a"), Named("b", 2), Group.TOKENS))),
        ("damage +3 zombie*all deathtouch", Damage((Named("zombie", "all"),), 3, deathtouch=True)),
        ("block first-strike 0 a@10", Block((Named("a", defender=10),), 0, first_strike=True)),
        ("token 2 giant", GiveTokens(2, giant=True)),
        ("move graveyard top all", MoveCards((Group.ALL,), Zone.GRAVEYARD, LibraryEnd.TOP)),
        ("Walker Jace  Beleren", AddWalker("Jace Beleren")),
    ],
)
def test_a_report_is_read_whatever_its_capitals_and_the_place_of_its_flags(text, move):
    position = Table(field="zombie").charge().state.position
    assert read(text, position) == read(str(move), position) == move


def test_a_step_is_read_with_what_the_survivors_sacrifice():
    position = Table("syphon-flesh").do("end").state.position
    assert read("resolve 1 wait", position) == Resolve(1, wait=True)


def test_every_listed_move_reads_back_and_meets_no_objection():
    for state, _events in list(playout("horde", 1, seats=3))[:-1]:
        for move in legal(state.position, 0):
            assert read(str(move), state.position) == move
            assert move.objection(state.position, 0) is None


def test_a_move_has_an_objection_exactly_when_it_is_refused():
    rng, seen = Random(0), set()
    for state, _events in sample(list(playout("horde", 2, seats=2, level="easy"))[:-1], 30):
        for text in (any_report(state.position.board, rng) for _ in range(60)):
            objection = refusal = None
            with suppress(IllegalMove):
                move = read(text, state.position)
                objection = move.objection(state.position, 0)
                try:
                    GAME.play(state, 0, text)
                except IllegalMove as error:
                    refusal = error.args[0]
                seen.add((move.verb, objection is None))
            assert objection == refusal
    assert len(seen) > len(KINDS)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("block many ?", refusals.NOTHING_ATTACKS),
        ("destroy z ?", refusals.NOT_IN_PLAY),
        ("destroy ? z", refusals.BAD_PICK),
        ("shrink 0 z", refusals.NO_CHANGE),
    ],
)
def test_a_report_with_two_faults_is_refused_for_the_first(text, refusal):
    with pytest.raises(IllegalMove) as refused:
        Table(field="zombie").do(text)
    assert refusal.matches(refused.value.args[0])
