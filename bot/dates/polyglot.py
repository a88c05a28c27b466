"""Which language a date is read in: the current one if it can be, and otherwise any other."""

from dataclasses import replace
from datetime import datetime, tzinfo
from itertools import pairwise

from bot.dates.language import Language
from bot.dates.languages import in_order
from bot.dates.moments import moments_of, which_time
from bot.dates.parser import Unreadable, phrase_in
from bot.dates.phrase import Phrase, Written
from bot.dates.tokens import scan


def moments_in(text: str, now: datetime, home: tzinfo, *, end_of_day: bool) -> set[datetime]:
    """What the text means in each language that reads it. A question that any of them has is raised."""
    phrases = phrases_in(text, now, end_of_day=end_of_day)
    found = {moment for phrase in phrases for moment in moments_of(phrase, now, home, end_of_day=end_of_day)}
    if len(phrases) > 1:
        for earlier, later in pairwise(moment.astimezone(home) for moment in sorted(found)):
            if earlier.date() == later.date():
                raise which_time(f"{earlier:%H:%M}", f"{later:%H:%M}")
    return found


def phrases_in(text: str, now: datetime, *, end_of_day: bool) -> list[Phrase]:
    """The current language's alone, or else those of all the others that have one.

    If none has, the Refusal is that of the language which understood most.
    """
    languages, phrases, failures = in_order(), [], []
    for language in languages:
        try:
            phrases.append(_phrase(text, language, now, end_of_day))
        except Unreadable as failure:
            failures.append(failure)
        if phrases and language is languages[0]:
            break
    if not phrases:
        raise max(failures, key=lambda failure: failure.understood)
    return phrases


def _phrase(text: str, language: Language, now: datetime, end_of_day: bool) -> Phrase:
    phrase = phrase_in(text, scan(text, language, now), end_of_day=end_of_day)
    if language.day_first and isinstance(phrase.day, Written):
        return replace(phrase, day=replace(phrase.day, dates=phrase.day.dates[:1]))
    return phrase
