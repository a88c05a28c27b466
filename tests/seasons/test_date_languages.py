"""A date in English words means the same to all, and all that is said of it goes through the catalogue."""

import re
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.dates import readings
from bot.dates.names import day_and_month, full_date, weekday_name
from bot.dates.zones import named, suggested
from bot.refusal import Refusal
from games.facts import said
from games.i18n import speaking
from tests.support.pseudo import every_message_reworded, leaks

CHICAGO = ZoneInfo("America/Chicago")
NOW = datetime(2027, 6, 16, 18, tzinfo=CHICAGO)  # a Wednesday

READ = [
    *("7:15pm", "saturday 6:30", "quarter to eight", "tonight at 1", "friday midnight", "20h30 Aug 27"),
    *("9pm CST", "10pm New York time", "07:30 UTC+5:30", "Thu, 17 Jun 2027 04:00:00 +0200", "6:30-8pm"),
    *("in two and a half hours", "a week from friday 8pm", "the day after tomorrow at 8", "end of the month"),
    *("friday 9/7 8pm", "next friday 8pm", "2027-07-31 10:30", "<t:1872000000:F>"),
]
REFUSED = [
    *("soon", "firday 8pm", "friday 8pm XYZ", "31 June 8pm", "16 June 5pm", "9" * 100),
    *("in 6 years", "in 99999 years", "saturday 10:30", "9h", "8pm -5", "10 to 8", "8pm IST"),
    *("tomorrow morning 8pm", "July 8pm", "tomorrow evening", "Freitag 8 Uhr", "dans 2 jours 20h"),
]
NAMING_A_DAY = {  # with the words for it in English and in German
    "friday 19/6/2027 8pm": (["19 June 2027", "Saturday"], ["19. Juni 2027", "Samstag"]),
    "2028-03-12 2:30am": (["12 March"], ["12. März"]),
    "2027-11-07 1:30am": (["7 November"], ["7. November"]),
}


def refusal_of(typed):
    with pytest.raises(Refusal) as caught:
        readings(typed, NOW, CHICAGO, end_of_day=False)
    return said(caught.value)


@pytest.mark.parametrize("end_of_day", [False, True])
@pytest.mark.parametrize("typed", READ)
def test_the_language_changes_no_moment(typed, end_of_day):
    english = readings(typed, NOW, CHICAGO, end_of_day=end_of_day)
    with every_message_reworded():
        assert readings(typed, NOW, CHICAGO, end_of_day=end_of_day) == english
    with speaking("de"):
        assert readings(typed, NOW, CHICAGO, end_of_day=end_of_day) == english


@pytest.mark.parametrize("typed", ["", "EST", "IST", "Germany", "Berln", "GMT+3", "Etc/GMT+3", "Kent"])
def test_the_language_changes_no_zone(typed):
    english = named(typed, NOW), suggested(typed, NOW)
    with every_message_reworded():
        assert (named(typed, NOW), suggested(typed, NOW)) == english


@pytest.mark.parametrize("typed", REFUSED, ids=lambda typed: typed[:30])
def test_a_reworded_refusal_has_the_same_examples_and_no_english(typed):
    english = refusal_of(typed)
    with every_message_reworded():
        text = refusal_of(typed)
    assert re.findall("`.*?`", text) == re.findall("`.*?`", english)
    assert leaks(text) <= leaks(typed)


@pytest.mark.parametrize("typed", NAMING_A_DAY)
def test_a_refusal_takes_its_words_from_the_catalogue_and_its_day_from_the_language(typed):
    english, german = NAMING_A_DAY[typed]
    with every_message_reworded():
        assert leaks(refusal_of(typed)) == leaks(" ".join(english))
    assert all(words in refusal_of(typed) for words in english)
    with speaking("de"):
        assert all(words in refusal_of(typed) for words in german)


def test_in_english_the_day_comes_before_its_month():
    for day in (date(2028, 1, 1) + timedelta(days) for days in range(366)):
        assert full_date(day) == f"{day.day} {day:%B %Y}"
        assert day_and_month(day) == f"{day.day} {day:%B}"
        assert weekday_name(day) == f"{day:%A}"
