"""Dates and times as people write them."""

import re
import unicodedata
import warnings
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from dateutil import parser
from dateutil.relativedelta import relativedelta

from bot.refusal import Refusal

LONGEST = 60
FURTHEST = relativedelta(years=5)

_HOURS = {
    "UTC": 0,
    "GMT": 0,
    "BST": 1,
    "CET": 1,
    "CEST": 2,
    "EET": 2,
    "EEST": 3,
    "JST": 9,
    "AEST": 10,
    "AEDT": 11,
}
_HOURS |= {"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_UNITS = {"mo": "months", "m": "minutes", "h": "hours", "d": "days", "w": "weeks", "y": "years"}
_SPAN = re.compile(
    r"([0-9]{1,5}|an? )\s*(mo|[mhdwy])"
    r"(?:nths?|in(?:ute)?s?|(?:ou)?rs?|ays?|(?:ee)?ks?|ears?)?\b[ ,]*(?:and )?"
)
_SPELLINGS = (  # as dateutil wants them
    (r"\b(?:NEXT|THIS|THE|UNTIL|END OF)\b", ""),
    (r"\bNOON\b", "12:00"),
    (r"\bMIDNIGHT\b", "23:59"),
    (r"([AP])\.M\.?", r"\1M"),
    (r"(?<=[0-9])(?:ST|ND|RD)\b", "TH"),
    (r"\b([0-9]{1,2})\.([0-9]{2}) ?([AP]M)", r"\1:\2\3"),
    (r"(TONIGHT (?:AT )?[1-9](?::[0-9]{2})?)$", r"\1PM"),
)
_HINT = "Write it like `31 March`, `2027-03-31`, `friday 8pm` or `in 2 weeks`."


def readings(typed: str, now: datetime, zone: ZoneInfo, *, end_of_day: bool) -> list[datetime]:
    """Each future moment that the text can mean: two for `03/04`. Raises a Refusal if there is none.

    A bare date is the last minute of that day with `end_of_day`, and otherwise needs a time.
    """
    text = " ".join(unicodedata.normalize("NFKC", typed).upper().split())
    if len(text) > LONGEST:
        raise Refusal(f"A date can be at most {LONGEST} characters long.")
    now = now.astimezone(zone)
    found = _exact(text, now) or _written(text, now, end_of_day)
    if not found:
        raise Refusal(f"I cannot read that as a date. {_HINT}")
    if not (future := sorted({moment for moment in found if moment > now})):
        raise Refusal("That is in the past.")
    if future[0] > now + FURTHEST:
        raise Refusal("That is more than five years away.")
    return [moment for moment in future if moment <= now + FURTHEST]


def _exact(text: str, now: datetime) -> list[datetime]:
    """Discord's own timestamp, or a span such as `in 1 hour 30 minutes`."""
    if stamp := re.fullmatch(r"<T:([0-9]{1,10})(?::\w)?>", text):
        return [datetime.fromtimestamp(int(stamp[1]), UTC)]
    span = re.sub(r"(?<=[a-z])(?=[0-9])", " ", text.lower().removeprefix("in ").replace("next ", "a "))
    span = re.sub(r"([0-9]+)\.5 ?h(?:(?:ou)?rs?)?$", r"\1h 30m", span)
    span = (
        re.sub(r"(h(?:(?:ou)?rs?)? [0-9]{1,2})$", r"\1m", span)
        if re.search("hour|hr", span) or text.startswith("IN ")
        else span
    )
    if not span or _SPAN.sub("", span):
        return []
    moment = now
    for count, unit in _SPAN.findall(span):
        try:
            moment += relativedelta(**{_UNITS[unit]: int(count) if count.isdecimal() else 1})  # type: ignore[arg-type]
        except (ValueError, OverflowError):
            raise Refusal("That is more than five years away.") from None
    return [moment]


def _written(text: str, now: datetime, end_of_day: bool) -> list[datetime]:
    after = now.replace(hour=23, minute=59, second=59) if "NEXT" in text else now
    for pattern, meaning in _SPELLINGS:
        text = re.sub(pattern, meaning, text).strip()
    for word, day in (("TOMORROW", now + timedelta(days=1)), ("TODAY", now), ("TONIGHT", now)):
        text = text.replace(word, day.date().isoformat())
    text = re.sub(r"(?:UTC|GMT) ?([+-])([0-9]{1,2})(?::?([0-9]{2}))?$", _offset, text)
    if end_of_day:
        text = re.sub(r"^([0-9]{1,2})\.([0-9]{1,2})\.?(?= |$)", r"\1/\2", text)  # 31.3.
    else:
        text = re.sub(r"(?<![0-9.])([0-9]{1,2})[.H]([0-9]{2})$", r"\1:\2", text)  # 19.30
    if not text or text.isdecimal():
        return []
    year_first = bool(re.search(r"\b[0-9]{4}[-/.][0-9]", text))
    found = []
    for day_first in (False,) if year_first else (False, True):
        with suppress(ValueError, ArithmeticError, parser.UnknownTimezoneWarning), warnings.catch_warnings():
            warnings.simplefilter("error", parser.UnknownTimezoneWarning)
            found.append(_next(text, after, day_first, end_of_day))
    return found


def _offset(found: re.Match[str]) -> str:
    """dateutil would read `UTC+2` the POSIX way, as two hours behind."""
    return f"{found[1]}{int(found[2]):02}:{found[3] or '00'}"


def _next(text: str, now: datetime, day_first: bool, end_of_day: bool) -> datetime:
    """What the text leaves out is filled in to make the soonest moment that is still to come."""

    def parsed(default: datetime) -> datetime:
        zones = {name: hours * 3600 for name, hours in _HOURS.items()}
        return parser.parse(text, default=default, dayfirst=day_first, tzinfos=zones).astimezone(now.tzinfo)

    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    probe = midnight.replace(year=2024, month=1, day=1)  # a leap year and a long month take any day
    timed = parsed(probe) == parsed(probe.replace(hour=1))
    if not timed and not end_of_day:
        raise Refusal("Add a time of day, such as `8pm` or `20:00`.")
    start = midnight if timed else midnight.replace(hour=23, minute=59)
    month_alone = re.fullmatch(
        r"([A-Z]+)\.?(?: [0-9]{4})?|[0-9]{4}[-/][0-9]{1,2}|[0-9]{1,2}[-/][0-9]{4}", text
    )
    if month_alone and (not month_alone[1] or parser.parserinfo().month(month_alone[1])):
        start = start.replace(month=1, day=31)  # a month alone means its last day
    later = (relativedelta(), relativedelta(days=1), relativedelta(months=1), relativedelta(years=1))
    moments = []
    for shift in later:
        with suppress(ValueError):  # there is no 31st in that month
            moments.append(parsed(start + shift))
    if not moments:
        raise ValueError(text)
    return next((moment for moment in moments if moment > now), moments[0])
