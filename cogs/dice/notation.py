"""Dice notation as people type it: `tokens` cuts it up, `grammar` reads it, and `throwing` rolls it.

A total never leaves out dice or a signed number that was typed, unless they follow a `#`.
"""

from dataclasses import dataclass, replace

from bot.refusal import Refusal
from cogs.dice import prose
from cogs.dice.grammar import read
from cogs.dice.notes import is_bare_total, notes_on, result_of
from cogs.dice.pools import MOST_SIDES
from cogs.dice.throwing import MOST_ROLLS, Cup
from cogs.dice.tokens import LONGEST_EXPRESSION, Kind, Token, tokenize
from cogs.dice.tree import MOST_SEPARATE, Request, Verb, pools_of
from games.i18n import tr, trn

__all__ = ["LONGEST_EXPRESSION", "MOST_ROLLS", "MOST_SEPARATE", "MOST_SIDES", "Roll", "roll"]
MOST_TOKENS = 300  # words and signs, which bounds the time that reading takes


@dataclass(frozen=True, slots=True)
class Roll:
    working: str  # every die, in markdown and in `d20`'s spelling
    total: int
    comment: str
    d6: tuple[tuple[int, bool], ...]  # each face and whether it was kept, if all the dice were six-sided
    result: str = ""  # the total as it is announced: "3 successes"
    notes: tuple[str, ...] = ()  # on how the notation was read
    parts: tuple["Roll", ...] = ()  # if there were several separate rolls; `total` is then their sum
    adds_up: bool = False  # whether that sum may be wanted
    is_bare_total: bool = False  # whether `result` is just the number: no verdict, and no count of successes


def roll(typed: str) -> Roll:
    tokens = tokenize(typed, MOST_TOKENS)
    if len(tokens) == MOST_TOKENS:
        raise Refusal(
            trn(
                "A roll can be at most {n} character long. Put a long comment after `#`.",
                "A roll can be at most {n} characters long. Put a long comment after `#`.",
                LONGEST_EXPRESSION,
            )
        )
    comment = tokens.pop().typed.strip(" #:") if tokens and tokens[-1].kind is Kind.COMMENT else ""
    requests, cup = _requests(tokens), Cup()
    rolls = [_rolled(request, cup) for request in requests for _ in range(request.times)]
    whole = rolls[0] if len(rolls) == 1 else _together(rolls, requests)
    if prose.counts(comment):
        whole = replace(whole, notes=(*whole.notes, tr("What follows # is a comment, and is not counted.")))
    return replace(whole, comment=f"{whole.comment} {comment}".strip())


def _requests(tokens: list[Token]) -> list[Request]:
    requests: list[Request] = []
    for request in read(tokens):
        requests.append(request)
        if not request.times or sum(each.times for each in requests) > MOST_SEPARATE:
            raise Refusal(
                trn(
                    "One command can make from 1 to {n} separate roll.",
                    "One command can make from 1 to {n} separate rolls.",
                    MOST_SEPARATE,
                )
            )
    return requests


def _rolled(request: Request, cup: Cup) -> Roll:
    thrown, pools = cup.throw(request.tree), pools_of(request.tree)
    verbs = {modifier.verb for pool in pools for modifier in pool.modifiers}
    as_they_fell = not verbs & {Verb.AT_LEAST, Verb.AT_MOST}
    return Roll(
        thrown.working,
        int(thrown.value),
        request.comment,
        thrown.faces if as_they_fell and all(pool.sides == 6 for pool in pools) else (),
        result_of(request, thrown),
        tuple(dict.fromkeys(notes_on(request, thrown))),
        is_bare_total=is_bare_total(request),
    )


def _together(rolls: list[Roll], requests: list[Request]) -> Roll:
    """A repeated roll's comment is said once."""
    repeated, alike = len(requests) == 1, len({request.tree for request in requests}) == 1
    return Roll(
        "\n".join(each.working for each in rolls),
        sum(each.total for each in rolls),
        rolls[0].comment if repeated else "",
        tuple(face for each in rolls for face in each.d6) if all(each.d6 for each in rolls) else (),
        notes=tuple(dict.fromkeys(note for each in rolls for note in each.notes)),
        parts=tuple(replace(each, comment="") if repeated else each for each in rolls),
        adds_up=alike or requests[-1].after_and,
    )
