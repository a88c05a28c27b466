"""Which days of the calendar a phrase can mean."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from bot.dates.names import full_date, weekday_name
from bot.dates.phrase import DAY, MONTH, WEEK, Date, EndOf, FromToday, Phrase, Span, Weekday, Written
from bot.refusal import Refusal
from games.i18n import tr

_MONDAY, _SUNDAY = 0, 6  # a week begins on either, depending on the country

Ahead = Callable[[date], bool]  # whether the time of day that was typed is still to come on that day


def days_of(phrase: Phrase, today: date, ahead: Ahead) -> set[date]:
    if phrase.span:
        reached = shifted(today, phrase.span)
        return _in_week_of(reached, phrase.weekday) if phrase.weekday else {reached}
    match phrase.day:
        case Written():
            days = _written(phrase.day, today, ahead)
        case FromToday(count):
            days = {today + timedelta(count)}
        case EndOf(unit, count):
            days = {_end_of(unit, shifted(today, unit * count))}
        case None if phrase.weekday:
            days = _coming(phrase.weekday, today, ahead)
        case _:  # a time alone, which in the small hours may belong to last night
            days = {next(day for day in _from(today - timedelta(1)) if ahead(day))}
    if phrase.weekday:
        days = _on(phrase.weekday, days)
    return {shifted(day, phrase.later) for day in days} if phrase.later else days


def exists(written: Written, today: date) -> bool:
    return any(any(_candidates(parts, today)) for parts in written.dates)


def shifted(day: date, span: Span) -> date:
    """By the span's months and whole days."""
    try:
        return day + relativedelta(months=int(span.months), days=int(span.days))
    except ValueError as error:  # dateutil's word for a year past 9999
        raise OverflowError from error


def _from(day: date) -> Iterator[date]:
    while True:
        yield day
        day += timedelta(1)


def _coming(weekday: Weekday, today: date, ahead: Ahead) -> set[date]:
    """People disagree on whether "next Friday" can be the Friday of this week."""
    named = (day for day in _from(today) if day.weekday() == weekday.number)
    if not weekday.next:
        return {next(day for day in named if ahead(day))}
    return {next(day for day in named if day > today), *_in_week_of(today + timedelta(7), weekday)}


def _in_week_of(day: date, weekday: Weekday) -> set[date]:
    return {
        day + timedelta((weekday.number - first) % 7 - (day.weekday() - first) % 7)
        for first in (_MONDAY, _SUNDAY)
    }


def _on(weekday: Weekday, days: set[date]) -> set[date]:
    if agreeing := {day for day in days if day.weekday() == weekday.number}:
        return agreeing
    day = min(days)
    raise Refusal(
        # Translators: a date was typed with a weekday that it does not fall on. {weekday} is its true one.
        tr(
            "{date} is a {weekday}. Do you mean that date, or the weekday? Give one.",
            date=full_date(day),
            weekday=weekday_name(day),
        )
    )


def _end_of(unit: Span, day: date) -> date:
    if unit == DAY:
        return day
    if unit == WEEK:
        return day + timedelta(_SUNDAY - day.weekday())
    return day + (relativedelta(day=31) if unit == MONTH else relativedelta(month=12, day=31))


def _written(written: Written, today: date, ahead: Ahead) -> set[date]:
    start = today + relativedelta(months=1, day=1) if written.after_this_month else today
    days = set()
    for parts in written.dates:
        candidates = [day for day in _candidates(parts, start) if day >= start or parts.year is not None]
        if parts.month is None:  # the 16th comes again soon, but "16 June" today is not next year's
            candidates = [day for day in candidates if ahead(day)]
        days.update(candidates[:1])
    return days


def _candidates(parts: Date, start: date) -> Iterator[date]:
    years = range(start.year, start.year + 9) if parts.year is None else [parts.year]  # 9 for 29 February
    for year in years:
        for month in range(1, 13):
            last = monthrange(year, month)[1]
            day = last if parts.day is None else parts.day
            if parts.month in (None, month) and 1 <= day <= last:
                yield date(year, month, day)
