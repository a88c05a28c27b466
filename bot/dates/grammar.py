"""The forms that a date's parts take. A typed date is any `part`s, in any order.

The rules name symbols and no words, so a language has the forms for which it has words.
Where two fit the same text, the earlier is preferred.
"""

# untranslated: the strings are patterns of symbols, which no player sees.

from dataclasses import replace
from datetime import timedelta
from fractions import Fraction

from bot.dates import zones
from bot.dates.phrase import (
    AM,
    DAY,
    HOUR,
    MINUTE,
    MONTH,
    PM,
    WEEK,
    YEAR,
    Clock,
    Date,
    Day,
    Doubt,
    EndOf,
    FromToday,
    Phrase,
    Span,
    Weekday,
    Written,
)
from bot.dates.rules import Grammar

GRAMMAR = Grammar()
rule = GRAMMAR.rule

rule(
    "part",
    "on? weekday=weekday .? period=period_after_day",
    "later=span after day=day",
    "later=span after weekday=weekday",
    "within? span=span from_now?",
    "on? span=next_unit",
    "on? day=day",
    "on? weekday=weekday",
    "year=year",
    "clock=stamp zone=offset?",
    "at? !packed_clock clock=clock zone=sure_offset",
    "clock=times",
    "clock=times zone=offset",
    "period=period",
    "period=period_after_hour",
    "zone=zone",
    "filler",
)(Phrase)


@rule("part", "period=period_today")
def _tonight(period: range) -> Phrase:
    return Phrase(day=FromToday(0), period=period)


@rule("part", "clock=times period=period_after_hour")
def _8_de_la_noche(clock: Clock, period: range) -> Phrase:
    return Phrase(clock=replace(clock, bare=False), period=period)


@rule("part", "within span=length ,? clock=clock")
def _dans_2_jours_20h(span: Span, clock: Clock) -> Phrase | None:
    return Phrase(span=span, clock=clock) if clock.sure_from and clock.exact else None


@rule("part", "this unit=unit the? on? weekday=weekday", "on? weekday=weekday of? this unit=unit")
def _friday_this_week(weekday: Weekday, unit: Span) -> Phrase | None:
    return Phrase(span=Span(), weekday=weekday) if unit == WEEK and not weekday.next else None


@rule("part", "on? weekday=weekday day=small")
def _friday_18(weekday: Weekday, day: int) -> Phrase:
    return Phrase(weekday=weekday, day=Written((Date(day),)))


# Spans: `2h30m`, `an hour and a half`, `next week`


@rule("amount", "whole=number point decimals=digits")
def _decimal(whole: int, decimals: str) -> Fraction | None:
    if len(decimals) > 2:  # 1,000 is no decimal
        return None
    return whole + Fraction(int(decimals), 10 ** len(decimals))


@rule("amount", "whole=number plus part=fraction", "whole=number", "a")
def _amount(whole: int = 1, part: Fraction | int = 0) -> Fraction | int:
    return whole + part


@rule("length", "count=amount unit=unit plus part=fraction !of !a !unit", "count=amount unit=unit")
@rule("length", "part=fraction of? a? unit=unit")
def _length(unit: Span, count: Fraction | int = 0, part: Fraction | int = 0) -> Span | None:
    length = unit * (count + part)
    return None if length.months % 1 else length


@rule("length", "unit=one_unit plus part=fraction")
def _hora_y_media(unit: Span, part: Fraction) -> Span | None:
    return _length(unit, 1, part)


@rule("length", "hours=number unit=unit plus? minutes=small !unit")
@rule("length", "hours=number : minutes=sixtieths unit=unit")
def _hours_and_minutes(hours: int, unit: Span, minutes: int) -> Span | None:
    return HOUR * hours + MINUTE * minutes if unit == HOUR and minutes < 60 else None


@rule("span", "first=length plus? rest=span", "first=length !span")
def _span(first: Span, rest: Span | None = None) -> Span:
    return first + rest if rest else first


@rule("next_unit", "next unit=unit", "unit=unit next_after")
def _next_unit(unit: Span) -> Span:
    return unit


# Days: `2027-03-31`, `31/3`, `March 31st`, `tomorrow`, `end of the month`, `next friday`


@rule("day", "year=year between? month=month between? day=day_of_month")
@rule("day", "year=year between month=small between day=small", "year=year month=small day=small")
@rule("day", "year=year between month=small", "year=year between month=month")
def _year_first(year: int, month: int, day: int | None = None) -> Written:
    return Written((Date(day, month, year),), year_first=True)


@rule("day", "date=packed_date")
def _packed_date(date: Date) -> Written:
    return Written((date,), year_first=True)


@rule("day", "one=small mark=between other=small again=between year=late_year")
@rule("day", "one=small other=small year=closing_year", "one=small between? other=small")
@rule("day", "one=small mark=between other=small again=between year=short_year")
def _either_order(
    one: int, other: int, year: int | None = None, mark: str = "", again: str = ""
) -> Day | None:
    orders = ((one, other), (other, one))
    dates = tuple(Date(day, month, year) for day, month in orders if 1 <= day <= 31 and 1 <= month <= 12)
    return Written(dates) if dates and again in ("", mark) else None


@rule("closing_year", "between? year=late_year", ", year=late_year", "' year=short_year", "of year=year")
@rule("late_year", "year=year")
def _year(year: int) -> int:
    return year


@rule("late_year", "year=short_year")
def _year_that_is_no_hour(year: int) -> int | None:
    return year if year % 100 > 24 else None


@rule("day_of_month", "the? day=nth", "the? day=small")
@rule("nth", "day=small ordinal", "day=day_in_words")
def _day_of_month(day: int) -> int:
    return day


@rule("day", "day=day_of_month of? between? month=month .? year=closing_year?")
@rule("day", "day=day_of_month of? between? month=month_after_day .? year=closing_year?")
@rule("day", "month=month_after_day .? of? year=year", "next the day=small")
@rule("day", "next day=day_of_month of? month=month", "day=day_of_month of? month=month next_after")
@rule("day", "month=month between? day=day_of_month year=closing_year?")
@rule("day", "this? month=month of? year=closing_year?", "month=month of year=year")
@rule("day", "month=small between year=year", "day=nth", "the day=small")
def _date(day: int | None = None, month: int | None = None, year: int | None = None) -> Written:
    return Written((Date(day, month, year),))


@rule("day", "next month=month day=day_of_month?", "month=month next_after")
def _next_march(month: int, day: int | None = None) -> Written:
    return Written((Date(day, month),), after_this_month=True)


rule("day", "days=days_ahead")(FromToday)


@rule("day", "end_of the? this? unit=unit", "end_of the? ahead=next unit=unit")
@rule("day", "end_of the? unit=unit ahead=next_after")
def _end_of(unit: Span, ahead: bool = False) -> EndOf | None:
    if unit not in (DAY, WEEK, MONTH, YEAR):
        return None
    return EndOf(unit, 1 if ahead else 0)


@rule("day", "end_of day=day")
def _end_of_day(day: Day) -> Day:
    return day


@rule("day", "end_of year=year")
def _end_of_year(year: int) -> Written:
    return Written((Date(31, 12, year),))


rule("weekday", "end_of? this? number=day_name", "end_of? next=next number=day_name")(Weekday)
rule("weekday", "number=day_name .? next=next_after")(Weekday)


# Times: `19:30`, `7.30pm`, `19h30`, `quarter to eight`, `12 noon`, `6:30-8pm`


@rule("to_the_second", "clock=hour : minute=sixtieths : second=sixtieths decimals?")
def _with_seconds(clock: Clock, minute: int, second: int) -> Clock:
    return replace(clock, minute=minute, second=second, of_24=clock.of_24 or clock.hour >= 10)


@rule("decimals", ". digits")
def _decimals_of_a_second() -> bool:
    return True


@rule("figures", "clock=to_the_second", "clock=hour : minute=sixtieths", "clock=hour . minute=sixtieths !.")
def _with_minutes(clock: Clock, minute: int = 0) -> Clock:
    return replace(clock, minute=clock.minute + minute, exact=True)


@rule("figures", "clock=hour minute=sixtieths")
def _eight_thirty(clock: Clock, minute: int) -> Clock | None:
    if clock.of_24 or 1 <= minute <= 12:  # `8 10pm` may be the 8th
        return None
    return replace(clock, minute=minute, bare=True)


@rule("figures", "clock=hour", "clock=packed_clock")
def _bare(clock: Clock) -> Clock:
    return replace(clock, bare=True)


@rule("figures", "part=fraction past clock=hour", "minutes=small past clock=hour")
def _half_past(clock: Clock, part: Fraction | int = 0, minutes: int = 0) -> Clock | None:
    return replace(clock, minute=minutes + int(60 * part)) if minutes < 60 else None


@rule("figures", "part=fraction to clock=hour")
def _quarter_to(clock: Clock, part: Fraction) -> Clock:
    return replace(clock, minute=-int(60 * part))


@rule("figures", "clock=whole_hour sign=and_or_less minutes=some_minutes")
@rule("figures", "minutes=some_minutes sign=past_or_to clock=whole_hour")
@rule("figures", "minutes=some_minutes sign=past_or_to clock=halb_acht", "clock=halb_acht")
@rule("halb_acht", "minutes=short_of clock=hour")
def _as_spoken(clock: Clock, minutes: int = 0, sign: int = 1) -> Clock | None:
    """`8 y media`, `midi moins le quart`, `Viertel nach acht`. `halb acht` is in the hour of 7."""
    carried, minute = divmod(clock.minute + sign * minutes, 60)
    hour = clock.hour + carried
    if hour < 0:
        return None
    return replace(clock, hour=hour if clock.of_24 else hour or 12, minute=minute)


@rule("whole_hour", "clock=hour hour_word?")
def _whole_hour(clock: Clock) -> Clock:
    return clock


@rule("whole_hour", "hour=noon_or_midnight")
def _named_hour(hour: int) -> Clock:
    return Clock(hour, of_24=True)


@rule("some_minutes", "the? part=fraction", "count=number minute_word?")
def _some_minutes(part: Fraction | int = 0, count: int = 0) -> int | None:
    return count + int(60 * part) if count in range(0, 60, 5) else None  # not `viernes 18 para las 8`


@rule("clock", "clock=hour hour_word minute=attached minute_word?", "clock=hour hour_word !attached")
@rule("clock", "clock=hour hour_word minute=sixtieths !between minute_word?")
def _20_uhr(clock: Clock, minute: int = 0) -> Clock:
    """Unlike the `h` of English, which only users of the 24-hour clock write, it leaves `8h` in doubt."""
    return replace(clock, minute=minute, exact=True)


@rule("clock", "clock=figures hour_word")
def _20_30_uhr(clock: Clock) -> Clock | None:
    return replace(clock, bare=False) if clock.packed or not clock.bare else None


@rule("clock", "clock=figures oclock? half=half")
def _with_half(clock: Clock, half: int) -> Clock | None:
    if clock.hour == 24 or (clock.hour, half) == (0, PM) or (clock.hour > 12 and half == AM):
        return None
    return replace(clock, half=half, bare=False)


@rule("clock", "clock=hour hour_mark minute=attached", "clock=hour hour_mark !attached")
@rule("clock", "clock=hour hour_mark minute=sixtieths !between")
def _20h30(clock: Clock, minute: int = 0) -> Clock:
    return replace(clock, minute=minute, of_24=True)


@rule("clock", "clock=figures unit=unit")
def _1930_hours(clock: Clock, unit: Span) -> Clock | None:
    return replace(clock, bare=False) if unit == HOUR and (clock.packed or not clock.bare) else None


@rule("clock", "clock=figures? hour=noon_or_midnight")
def _noon_or_midnight(hour: int, clock: Clock | None = None) -> Clock | None:
    if clock and (clock.hour, clock.minute, clock.second) != (12, 0, 0):
        return None
    return Clock(12, half=PM) if hour == 12 else Clock(24, of_24=True)


@rule("clock", "clock=figures marked=oclock?")
@rule("times", "marked=at? clock=range", "marked=at? clock=clock")
def _marked(clock: Clock, marked: bool = False) -> Clock:
    return replace(clock, bare=False) if marked else clock


@rule("range", "start=clock to end=clock")
def _range_in_words(start: Clock, end: Clock) -> Clock:
    if start.bare and start.hour in (5, 10, 20) and not (start.minute or end.minute):
        return replace(start, bare=False, doubt=Doubt.RANGE_OR_MINUTES)
    return _start_of(start, end)


@rule("range", "since start=clock until_or_at end=clock", "since? start=clock until end=clock")
def _de_8_a_10(start: Clock, end: Clock) -> Clock:
    return replace(_start_of(start, end), bare=False)


@rule("range", "start=clock until_or_at end=clock")
def _18h_a_20h(start: Clock, end: Clock) -> Clock | None:
    return None if start.bare else _start_of(start, end)  # `vendredi 18 à 20h` is on the 18th


@rule("range", "start=clock detached=- end=clock")
def _range_with_dash(start: Clock, end: Clock, detached: bool) -> Clock:
    all_night = end.of_24 and (end.hour - start.hours[-1]) % 24 > 4
    if end.half is None and 1 <= end.hour <= 12 and (detached or all_night):
        return replace(start, doubt=Doubt.RANGE_OR_OFFSET)
    return _start_of(start, end)


def _start_of(start: Clock, end: Clock) -> Clock:
    """Only the start of a range is wanted, but its end may tell which half of the day that is in."""
    if start.sure_from and end.half is None:
        start = replace(start, of_24=start.of_24 or end.hour > 12, exact=start.exact or end.exact)  # 9h-22h
    elif len(start.hours) > len(end.hours):
        hour = min(start.hours, key=lambda hour: (end.at(end.hours[0]) - start.at(hour)) % timedelta(days=1))
        start = replace(start, half=PM if hour >= PM else AM)
    return replace(start, bare=start.bare and end.bare)


@rule("stamp", "T clock=figures !half", "clock=to_the_second !half")
def _as_programs_write(clock: Clock) -> Clock:
    return replace(clock, of_24=clock.of_24 or clock.hour >= 10, bare=False)


# Zones: `CET`, `UTC+2`, `-0500`


@rule("offset", "sign=sign hours=small : minutes=sixtieths", "sign=sign hours=small")
def _offset(sign: int, hours: int, minutes: int = 0) -> timedelta | None:
    offset = sign * timedelta(hours=hours, minutes=minutes)
    return offset if zones.is_offset(offset) else None


@rule("sure_offset", "sign=minus digits=digits", "sign=minus digits=digits : minutes=sixtieths")
def _padded_offset(sign: int, digits: str, minutes: int = 0) -> timedelta | None:
    """After a time, `-05:00` is an offset, where `-5` or `-11:00` may be the end of a range."""
    return _offset(sign, int(digits), minutes) if len(digits) == 2 and digits[0] == "0" else None


@rule("sure_offset", "sign=sign clock=packed_clock")
@rule("offset", "sign=sign clock=packed_clock")
def _packed_offset(sign: int, clock: Clock) -> timedelta | None:
    return None if clock.second else _offset(sign, clock.hour, clock.minute)


@rule("zone", "name=zone_name offset=offset")
def _from_utc(name: str, offset: timedelta) -> timedelta | None:
    return offset if name.upper() in ("UTC", "GMT") else None


@rule("zone", "name=zone_name")
def _zone(name: str) -> str:
    return name
