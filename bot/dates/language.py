"""What the reader of dates has to know of a language. Each module in `languages` fills this in."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from bot.text import folded

Meanings = Mapping[str, object]  # by the grammar's symbol

PIECE = re.compile(r"\d+|[^\W\d_]+|\S")
LAST = -1  # week of a month

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def counted(*spellings: str, start: int) -> dict[str, object]:
    return {each: number for number, each in enumerate(spellings, start)}


def words(*spellings: str) -> dict[str, object]:
    return dict.fromkeys(spellings, True)


class Vocabulary:
    """Every word that a date may hold, under the symbol that the grammar knows it by.

    Each entry maps spellings, with commas between them, to their value. A word may stand under several
    symbols. One with a hyphen or an apostrophe may be typed with a space, and `ü` as `ue`.
    """

    def __init__(self, **symbols: Mapping[str, object]) -> None:
        self._meanings: dict[tuple[str, ...], dict[str, object]] = defaultdict(dict)
        for symbol, entries in symbols.items():
            for spellings, value in entries.items():
                for spelling in spellings.split(", "):
                    for variant in (spelling, re.sub("[-']", " ", spelling), spelling.translate(_UMLAUTS)):
                        self._meanings[_pieces(variant)][symbol] = value
        self._known = {piece for pieces in self._meanings for piece in pieces}

    def meanings(self, text: str) -> Meanings:
        return self._meanings.get(_pieces(text), {})

    def strangers(self, text: str) -> int:
        """How many of the text's words are in none of the spellings."""
        return sum(piece.isalpha() and piece not in self._known for piece in _pieces(text))


@dataclass(frozen=True, kw_only=True)
class Rhythms:
    """How a language says that something repeats, as regular expressions over `folded` text."""

    day: str  # any weekday
    plural_day: str  # `fridays`, with the singular as its group
    every: str  # before a weekday
    the: str  # before `first friday`
    weeks: Mapping[str, int]  # of a month: `first`, `last`
    weekly: tuple[str, ...]
    fortnightly: tuple[str, ...]
    monthly: str
    dated: str  # the start of a word that names a day, other than a weekday
    padding: str  # says nothing once the rhythm is known
    unoffered: str  # is left over only if the rhythm is none of ours


@dataclass(frozen=True, kw_only=True)
class Language:
    code: str  # as in `games.i18n.language`
    vocabulary: Vocabulary
    rhythms: Rhythms
    day_first: bool  # otherwise `03/04` is asked about
    sure_from: int | None  # the hour from which `10:30` is as written; None if the clock has 12 hours
    now: str  # spellings, as in a vocabulary
    no_end: str


@lru_cache(maxsize=4096)  # each language looks up the same stretches of a text
def _pieces(text: str) -> tuple[str, ...]:
    return tuple(PIECE.findall(folded(text)))
