from datetime import UTC, datetime, timedelta
from importlib.resources import files
from string import ascii_lowercase
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.dates.zones import named, suggested, zone_of

NOW = datetime(2027, 6, 16, 23, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        *((typed, 3) for typed in ("GMT+3", "UTC+3", "+3", "utc + 03:00", "+0300", "ＵＴＣ＋３")),
        *((typed, -3.5) for typed in ("UTC -3:30", "GMT−3.5", "-330", "UTC-3.30")),
        *(("+5:45", 5.75), ("UTC+5.75", 5.75), ("UTC+14", 14), ("-12", -12), ("GMT+0", 0), ("gmt", 0)),
    ],
)
def test_an_offset_keeps_its_sign_and_its_minutes(typed, hours):
    (stored,) = named(typed, NOW)
    assert NOW.astimezone(zone_of(stored)).utcoffset() == timedelta(hours=hours)
    assert suggested(typed, NOW)[0] == stored


@pytest.mark.parametrize("typed", ["UTC+15", "-13", "+3:10", "+3:75", "3", "EST+1", "Kent", ""])
def test_what_is_no_zone_names_none(typed):
    assert named(typed, NOW) == []


@pytest.mark.parametrize(
    ("zone", "names"),
    {
        "America/New_York": ["EST", "et", "EDT", "Eastern Time", "new york", "america/new_york", "Boston"],
        "America/Denver": ["MST", "Mountain Standard Time"],
        "Europe/Berlin": ["CET", "CEST", "Germany", "berlin time"],
        "Europe/London": ["BST", "UK"],
        "America/Sao_Paulo": ["São Paulo"],
        "Asia/Kolkata": ["India", "Mumbai"],
    }.items(),
)
def test_a_name_finds_the_zone_with_its_summer_time(zone, names):
    assert {name: named(name, NOW) for name in names} == {name: [zone] for name in names}


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("Georgia", {"America/New_York", "Asia/Tbilisi"}),
        ("Australia", {"Australia/Sydney", "Australia/Perth"}),
        ("Etc/GMT+3", {"UTC+03:00", "UTC-03:00"}),
    ],
)
def test_an_ambiguous_name_gives_every_meaning(typed, among):
    assert set(named(typed, NOW)) >= among


def test_whatever_is_offered_can_be_picked_and_none_has_a_reversed_sign():
    offered = {zone for typed in ("", "etc", "gmt", *ascii_lowercase) for zone in suggested(typed, NOW)}
    assert len(offered) > 400
    assert not [zone for zone in offered if zone.startswith("Etc/")]
    assert not [zone for zone in offered if named(zone, NOW) != [zone]]


def test_a_zone_already_stored_keeps_its_meaning():
    every = files("tzdata").joinpath("zones").read_text().split()
    assert {"Etc/GMT+3", "EST", "UTC"} < set(every)
    assert all(zone_of(name) is ZoneInfo(name) for name in every)


@settings(max_examples=100)
@given(st.text(max_size=12) | st.text("+-:.0123456789 UTC", max_size=9))
def test_any_text_gives_only_zones_that_load(typed):
    assert all(zone_of(zone).utcoffset(NOW) is not None for zone in suggested(typed, NOW))
