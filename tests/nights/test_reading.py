"""Repeats and programmes as hosts type them."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from dateutil import rrule
from hypothesis import given
from hypothesis import strategies as st

from bot import dates
from bot.dates.repeats import Repeat, first_in_week, following, recurrence_in, week_of
from bot.refusal import Refusal
from cogs.nights import programme

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 1, 7, 12, tzinfo=BERLIN)  # a Wednesday


@pytest.mark.parametrize(
    ("typed", "repeat", "first"),
    [
        ("friday 8pm", None, "01-09 20:00"),
        ("every friday 8pm", Repeat.WEEKLY, "01-09 20:00"),
        ("Every Friday at 20:00", Repeat.WEEKLY, "01-09 20:00"),
        ("8pm every fri", Repeat.WEEKLY, "01-09 20:00"),
        ("fridays at 8pm", Repeat.WEEKLY, "01-09 20:00"),
        ("each Tuesday, 7:30 pm", Repeat.WEEKLY, "01-13 19:30"),
        ("weekly on thursdays 19:00", Repeat.WEEKLY, "01-08 19:00"),
        ("every week starting 16 January 8pm", Repeat.WEEKLY, "01-16 20:00"),
        ("every other friday 8pm", Repeat.FORTNIGHTLY, "01-09 20:00"),
        ("every 2 weeks on saturday at 6pm", Repeat.FORTNIGHTLY, "01-10 18:00"),
        ("friday 8pm, fortnightly", Repeat.FORTNIGHTLY, "01-09 20:00"),
        ("first friday of every month 8pm", Repeat.MONTHLY, "02-06 20:00"),
        ("every first friday 8pm", Repeat.MONTHLY, "02-06 20:00"),
        ("the 2nd friday of the month at 8pm", Repeat.MONTHLY, "01-09 20:00"),
        ("every last friday 8pm", Repeat.MONTHLY, "01-30 20:00"),
        ("16 January 8pm monthly", Repeat.MONTHLY, "01-16 20:00"),
    ],
)
def test_a_repeat_is_read_from_the_time(typed, repeat, first):
    said = recurrence_in(typed)
    (moment,) = dates.readings(said.rest, NOW, BERLIN, end_of_day=False)
    moment = first_in_week(moment, said.week) if said.week else moment
    assert (said.repeat, f"{moment:%m-%d %H:%M}") == (repeat, first)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("every day 8pm", "weekly, every two weeks or monthly"),
        ("daily 8pm", "weekly, every two weeks or monthly"),
        ("every 3 weeks friday 8pm", "weekly, every two weeks or monthly"),
        ("every friday and saturday 8pm", "one day of the week"),
        ("every second friday 8pm", "Do you mean"),
    ],
)
def test_a_rhythm_that_is_not_offered_is_refused(typed, cause):
    with pytest.raises(Refusal, match=cause):
        recurrence_in(typed)


@given(
    st.datetimes(datetime(2026, 1, 1), datetime(2027, 12, 31)),  # noqa: DTZ001 - on the wall
    st.sampled_from([Repeat.WEEKLY, Repeat.FORTNIGHTLY, Repeat.MONTHLY]),
    st.sampled_from(["Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "UTC"]),
)
def test_repeats_agree_with_dateutils_rules(wall, repeat, name):
    zone = ZoneInfo(name)
    first = wall.replace(hour=20, second=0, microsecond=0, fold=0, tzinfo=zone)
    if repeat is Repeat.MONTHLY:
        rule = rrule.rrule(rrule.MONTHLY, first, byweekday=rrule.weekday(first.weekday(), week_of(first)))
    else:
        rule = rrule.rrule(rrule.WEEKLY, first, interval=1 if repeat is Repeat.WEEKLY else 2)
    moment = first.timestamp()
    for expected in rule[1:30]:
        moment = following(first.timestamp(), repeat, zone, moment)
        assert datetime.fromtimestamp(moment, UTC) == expected.astimezone(UTC)


@pytest.mark.parametrize(
    ("typed", "minutes", "parts"),
    [
        ("", None, "party 10 arena 40 party 10"),
        ("", 90, "party 15 arena 60 party 15"),
        ("", 12, "party 3 arena 6 party 3"),
        ("Party, Swiss, Party", None, "party 10 swiss 40 party 10"),
        ("party arena", 30, "party 6 arena 24"),
        ("a party game then knock-out and missions", 90, "party 10 knockout 40 missions 40"),
        ("party (5 min) -> arena: 1h", None, "party 5 arena 60"),
        ("party 10; arena for 20 minutes", 30, "party 10 arena 20"),
        ("arena", None, "arena 60"),
    ],
)
def test_a_programme_shares_out_its_minutes(typed, minutes, parts):
    assert " ".join(f"{kind} {length}" for kind, length in programme.read(typed, minutes)) == parts


@pytest.mark.parametrize(
    ("typed", "minutes", "cause"),
    [
        ("party, chess", None, "cannot read “chess”"),
        ("partytime", None, "cannot read"),
        ("10 party, 40 arena", None, "cannot read"),
        ("party 10, arena 20", 60, "add up to 30"),
        ("party 58, arena", None, "at least 3"),
        ("party " * 9, None, "at most 8 parts"),
        ("arena 7h", None, "at most 360"),
    ],
)
def test_a_programme_that_cannot_be_held_is_refused(typed, minutes, cause):
    with pytest.raises(Refusal, match=cause):
        programme.read(typed, minutes)
