"""Every English word that a date may hold, under the symbol that the grammar knows it by.

Each entry maps spellings, with commas between them, to their value. A word may stand under several symbols.
"""

# untranslated: these words are read from what people type, and are never shown.

from fractions import Fraction

from bot.dates import phrase
from bot.dates.tokens import Vocabulary


def _counted(*spellings: str, start: int) -> dict[str, object]:
    return {each: number for number, each in enumerate(spellings, start)}


def _words(spellings: str) -> dict[str, object]:
    return {spellings: True}


_ONES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def _numerals() -> dict[str, object]:
    numerals = _counted(*_ONES, "ten", "eleven", "twelve", *_TEENS, start=1)
    for tens, word in enumerate(_TENS, 2):
        numerals |= _counted(word, *(f"{word} {one}, {word}-{one}" for one in _ONES), start=10 * tens)
    return numerals


ENGLISH = Vocabulary(
    numeral=_numerals(),
    a=_words("a, an"),
    amount={"a couple, a couple of, couple of": 2},
    fraction={
        "half, a half": Fraction(1, 2),
        "quarter, a quarter": Fraction(1, 4),
        "three quarters": Fraction(3, 4),
    },
    unit={
        "s, sec, secs, second, seconds": phrase.SECOND,
        "m, min, mins, minute, minutes": phrase.MINUTE,
        "h, hr, hrs, hour, hours": phrase.HOUR,
        "d, day, days": phrase.DAY,
        "w, wk, wks, week, weeks": phrase.WEEK,
        "fortnight, fortnights": phrase.WEEK * 2,
        "mo, mos, mth, mths, month, months": phrase.MONTH,
        "y, yr, yrs, year, years": phrase.YEAR,
    },
    month=_counted(
        *("january, jan", "february, feb", "march, mar", "april, apr", "may", "june, jun", "july, jul"),
        *("august, aug", "september, sept, sep", "october, oct", "november, nov", "december, dec"),
        start=1,
    ),
    day_name=_counted(
        *("monday, mon", "tuesday, tues, tue", "wednesday, weds, wed", "thursday, thurs, thur, thu"),
        *("friday, fri", "saturday, sat", "sunday, sun"),
        start=0,
    ),
    days_ahead={
        "yesterday": -1,
        "today": 0,
        "tomorrow, tmrw, tmr, tmw, tomorow, tommorow, tommorrow": 1,
        "day after tomorrow": 2,
    },
    period={
        "morning, in the morning": phrase.MORNING,
        "afternoon, in the afternoon": phrase.AFTERNOON,
        "evening, eve, in the evening": phrase.EVENING,
        "night, at night": phrase.NIGHT,
    },
    period_today={
        "this morning": phrase.MORNING,
        "this afternoon": phrase.AFTERNOON,
        "this evening": phrase.EVENING,
        "tonight, tonite": phrase.NIGHT,
    },
    half={"am, a.m, a": phrase.AM, "pm, p.m, p": phrase.PM},
    noon_or_midnight={"noon, midday": 12, "midnight": 24},
    hour_mark=_words("h"),
    oclock=_words("o'clock, o’clock, oclock, o clock"),
    past=_words("past, after"),
    to=_words("to, until, till, til"),
    at=_words("at, @, from, around, about"),
    within=_words("in, after, in about"),
    from_now=_words("from now, later, time, ' time, ’ time"),
    after=_words("from, after"),
    plus=_words("and"),
    of=_words("of"),
    the=_words("the"),
    this=_words("this, this coming, coming"),
    next=_words("next"),
    ordinal=_words("st, nd, rd, th"),
    day_in_words=_counted("first", "second", "third", start=1),
    end_of=_words("end of, last day of"),
    time=_words("time"),
    opening=_words("until, till, til, by"),
    filler=_words("on, the"),
)
