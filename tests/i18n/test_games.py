"""In every game, all text goes through the catalogue, and all that is stored is a code with values."""

import json

import pytest

from games import GAMES
from games.events import restored_event, stored_event
from games.facts import Fact, restored, stored
from tests.support.pseudo import every_message_reworded, leaks
from tests.support.texts import recorded_games, refusals_of, replayed, texts_of
from tests.support.untranslated import untranslated

pytestmark = pytest.mark.parametrize("name", GAMES.ours)


async def test_no_text_misses_the_catalogue(world, name):
    presenter = world.bot.referee.presenters[name]
    assert list(texts_of(presenter, positions=1))  # in English first, which a cache might keep
    with every_message_reworded():
        found = {
            word: (kind, text) for kind, text in texts_of(presenter, positions=2) for word in leaks(text)
        }
    assert {word: found[word] for word in found.keys() - untranslated(name)} == {}


def test_every_refusal_is_a_fact(name):
    refusals = list(refusals_of(name, positions=2))
    assert refusals
    assert {str(refusal) for _move, refusal in refusals if not isinstance(refusal.args[0], Fact)} == set()


def test_every_event_and_ending_is_stored_whole(name):
    for _options, moments in recorded_games(name):
        for state, events in moments:
            for event in events:
                assert restored_event(json.loads(json.dumps(stored_event(event)))) == event
            if state.outcome:
                assert isinstance(state.outcome.reason, Fact)
                assert restored(json.loads(json.dumps(stored(state.outcome.reason)))) == state.outcome.reason


def test_rewording_every_message_changes_no_save_and_no_event(name):
    def kept(games):
        return [
            (GAMES[name].dump(state), [stored_event(event) for event in events])
            for _options, moments in games
            for state, events in moments
        ]

    before = kept(recorded_games(name))
    with every_message_reworded():
        assert kept(replayed(name)) == before
