"""A number to reach that is named in words: `5d10 diff 6` counts dice, and `d20+5 dc 15` judges the sum."""

import re
from dataclasses import replace

from cogs.dice import pools
from cogs.dice.tree import Number, Pool, Request, is_comparison, pools_of

_FOR_DICE, _FOR_SUMS = ("dif", "diff", "difficulty", "tn"), ("dc", "ac")
_FOR_ANYTHING = ("vs", "versus", "against", "target")
WORDS = (*_FOR_DICE, *_FOR_SUMS, *_FOR_ANYTHING)
_NOUN = r"(?=(\s+(?!to\b|for\b)[a-z])?)"
_NAMED = re.compile(rf"\b({'|'.join(WORDS)})(?: of| number)?[\s.:=]*(\d{{1,9}})\b(?![.,]\d){_NOUN}")


def aimed(request: Request, typed: str) -> Request:
    """The roll with the target in its words put to use, or else marked as unused."""
    named = _NAMED.findall(typed.lower())
    if not named:
        return request
    word, digits, noun = named[0]
    number, tree, dice = int(digits), request.tree, pools_of(request.tree)
    unused = replace(request, unused_target=number)
    if len(named) > 1 or is_comparison(tree) or any(pool.target for pool in dice):
        return unused
    may_be_foes = word == "target" or (noun and word in _FOR_ANYTHING)  # "vs 2 zombies"
    if may_be_foes or any(pool.sides == 100 for pool in dice):  # a d100 is often rolled under its target
        return unused
    counted = [pools.compared(pool, ">=", Number(digits)) for pool in dice]
    if word in _FOR_SUMS or not any(isinstance(each, Pool) for each in counted):
        return replace(request, goal=number)
    return replace(request, tree=counted[0]) if word in _FOR_DICE and isinstance(tree, Pool) else unused
