"""What a typed date says, in no particular language and not yet placed on the calendar."""

from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Span:
    """Months and days go by the calendar, and seconds by a stopwatch: they differ when the clocks change."""

    months: Fraction | int = 0
    days: Fraction | int = 0
    seconds: Fraction | int = 0

    def __add__(self, other: "Span") -> "Span":
        return Span(self.months + other.months, self.days + other.days, self.seconds + other.seconds)

    def __mul__(self, count: Fraction | int) -> "Span":
        return Span(self.months * count, self.days * count, self.seconds * count)

    @property
    def is_whole_days(self) -> bool:
        return not (self.seconds or self.days % 1)


SECOND, MINUTE, HOUR = Span(seconds=1), Span(seconds=60), Span(seconds=3600)
DAY, WEEK, MONTH, YEAR = Span(days=1), Span(days=7), Span(months=1), Span(months=12)


class Date(NamedTuple):
    """What is left out is the next to come, but a month with no day means its last."""

    day: int | None = None
    month: int | None = None
    year: int | None = None


@dataclass(frozen=True, slots=True)
class Written:
    dates: tuple[Date, ...]  # two for 03/04
    year_first: bool = False
    after_this_month: bool = False


@dataclass(frozen=True, slots=True)
class FromToday:
    days: int


@dataclass(frozen=True, slots=True)
class EndOf:
    unit: Span
    ahead: int = 0  # 1 for the next


Day = Written | FromToday | EndOf


@dataclass(frozen=True, slots=True)
class Weekday:
    number: int  # Monday is 0
    next: bool = False


class Doubt(Enum):
    RANGE_OR_OFFSET = auto()  # 8pm -5
    RANGE_OR_MINUTES = auto()  # 10 to 8


AM, PM = 0, 12


@dataclass(frozen=True, slots=True)
class Clock:
    hour: int  # as typed; 24 is the midnight that ends a day
    minute: int = 0  # below 0 in "quarter to eight"
    second: int = 0
    half: int | None = None  # AM or PM
    of_24: bool = False  # written as only the 24-hour clock is: 07:15, 19:15, 7h15
    bare: bool = False  # digits alone, which only the words around them make a time
    packed: bool = False  # 1930
    doubt: Doubt | None = None
    exact: bool = False  # as a timetable has it: 8:30, 8h, 8 Uhr
    sure_from: int | None = None  # the language's, if its clock has 24 hours

    @property
    def hours(self) -> tuple[int, ...]:
        """The hours of the day that it can mean."""
        if self.half is not None:
            return (self.hour % 12 + self.half,)
        return (self.hour,) if self.of_24 else (self.hour % 12, self.hour % 12 + PM)

    def at(self, hour: int) -> timedelta:
        """How far into the day it is, if it means that hour."""
        return timedelta(hours=hour, minutes=self.minute, seconds=self.second)


# Hours from 24 on are the small hours of the next day.
MORNING, AFTERNOON, EVENING, NIGHT = range(12), range(12, 20), range(15, 25), range(17, 29)
FORENOON = range(1, 12)  # where 12 in the morning is not known to be midnight


@dataclass(frozen=True, slots=True)
class Phrase:
    span: Span | None = None  # from now
    later: Span | None = None  # from the day that is named
    day: Day | None = None
    weekday: Weekday | None = None
    year: int | None = None
    clock: Clock | None = None
    period: range | None = None  # of the day, in hours
    zone: str | timedelta | None = None  # a name as typed, or an offset
