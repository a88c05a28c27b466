"""The words around a roll. They add nothing to the total, so nothing that might count may hide in them."""

import re
from collections.abc import Sequence

from cogs.dice import refusals
from cogs.dice.spellings import NUMBER_WORDS, UNMISTAKABLE, modifier_at
from cogs.dice.tokens import END, Kind, Token, as_typed, operand_at, token_at, tokenize
from games.i18n import mark

_SEVERAL = {*NUMBER_WORDS, "twenty", "hundred", "pair", "couple", "few"} - {"one"}
_DICE_NOUNS = {"dice", "dices", "d", "sided", "sides"}
_UNKNOWN_DICE = {"percentile", "coin", "fudge", "d"}
_UNKNOWN_MODIFIER = re.compile(r"(?:f|cs|cf|ir|km)\d+|cs|cf|twice|thrice|doubled|halved")


def text_of(words: Sequence[Token]) -> str:
    """The words as a label or a comment, once it is sure that they are nothing else."""
    _check(words)
    if len(words) == 1 and words[0].kind is Kind.LABEL:
        return words[0].typed[1:-1].strip()
    text = as_typed(words).strip(" #:,;")
    return text if text.strip(" .\"'“”") else ""


def counts(text: str) -> bool:
    """Whether there are dice or a signed number in this."""
    tokens = tokenize(text.replace("#", " ").replace("[", " "))
    return any(_countable(tokens, index) for index in range(len(tokens)))


def check_after(term: Token, words: Sequence[Token]) -> None:
    """What comes right after a term may be meant as part of it."""
    first, second = token_at(words, 0), token_at(words, 1)
    if first.kind is Kind.WORD and not first.spaced:
        raise refusals.unknown_dice(term, first)
    if first.kind is Kind.NUMBER:
        raise refusals.unjoined(first)
    unlabelled = next((token for token in words if token.kind is not Kind.LABEL), END)
    if unlabelled.kind is Kind.MODIFIER:
        raise refusals.misplaced(unlabelled)
    if first.kind is Kind.CLOSE or (first.text == "!" and second.kind is not Kind.WORD):
        raise refusals.unreadable(*words)
    if _UNKNOWN_MODIFIER.fullmatch(first.text) or (first.text in _SEVERAL and second.text == "times"):
        raise refusals.unreadable_or_comment(*words)
    kinds = {token.kind for token in words}
    bare_number = Kind.NUMBER in kinds and Kind.WORD not in kinds
    run_on = second.kind is Kind.NUMBER and not first.spaced and not second.spaced  # "d1,000", "d6^2"
    if first.text != ":" and (bare_number or run_on):
        raise refusals.unjoined(*words)


def check_before(words: Sequence[Token]) -> None:
    """So may what comes right before the first: "two d6", "STR + d20"."""
    last = token_at(words, len(words) - 1)
    if last.text in _SEVERAL:
        raise refusals.no_number(last)
    if any(token.text in ("times", "twice", "thrice") for token in words):
        raise refusals.unreadable_or_comment(*words, advice=mark("To repeat a roll, type `3#d6`."))
    if last.kind is Kind.SIGN:
        raise refusals.no_number(*words[-2:])


def check_alone(words: Sequence[Token]) -> None:
    """Words with no dice get one d6, unless they ask for something else."""
    if any(char.isdigit() for token in words if not token.text.startswith("<") for char in token.text):
        if not any(token.kind is Kind.WORD for token in words):
            raise refusals.no_dice(*words)
        raise refusals.unreadable(*words)
    last = token_at(words, len(words) - 1).text
    if last in _UNKNOWN_DICE or (last in _SEVERAL and len(words) <= 2) or token_at(words, 0).text == "d":
        raise refusals.unreadable(*words)


def _check(words: Sequence[Token]) -> None:
    for index, token in enumerate(words):
        following = token_at(words, index + 1)
        if token.kind is Kind.DICE:
            raise refusals.unjoined(token)
        if token.kind is Kind.LABEL and counts(token.typed):
            raise refusals.unclear(token)
        if _countable(words, index):
            raise refusals.unclear(*words[max(0, index - 1) : index + 2])
        if token.kind is Kind.REPEAT:
            raise refusals.unreadable(token, advice=mark("It belongs right before its dice, as in `3#d12`."))
        if token.modifier and modifier_at(token.text, 0, UNMISTAKABLE):
            raise refusals.misplaced(token)
        if token.kind is Kind.SIGN and _stands_for_a_number(words, index):
            raise refusals.no_number(token, following)
        if spelt := _dice_in_words(words, index):
            raise refusals.no_number(*spelt)


def _countable(tokens: Sequence[Token], index: int) -> bool:
    token = tokens[index]
    if token.kind in (Kind.WORD, Kind.MODIFIER):  # dice that ran into something else
        return bool(re.search(r"^d\s*\d|\dd\d", token.text)) and "://" not in token.text
    return token.kind is Kind.DICE or (token.text in ("+", "-") and operand_at(tokens, index + 1))


def _stands_for_a_number(words: Sequence[Token], index: int) -> bool:
    """Whether what follows this sign does: "+ strength" and "- STR", but not "half-orc" or "15+ to hit"."""
    before, sign, after = (token_at(words, index + step) for step in (-1, 0, 1))
    if sign.text == "+":
        or_more = before.kind is Kind.NUMBER and not sign.spaced and after.spaced
        return after.kind not in (Kind.END, Kind.SIGN) and not or_more
    if not sign.spaced or after.kind is not Kind.WORD:
        return False
    if sign.text == "-" and (not after.spaced or sign.typed.isalpha()):
        return True
    return after.text in NUMBER_WORDS or (after.typed.isupper() and len(after.typed) == 3)


def _dice_in_words(words: Sequence[Token], index: int) -> Sequence[Token]:
    """Such as "two dice", "a pair of dice" and "20-sided"."""
    if words[index].kind is Kind.NUMBER or words[index].text in _SEVERAL:
        for end in (index + 1, index + 2):
            if token_at(words, end).text in _DICE_NOUNS:
                return words[index : end + 1]
    following = " ".join(token.text for token in words[index + 1 : index + 3])
    if words[index].text == "and" and following in ("a die", "one die", "another die"):
        return words[index : index + 3]
    return ()
