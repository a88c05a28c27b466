"""Saying in words how a roll was read, wherever other dice bots would read it otherwise."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from bot.text import counted, listed
from cogs.dice.spellings import familiar
from cogs.dice.throwing import Thrown
from cogs.dice.tree import COMPARISONS, TENS, Group, Node, Operation, Pool, Request, Selector, Verb, pools_of

_FACES = {
    "==": "{}",
    ">=": "{} or more",
    ">": "more than {}",
    "<=": "{} or less",
    "<": "less than {}",
    "h": "the highest {}",
    "l": "the lowest {}",
}
_SENTENCES = {
    Verb.REROLL: "Dice that show {} are rerolled until they do not.",
    Verb.REROLL_ONCE: "Dice that show {} are rerolled once.",
    Verb.EXPLODE: "Each die that shows {} adds another.",
    Verb.EXPLODE_ONCE: "One die that shows {} adds another.",
}
_VERDICTS = {  # if it fails, and if it holds
    ">=": ("{}: short of {}", "{}: reaches {}"),
    ">": ("{}: does not beat {}", "{}: beats {}"),
    "<=": ("{}: over {}", "{}: at most {}"),
    "<": ("{}: not under {}", "{}: under {}"),
    "==": ("{}: is not {}", "{}: equals {}"),
    "!=": ("{}: equals {}", "{}: is not {}"),
}
_MIRRORED = str.maketrans("<>", "><")


def result_of(request: Request, thrown: Thrown) -> str:
    """The total, with what it is a total of."""
    tree, total = request.tree, int(thrown.value)
    if isinstance(tree, Operation) and tree.sign in COMPARISONS:
        left, right = map(_decimal, thrown.operands)
        if pools_of(tree.left):
            return _VERDICTS[tree.sign][total].format(left, right)
        return _VERDICTS[tree.sign.translate(_MIRRORED)][total].format(right, left)
    if request.goal is not None:
        return _VERDICTS[">="][total >= request.goal].format(total, request.goal)
    return counted(total, "success", "successes") if _counts_successes(tree) else str(total)


def notes_on(request: Request, thrown: Thrown) -> Iterator[str]:
    if request.assumed and request.comment:
        yield "No dice were named, so this is one d6."
    for pool in pools_of(request.tree):
        yield from _notes_on_dice(pool)
    if isinstance(tree := request.tree, Pool) and tree.target and tree.target_is_guessed:
        whole = f"({replace(tree, target=None)}){tree.target.by}{tree.target.number}"
        yield f"To compare their sum instead, type `{familiar(whole)}`."
    if request.repeated_by_x:
        yield "Here x repeats the roll, as in `6#4d6dl1`. To multiply, use `*`."
    if request.typed_x:
        yield "Here x multiplies. For separate rolls, put the count first, as in `3#2d6`."
    if (number := request.unused_target) is not None:
        yield (
            f"The target {number} was not used. To count dice, type it as in `5d10>=6`. "
            "To compare a sum, type it as in `(2d6)>=6` or `d100<=45`."
        )
    if thrown.value.denominator != 1:
        yield "A total's fraction is dropped."


def _notes_on_dice(pool: Pool) -> Iterator[str]:
    for modifier in pool.modifiers:
        if modifier.verb in _SENTENCES:
            yield _SENTENCES[modifier.verb].format(listed(map(_faces, modifier.selectors), "or"))
        elif pool.count == 2 and str(modifier) in ("kh1", "kl1"):
            yield "The higher die is kept." if str(modifier) == "kh1" else "The lower die is kept."
    if pool.target:
        yield f"Each die that shows {_faces(pool.target)} is a success."
    if pool.sides == TENS:
        yield "Beside a d10, d% is the tens die: 0 to 90."


def _counts_successes(node: Node) -> bool:
    """Whether it is successes, give or take a number."""
    match node:
        case Pool():
            return node.target is not None
        case Group((member,)):
            return _counts_successes(member)
        case Operation(left, "+" | "-", right):
            return all(_counts_successes(side) for side in (left, right) if pools_of(side))
    return False


def _faces(selector: Selector) -> str:
    return _FACES[selector.by].format(selector.number)


def _decimal(number: Fraction) -> str:
    return str(number) if number.denominator == 1 else f"{float(number):g}"
