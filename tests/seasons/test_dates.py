from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dates import readings
from bot.refusal import Refusal

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 2, 11, 18, 0, tzinfo=BERLIN)  # a Wednesday


def read(typed, end_of_day=True):
    return [
        f"{each.astimezone(BERLIN):%Y-%m-%d %H:%M}"
        for each in readings(typed, NOW, BERLIN, end_of_day=end_of_day)
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "31 March",
        "march 31st",
        "Mar 31, 2026",
        "2026-03-31",
        "31/3",
        "3/31/26",
        "31.03.2026",
        "31.3.",
        "March",
        "end of March",
        "2026-03",
        "the 31st",
        "３１ March",
    ],
)
def test_a_day_as_people_write_it(typed):
    assert read(typed) == ["2026-03-31 23:59"]


@pytest.mark.parametrize(
    ("typed", "moment"),
    [
        ("8pm", "2026-02-11 20:00"),
        ("8.30pm", "2026-02-11 20:30"),
        ("8 p.m.", "2026-02-11 20:00"),
        ("tonight at 8", "2026-02-11 20:00"),
        ("19.30", "2026-02-11 19:30"),
        ("next wednesday 8pm", "2026-02-18 20:00"),
        ("1 hour 30", "2026-02-11 19:30"),
        ("1.5h", "2026-02-11 19:30"),
        ("next month", "2026-03-11 18:00"),
        ("17:00", "2026-02-12 17:00"),
        ("tomorrow at noon", "2026-02-12 12:00"),
        ("Friday 19:30", "2026-02-13 19:30"),
        ("wednesday 9am", "2026-02-18 09:00"),
        ("8pm EST", "2026-02-12 02:00"),
        ("20:00 UTC+2", "2026-02-11 19:00"),
        ("in 1 hour and 30 minutes", "2026-02-11 19:30"),
        ("2h30m", "2026-02-11 20:30"),
        ("in a month", "2026-03-11 18:00"),
        ("<t:1772000000:F>", "2026-02-25 07:13"),
    ],
)
def test_a_time_as_people_write_it(typed, moment):
    assert read(typed, end_of_day=False) == [moment]


def test_a_date_that_can_be_two_days_gives_both_and_the_year_first_never_does():
    assert read("03/04/2026") == ["2026-03-04 23:59", "2026-04-03 23:59"]
    assert read("2026-03-04") == ["2026-03-04 23:59"]
    assert read("1 January") == ["2027-01-01 23:59"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "cannot read") for typed in ("soon", "31 February", "8", "8pm XYZ")),
        ("2020-01-01 8pm", "in the past"),
        ("in 99999 years", "five years"),
        ("friday", "time of day"),
        ("9" * 100, "60 characters"),
    ],
)
def test_what_is_no_future_time_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read(typed, end_of_day=False)


WORDS = [
    *"0139/.-:+ ",
    "12",
    "2027",
    "9999",
    "march",
    "fri",
    "pm",
    "utc",
    "in ",
    "days",
    "<t:",
    ">",
    "noon",
    "inf",
    "nan",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map("".join) | st.text(max_size=20), st.booleans())
def test_any_text_is_a_future_moment_or_refused(typed, end_of_day):
    try:
        moments = readings(typed, NOW, BERLIN, end_of_day=end_of_day)
    except Refusal:
        return
    assert 1 <= len(moments) <= 2
    assert min(moments) > NOW
