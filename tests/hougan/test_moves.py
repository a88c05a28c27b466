"""Moves as values, and the events that they tell."""

import pytest

from bot.testing.playouts import playout, sample
from games import IllegalMove
from games.hougan import events, moves, refusals
from games.hougan.house import Card
from tests.hougan.scenes import LOW, after, at, order, pictured, told


def test_every_legal_move_is_read_back_as_it_was_written():
    for state, _events in sample(playout("hougan", 1, seats=2, level="easy"), 40):
        position = state.position
        for move in moves.legal(position, position.seat):
            assert moves.read(str(move), position) == move


@pytest.mark.parametrize("kind", moves.KINDS.values())
def test_the_example_of_each_kind_is_a_move_of_that_kind(kind):
    position = pictured(". . Z\n. . .\na . .")
    assert type(moves.read(f"{kind.verb} {kind.example}", position)) is kind


def test_every_card_has_a_move_that_plays_it():
    assert [card for card in Card if moves.KINDS[card].card() is card] == list(Card)


def test_cards_and_the_move_that_they_are_for_are_one_value():
    move = moves.read("Play Volley, then aim, then fire from A1 at B1", pictured("a 1+0 Z"))
    assert move == moves.Combined((moves.Volley(), moves.Aim()), moves.Fire(at("a1"), at("b1")))
    assert str(move) == "volley then aim then fire a1 b1"


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        (["end now"], refusals.MISTYPED),
        (["recruit a1"], refusals.MISTYPED),
        (["discard joker"], refusals.MISTYPED),
        (["casualties medics"], refusals.UNKNOWN_UNITS),
        (["casualties r"], refusals.ALREADY_RANKED),
        (["move a1 a1"], refusals.ALREADY_THERE),
        (["regroup"], refusals.NOT_SPLITTING),
        (["detach a1 a", "air a1 then move a1 b1"], refusals.SPLITTING),
        (["aim"], refusals.NOTHING_IN_RANGE),
        (["move a1 c1", "aim then aim"], refusals.ALREADY_AIMED),
        (["move a1 c1", "fire c1 d1", "aim"], refusals.AIM_TOO_LATE),
        (["volley"], refusals.VOLLEY_TOO_SOON),
        (["air a1 then air a1"], refusals.ALREADY_AIRBORNE),
        (["air a1 then fly a1"], refusals.ALREADY_OVERHEAD),
    ],
)
def test_a_refusal_is_a_fact_of_its_kind(typed, kind):
    position = after(pictured("ae . . 6+0 Z", hand="aim aim air air volley"), *typed[:-1])
    with pytest.raises(IllegalMove) as refused:
        order(position, typed[-1])
    assert kind.matches(refused.value.args[0])


@pytest.mark.parametrize(
    ("move", "event"),
    [
        ("aim", events.Played(0, Card.AIM)),
        ("tank a1", events.PlayedOnSquad(0, Card.TANK, at("a1"))),
        ("recruit a1 s", events.Recruited(0, at("a1"), "s")),
    ],
)
def test_a_card_tells_just_what_was_done_with_it(move, event):
    assert order(pictured("He 1+0 Z", hand="aim tank recruit", reserve="s"), move)[1].events == [event]


def test_an_air_strike_is_told_apart_from_a_shot_and_cannot_be_undone():
    _, turn = order(pictured("a 1+0 Z", hand="air"), "air a1 then strike b1", *[LOW] * 4)
    (strike,) = told(turn, events.Struck)
    assert (strike.killed.size, strike.undoable, told(turn, events.Fired)) == (0, False, [])
