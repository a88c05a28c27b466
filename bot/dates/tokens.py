"""From text to tokens, each with every meaning that it can have. The grammar picks among them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from bot.dates import zones
from bot.dates.phrase import Clock, Date

Meanings = Mapping[str, object]  # by the grammar's symbol

_PIECE = re.compile(r"\d+|[^\W\d_]+|\S")
_MOST_PIECES = 9  # in one token, as in America/Argentina/Buenos_Aires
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


class Vocabulary:
    """The words of one language."""

    def __init__(self, **symbols: Mapping[str, object]) -> None:
        self._meanings: dict[tuple[str, ...], dict[str, object]] = defaultdict(dict)
        for symbol, entries in symbols.items():
            for spellings, value in entries.items():
                for spelling in spellings.split(", "):
                    self._meanings[tuple(_PIECE.findall(spelling))][symbol] = value

    def meanings(self, text: str) -> Meanings:
        return self._meanings.get(tuple(_PIECE.findall(text.casefold())), {})


def scan(text: str, vocabulary: Vocabulary, now: datetime) -> list[Token]:
    pieces, tokens = list(_PIECE.finditer(text)), []
    while pieces:
        token = _longest(pieces[:_MOST_PIECES], vocabulary, now) or _single(pieces[0], vocabulary)
        tokens.append(token)
        pieces = [piece for piece in pieces if piece.start() >= token.end]
    return tokens


def _longest(pieces: Sequence[re.Match[str]], vocabulary: Vocabulary, now: datetime) -> Token | None:
    """A token of several pieces, such as `from now` or `New York time`."""
    text, start = pieces[0].string, pieces[0].start()
    for count in range(len(pieces), 1, -1):
        last = pieces[count - 1]
        words = text[start : last.end()]
        if meanings := vocabulary.meanings(words):
            return Token(start, last.end(), _with_numeral(meanings))
        if not (words[0].isalpha() and words[-1].isalpha()):
            continue
        if "time" in vocabulary.meanings(last[0]):
            name = text[start : last.start()].strip()
        elif "/" in words or zones.is_short_name(words):
            name = words
        else:
            continue
        if zones.named(name, now):
            return Token(start, last.end(), {"zone_name": name})
    return None


def _single(piece: re.Match[str], vocabulary: Vocabulary) -> Token:
    text, word = piece.string, piece[0]
    meanings: Meanings
    if word.isdecimal():
        meanings = _number(word)
        if "sixtieths" in meanings and text[: piece.start()][-1:].isalpha():  # the 30 of 20h30
            meanings = {**meanings, "attached": int(word)}
    elif word in _DASHES and re.fullmatch(r" .\d", f" {text}"[piece.start() : piece.end() + 2]):
        meanings = _MINUS  # as in `in -2 hours`, where it must not pass for punctuation
    elif zones.is_short_name(word):
        meanings = {"zone_name": word, **vocabulary.meanings(word)}
    else:
        meanings = {**_SIGNS.get(word.casefold(), {}), **_with_numeral(vocabulary.meanings(word))}
    return Token(piece.start(), piece.end(), meanings)


def _with_numeral(meanings: Meanings) -> Meanings:
    return _number(str(meanings["numeral"])) if "numeral" in meanings else meanings


def _number(digits: str) -> Meanings:
    """What a number can be follows from its size and from how many digits it was written with."""
    number, width = int(digits), len(digits)
    meanings: dict[str, object] = {"digits": digits, "number": number}
    if width <= 2:
        meanings["small"] = number
        if number <= 24:
            meanings["hour"] = Clock(number, of_24=number > 12 or int(digits[0]) == 0)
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
            meanings["packed_clock"] = Clock(hour, minute, second, of_24=of_24, packed=True)
    if width == 8 and int(digits[:4]) >= 1900:
        meanings["packed_date"] = Date(int(digits[6:]), int(digits[4:6]), int(digits[:4]))
    return meanings
