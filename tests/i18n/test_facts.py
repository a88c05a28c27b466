"""Facts and events go into storage as codes with values, and come out in words."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.tables.news import in_words
from games.events import Event, Left, event, stored_event
from games.facts import Message, either, joined, restored, stored, term, worded
from storage.wording import FactOrText
from tests.release import codes
from tests.support.pseudo import every_message_reworded, reworded

TOOK = Message("test.took", "{player} took {n} {thing}.", "{player} took {n} of {thing}.")


def test_a_fact_is_its_english_sentence_and_words_itself_anew():
    fact = TOOK(player=["Ann", "Ben"], n=2, thing=either([term("Nurse"), "x"]))
    assert fact == "Ann and Ben took 2 of Nurse or x."
    with every_message_reworded():
        assert (
            TOOK(player="Ann", n=1, thing=term("Nurse")).worded()
            == f"Ann {reworded('took')} 1 {reworded('Nurse')}."
        )


@given(st.text())
def test_a_users_text_inside_a_fact_stays_text(typed):
    fact = joined([TOOK(player=typed, n=1, thing="{n}"), "more"])
    assert worded(json.loads(json.dumps(stored(fact)))) == f"{typed} took 1 {{n}}. more"
    assert stored(pickle.loads(pickle.dumps(fact))) == stored(fact)


@given(st.text() | st.text().map("\x1e".__add__) | st.just('\x1e{"code":"x","values":{}}'))
def test_no_text_is_taken_for_a_fact_by_the_database(typed):
    column = FactOrText()
    assert column.process_result_value(column.process_bind_param(typed, None), None) == typed


def test_a_fact_whose_code_is_unknown_is_shown_as_that_code_and_kept_whole():
    gone = {"code": "nails.gone", "values": {"n": 1}}
    assert (restored(gone), stored(restored(gone))) == ("nails.gone", gone)


def test_a_fact_with_damaged_values_is_shown_as_its_code():
    assert restored({"code": "joined", "values": {"parts": ["a"], "between": 5}}) == "joined"


def test_a_code_has_one_meaning():
    with pytest.raises(ValueError, match="already"):
        Message("test.took", "Something else.")
    with pytest.raises(ValueError, match="already"):
        event("left")(type("Other", (Event,), {}))


async def test_old_lines_and_unreadable_events_still_read(world):
    presenter = world.bot.referee.presenters["teeth"]
    assert in_words(presenter, "Once written out.") == "Once written out."
    assert in_words(presenter, stored_event(Left(1, timed_out=False))) == "<seat:1> resigned."
    assert "can no longer read" in in_words(presenter, {"event": "left", "values": {}})


def test_every_code_ever_stored_keeps_its_values():
    recorded, now = json.loads(codes.RECORD.read_text(encoding="utf-8")), codes.in_use()
    assert [code for code, was in recorded.items() if not codes.still_reads(was, now.get(code))] == []
    assert now.keys() - recorded.keys() == set(), "run `python -m tests.release.codes`"


@pytest.mark.parametrize(
    ("now", "reads"),
    [("a b?", True), ("a b? c?", True), ("a? b?", True), ("a b? c", False), ("a", False), (None, False)],
)
def test_the_comparison_of_events_tells_a_break_from_an_addition(now, reads):
    assert codes.still_reads("event a b?", now and f"event {now}") == reads
