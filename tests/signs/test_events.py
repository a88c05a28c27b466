"""Every kind of event that a story holds: its words, its storage, and its shape in a save of format 1."""

import json
from dataclasses import replace

import pytest

from bot.testing.playouts import at
from cogs.signs.presenter import SignsPresenter
from games.events import KINDS, restored_event, stored_event
from games.signs import events
from games.signs.events import Saw, Story, TileDrawn
from tests.signs.tables import GAME, square, table
from tests.support.pseudo import every_message_reworded, leaks

K17 = square("k17")


def old(act, *things, **details):
    """As format 1 saved it, for the pawn S2."""
    empty = {"dice": [], "bonus": 0, "count": 0, "other": None, "square": None, "tile": ""}
    return {"act": act, "pawn": 2, "during": 2, "things": things, **empty, **details}


EXAMPLES = [
    (events.RoundBegan(4), old("round", count=4)),
    (events.TilesLost("mall", 3), old("lost_tiles", "mall", count=3)),
    (events.MasterRose("police", K17), old("master", tile="police", square=K17)),
    (events.MasterRose("police", K17, 6), old("master", tile="police", square=K17, dice=[6])),
    (events.FollowersRose(6, 0), old("followers", dice=[6])),
    (events.FollowersRose(6, 2), old("followers", dice=[6], count=2)),
    (events.Shambled(5, 3), old("shambled", dice=[5], count=3)),
    (events.LaidTile(2, "fire", K17), old("laid", tile="fire", square=K17)),
    (events.FoundNoMaster(2, 5), old("no_master", dice=[5])),
    (events.Summoned(2), old("summoned")),
    (events.Shaken(2), old("shaken")),
    (events.Rolled(2, 5, 3), old("rolled", dice=[5], count=3)),
    (events.Discarded(2, "lure"), old("discarded", "lure")),
    (events.OrderedBullets(2, "ask"), old("ordered", "ask")),
    (events.OrderedTiles(2, by_hand=True), old("ordered", "choose")),
    (events.OrderedTiles(2, by_hand=False), old("ordered", "auto")),
    (events.Went(2, K17), old("went", square=K17)),
    (events.Went(2, K17, "fire"), old("went", square=K17, tile="fire")),
    (events.Crawled(2, K17, "food"), old("crawled", square=K17, tile="food")),
    (events.StartedJeep(2), old("jeep")),
    (events.Moved(2, K17), old("moved", square=K17)),
    (events.Beguiled(2, "dog", 5, 1), old("beguiled", "dog", dice=[5], bonus=1)),
    (events.Slew(2, "enhanced", 1, 3, 1), old("slew", "enhanced", dice=[1], bonus=3, count=1)),
    (events.Missed(2, "zombie", 4, -1), old("missed", "zombie", dice=[4], bonus=-1)),
    (events.Hurt(2, 3), old("hurt", count=3)),
    (events.Healed(2, 4), old("healed", count=4)),
    (events.Bandaged(2), old("bandaged")),
    (events.Died(2, K17, ()), old("died", square=K17)),
    (events.Died(2, K17, ("key", "axe")), old("died", "key", "axe", square=K17)),
    (events.Tabled(2, ("tithe", "tithe", "key")), old("tabled", "tithe", "tithe", "key")),
    (events.PickedUp(2, "half"), old("took", "half")),
    (events.Found(2, "key"), old("found", "key")),
    (events.Found(2, "key", 4), old("found", "key", dice=[4])),
    (events.SearchedInVain(2, 3), old("not_found", dice=[3])),
    (events.Gave(2, 0, "bullet"), old("gave", "bullet", other=0)),
    (events.Attacked(2, 1, "key", 5, 3), old("attacked", "key", other=1, dice=[5, 3])),
    (events.Raised(2, 3), old("raised", count=3)),
    (events.Stole(2, 1, "key"), old("stole", "key", other=1)),
    (events.Repelled(2, 1, "key"), old("repelled", "key", other=1)),
    (events.Tied(2, 1, "key"), old("tied", "key", other=1)),
    (events.Played(2, "sprint"), old("played", "sprint")),
    (events.Played(2, "freeze", rival=1), old("played", "freeze", other=1)),
    (events.Played(2, "rocket", square=K17), old("played", "rocket", square=K17)),
    (events.Blasted(2, 3), old("blasted", count=3)),
    (events.Blasted(2, 3, 4), old("blasted", count=3, dice=[4])),
    (events.Backfired(2, 1), old("backfired", dice=[1])),
    (events.Lost(2, ("bullet", "bullet")), old("lost", "bullet", "bullet")),
    (events.Tithed(2, 1), old("tithed", count=1)),
    (events.Roused(2, ()), old("roused")),
    (events.Roused(2, ("dog", "dog")), old("roused", "dog", "dog")),
    (events.Sent(2, ("zombie",)), old("sent", "zombie")),
    (events.TookCard(2, 1), old("picked", other=1)),
    (events.Prevailed(2, (), 6), old("prevailed", dice=[6])),
    (events.Failed(2, ("key",), 3), old("failed", "key", dice=[3], bonus=1)),
]
TOLD = tuple(event for event, _ in EXAMPLES)


def saved_in_format_1(*records):
    saved = json.loads(GAME.dump(at(GAME, table(turn="S2"))))
    saved["state"]["position"]["untold"] = records
    return json.dumps({**saved, "format": 1})


def test_there_is_an_example_of_every_kind():
    ours = {kind for code, kind in KINDS.items() if code.startswith("signs.")}
    assert set(map(type, TOLD)) == ours - {Story, Saw, TileDrawn}


@pytest.mark.parametrize("summary", [False, True])
def test_every_event_has_words(summary):
    for event in TOLD:
        line = SignsPresenter().word(Story((event,), summary))
        assert "None" not in line
        assert not line.endswith(" .")
        assert line or summary


def test_every_events_words_come_from_the_catalogue():
    with every_message_reworded():
        assert leaks(SignsPresenter().word(Story(TOLD))) == set()


def test_a_story_is_stored_whole_in_the_log_and_in_a_save():
    story, state = Story(TOLD, summary=True), at(GAME, table(untold=TOLD))
    assert restored_event(json.loads(json.dumps(stored_event(story)))) == story
    assert GAME.load(GAME.dump(state)) == state


def test_a_turn_that_waited_in_a_save_of_format_1_comes_back_as_events():
    loaded = GAME.load(saved_in_format_1(*(record for _, record in EXAMPLES)))
    assert loaded.position == replace(table(turn="S2"), untold=TOLD)


@pytest.mark.parametrize("record", [old("danced"), old("rolled"), {"act": "jeep"}, "jeep"], ids=str)
def test_a_save_of_format_1_with_a_damaged_record_is_refused(record):
    with pytest.raises(ValueError, match=r"damaged|validation error"):
        GAME.load(saved_in_format_1(record))
