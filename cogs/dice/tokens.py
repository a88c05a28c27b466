"""Cutting what was typed into tokens. Every character but a space ends up in one."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from cogs.dice.spellings import AFTER_DICE, UNMISTAKABLE, WORD_ENDS, modifier_at
from cogs.dice.tree import Modifier

LONGEST_EXPRESSION = 100


class Kind(Enum):
    DICE = auto()
    MODIFIER = auto()
    ADVANTAGE = auto()  # or disadvantage
    REPEAT = auto()  # the "3#" of "3#d12"
    NUMBER = auto()
    SIGN = auto()
    OPEN = auto()
    CLOSE = auto()
    SEPARATOR = auto()
    LABEL = auto()  # in square brackets
    WORD = auto()
    MARK = auto()  # any other character
    COMMENT = auto()  # from "#" to the end
    END = auto()


@dataclass(frozen=True, slots=True)
class Token:
    kind: Kind
    text: str  # in lower case, with one spelling of each digit and sign
    typed: str
    spaced: bool = True  # whether a space comes before it
    modifier: Modifier | None = None


END = Token(Kind.END, "", "")

_LOOKALIKES = {
    **dict.fromkeys("−–—‐‑‒―➖", "-"),
    **dict.fromkeys("×✕✖·⋅∙∗", "*"),
    **dict.fromkeys("÷➗∕", "/"),
    **dict.fromkeys("`\\\ufe0f", " "),
    "➕": "+",
    "’": "'",
}
_SIGNS = {
    "plus": "+",
    "minus": "-",
    "times": "*",
    "x": "*",
    "multipliedby": "*",
    "dividedby": "/",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "=": "==",
}
_VISIBLE = re.compile(r"\S")
_ENGLISH = re.compile("[a-z]{3}")  # no modifier's abbreviation is that long
_DICE = re.compile(rf"(?:\d+\s*)?d\s*(?:\d+(?:'?s\b)?|%|f{WORD_ENDS}|f(?=[kdp][hl\d]))")
_EDGE = r"(?:(?:with|at|w/)\s*)?(?:dis-?advantage|disadv|advantage|adv|dis)"
_PATTERNS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        (Kind.ADVANTAGE, rf"\({_EDGE}\)|\[{_EDGE}\]|{_EDGE}(?![\w']|-[a-z]{{2}})"),
        (Kind.COMMENT, r"#[\s\S]*"),
        (Kind.REPEAT, r"\d+\s*#(?=\s*(?:[-(]|\d*\s*d\s*[\d%f]|\d+\s*[-+*]|adv|dis))"),
        (Kind.DICE, _DICE.pattern),
        (Kind.WORD, r"\d+(?:st|nd|rd|th)\b|w/|https?://\S+|<(?:[@#]|[at]?:)[^\s<>]+>"),
        (Kind.NUMBER, r"\d*\.\d+|\d+(?:\.(?=[-+*/)]))?"),
        (Kind.MARK, r"[-=]>"),
        (Kind.SIGN, r"[<>=!]\s*=|/\s*/|[-+*/%<>=≥≤≠]"),
        (Kind.SIGN, rf"(?:plus|minus|x(?!-[a-z]{{2}}))(?:{WORD_ENDS}|(?=d\d))"),
        (Kind.SIGN, r"(?:times|multiplied\s+by|divided\s+by)(?=\s*(?:[\d(]|d\d))"),
        (Kind.OPEN, r"\("),
        (Kind.CLOSE, r"\)"),
        (Kind.SEPARATOR, r"[,;&]|(?:and|then)\b"),
        (Kind.LABEL, r"\[[^\[\]]*\]"),
        (Kind.WORD, r"\w+(?:'\w+)*"),
        (Kind.MARK, r"\S"),
    )
]
_MODIFIABLE = (Kind.DICE, Kind.MODIFIER, Kind.CLOSE, Kind.NUMBER, Kind.LABEL)


def tokenize(typed: str, most: int | None = None) -> list[Token]:
    """With `most`, only that many from the start."""
    return _Scanner(typed).scan(most)


def as_typed(tokens: Iterable[Token]) -> str:
    return "".join(f" {token.typed}" if token.spaced else token.typed for token in tokens).strip()


def token_at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else END


def operand_at(tokens: Sequence[Token], index: int) -> bool:
    """Whether a number or dice begin there, perhaps behind signs and brackets."""
    ahead = (
        token for token in tokens[index : index + LONGEST_EXPRESSION] if token.text not in ("+", "-", "(")
    )
    return next(ahead, END).kind in (Kind.NUMBER, Kind.DICE)


class _Scanner:
    """What a piece of text is depends on what came before: the `d2` of `5d6d2` is no die."""

    def __init__(self, typed: str) -> None:
        self._typed, self._text = typed, "".join(map(_folded, typed))
        self._previous = END
        self._dice: list[Token] = []  # since the last separator
        self._any_dice = False

    def scan(self, most: int | None) -> list[Token]:
        tokens: list[Token] = []
        end = 0
        while len(tokens) != most and (visible := _VISIBLE.search(self._text, end)):
            token = self._previous = self._token(visible.start())
            tokens.append(token)
            end = visible.start() + len(token.typed)
            if token.kind in (Kind.DICE, Kind.ADVANTAGE):
                self._dice.append(token)
                self._any_dice = True
            elif token.kind is Kind.SEPARATOR:
                self._dice = []
        return tokens

    def _token(self, start: int) -> Token:
        if found := self._modifier(start):
            kind, (modifier, end) = Kind.MODIFIER, found
        else:
            modifier, (kind, end) = None, self._match(start)
        text = self._text[start:end]
        if kind in (Kind.DICE, Kind.SIGN):
            text = "".join(text.split())
            text = _SIGNS.get(text, text)
        return Token(kind, text, self._typed[start:end], self._text[start - 1 : start].isspace(), modifier)

    def _modifier(self, start: int) -> tuple[Modifier, int] | None:
        after_group = self._previous.kind in (Kind.CLOSE, Kind.MODIFIER)
        if self._dice:
            expected = self._previous.kind in _MODIFIABLE
        else:  # "(2, 5)kh1", but "(hidden) d20"
            expected = after_group and not _DICE.match(self._text, start)
        found = modifier_at(self._text, start, AFTER_DICE if expected else UNMISTAKABLE)
        one_die = len(self._dice) == 1 and self._dice[0].text.startswith(("d", "1d")) and not after_group
        if found and found[0].sifts and one_die and _ENGLISH.match(self._text, start):
            return None  # one die leaves nothing to choose, so "d20 take the low road" is talk
        return found

    def _match(self, start: int) -> tuple[Kind, int]:
        # "#" repeats a roll that it comes before, and begins a comment after one.
        before_a_roll = not self._dice and self._previous.kind is not Kind.SIGN
        allowed = {Kind.REPEAT: before_a_roll, Kind.COMMENT: self._any_dice}
        return next(
            (kind, found.end())
            for kind, pattern in _PATTERNS
            if allowed.get(kind, True) and (found := pattern.match(self._text, start))
        )


def _folded(char: str) -> str:
    """Always one character, so that a place in the folded text is the same place in the typed."""
    category = unicodedata.category(char)
    if category == "Nd":
        return str(int(char))
    if category in ("Cc", "Cf"):
        return " "
    usual = unicodedata.normalize("NFKC", char).lower()
    if len(usual) != 1 or category == "No":  # "d6²" is no d62
        return char
    return _LOOKALIKES.get(usual, usual)
