"""Things that come round again, as in `every friday 8pm`, and when they next do."""

import re
from datetime import UTC, datetime, tzinfo
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from babel.dates import get_day_names
from dateutil.relativedelta import relativedelta, weekday

from bot.dates.language import LAST as LAST  # noqa: PLC0414 - a `Recurrence` may hold it
from bot.dates.language import Language, Rhythms
from bot.dates.languages import in_order
from bot.refusal import Refusal
from bot.text import folded
from games.i18n import mark, tr

_NOT_OFFERED = mark("A night repeats weekly, every two weeks or monthly. Try `every friday 8pm`.")


class Repeat(StrEnum):
    NEVER = "never"
    WEEKLY = "weekly"
    FORTNIGHTLY = "every two weeks"  # untranslated
    MONTHLY = "monthly"


class Recurrence(NamedTuple):
    repeat: Repeat | None  # None if the text does not say
    rest: str  # the date and time of the first, for `readings`
    week: int | None = None  # of the month, from 1, or LAST


def recurrence_in(typed: str) -> Recurrence:
    """Split off what a text says about repeating. Raises a Refusal for a rhythm that is not offered.

    >>> recurrence_in("Every other Friday at 8pm")
    Recurrence(repeat=<Repeat.FORTNIGHTLY: 'every two weeks'>, rest='friday at 8pm', week=None)
    """
    text = " ".join(folded(typed).split())
    found = _best_understood(text) or Recurrence(None, typed)
    if any(_holds(each.rhythms.unoffered, folded(found.rest)) for each in in_order()):
        raise Refusal(tr(_NOT_OFFERED))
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


def _best_understood(text: str) -> Recurrence | None:
    """Of the languages that find a rhythm, the one that knows most of the other words."""
    found = [
        (language, said)
        for language in in_order()
        if (said := _monthly(text, language.rhythms) or _by_weeks(text, language.rhythms))
    ]
    if not found:
        return None
    language, said = min(found, key=lambda pair: pair[0].vocabulary.strangers(pair[1].rest))
    _require_one_meaning(text, said, language.rhythms)
    return said if language is in_order()[0] else said._replace(rest=_in_full(said.rest, language))


def _in_full(text: str, language: Language) -> str:
    """With its weekday written out, so that the `Do` of `jeden Do` cannot be taken for `domingo`."""
    names = get_day_names(locale=language.code)

    def name(day: re.Match[str]) -> str:
        number = language.vocabulary.meanings(day[0]).get("day_name")
        return names[number] if isinstance(number, int) else day[0]

    return re.sub(rf"\b{language.rhythms.day}\b", name, text)


def _require_one_meaning(text: str, said: Recurrence, rhythms: Rhythms) -> None:
    if said.week == 2 and not _holds(rhythms.monthly, text):
        raise Refusal(
            tr("Do you mean `every other friday`, or `second friday of every month`? Write one of those.")
        )
    days = set(re.findall(rf"\b({rhythms.day})s?\b", said.rest))
    dated = re.search(rf"\b(?:{rhythms.dated}|[0-9]+[/-][0-9])", text)
    if said.repeat is Repeat.MONTHLY and not (days or dated):
        raise Refusal(tr("A monthly night keeps to a weekday. Try `first friday of every month 8pm`."))
    if len(days) > 1:
        raise Refusal(tr("A night repeats on one day of the week. Name one, such as `every friday 8pm`."))


def _monthly(text: str, rhythms: Rhythms) -> Recurrence | None:
    in_month = re.compile(
        rf"\b(?:(?P<every>{rhythms.every}) |(?:{rhythms.the}) )?"
        rf"(?P<week>{'|'.join(rhythms.weeks)}) (?=(?:{rhythms.day})s?\b)"
    )
    found = in_month.search(text)
    week = found and next(n for name, n in rhythms.weeks.items() if re.fullmatch(name, found["week"]))
    if not _holds(rhythms.monthly, text):
        if not (found and found["every"]):
            return None
        if any(re.match(phrase, text[found.start() :]) for phrase in rhythms.fortnightly):
            return None  # `jeden zweiten Freitag`
    rest = in_month.sub("", _without(rhythms.monthly, text))
    return Recurrence(Repeat.MONTHLY, _tidied(rest, rhythms), week)


def _by_weeks(text: str, rhythms: Rhythms) -> Recurrence | None:
    """The first phrase that matches is taken."""
    weekly = (*rhythms.weekly, rf"(?:{rhythms.every})(?= (?:{rhythms.day})s?\b)")
    for repeat, phrases in ((Repeat.FORTNIGHTLY, rhythms.fortnightly), (Repeat.WEEKLY, weekly)):
        for phrase in phrases:
            if (rest := _without(phrase, text, times=1)) != text:
                return Recurrence(repeat, _tidied(rest, rhythms))
    return Recurrence(Repeat.WEEKLY, _tidied(text, rhythms)) if _holds(rhythms.plural_day, text) else None


def _tidied(text: str, rhythms: Rhythms) -> str:
    text = re.sub(rf"\b{rhythms.plural_day}\b", r"\1", text)
    text = _without(rf"(?:{rhythms.every}) (?={rhythms.day})|{rhythms.padding}", text)
    return " ".join(text.split()).strip(" ,")


def _holds(phrase: str, text: str) -> bool:
    return _without(phrase, text) != text


def _without(phrase: str, text: str, times: int = 0) -> str:
    return re.sub(rf"\b(?:{phrase})\b", "", text, count=times)
