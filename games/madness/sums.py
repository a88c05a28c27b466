"""Sums for Twenty-four limbs: reading one as a person types it, and finding one."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from games.facts import Message
from games.game import IllegalMove

TARGET = 24
LONGEST_SUM = 100

TOO_LONG = Message("limbs.too_long", "A sum can be at most {most} characters long.")
STRAY_CHARACTER = Message(
    "limbs.stray_character",
    "I cannot read {character} in a sum. Use whole numbers, + − × ÷ and brackets, and try again.",
)
STRAY_SIGN = Message(
    "limbs.stray_sign",
    "I cannot read that sign in a sum. Use whole numbers, + − × ÷ and brackets, and try again.",
)
NO_SUM = Message("limbs.no_sum", "Type the whole sum, such as 3×(14−6)×1, and try again.")
UNOPENED_BRACKET = Message("limbs.unopened_bracket", "A bracket closes that was never opened. Try again.")
UNCLOSED_BRACKET = Message("limbs.unclosed_bracket", "A bracket is not closed. Try again.")
MISSING_SIGN = Message("limbs.missing_sign", "Two numbers need a sign between them. Try again.")
MISSING_NUMBER = Message("limbs.missing_number", "A number is missing from that sum. Try again.")

_SIGNS = str.maketrans(
    {
        **dict.fromkeys("xX×*·∙•✕✖⋅", "*"),
        **dict.fromkeys("/÷:∕⁄➗", "/"),
        **dict.fromkeys("-−–—‐‑➖", "-"),
        **dict.fromkeys("+➕", "+"),
        **dict.fromkeys("([{", "("),
        **dict.fromkeys(")]}", ")"),
        **dict.fromkeys("\\`\ufe0f\u200b\u200e\u200f", ""),
    }
)


@dataclass(frozen=True, slots=True)
class Sum:
    text: str  # with one spelling of each sign, and nothing but the sum
    numbers: tuple[int, ...]  # sorted
    total: Fraction | None  # None if it divides by zero


def read(typed: str) -> Sum:
    """Raises IllegalMove for text that is no sum at all."""
    if len(typed) > LONGEST_SUM:
        raise IllegalMove(TOO_LONG(most=LONGEST_SUM))
    plain = "".join(
        unicodedata.normalize("NFKC", c) if c.isdecimal() or not c.isdigit() else c for c in typed
    )
    text = re.sub(r"^\s*\d+\s*=|=\s*\d*[\s.!]*$", "", plain.translate(_SIGNS))
    if stray := re.search(r"[^\d\s()+*/-]", text):
        safe_to_repeat = stray[0].isalnum() or stray[0] in ".,=^!%"
        raise IllegalMove(STRAY_CHARACTER(character=stray[0]) if safe_to_repeat else STRAY_SIGN())
    tokens = re.findall(r"\d+|\S", text)
    numbers = tuple(sorted(int(token) for token in tokens if token.isdecimal()))
    reader = _Reader(tokens)
    total = reader.whole()
    if len(numbers) < 2:
        raise IllegalMove(NO_SUM())
    return Sum(_printed("".join(tokens)), numbers, None if reader.divided_by_zero else total)


class _Reader:
    """Recursive descent, with the usual precedence. A number or a bracket beside a bracket multiplies."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens = ["", *reversed(tokens)]
        self._last = ""
        self.divided_by_zero = False

    def whole(self) -> Fraction:
        total = self._terms()
        if self._next == ")":
            raise IllegalMove(UNOPENED_BRACKET())
        if self._next:
            raise IllegalMove(MISSING_SIGN())
        return total

    @property
    def _next(self) -> str:
        return self._tokens[-1]

    def _take(self) -> str:
        self._last = self._tokens.pop()
        return self._last

    def _terms(self) -> Fraction:
        total = self._factors()
        while self._next in ("+", "-"):
            total += self._factors() if self._take() == "+" else -self._factors()
        return total

    def _factors(self) -> Fraction:
        total = self._value()
        while self._next in ("*", "/", "(") or (self._last == ")" and self._next.isdecimal()):
            sign = self._take() if self._next in ("*", "/") else "*"
            value = self._value()
            self.divided_by_zero |= sign == "/" and not value
            total = total / value if sign == "/" and value else total * value
        return total

    def _value(self) -> Fraction:
        if self._next in ("+", "-"):
            return self._value() if self._take() == "+" else -self._value()
        if self._next.isdecimal():
            return Fraction(int(self._take()))
        if self._next != "(":
            raise IllegalMove(MISSING_NUMBER())
        self._take()
        total = self._terms()
        if self._take() != ")":
            raise IllegalMove(UNCLOSED_BRACKET())
        return total


def solve(numbers: tuple[int, ...]) -> tuple[str | None, int]:
    """A sum that makes 24, if there is one, and in how many ways it can be made."""
    text, ways = _totals(tuple(sorted(numbers))).get(Fraction(TARGET), (None, 0))
    return (_printed(text[1:-1]) if text else None), ways


@lru_cache(maxsize=256)
def _totals(numbers: tuple[int, ...]) -> dict[Fraction, tuple[str, int]]:
    """Each total that uses all the numbers, with a sum in brackets and a count of ways. Of four, only 24."""
    if len(numbers) == 1:
        return {Fraction(numbers[0]): (str(numbers[0]), 1)}
    found: dict[Fraction, tuple[str, int]] = {}
    for some, rest in _splits(numbers):
        for left, (left_text, left_ways) in _totals(some).items():
            for right, (right_text, right_ways) in _totals(rest).items():
                for total, text in _joined(left, left_text, right, right_text):
                    if len(numbers) < 4 or total == TARGET:
                        first, ways = found.get(total, (f"({text})", 0))
                        found[total] = first, ways + left_ways * right_ways
    return found


def _splits(numbers: tuple[int, ...]) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    splits = set()
    for size in range(1, len(numbers) // 2 + 1):
        for chosen in combinations(range(len(numbers)), size):
            some = tuple(numbers[index] for index in chosen)
            rest = tuple(number for index, number in enumerate(numbers) if index not in chosen)
            splits.add((min(some, rest), max(some, rest)))
    return sorted(splits)


def _joined(a: Fraction, a_text: str, b: Fraction, b_text: str) -> Iterator[tuple[Fraction, str]]:
    """Nothing goes below zero, which loses no solution."""
    yield a + b, f"{a_text}+{b_text}"
    yield a * b, f"{a_text}*{b_text}"
    yield (a - b, f"{a_text}-{b_text}") if a >= b else (b - a, f"{b_text}-{a_text}")
    if b:
        yield a / b, f"{a_text}/{b_text}"
    if a:
        yield b / a, f"{b_text}/{a_text}"


def _printed(text: str) -> str:
    return text.replace("*", "×").replace("/", "÷").replace("-", "−")
