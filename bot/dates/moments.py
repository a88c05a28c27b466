"""From a phrase to moments in UTC: its zone, its half of the day, and what the clocks do on its day."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from bot.dates import zones
from bot.dates.days import days_of, exists, shifted
from bot.dates.names import day_and_month
from bot.dates.phrase import EVENING, NIGHT, PM, Clock, Doubt, EndOf, FromToday, Phrase, Span, Written
from bot.refusal import Refusal
from bot.text import plain
from games.i18n import TranslatedDict, any_of, mark, tr

_WHOLE_DAY = timedelta(days=1)
_LAST_MINUTE = _WHOLE_DAY - timedelta(minutes=1)
_SOON = timedelta(hours=3)
_DOUBTS = TranslatedDict(
    {
        Doubt.RANGE_OR_OFFSET: mark(
            "Is that a range, or a time zone? Write it like `8pm to 11pm` or `8pm UTC-5`."
        ),
        Doubt.RANGE_OR_MINUTES: mark(
            "Is that one time, or a range of times? Write just the start, like `7:50pm`."
        ),
    }
)


def moments_of(phrase: Phrase, now: datetime, home: tzinfo, *, end_of_day: bool) -> set[datetime]:
    """Past ones too, and none for a day that the calendar lacks."""
    if phrase.span and phrase == Phrase(span=phrase.span):
        return {_after(phrase.span, now.astimezone(home))}
    if isinstance(phrase.day, Written) and not exists(phrase.day, now.date()):
        return set()
    zone = zone_meant(phrase, home, now)
    local = now.astimezone(zone)
    into_day = _time_of_day(phrase, local, end_of_day)

    def ahead(day: date) -> bool:
        wall = _wall(day, into_day, zone)
        return max(wall.astimezone(UTC), wall.replace(fold=1).astimezone(UTC)) > now

    days = days_of(phrase, local.date(), ahead)
    if isinstance(phrase.day, FromToday) and _in_utc(phrase):
        # Whoever writes EST lives by it, but whoever writes UTC may mean the server's "tomorrow".
        days |= days_of(phrase, now.astimezone(home).date(), ahead)
    if phrase.day == FromToday(0) and into_day > _WHOLE_DAY and ahead(local.date() - _WHOLE_DAY):
        days = {local.date() - _WHOLE_DAY}  # "tonight at 1", typed after midnight
    if phrase.clock is None or (end_of_day and into_day == _WHOLE_DAY):
        return {_wall(day, _WHOLE_DAY, zone).astimezone(UTC) - timedelta(minutes=1) for day in days}
    return {_moment(_wall(day, into_day, zone), phrase, now) for day in days}


def _after(span: Span, start: datetime) -> datetime:
    if span.months or span.days >= 1:
        start = datetime.combine(shifted(start.date(), span), start.timetz())
    return start.astimezone(UTC) + timedelta(days=float(span.days % 1), seconds=float(span.seconds))


def zone_meant(phrase: Phrase, home: tzinfo, now: datetime) -> tzinfo:
    if phrase.zone is None:
        return home
    if isinstance(phrase.zone, timedelta):
        return timezone(phrase.zone)
    meant = zones.meant_in(home, phrase.zone, now)
    if len(meant) > 1:
        choices = any_of(f"`{zone}`" for zone in meant[:4])
        raise Refusal(
            tr(
                "Which time zone is “{typed}”? Write one such as {zones}.",
                typed=plain(phrase.zone),
                zones=choices,
            )
        )
    return meant[0]


def _in_utc(phrase: Phrase) -> bool:
    """Whether the zone is UTC or an offset from it, and so says nothing of where the writer lives."""
    return isinstance(phrase.zone, timedelta) or (phrase.zone or "").upper() in ("UTC", "Z")


def _time_of_day(phrase: Phrase, now: datetime, end_of_day: bool) -> timedelta:
    clock = phrase.clock
    if clock is None:
        if (end_of_day or isinstance(phrase.day, EndOf)) and phrase.period in (None, EVENING, NIGHT):
            return _LAST_MINUTE
        raise Refusal(tr("Add a time of day, such as `8pm` or `20:00`."))
    if clock.doubt:
        raise Refusal(_DOUBTS[clock.doubt])
    if isinstance(phrase.day, Written) and any(parts.day is None for parts in phrase.day.dates):
        raise Refusal(tr("Which day of that month do you mean? Write it like `31 March 8pm`."))
    if phrase.period:
        return clock.at(_hour_within(phrase.period, clock))
    return clock.at(clock.hours[0] if len(clock.hours) == 1 else _likelier_hour(clock, phrase, now))


def _hour_within(period: range, clock: Clock) -> int:
    hours = [*clock.hours, *(hour + 24 for hour in clock.hours)]
    if clock.half is None and 1 <= clock.hour < PM:  # 09:30 tonight
        hours.append(clock.hour + PM)
    for hour in hours:
        if hour in period:
            return hour
    raise Refusal(
        tr("That time is not in that part of the day. Which do you mean? Write it like `friday 8pm`.")
    )


def _likelier_hour(clock: Clock, phrase: Phrase, now: datetime) -> int:
    """Games are played in the afternoon and evening, unless the morning is as likely."""
    morning, evening = clock.hours
    year_first = isinstance(phrase.day, Written) and phrase.day.year_first
    if clock.hour >= 10 and (year_first or _in_utc(phrase)):  # those who write so use the 24-hour clock
        return clock.hour
    if clock.sure_from and clock.exact and clock.hour >= clock.sure_from:
        return clock.hour
    passed = timedelta(hours=now.hour, minutes=now.minute)
    undated = not (phrase.day or phrase.weekday or phrase.span)
    today = phrase.day == FromToday(0) or (undated and passed < clock.at(evening))
    morning_is_over = today and clock.at(morning) <= passed
    morning_is_near = (today or undated) and timedelta() < (clock.at(morning) - passed) % _WHOLE_DAY <= _SOON
    if undated and clock.sure_from and clock.exact:  # it may well be tomorrow's
        morning_is_over = False
    if morning_is_near or (_may_be_morning(clock) and not morning_is_over):
        raise which_time(*(_beyond_doubt(clock, hour) for hour in (morning, evening)))
    return evening


def _may_be_morning(clock: Clock) -> bool:
    """Whoever has a 24-hour clock could have written 20, so their 8 is likelier to be the morning."""
    if clock.sure_from is None:
        return clock.hour in (10, 11)
    return clock.hour < 12 and (clock.exact or clock.hour >= 8)


def _beyond_doubt(clock: Clock, hour: int) -> str:
    """The time as it can be typed in its language without another question."""
    shown = _wall(date(2000, 1, 1), clock.at(hour), UTC)
    if clock.sure_from and not 10 <= hour < clock.sure_from:
        return f"{shown:%H:%M}"
    return f"{shown:%I:%M}".removeprefix("0") + ("am" if hour < PM else "pm")


def which_time(earlier: str, later: str) -> Refusal:
    return Refusal(tr("Do you mean `{am}` or `{pm}`?", am=earlier, pm=later))


def _wall(day: date, into_day: timedelta, zone: tzinfo) -> datetime:
    return datetime.combine(day, time(), zone) + into_day


def _moment(wall: datetime, phrase: Phrase, now: datetime) -> datetime:
    """When the clocks show that time, which on the night that they change may be never, or twice."""
    both = (wall, wall.replace(fold=1))
    first, second = (each.astimezone(UTC) for each in both)
    if first == second or max(first, second) <= now:
        return first
    figures, day = f"{wall:%H:%M}", day_and_month(wall.date())
    if first > second:
        raise Refusal(
            tr(
                "The clocks skip {time} on {date}. Which time before or after it do you mean?",
                time=figures,
                date=day,
            )
        )
    for each in both:
        if isinstance(phrase.zone, str) and each.tzname() == phrase.zone.upper():
            return each.astimezone(UTC)
    if first <= now:
        return second
    earlier, later = (zones.offset_name(each.utcoffset() or timedelta()) for each in both)
    raise Refusal(
        tr(
            "The clocks show {time} twice on {date}. Which do you mean? "
            "Add `{earlier}` for the first, or `{later}` for the second.",
            time=figures,
            date=day,
            earlier=earlier,
            later=later,
        )
    )
