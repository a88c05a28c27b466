"""The daily mission's calendar, twists and streaks."""

from datetime import UTC, date, datetime
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.daily import found, is_won
from cogs.daily.days import next_day
from games import GAMES
from games.daily import DAY, streaks
from games.twists import TWISTS, twist_of
from storage.dailies import Daily

ZONES = [
    "UTC",
    "America/New_York",
    "America/Santiago",
    "Australia/Lord_Howe",
    "Pacific/Kiritimati",
    "UTC-11:00",
]
NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC).timestamp()


def days_in(zones, start=NEW_YEAR):
    """One mission for each of the zones, each made as the one before it closes."""
    last, moment, made = None, start, []
    for zone in zones:
        day, opens_at, closes_at = next_day(last, zone, moment)
        blank = {"guild_id": 1, "twist": "", "game": "", "options": {}, "seed": "", "par": 1}
        made.append(last := Daily(day=day.isoformat(), opens_at=opens_at, closes_at=closes_at, **blank))
        moment = closes_at + 1
    return made


def spans(days):
    return [(each.opens_at, each.closes_at) for each in days]


def test_the_games_take_turns_and_no_twist_comes_twice_in_a_fortnight():
    year = [twist_of(day) for day in range(740_000, 740_380)]
    assert all(one.game != other.game for one, other in pairwise(year))
    assert all(len({each.code for each in year[start : start + 14]}) == 14 for start in range(366))


def test_no_two_twists_are_the_same_mission_or_the_usual_one():
    setups = [GAMES[each.game].options(each.options).model_dump_json() for each in TWISTS.values()]
    setups += [GAMES[name].options().model_dump_json() for name in ("hougan", "survival")]
    assert len(set(setups)) == len(setups)


@pytest.mark.parametrize("day", range(740_000, 740_000 + len(TWISTS)), ids=lambda day: twist_of(day).code)
def test_each_twist_has_a_mission_that_is_won_in_its_par(day):
    trial, par, _seeds = found(day)
    assert is_won(trial, par)


@pytest.mark.parametrize("zone", ZONES)
def test_a_year_of_clock_changes_breaks_no_streak_and_forgives_no_missed_day(zone):
    year = days_in([zone] * 365)
    dates = [date.fromisoformat(each.day) for each in year]
    assert {(later - earlier).days for earlier, later in pairwise(dates)} == {1}
    assert streaks(spans(year), [], year[-1].closes_at + 1) == (365, 365)
    for before, missed, after in zip(year, year[1:], year[2:], strict=False):
        assert streaks(spans([before, after]), [], after.closes_at) == (1, 1), missed.day
        assert streaks(spans([before, after]), [], after.closes_at, spans([missed])) == (1, 1), missed.day


@given(st.lists(st.sampled_from(ZONES), min_size=2, max_size=12))
def test_changing_the_zone_breaks_no_streak_and_gives_no_day_twice(zones):
    days = days_in(zones)
    assert all(
        one.day < other.day and one.closes_at <= other.opens_at < other.closes_at
        for one, other in pairwise(days)
    )
    assert streaks(spans(days), [], days[-1].closes_at) == (len(days), len(days))


def test_an_outage_excuses_only_the_days_that_it_touches():
    played, outage = [(0, DAY), (4 * DAY, 5 * DAY)], (1.9 * DAY, 3.1 * DAY)
    assert streaks(played, [outage], 5 * DAY) == (2, 2)
    assert streaks(played, [(1.9 * DAY, 2.9 * DAY)], 5 * DAY) == (1, 1)
    assert streaks(played, [outage], 5.9 * DAY) == (2, 2)
    assert streaks(played, [outage], 6.1 * DAY) == (0, 2)


def test_a_long_day_is_not_missed_until_it_closes_and_an_outage_late_in_it_excuses_it():
    long_day, hour = (DAY, DAY + 32 * 3600), 3600
    assert streaks([(0, DAY)], [], 50 * hour, [long_day]) == (1, 1)
    assert streaks([(0, DAY)], [], 57 * hour, [long_day]) == (0, 1)
    assert streaks([(0, DAY), (56 * hour, 80 * hour)], [(50 * hour, 56 * hour)], 60 * hour, [long_day]) == (
        2,
        2,
    )
