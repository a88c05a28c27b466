"""From text to tokens, each with every meaning that it can have. The grammar picks among them."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.dates import zones
from bot.dates.language import PIECE, Language, Meanings, Vocabulary
from bot.dates.phrase import Clock, Date

_MOST_PIECES = 9  # in one token, as in America/Argentina/Buenos_Aires
_NEVER_SURE = 13  # an hour in words is on the 12-hour clock in any language
_DASHES = "-‐‒–—−"
_SIGNS: Mapping[str, Meanings] = {
    ":": {":": True},
    ".": {".": True, "point": True, "between": ".", "filler": True},
    ",": {",": True, "point": True, "plus": True, "filler": True},
    "/": {"between": "/"},
    "+": {"sign": 1, "within": True},
    "t": {"T": True},
    **{dash: {"-": False, "between": "-", "sign": -1, "filler": True} for dash in _DASHES},
    **{mark: {"'": True} for mark in "'’"},
    **{mark: {"filler": True} for mark in '()[]`"“”!?;'},
}
_MINUS: Meanings = {"-": True, "minus": -1, "sign": -1}  # the value of "-" is whether it looks like a sign


class Token(NamedTuple):
    start: int
    end: int
    meanings: Meanings  # none, if the word is unknown


def scan(text: str, language: Language, now: datetime) -> list[Token]:
    pieces = [part for piece in PIECE.finditer(text) for part in _parts(piece, language.vocabulary)]
    tokens = []
    while pieces:
        token = _longest(pieces[:_MOST_PIECES], language, now) or _single(pieces[0], language)
        tokens.append(token)
        pieces = [piece for piece in pieces if piece.start() >= token.end]
    return tokens


def _parts(piece: re.Match[str], vocabulary: Vocabulary) -> list[re.Match[str]]:
    """`Freitagabend` is two words."""
    text, (start, end) = piece.string, piece.span()
    if piece[0].isalpha() and not vocabulary.meanings(piece[0]):
        for middle in range(start + 1, end):
            if "day_name" not in vocabulary.meanings(text[start:middle]):
                continue
            if vocabulary.meanings(text[middle:end]).keys() & {"period", "period_after_day"}:
                return [*PIECE.finditer(text, start, middle), *PIECE.finditer(text, middle, end)]
    return [piece]


def _longest(pieces: Sequence[re.Match[str]], language: Language, now: datetime) -> Token | None:
    """A token of several pieces, such as `from now`, `New York time` or `hora de Madrid`."""
    text, start, vocabulary = pieces[0].string, pieces[0].start(), language.vocabulary
    openings = [each.end() for each in pieces if "time_of" in vocabulary.meanings(text[start : each.end()])]
    for last in reversed(pieces[1:]):
        words = text[start : last.end()]
        if meanings := vocabulary.meanings(words):
            return Token(start, last.end(), _with_numeral(meanings, language))
        if not (words[0].isalpha() and words[-1].isalpha()):
            continue
        places = (text[opening : last.end()].strip() for opening in openings)
        names = [place for place in places if not vocabulary.meanings(place)]  # the `la` of `hora de la`
        if "time" in vocabulary.meanings(last[0]):
            names.append(text[start : last.start()].strip())
        elif "/" in words or zones.is_short_name(words):
            names.append(words)
        for name in names:
            if zones.named(name, now):
                return Token(start, last.end(), {"zone_name": name})
    return None


def _single(piece: re.Match[str], language: Language) -> Token:
    word = piece[0]
    before, after = piece.string[: piece.start()], piece.string[piece.end() :]
    if word.isdecimal():
        meanings = _figures(word, before, language)
    elif word in _DASHES and before[-1:] in ("", " ") and after[:1].isdecimal():
        meanings = _MINUS  # as in `in -2 hours`, where it must not pass for punctuation
    else:
        meanings = _word(word, before, after, language)
    return Token(piece.start(), piece.end(), meanings)


def _figures(digits: str, before: str, language: Language) -> Meanings:
    meanings = _number(digits, language.sure_from)
    if before.endswith(". ") and "ordinal" in language.vocabulary.meanings("."):
        meanings.pop("sixtieths", None)  # `am 18. 20 Uhr` is not 18:20
    if "sixtieths" in meanings and before[-1:].isalpha():  # the 30 of 20h30
        meanings["attached"] = int(digits)
    return meanings


def _word(word: str, before: str, after: str, language: Language) -> Meanings:
    own = _with_numeral(language.vocabulary.meanings(word), language)
    meanings = {**_SIGNS.get(word.casefold(), {}), **own}
    if zones.is_short_name(word) and (not own or word.isupper() or not re.search(r"\w", after)):
        meanings["zone_name"] = word  # but French `et` is seldom New York
    if word == "." and after[:1].isdecimal():
        meanings.pop("ordinal", None)  # `20.15 Uhr` is not on the 20th
    if "on" in meanings and not before[-1:].isdecimal():
        meanings.pop("half", None)  # `um 8 am Freitag` is not 8am
    return meanings


def _with_numeral(meanings: Meanings, language: Language) -> Meanings:
    if "numeral" not in meanings:
        return meanings
    number = _number(str(meanings["numeral"]), _NEVER_SURE if language.sure_from else None)
    if meanings.keys() & {"month", "month_after_day"}:  # `8 sept` is not 8/7
        number["day_of_month"] = number.pop("small")
    return {**meanings, **number}


def _number(digits: str, sure_from: int | None) -> dict[str, object]:
    """What a number can be follows from its size and from how many digits it was written with."""
    number, width = int(digits), len(digits)
    meanings: dict[str, object] = {"digits": digits, "number": number}
    if width <= 2:
        meanings["small"] = number
        if number <= 24:
            meanings["hour"] = Clock(number, of_24=number > 12 or int(digits[0]) == 0, sure_from=sure_from)
    if width == 2:
        meanings["short_year"] = 2000 + number
        if number < 60:
            meanings["sixtieths"] = number
    if width == 4 and number >= 1900:
        meanings["year"] = number
    if width in (3, 4, 6):
        hour, minute, second = int(digits.zfill(4)[:2]), int(digits.zfill(4)[2:4]), int(digits[4:] or 0)
        if hour < 24 and minute < 60 and second < 60:
            of_24 = hour > 12 or int(digits[0]) == 0
            meanings["packed_clock"] = Clock(
                hour, minute, second, of_24=of_24, packed=True, exact=True, sure_from=sure_from
            )
    if width == 8 and int(digits[:4]) >= 1900:
        meanings["packed_date"] = Date(int(digits[6:]), int(digits[4:6]), int(digits[:4]))
    return meanings
