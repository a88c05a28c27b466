"""Of all the ways that a text fits the grammar, the one that was meant."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from typing import Any

from bot.dates.grammar import GRAMMAR
from bot.dates.phrase import Phrase, Written
from bot.dates.rules import Search
from bot.dates.tokens import Token
from bot.refusal import Refusal
from bot.text import plain
from games.i18n import mark, tr

_SPAN_OR_CLOCK = mark("Is that a time of day, or a time from now? Write it like `9pm`, or like `in 9h`.")


class Unreadable(Refusal):
    """The text is no date in one language. The more of it that was `understood`, the better the message."""

    def __init__(self, message: str, understood: tuple[int, int]) -> None:
        super().__init__(message)
        self.understood = understood


def phrase_in(text: str, tokens: Sequence[Token], *, end_of_day: bool) -> Phrase:
    """Every token has its place in the phrase. Otherwise a Refusal quotes the words that have none."""
    if unknown := [token for token in tokens if not token.meanings]:
        letters = sum(token.end - token.start for token in unknown)
        raise _unreadable(text, unknown[0].start, unknown[0].end, letters)
    if tokens and "opening" in tokens[0].meanings:
        tokens = tokens[1:]
    fits = [(phrase, rest) for phrase, rest in _fits(tokens) if _makes_sense(phrase)]
    if whole := [_with_year(phrase) for phrase, rest in fits if not rest]:
        return _span_or_clock(whole, tokens) or _likeliest(whole, end_of_day)
    left_over = min((rest for _, rest in fits), key=len, default=None)
    raise _unreadable(text, left_over[0].start if left_over else 0, len(text))


def _unreadable(text: str, start: int, end: int, unknown_letters: int = 0) -> Unreadable:
    words = text[text.rfind(" ", 0, start) + 1 : end] + text[end:].partition(" ")[0]
    if words == text:
        reason = tr("I cannot read “{typed}” as a date.", typed=plain(words))
    else:
        reason = tr("I cannot read “{typed}” in that date.", typed=plain(words))
    hint = tr("Write it like `31 March`, `2027-03-31`, `friday 8pm` or `in 2 weeks`.")
    return Unreadable(f"{reason} {hint}", (-unknown_letters, start))


def _fits(tokens: Sequence[Token]) -> Iterator[tuple[Phrase, Sequence[Token]]]:
    """Each phrase that the first tokens can make, with the rest, in the grammar's order of preference."""
    search, seen = Search(GRAMMAR, tokens), set()

    def extended(phrase: Phrase, start: int) -> Iterator[tuple[Phrase, Sequence[Token]]]:
        if (phrase, start) in seen:
            return
        seen.add((phrase, start))
        yield phrase, tokens[start:]
        taken = _said(phrase).keys()
        for part, end in search.matches("part", start):
            if taken.isdisjoint(said := _said(part)):
                yield from extended(replace(phrase, **said), end)

    return extended(Phrase(), 0)


def _said(phrase: Phrase) -> dict[str, Any]:
    values = {field.name: getattr(phrase, field.name) for field in fields(phrase)}
    return {name: value for name, value in values.items() if value is not None}


def _makes_sense(phrase: Phrase) -> bool:
    if phrase.year is not None and not _lacks_year(phrase):
        return False
    if phrase.later and not phrase.later.is_whole_days:
        return False
    if phrase.clock and phrase.clock.bare and not _digits_are_a_time(phrase):
        return False
    if phrase.span is None:
        return any((phrase.day, phrase.weekday, phrase.clock, phrase.period))
    if _said(phrase).keys() == {"span"}:
        return True
    if phrase.day or phrase.later or not phrase.span.is_whole_days:
        return False
    if phrase.weekday:  # friday next week
        return not (phrase.span.months or phrase.span.days % 7)
    return bool(phrase.clock or phrase.period)


def _lacks_year(phrase: Phrase) -> bool:
    return isinstance(phrase.day, Written) and all(
        date.month and date.year is None for date in phrase.day.dates
    )


def _with_year(phrase: Phrase) -> Phrase:
    if phrase.year is None or not isinstance(phrase.day, Written):
        return phrase
    dates = tuple(date._replace(year=phrase.year) for date in phrase.day.dates)
    return replace(phrase, day=replace(phrase.day, dates=dates), year=None)


def _digits_are_a_time(phrase: Phrase) -> bool:
    """They are in `tomorrow 7` and `1930 UTC`. In `31 March 2030` and `March 7` they belong to the date."""
    day, clock = _with_year(phrase).day, phrase.clock
    if clock and clock.sure_from and phrase.weekday and not (day or clock.minute or clock.packed):
        return False  # `viernes 18` is the 18th
    if not isinstance(day, Written):
        return any((day, phrase.weekday, phrase.period, phrase.zone is not None))
    packed = clock is not None and clock.packed
    return all(date.day and (phrase.period or (packed and date.year)) for date in day.dates)


def _span_or_clock(phrases: Sequence[Phrase], tokens: Sequence[Token]) -> Phrase | None:
    """Alone, `2h` is a span and `20h` a time of day. `9h` may be either."""
    span = next((phrase for phrase in phrases if _said(phrase).keys() == {"span"}), None)
    clock = next((phrase.clock for phrase in phrases if _said(phrase).keys() == {"clock"}), None)
    if span and any(_ends_in_an_hour(phrase) for phrase in phrases):
        raise Refusal(tr(_SPAN_OR_CLOCK))
    if span is None or clock is None:
        return None
    digits = next((str(token.meanings["digits"]) for token in tokens if "digits" in token.meanings), "")
    if 13 <= clock.hour <= 23 or (len(digits) > 1 and digits.startswith("0")):
        return Phrase(clock=clock)
    if 7 <= clock.hour <= 12:
        raise Refusal(tr(_SPAN_OR_CLOCK))
    return span


def _ends_in_an_hour(phrase: Phrase) -> bool:
    """`dans 2 jours 20h` is as likely to be at 20:00 as to be 68 hours away."""
    clock = phrase.clock
    return bool(phrase.span and clock and clock.sure_from and clock.hour >= 7 and phrase.zone is None)


def _likeliest(phrases: Sequence[Phrase], end_of_day: bool) -> Phrase:
    """`10.05` is a day where a day is asked for, and a time where a time is. Nobody meets at `10.06`."""
    first = phrases[0]
    if end_of_day:
        return next((phrase for phrase in phrases if not (phrase.clock and phrase.clock.bare)), first)
    for phrase in phrases:
        if phrase.span or (phrase.clock and (phrase is first or phrase.day or phrase.clock.minute % 5 == 0)):
            return phrase
    return first
