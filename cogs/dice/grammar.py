"""Reading tokens as rolls.

    command    = roll, {separator, roll}, ["#" comment]
    roll       = [words], [number "#"], comparison
    comparison = sum, {("<" | "<=" | ">" | ">=" | "==" | "!="), sum}
    sum        = product, {("+" | "-"), product}
    product    = signed, {("*" | "/" | "//" | "%"), signed}
    signed     = {"+" | "-"}, term, [words]
    term       = number | dice, {modifier} | "(", [comparison, {",", comparison}], ")", {modifier}

A token is either part of a total or among the words, which `prose` checks.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.refusal import Refusal
from cogs.dice import advantage, pools, prose, refusals, repeats, targets
from cogs.dice.tokens import LONGEST_EXPRESSION, Kind, Token, as_typed, operand_at, token_at
from cogs.dice.tree import (
    COMPARISONS,
    Group,
    Modifier,
    Node,
    Number,
    Operation,
    Pool,
    Request,
    Selector,
    Signed,
    Verb,
)
from games.i18n import mark, trn

LONGEST_LABEL = 40

_PRECEDENCE = (tuple(COMPARISONS), ("+", "-"), ("*", "/", "//", "%"))  # the loosest first
_NESTING = {Kind.OPEN: 1, Kind.CLOSE: -1}


def read(tokens: list[Token]) -> Iterator[Request]:
    length = 0
    for separator, part in _separate(tokens):
        reader = _Reader(repeats.spelt_out(advantage.spelt_out(part)), length)
        request = targets.aimed(reader.request(), as_typed(part))
        yield replace(request, after_and=separator.text in ("and", "&"))
        length = reader.length


def _separate(tokens: list[Token]) -> Iterator[tuple[Token, list[Token]]]:
    """Cuts at the last separator between two lots of dice, unless a sum runs on past it.

    Each roll comes with the separator before it.
    """
    start, depth, has_dice = 0, 0, False
    cut: int | None = None
    for index, token in enumerate(tokens):
        depth = max(0, depth + _NESTING.get(token.kind, 0))
        if token.kind is Kind.SEPARATOR and has_dice and not depth:
            cut = index
        elif token.text in ("+", "-") and token_at(tokens, index - 1).kind is Kind.WORD:
            if operand_at(tokens, index + 1):  # "1d8 fire and ice + 1d6"
                cut = None
        elif token.kind is Kind.DICE:
            if cut is not None:
                end = cut
                while tokens[end - 1].kind is Kind.SEPARATOR:  # ", and then"
                    end -= 1
                yield token_at(tokens, start - 1), tokens[start:end]
                start, cut = cut + 1, None
            has_dice = True
    yield token_at(tokens, start - 1), tokens[start:]


def _unbracketed(label: str) -> str:
    inside = label[1:-1]
    return inside if label == f"({inside})" and ")" not in inside else label


class _Reader:
    """Recursive descent over one roll."""

    def __init__(self, tokens: list[Token], length: int) -> None:
        self._tokens, self._place = tokens, 0
        self.length = length  # of all notation so far: it bounds the recursion and every number
        self._depth = 0
        self._comments: list[str] = []
        self._labels_in_words = False
        self._typed_x = False

    def request(self) -> Request:
        if not any(token.kind is Kind.DICE for token in self._tokens):
            prose.check_alone(self._tokens)
            return Request(Pool(1, 6), prose.text_of(self._tokens), 1, assumed=True)
        self._opening_words()
        by_x = self._next.kind is Kind.REPEAT and self._next.typed.endswith("x")
        times = int(self._take().text.rstrip("# ")) if self._next.kind is Kind.REPEAT else 1
        tree = self._operations()
        comment = " ".join(filter(None, self._comments))
        return Request(tree, comment, times, typed_x=self._typed_x, repeated_by_x=by_x)

    @property
    def _next(self) -> Token:
        return self._peek(0)

    def _peek(self, ahead: int) -> Token:
        return token_at(self._tokens, self._place + ahead)

    def _take(self) -> Token:
        token = self._next
        self._place += 1
        self.length += len("".join(token.text.split()))
        if self.length > LONGEST_EXPRESSION:
            raise Refusal(
                trn(
                    "A roll can be at most {n} character long, before its comment.",
                    "A roll can be at most {n} characters long, before its comment.",
                    LONGEST_EXPRESSION,
                )
            )
        return token

    def _operations(self, level: int = 0) -> Node:
        if level == len(_PRECEDENCE):
            return self._signed()
        left = self._operations(level + 1)
        while self._next.kind is Kind.SIGN and self._next.text in _PRECEDENCE[level]:
            self._typed_x |= repeats.is_x(self._next)
            sign, right = self._take().text, self._operations(level + 1)
            left = pools.compared(left, sign, right) if sign in COMPARISONS else Operation(left, sign, right)
        return left

    def _signed(self) -> Node:
        if self._next.text in ("+", "-"):
            return Signed(self._take().text, self._signed())
        term = self._term()
        return replace(term, label=self._label())

    def _term(self) -> Number | Pool | Group:
        match self._next.kind:
            case Kind.NUMBER:
                return Number(self._take().text)
            case Kind.DICE:
                self._check_count()
                beside_a_d10 = any(token.text in ("d10", "1d10") for token in self._tokens)
                pool = pools.pool_of(self._take(), beside_a_d10=beside_a_d10)
                return pools.modified(pool, self._modifiers(pool.sides))
            case Kind.OPEN:
                return self._group()
            case Kind.END:
                raise refusals.unreadable(*self._tokens[-2:], advice=mark("A number or dice must follow."))
            case Kind.WORD:
                raise refusals.no_number(self._next)
        raise refusals.unreadable(*self._tokens[max(0, self._place - 1) :])

    def _check_count(self) -> None:
        """In `d20+5 d8` and `dc 15 d20`, the number may belong to what comes before it."""
        before = self._peek(-1)
        if (before.kind is Kind.SIGN or before.text in targets.WORDS) and re.match(
            r"\d+\W", self._next.typed
        ):
            raise refusals.split_dice(self._next)

    def _group(self) -> Group:
        start, members, commas = self._place, [], 0
        self._take()
        self._depth += 1
        while self._next.kind not in (Kind.CLOSE, Kind.END):
            members.append(self._operations())
            if self._next.text == ",":
                self._take()
                commas += 1
        if self._take().kind is Kind.END:
            raise refusals.unreadable(*self._tokens[start:], advice=mark("Its bracket is not closed."))
        self._depth -= 1
        group = Group(tuple(members), is_list=bool(commas) or not members)
        return pools.sifted(group, self._modifiers())

    def _modifiers(self, sides: int | str = "") -> list[Token]:
        tokens = []
        while self._next.kind is Kind.MODIFIER:
            token = self._take()
            if token.text == "!" and isinstance(sides, int) and (faces := self._exploding_faces(sides)):
                token = replace(token, modifier=Modifier(Verb.EXPLODE, (faces,)))
            tokens.append(token)
        return tokens

    def _exploding_faces(self, sides: int) -> Selector | None:
        """The `>7` of `d10!>7`. In `3d6!>10` it names no faces, and is left to be a comparison."""
        sign, number = self._next, self._peek(1)
        if sign.spaced or sign.text not in ("<", "<=", ">", ">=") or not number.text.isdecimal():
            return None
        faces = Selector(sign.text, int(number.text[:LONGEST_EXPRESSION]))
        if not faces.divides(sides):
            return None
        self._take()
        self._take()
        return faces

    def _opening_words(self) -> None:
        """Up to a colon before the dice, or else up to whatever begins a sum."""
        dice = next(index for index, token in enumerate(self._tokens) if token.kind is Kind.DICE)
        self._place = max((index + 1 for index in range(dice) if self._tokens[index].text == ":"), default=0)
        start = self._place
        while not self._begins_a_sum(after_words=self._place > start):
            self._place += 1
        words = self._tokens[: self._place]
        prose.check_before(words)
        self._comments.append(prose.text_of(words))

    def _begins_a_sum(self, *, after_words: bool) -> bool:
        if self._next.kind is Kind.NUMBER and after_words:  # or is it "zombie 2 1d20"?
            return self._peek(1).kind is Kind.SIGN or not self._peek(1).spaced
        if self._next.kind is Kind.OPEN or not after_words:
            return self._next.kind is Kind.REPEAT or operand_at(self._tokens, self._place) or self._is_empty()
        return self._next.kind in (Kind.DICE, Kind.REPEAT)

    def _is_empty(self) -> bool:
        return self._next.kind is Kind.OPEN and self._peek(1).kind is Kind.CLOSE

    def _label(self) -> str:
        """The words after a term label it. At a roll's end they are its comment, if they stand alone."""
        term, words = self._peek(-1), self._words()
        prose.check_after(term, words)
        text = prose.text_of(words)
        in_brackets = token_at(words, 0).kind is Kind.LABEL
        if self._next.kind is not Kind.END:
            self._labels_in_words |= bool(text) and not in_brackets
            return _unbracketed(text)
        if in_brackets:
            self._comments.append(prose.text_of(words[1:]))
            return prose.text_of(words[:1])
        if self._labels_in_words and len(text) <= LONGEST_LABEL:
            return _unbracketed(text)
        self._comments.append(text)
        return ""

    def _words(self) -> list[Token]:
        start, depth = self._place, 0
        while self._next.kind is not Kind.END:
            closes = self._depth and self._next.text in (")", ",")
            if not depth and (closes or self._sum_goes_on(after_words=self._place > start)):
                break
            depth = max(0, depth + _NESTING.get(self._next.kind, 0))
            self._place += 1
        return self._tokens[start : self._place]

    def _sum_goes_on(self, *, after_words: bool) -> bool:
        """Whether the next token is a sign of the sum, and not punctuation."""
        before, sign, after = self._peek(-1), self._next, self._peek(1)
        if sign.kind is not Kind.SIGN:
            return False
        has_operand = operand_at(self._tokens, self._place + 1)
        if not after_words:
            opens_a_word = sign.spaced and not after.spaced and sign.text not in ("+", "-")  # "*sneaky*"
            return has_operand or not opens_a_word or after.kind is Kind.OPEN
        is_hyphen = sign.text == "-" and before.kind is Kind.WORD and not sign.spaced  # "zombie-2"
        is_talk = sign.typed == "=" or sign.text + after.text == "<3" or before.kind is Kind.NUMBER
        return has_operand and not is_talk and not (is_hyphen and after.kind is Kind.NUMBER)
