"""Dates in English."""

# untranslated: these words are read from what people type, and are never shown.

from fractions import Fraction

from bot.dates import phrase
from bot.dates.language import LAST, Language, Rhythms, Vocabulary, counted, words

_ONES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def _numerals() -> dict[str, object]:
    numerals = counted(*_ONES, "ten", "eleven", "twelve", *_TEENS, start=1)
    for tens, word in enumerate(_TENS, 2):
        numerals |= counted(word, *(f"{word}-{one}" for one in _ONES), start=10 * tens)
    return numerals


_VOCABULARY = Vocabulary(
    numeral=_numerals(),
    a=words("a, an"),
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
    month=counted(
        *("january, jan", "february, feb", "march, mar", "april, apr", "may", "june, jun", "july, jul"),
        *("august, aug", "september, sept, sep", "october, oct", "november, nov", "december, dec"),
        start=1,
    ),
    day_name=counted(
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
    hour_mark=words("h"),
    oclock=words("o'clock, oclock, o clock"),
    past=words("past, after"),
    to=words("to, until, till, til"),
    at=words("at, @, from, around, about"),
    within=words("in, after, in about"),
    from_now=words("from now, later, time, ' time"),
    after=words("from, after"),
    plus=words("and"),
    of=words("of"),
    the=words("the"),
    this=words("this, this coming, coming"),
    next=words("next"),
    ordinal=words("st, nd, rd, th"),
    day_in_words=counted("first", "second", "third", start=1),
    end_of=words("end of, last day of"),
    time=words("time"),
    opening=words("until, till, til, by"),
    filler=words("on, the"),
)

_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_EVERY = r"(?:every|each)"

_RHYTHMS = Rhythms(
    day=_DAY,
    plural_day=rf"({_DAY})(?<=day)s",
    every=_EVERY,
    the="the|on the",
    weeks={"first|1st": 1, "second|2nd": 2, "third|3rd": 3, "fourth|4th": 4, "last": LAST},
    weekly=(rf"{_EVERY} week|weekly|once a week",),
    fortnightly=(
        rf"{_EVERY} (?:(?:2|two) weeks|(?:other|second|2nd) week|fortnight)|fortnightly|bi-?weekly",
        rf"(?:{_EVERY} other|alternate)(?= {_DAY}s?\b)",
    ),
    monthly=rf"(?:of |in )?{_EVERY} month|monthly|once a month|of the month",
    dated="jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|to(?:day|night|morrow)",
    padding="(?:starting|beginning)(?: on| from)?",
    unoffered=rf"{_EVERY}|daily|nightly|yearly",
)

LANGUAGE = Language(
    code="en",
    vocabulary=_VOCABULARY,
    rhythms=_RHYTHMS,
    day_first=False,
    sure_from=None,
    now="now, right now, right away, straight away, immediately, asap",
    no_end="none, never, no, no end, no end date, off, remove, clear, -",
)
