"""Dates and times as people write them.

`tokens` looks the words up in one of the `languages`. `parser` fits them to the `grammar`, which gives a
`phrase`, and `polyglot` chooses the language. `days` and `moments` then place that phrase on the calendar.
`names` shows a day.
"""

import re
import unicodedata
from datetime import UTC, datetime, tzinfo

from dateutil.relativedelta import relativedelta

from bot.dates.languages import LANGUAGES
from bot.dates.moments import zone_meant
from bot.dates.polyglot import moments_in, phrases_in
from bot.refusal import Refusal
from bot.text import folded, plain
from games.i18n import mark, tr, trn

LONGEST = 60
FURTHEST = relativedelta(years=5)

_DISCORD_TIMESTAMP = re.compile(r"<t:([0-9]{1,10})(?::\w)?>", re.IGNORECASE)
_TOO_FAR = mark("That is more than five years away.")


def readings(typed: str, now: datetime, zone: tzinfo, *, end_of_day: bool) -> list[datetime]:
    """Each future moment that the text can mean, in `zone`: two for `03/04`, and never two on one day.

    A bare date is the last minute of that day with `end_of_day`, and otherwise needs a time.
    Raises a Refusal if there is no such moment, or with a question if the doubt is not about the day.
    """
    text = _tidied(typed)
    if len(text) > LONGEST:
        raise Refusal(
            trn(
                "A date can be at most {n} character long.",
                "A date can be at most {n} characters long.",
                LONGEST,
            )
        )
    now = now.astimezone(UTC)  # within one zone, Python compares and adds by the clock on the wall
    if stamp := _DISCORD_TIMESTAMP.fullmatch(text):
        found = {datetime.fromtimestamp(int(stamp[1]), UTC)}
    else:
        try:
            found = moments_in(text, now, zone, end_of_day=end_of_day)
        except OverflowError:
            raise Refusal(tr(_TOO_FAR)) from None
    if not found:
        raise Refusal(
            tr("I cannot read “{typed}” as a date: the calendar has no such day.", typed=plain(text))
        )
    if not (future := sorted(moment for moment in found if moment > now)):
        raise Refusal(tr("That is in the past."))
    furthest = now.astimezone(zone) + FURTHEST
    if future[0] > furthest:
        raise Refusal(tr(_TOO_FAR))
    return [moment.astimezone(zone) for moment in future if moment <= furthest]


def zone_in(typed: str, now: datetime, home: tzinfo) -> tzinfo:
    """The zone that a text names, or else `home`. The text must be one that `readings` accepts."""
    if _DISCORD_TIMESTAMP.fullmatch(text := _tidied(typed)):
        return home
    return zone_meant(phrases_in(text, now, end_of_day=False)[0], home, now)


def means_now(typed: str) -> bool:
    """Whether the text asks for no wait, in any language. An empty one does.

    >>> means_now("Right now!"), means_now("já"), means_now("8pm")
    (True, True, False)
    """
    text = " ".join(re.findall(r"\w+", folded(typed)))
    return not text or any(text in folded(each.now).split(", ") for each in LANGUAGES.values())


def means_no_end(typed: str) -> bool:
    """Whether the text asks for no end date, in any language.

    >>> means_no_end("Never"), means_no_end("kein Ende"), means_no_end("March")
    (True, True, False)
    """
    text = " ".join(folded(typed).split())
    return any(text in folded(each.no_end).split(", ") for each in LANGUAGES.values())


def _tidied(typed: str) -> str:
    """Copied dates come with wide digits, narrow spaces and invisible marks of direction."""
    visible = (char for char in unicodedata.normalize("NFKC", typed) if unicodedata.category(char) != "Cf")
    return " ".join("".join(visible).split())
