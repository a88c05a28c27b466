"""Things that come round again, as in `every friday 8pm`, and when they next do."""

# untranslated: its patterns are English that people type

import re
from datetime import UTC, datetime, tzinfo
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from dateutil.relativedelta import relativedelta, weekday

from bot.refusal import Refusal
from games.i18n import tr

LAST = -1  # week of a month


class Repeat(StrEnum):
    NEVER = "never"
    WEEKLY = "weekly"
    FORTNIGHTLY = "every two weeks"
    MONTHLY = "monthly"


class Recurrence(NamedTuple):
    repeat: Repeat | None  # None if the text does not say
    rest: str  # the date and time of the first, for `readings`
    week: int | None = None  # of the month, from 1, or LAST


_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
_EVERY = r"(?:every|each)"
_WEEKS = {
    "first": 1,
    "1st": 1,
    "second": 2,
    "2nd": 2,
    "third": 3,
    "3rd": 3,
    "fourth": 4,
    "4th": 4,
    "last": LAST,
}
_WEEK_OF_MONTH = re.compile(rf"\b(?:{_EVERY} |the |on the )?({'|'.join(_WEEKS)}) (?={_DAY}s?\b)")
_MONTHLY = re.compile(rf"\b(?:(?:of |in )?{_EVERY} month|monthly|once a month|of the month)\b")
# The first that matches is taken.
_PHRASES = (
    (
        Repeat.FORTNIGHTLY,
        rf"{_EVERY} (?:(?:2|two) weeks|(?:other|second|2nd) week|fortnight)|fortnightly|bi-?weekly",
    ),
    (Repeat.FORTNIGHTLY, rf"(?:{_EVERY} other|alternate)(?= {_DAY}s?\b)"),
    (Repeat.WEEKLY, rf"{_EVERY} week|weekly|once a week"),
    (Repeat.WEEKLY, rf"{_EVERY}(?= {_DAY}s?\b)"),
)
_WEEKDAY_OR_DATE = re.compile(
    rf"\b(?:{_DAY}s?\b|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|to(?:day|night|morrow)|[0-9]+[/-][0-9])"
)
_PLURAL_DAY = re.compile(rf"\b({_DAY})(?<=day)s\b")


def recurrence_in(typed: str) -> Recurrence:
    """Split off what a text says about repeating. Raises a Refusal for a rhythm that is not offered.

    >>> recurrence_in("Every other Friday at 8pm")
    Recurrence(repeat=<Repeat.FORTNIGHTLY: 'every two weeks'>, rest='friday at 8pm', week=None)
    """
    text = " ".join(typed.lower().split())
    found = _monthly(text) or _by_weeks(text)
    if found is None:
        found = Recurrence(None, typed)
    elif len(set(re.findall(rf"\b({_DAY})s?\b", text))) > 1:
        raise Refusal(tr("A night repeats on one day of the week. Name one, such as `every friday 8pm`."))
    if re.search(rf"\b(?:{_EVERY}|daily|nightly|yearly)\b", found.rest.lower()):
        raise Refusal(tr("A night repeats weekly, every two weeks or monthly. Try `every friday 8pm`."))
    return found


def following(
    first: float, repeat: Repeat, zone: tzinfo, after: float, *, last_week: bool = False
) -> float | None:
    """The next time after a moment. It keeps the time on the wall, and a monthly one its week and weekday."""
    if repeat is Repeat.NEVER:
        return None
    start = datetime.fromtimestamp(first, UTC).astimezone(zone)
    if repeat is Repeat.MONTHLY:
        steps = (
            relativedelta(months=n) + _in_month(start, LAST if last_week else week_of(start)) for n in count()
        )
    else:
        steps = (relativedelta(weeks=n) for n in count(0, 1 if repeat is Repeat.WEEKLY else 2))
    return next(moment for step in steps if (moment := (start + step).timestamp()) > after)


def week_of(moment: datetime) -> int:
    """Its weekday's number in the month. A fifth is the last, as not every month has one."""
    week = (moment.day - 1) // 7 + 1
    return LAST if week == 5 else week


def first_in_week(moment: datetime, week: int) -> datetime:
    """The same weekday and time in that week of a month, then or soonest after."""
    days = (moment + relativedelta(months=n) + _in_month(moment, week) for n in count())
    return next(day for day in days if day >= moment)


def _in_month(like: datetime, week: int) -> relativedelta:
    return relativedelta(day=1 if week > 0 else 31, weekday=weekday(like.weekday(), week))


def _monthly(text: str) -> Recurrence | None:
    week, said = _WEEK_OF_MONTH.search(text), _MONTHLY.search(text)
    if week and not said and re.match(_EVERY, week[0]) and _WEEKS[week[1]] == 2:
        raise Refusal(
            tr("Do you mean `every other friday`, or `second friday of every month`? Write one of those.")
        )
    if not said and not (week and re.match(_EVERY, week[0])):
        return None
    if not _WEEKDAY_OR_DATE.search(text):
        raise Refusal(tr("A monthly night keeps to a weekday. Try `first friday of every month 8pm`."))
    rest = _WEEK_OF_MONTH.sub("", _MONTHLY.sub("", text))
    return Recurrence(Repeat.MONTHLY, _tidied(rest), _WEEKS[week[1]] if week else None)


def _by_weeks(text: str) -> Recurrence | None:
    for repeat, phrase in _PHRASES:
        if (rest := re.sub(rf"\b(?:{phrase})\b", "", text, count=1)) != text:
            return Recurrence(repeat, _tidied(rest))
    return Recurrence(Repeat.WEEKLY, _tidied(text)) if _PLURAL_DAY.search(text) else None


def _tidied(text: str) -> str:
    text = re.sub(
        rf"\b{_EVERY} (?={_DAY})|\b(?:starting|beginning)(?: on| from)?\b", "", _PLURAL_DAY.sub(r"\1", text)
    )
    return " ".join(text.split()).strip(" ,")
