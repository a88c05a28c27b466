"""A grammar as a table of rules, and the search for every way that tokens fit it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from bot.dates.tokens import Token

Build = TypeVar("Build", bound=Callable[..., Any])


class Grammar:
    """A pattern is symbols with spaces between them, each a token's meaning or the name of other rules.

    `name=symbol` passes the value to the rule's function, `symbol?` may be absent, and `!symbol` must not
    come next. The function returns the value of the whole, or None if the rule does not apply after all.
    """

    def __init__(self) -> None:
        self.rules: dict[str, list[tuple[list[str], Callable[..., Any]]]] = defaultdict(list)

    def rule(self, symbol: str, *patterns: str) -> Callable[[Build], Build]:
        place = len(self.rules[symbol])  # stacked decorators are applied from the bottom up

        def add(build: Build) -> Build:
            self.rules[symbol][place:place] = [(pattern.split(), build) for pattern in patterns]
            return build

        return add


class Search:
    """One text against a grammar. It keeps what it has found, so no stretch of the text is read twice."""

    def __init__(self, grammar: Grammar, tokens: Sequence[Token]) -> None:
        self._grammar, self._tokens = grammar, tokens
        self._found: dict[tuple[str, int], list[tuple[Any, int]]] = {}

    def matches(self, symbol: str, start: int) -> list[tuple[Any, int]]:
        """Each value that the symbol can have from that token on, with where it ends. Earlier rules first."""
        if (symbol, start) not in self._found:
            self._found[symbol, start] = list(self._matches(symbol, start))
        return self._found[symbol, start]

    def _matches(self, symbol: str, start: int) -> Iterator[tuple[Any, int]]:
        if start == len(self._tokens):
            return
        if symbol in self._tokens[start].meanings:
            yield self._tokens[start].meanings[symbol], start + 1
        for pattern, build in self._grammar.rules.get(symbol, ()):
            for values, end in self._sequences(pattern, start):
                if (value := build(**values)) is not None:
                    yield value, end

    def _sequences(self, pattern: list[str], start: int) -> Iterator[tuple[dict[str, Any], int]]:
        if not pattern:
            yield {}, start
            return
        name, _, symbol = pattern[0].rpartition("=")
        if symbol.startswith("!"):
            if not self.matches(symbol[1:], start):
                yield from self._sequences(pattern[1:], start)
            return
        for value, middle in self.matches(symbol.removesuffix("?"), start):
            for values, end in self._sequences(pattern[1:], middle):
                yield ({name: value, **values} if name else values), end
        if symbol.endswith("?"):
            yield from self._sequences(pattern[1:], start)
