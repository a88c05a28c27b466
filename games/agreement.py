"""Articles and endings that agree with a message's value, for languages whose nouns have a gender.

A translation asks for one after a colon, and the language's `nouns.toml` says what each kind of noun takes:

>>> words = {"al": ["a", "al", "a la"], "o": ["o", "o", "a"]}
>>> spanish = Agreement(["name", "m", "f"], words, {"f": ["Abuela"]})
>>> spanish.format("Atrapas {victim:al}. Está herid{victim:-o}.", victim="Abuela")
'Atrapas a la Abuela. Está herida.'
"""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from pathlib import Path
from string import Formatter
from typing import Any, Self

ALONE = "-"  # asks for the word without the value
_APOSTROPHES = ("'", "’")


class Agreement(Formatter):
    """`words` gives each word's form for each of `kinds`. What is not in `nouns` is of the first kind."""

    def __init__(
        self, kinds: Sequence[str], words: Mapping[str, Sequence[str]], nouns: Mapping[str, Sequence[str]]
    ) -> None:
        self.words = dict(words)
        for word, forms in words.items():
            self.words.setdefault(_capital(word), [_capital(form) for form in forms])
        self.nouns = {noun: kinds.index(kind) for kind, listed in nouns.items() for noun in listed}
        self._noun = _any_of(self.nouns)

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls(**tomllib.loads(path.read_text(encoding="utf-8")))

    def with_names(self, names: Iterable[str]) -> Self:
        """These are of the first kind, even if a noun is part of one."""
        other = copy(self)
        other.nouns = self.nouns | dict.fromkeys(names, 0)
        other._noun = _any_of(other.nouns)
        return other

    def knows(self, asked: str) -> bool:
        """Whether this may follow a place's colon."""
        return asked.removeprefix(ALONE) in self.words

    def format_field(self, value: Any, format_spec: str) -> str:
        if not self.knows(format_spec):
            return format(value, format_spec)
        text, forms = str(value), self.words[format_spec.removeprefix(ALONE)]
        first = self._noun.search(text)
        if format_spec.startswith(ALONE):
            return forms[self.nouns[first[0]] if first else 0]
        if first is None:
            return _before(forms[0], text)
        later = self.words.get(format_spec[0].lower() + format_spec[1:], forms)  # in a list, one capital

        def with_word(noun: re.Match[str]) -> str:
            return _before((forms if noun.start() == first.start() else later)[self.nouns[noun[0]]], noun[0])

        return self._noun.sub(with_word, text)


def _any_of(nouns: Iterable[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(nouns, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![\w-])(?:{longest_first})(?![\w-])")


def _before(word: str, noun: str) -> str:
    return f"{word} {noun}" if word and not word.endswith(_APOSTROPHES) else word + noun


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]
