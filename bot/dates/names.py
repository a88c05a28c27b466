"""Days as they are shown: in the current language, with its names and in its order."""

from datetime import date

from babel.dates import format_date, format_skeleton

from games.i18n import locale


def full_date(day: date) -> str:
    """With its year.

    >>> full_date(date(2027, 6, 9))
    '9 June 2027'
    """
    return format_date(day, "long", locale())


def day_and_month(day: date) -> str:
    """Without its year.

    >>> day_and_month(date(2027, 6, 9))
    '9 June'
    """
    return format_skeleton("MMMMd", day, locale=locale())


def weekday_name(day: date) -> str:
    """The day of the week that it falls on.

    >>> weekday_name(date(2027, 6, 9))
    'Wednesday'
    """
    return format_date(day, "EEEE", locale())
