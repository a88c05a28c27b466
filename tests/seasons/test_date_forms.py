"""What people type in Chicago, at 18:00 on Wednesday 16 June 2027 unless a test says otherwise."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.dates import readings
from bot.dates.zones import zone_of
from bot.refusal import Refusal

CHICAGO = ZoneInfo("America/Chicago")


def moments(typed, now="2027-06-16 18:00", zone=CHICAGO, end_of_day=False):
    return readings(typed, datetime.fromisoformat(now).replace(tzinfo=zone), zone, end_of_day=end_of_day)


def read(typed, **context):
    return " or ".join(f"{each:%Y-%m-%d %H:%M}".removeprefix("2027-") for each in moments(typed, **context))


def refusal(typed, **context):
    with pytest.raises(Refusal) as caught:
        moments(typed, **context)
    return str(caught.value).replace("\\", "")


def rows(table):
    return pytest.mark.parametrize(("typed", "expected"), table.items())


@rows(
    {
        "7:15": "06-16 19:15",
        "today at 6:45": "06-16 18:45",
        "saturday 6:30": "06-19 18:30",
        "tomorrow at 7": "06-17 19:00",
        "tomorrow 7": "06-17 19:00",
        "5:30": "06-17 17:30",
        "10:30": "06-16 22:30",
        "friday 12:30": "06-18 12:30",
        "8 o'clock": "06-16 20:00",
        "quarter to eight": "06-16 19:45",
        "half past 7": "06-16 19:30",
        "07:15": "06-17 07:15",
        "7:15am": "06-17 07:15",
        "2027-07-31 10:30": "07-31 10:30",
    }
)
def test_an_hour_is_in_the_evening_unless_it_is_written_as_the_morning(typed, expected):
    assert read(typed) == expected


def test_the_bot_asks_where_the_morning_is_as_likely():
    assert refusal("saturday 10:30") == "Do you mean `10:30am` or `10:30pm`?"
    assert refusal("9:30", now="2027-06-16 09:00") == "Do you mean `9:30am` or `9:30pm`?"
    assert refusal("12:30", now="2027-06-16 23:00") == "Do you mean `12:30am` or `12:30pm`?"


@rows(
    {
        "tonight at 10": "06-16 22:00",
        "9:30 tonight": "06-16 21:30",
        "09:30 tonight": "06-16 21:30",
        "tonight at 12": "06-17 00:00",
        "tonight at 1": "06-17 01:00",
        "friday night at 1am": "06-19 01:00",
        "tomorrow morning at 9": "06-17 09:00",
        "11 in the evening": "06-16 23:00",
        "12 noon": "06-17 12:00",
        "12 midnight": "06-17 00:00",
        "friday midnight": "06-19 00:00",
    }
)
def test_a_part_of_the_day_settles_the_hour(typed, expected):
    assert read(typed) == expected


def test_after_midnight_tonight_is_still_this_night():
    assert read("tonight at 1", now="2027-06-17 00:20") == "06-17 01:00"


def test_a_season_that_ends_at_midnight_ends_on_the_day_named():
    assert read("friday midnight", end_of_day=True) == "06-18 23:59"


@pytest.mark.parametrize(
    "typed",
    [
        *("9pm CST", "9pm CDT", "10pm EST", "9pm CT", "7pm PT", "8pm MST", "10pm (ET)", "7pm Pacific Time"),
        *("10pm New York time", "3am Europe/London", "4am CET", "02:00 UTC", "07:30 UTC+5:30", "11pm GMT-3"),
        *("21:00 -05:00", "9pm -0500", "2027-06-17T02:00:00.000Z", "2027-06-16T19:00-07:00"),
        *("Thu, 17 Jun 2027 04:00:00 +0200", "Thu Jun 17 02:00:00 UTC 2027", "20270616T2100"),
    ],
)
def test_a_zones_name_means_its_clocks_in_any_season(typed):
    assert read(typed) == "06-16 21:00"


@pytest.mark.parametrize(
    ("name", "zone"),
    [
        *(("CET", "Europe/Paris"), ("GMT", "Europe/London"), ("CST", "Asia/Shanghai")),
        *(("IST", "Asia/Kolkata"), ("IST", "Europe/Dublin"), ("MST", "America/Phoenix")),
    ],
)
def test_a_name_that_the_servers_zone_uses_is_local_time(name, zone):
    assert read(f"19:00 {name}", zone=ZoneInfo(zone)) == "06-16 19:00"


def test_a_zones_name_that_can_mean_several_is_asked_about():
    assert "Asia/Kolkata" in refusal("8pm IST")
    assert "Asia/Shanghai" in refusal("8pm CST", zone=ZoneInfo("Asia/Tokyo"))
    assert read("8pm CST", zone=UTC) == "06-17 01:00"


def test_today_is_that_of_the_zone_named():
    assert read("tonight 9pm EST", now="2027-06-17 00:30", zone=UTC) == "06-17 01:00"
    assert read("tomorrow 18:00 UTC", now="2027-06-16 20:00") == "06-17 13:00 or 06-18 13:00"


def test_a_server_may_keep_an_offset():
    assert moments("8pm", zone=zone_of("UTC+05:45")) == [datetime(2027, 6, 16, 14, 15, tzinfo=UTC)]


@rows(
    {
        "18:30-20:00": "06-16 18:30",
        "6:30-8pm": "06-16 18:30",
        "6:30 – 20:00": "06-16 18:30",
        "friday 6-8pm": "06-18 18:00",
        "11-1pm": "06-17 11:00",
        "22:00-02:00": "06-16 22:00",
        "from 7 to 9pm ET tomorrow": "06-17 18:00",
        "20h-22h": "06-16 20:00",
    }
)
def test_a_range_means_its_start(typed, expected):
    assert read(typed) == expected


@rows(
    {
        "20h": "06-16 20:00",
        "20h30": "06-16 20:30",
        "20h 23 Aug": "08-23 20:00",
        "20h30 Aug 27": "08-27 20:30",
        "23h 22-07": "07-22 23:00",
        "08h": "06-17 08:00",
        "friday 9h": "06-18 09:00",
        "1930 hrs": "06-16 19:30",
        "in 20h": "06-17 14:00",
        "20 hours": "06-17 14:00",
        "2h": "06-16 20:00",
        "1h30": "06-16 19:30",
        "24h": "06-17 18:00",
    }
)
def test_h_marks_a_time_of_day_or_a_span(typed, expected):
    assert read(typed) == expected


@rows(
    {
        "thurs 7pm": "06-17 19:00",
        "tmrw 7pm": "06-17 19:00",
        "in half an hour": "06-16 18:30",
        "an hour and a half": "06-16 19:30",
        "in two and a half hours": "06-16 20:30",
        "in twenty-five minutes": "06-16 18:25",
        "in two weeks": "06-30 18:00",
        "2 weeks from now": "06-30 18:00",
        "in 2 days at 8pm": "06-18 20:00",
        "friday next week 8pm": "06-25 20:00",
        "a week from friday 8pm": "06-25 20:00",
        "the day after tomorrow at 8": "06-18 20:00",
        "end of the month": "06-30 23:59",
        "17.12. 12.05pm": "12-17 12:05",
        "end of next month 8pm": "07-31 20:00",
        "\u200e6/\u200e18/2027, 8:00\u202fPM": "06-18 20:00",
    }
)
def test_everyday_words_are_read_as_said(typed, expected):
    assert read(typed) == expected


@rows(
    {
        "end of the month": "06-30 23:59",
        "end of the week": "06-20 23:59",
        "end of the year": "12-31 23:59",
        "until friday": "06-18 23:59",
        "friday 25": "06-25 23:59",
        "31 July 2030": "2030-07-31 23:59",
        "Aug 28": "08-28 23:59",
        "Aug '28": "2028-08-31 23:59",
        "31-Jul-27": "07-31 23:59",
        "next June": "2028-06-30 23:59",
        "29 feb": "2028-02-29 23:59",
        "10.05": "10-05 23:59 or 2028-05-10 23:59",
    }
)
def test_a_day_runs_to_its_last_minute(typed, expected):
    assert read(typed, end_of_day=True) == expected


@rows(
    {
        "7/8 8pm": "07-08 20:00 or 08-07 20:00",
        "saturday 7/8 8pm": "08-07 20:00",
        "next friday 8pm": "06-18 20:00 or 06-25 20:00",
        "next monday 8pm": "06-21 20:00",
    }
)
def test_each_day_that_can_be_meant_is_given(typed, expected):
    assert read(typed) == expected


@rows(
    {
        "9h": "time of day, or a time from now?",
        "8pm -5": "range, or a time zone?",
        "10 to 8": "one time, or a range",
        "friday 19 June 8pm": "19 June 2027 is a Saturday",
        "tomorrow morning 8pm": "not in that part of the day",
        "July 8pm": "Which day of that month",
        "tomorrow evening": "Add a time",
        "31 July 2030": "Add a time",
        "18.07": "Add a time",
        "30/6/20 8pm": "in the past",
        "31 June 8pm": "no such day",
        "16 June 5pm": "in the past",
        "firday 8pm": "“firday”",
        "friday 8pm XYZ": "“XYZ”",
        "friday 25:00": "“25:00”",
        "8pm 9pm": "“9pm”",
        "2 hours ago": "“ago”",
        "every friday 8pm": "“every”",
        "tomorrow in 2 hours": "“in 2 hours”",
        "in -2 hours": "“in -2 hours”",
        "20:00am": "“20:00am”",
    }
)
def test_any_other_doubt_is_named(typed, expected):
    assert expected in refusal(typed)


def test_quoted_words_cannot_ping():
    assert "@everyone" not in refusal("8pm @everyone")


@pytest.mark.parametrize(
    ("now", "typed", "hours"),
    [
        ("2027-11-06 22:00", "in 6 hours", 6),
        ("2027-11-06 22:00", "in 24 hours", 24),
        ("2027-11-06 22:00", "in 1 day", 25),
        ("2027-03-13 22:00", "in 6 hours", 6),
        ("2027-03-13 22:00", "in 1 day 2 hours", 25),
        ("2027-11-07 01:30", "in 1 hour", 1),
        ("2027-11-07 01:45", "1:15am", 0.5),
        ("2027-11-06 22:00", "1:30am CDT", 3.5),
        ("2027-11-06 22:00", "1:30am CST", 4.5),
        ("2027-11-06 22:00", "1:30am UTC-06:00", 4.5),
    ],
)
def test_across_a_clock_change_hours_are_real_and_days_keep_the_time(now, typed, hours):
    start = datetime.fromisoformat(now).replace(tzinfo=CHICAGO).astimezone(UTC)
    assert [each.astimezone(UTC) - start for each in moments(typed, now)] == [timedelta(hours=hours)]


def test_a_skipped_or_doubled_time_is_asked_about():
    assert "skip 02:30 on 12 March" in refusal("12 March 2028 2:30am")
    assert "`UTC-05:00` for the first, or `UTC-06:00`" in refusal("7 November 1:30am")


@pytest.mark.parametrize(
    ("zone", "day"),
    [("America/Santiago", "3 April"), ("America/Santiago", "4 Sept"), ("America/Nuuk", "27 March")],
)
def test_a_day_ends_a_minute_before_the_next_where_clocks_change_at_midnight(zone, day):
    (end,) = moments(day, "2027-01-01 12:00", ZoneInfo(zone), end_of_day=True)
    after = (end.astimezone(UTC) + timedelta(minutes=1)).astimezone(end.tzinfo)
    assert (end.day, after.day) == (int(day.split()[0]), end.day + 1)
