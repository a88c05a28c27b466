"""Days as they are shown: in the current language, with its names and in its order."""

from datetime import date

from babel.dates import format_date, format_skeleton

from games.i18n import ENGLISH, language


def full_date(day: date) -> str:
    """With its year.

    >>> full_date(date(2027, 6, 9))
    '9 June 2027'
    """
    return format_date(day, "long", _locale())


def day_and_month(day: date) -> str:
    """Without its year.

    >>> day_and_month(date(2027, 6, 9))
    '9 June'
    """
    return format_skeleton("MMMMd", day, locale=_locale())


def weekday_name(day: date) -> str:
    """The day of the week that it falls on.

    >>> weekday_name(date(2027, 6, 9))
    'Wednesday'
    """
    return format_date(day, "EEEE", _locale())


def _locale() -> str:
    return "en_GB" if language.get() == ENGLISH else language.get()  # which puts the day before the month
