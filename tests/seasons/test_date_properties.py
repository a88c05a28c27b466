from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.dates import readings
from bot.dates.zones import zone_of
from bot.refusal import Refusal

ZONES = st.sampled_from(
    ["America/Chicago", "Europe/Berlin", "Australia/Lord_Howe", "America/Santiago", "UTC", "UTC+05:45"]
).map(zone_of)
NOWS = st.integers(0, 2 * 365 * 24 * 60).map(
    lambda n: datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=n)
)

DAYS = [
    *("{0:%Y-%m-%d}", "{0:%Y/%m/%d}", "{0.day} {0:%B}", "{0:%b} {0.day}, {0:%Y}", "{0:%d-%b-%Y}"),
    *("{0:%A} {0.day} {0:%B %Y}", "{0:%a}, {0:%B} {0.day}th", "the {0.day}th of {0:%B}", "{0:%B} {0.day}"),
]
TIMES = ["{0:%H:%M}", "{1}:{0:%M%p}", "{1}.{0:%M %p}", "{0:%I:%M:%S %p}", "{0:%Hh%M}"]


def found(typed, now, zone, end_of_day=False):
    """In UTC, and empty if the text is refused."""
    with suppress(Refusal):
        return [each.astimezone(UTC) for each in readings(typed, now, zone, end_of_day=end_of_day)]
    return []


@st.composite
def occasions(draw):
    """A present, and a local time in the year after it that the clocks show once."""
    now, zone = draw(NOWS), draw(ZONES)
    moment = (now + timedelta(minutes=draw(st.integers(1, 360 * 24 * 60)))).astimezone(zone)
    assume(moment.replace(fold=0).utcoffset() == moment.replace(fold=1).utcoffset())
    return now, moment


@settings(max_examples=400)
@given(occasions(), st.sampled_from(DAYS), st.sampled_from(TIMES), st.data())
def test_a_moment_written_out_reads_back_as_itself(occasion, day, time, data):
    now, moment = occasion
    order = data.draw(
        st.sampled_from(
            ["{day} {time}", "{day} at {time}", "{day}, {time}", "{time} on {day}", "{time} {day}"]
        )
    )
    typed = order.format(day=day, time=time).format(moment, moment.hour % 12 or 12)
    if time == "{0:%H:%M}" and moment.hour in (10, 11):
        typed = typed.replace(f"{moment:%H:%M}", f"{moment:%H:%M}am")  # otherwise the bot may ask
    assert found(typed, now, moment.tzinfo) == [moment.astimezone(UTC)], typed


@settings(max_examples=100)
@given(occasions(), st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d.%m.", "%d.%m.%Y", "%m-%d"]))
def test_a_date_in_figures_is_among_its_readings_which_are_on_different_days(occasion, form):
    now, moment = occasion
    days = [each.date() for each in readings(f"{moment:{form}}", now, moment.tzinfo, end_of_day=True)]
    assert moment.date() in days
    assert len(days) == len(set(days))


@settings(max_examples=100)
@given(NOWS, ZONES, ZONES, st.integers(1, 10**6))
def test_what_programs_write_reads_back_in_any_zone(now, here, there, minutes):
    moment = now + timedelta(minutes=minutes)
    local = moment.astimezone(there)
    for typed in (
        *(local.isoformat(), str(local), local.isoformat(timespec="minutes")),
        *(f"{local:%a, %d %b %Y %H:%M:%S %z}", f"<t:{moment.timestamp():.0f}:R>"),
    ):
        assert found(typed, now, here) == [moment], typed


@settings(max_examples=100)
@given(NOWS, ZONES, st.integers(0, 9000), st.integers(1, 59))
def test_hours_and_minutes_from_now_are_real_ones(now, zone, hours, minutes):
    for typed in (f"in {hours}h{minutes}", f"{hours} hours and {minutes} minutes from now"):
        assert found(typed, now, zone) == [now + timedelta(hours=hours, minutes=minutes)], typed


NOW, CHICAGO = datetime(2027, 6, 16, 23, tzinfo=UTC), zone_of("America/Chicago")
# Each of these says something that no other does, so no text that holds it means the same without it.
TELLING = [
    *("day after tomorrow", "August", "27th", "2029", "8:20pm", "21:45", "noon", "9am"),
    *("JST", "UTC+1", "3days", "45min", "2weeks"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(TELLING), min_size=2, max_size=3, unique=True), st.booleans())
def test_no_word_is_ignored(words, end_of_day):
    if whole := found(" ".join(words), NOW, CHICAGO, end_of_day):
        for word in words:
            rest = " ".join(each for each in words if each != word)
            assert found(rest, NOW, CHICAGO, end_of_day) != whole, word


@settings(max_examples=100)
@given(occasions(), st.sampled_from(DAYS[:5]), st.integers(1, 6))
def test_a_weekday_that_disagrees_with_the_date_is_not_ignored(occasion, day, days_off):
    now, moment = occasion
    with pytest.raises(Refusal, match=f"is a {moment:%A}"):
        readings(
            f"{moment + timedelta(days_off):%A} {day.format(moment)}", now, moment.tzinfo, end_of_day=True
        )


@given(
    st.sampled_from(["friday 8pm", "31 March 2028 20:00 CET", "in 2 hours", "6:30-8pm"]),
    st.from_regex(r"x[a-zé]{1,8}", fullmatch=True),
    st.integers(0, 5),
)
def test_an_unknown_word_is_quoted_wherever_it_stands(typed, word, place):
    words = typed.split()
    words.insert(place, word)
    with pytest.raises(Refusal, match=f"“{word}”"):
        readings(" ".join(words), NOW, CHICAGO, end_of_day=False)


PIECES = [
    *TELLING,
    *"0179/.,-:+'hTZ",
    *("12", "24", "31", "00", "9999", "0000", "20270231", "9" * 20, "٣", "²", "feb", "pm", "a", "half", "to"),
    *(
        "saturday",
        "in",
        "next",
        "end of",
        "from",
        "and",
        "at",
        "night",
        "tonight",
        "midnight",
        "years",
        "week",
        "IST",
    ),
]


@settings(max_examples=500)
@given(
    st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES), max_size=5))
    | st.text(),
    NOWS,
    ZONES,
    st.booleans(),
)
def test_any_text_is_refused_or_gives_future_moments_on_different_days(typed, now, zone, end_of_day):
    try:
        moments = readings(typed, now, zone, end_of_day=end_of_day)
    except Refusal:
        return
    assert now < min(moments).astimezone(UTC) <= max(moments) < now + timedelta(days=5 * 366)
    assert len({each.date() for each in moments}) == len(moments)
