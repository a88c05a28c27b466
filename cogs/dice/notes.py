"""Saying in words how a roll was read, wherever other dice bots would read it otherwise."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from cogs.dice.spellings import familiar
from cogs.dice.throwing import Thrown
from cogs.dice.tree import (
    COMPARISONS,
    TENS,
    Group,
    Node,
    Operation,
    Pool,
    Request,
    Selector,
    Verb,
    is_comparison,
    pools_of,
)
from games.i18n import any_of, mark, tr, trc, trn

_SENTENCES = {
    # Translators: {faces} is one or more of "6", "5 or more", "the lowest 2" and the like.
    Verb.REROLL: mark("Dice that show {faces} are rerolled until they do not."),
    Verb.REROLL_ONCE: mark("Dice that show {faces} are rerolled once."),
    Verb.EXPLODE: mark("Each die that shows {faces} adds another."),
    Verb.EXPLODE_ONCE: mark("One die that shows {faces} adds another."),
}
_IF_IT_HOLDS = {
    # Translators: a roll's heading, such as "17: reaches 15".
    ">=": mark("{total}: reaches {target}"),
    ">": mark("{total}: beats {target}"),
    "<=": mark("{total}: at most {target}"),
    "<": mark("{total}: under {target}"),
    "==": mark("{total}: equals {target}"),
    "!=": mark("{total}: is not {target}"),
}
_IF_IT_FAILS = {
    # Translators: a roll's heading, such as "8: short of 15".
    ">=": mark("{total}: short of {target}"),
    ">": mark("{total}: does not beat {target}"),
    "<=": mark("{total}: over {target}"),
    "<": mark("{total}: not under {target}"),
    "==": mark("{total}: is not {target}"),
    "!=": mark("{total}: equals {target}"),
}
_MIRRORED = str.maketrans("<>", "><")


def result_of(request: Request, thrown: Thrown) -> str:
    """The total, with what it is a total of."""
    tree, total = request.tree, int(thrown.value)
    if is_bare_total(request):
        return str(total)
    if isinstance(tree, Operation) and tree.sign in COMPARISONS:
        left, right = thrown.operands
        if pools_of(tree.left):
            return _verdict(left, tree.sign, right)
        return _verdict(right, tree.sign.translate(_MIRRORED), left)
    if request.goal is not None:
        return _verdict(total, ">=", request.goal)
    return trn("{n} success", "{n} successes", total)


def is_bare_total(request: Request) -> bool:
    """Whether the result is just a number, with no verdict and no count of successes."""
    return request.goal is None and not is_comparison(request.tree) and not _counts_successes(request.tree)


def notes_on(request: Request, thrown: Thrown) -> Iterator[str]:
    if request.assumed and request.comment:
        yield tr("No dice were named, so this is one d6.")
    for pool in pools_of(request.tree):
        yield from _notes_on_dice(pool)
    if isinstance(tree := request.tree, Pool) and tree.target and tree.target_is_guessed:
        whole = f"({replace(tree, target=None)}){tree.target.by}{tree.target.number}"
        # Translators: "their" means the dice's.
        yield tr("To compare their sum instead, type `{roll}`.", roll=familiar(whole))
    if request.repeated_by_x:
        yield tr("Here x repeats the roll, as in `6#4d6dl1`. To multiply, use `*`.")
    if request.typed_x:
        yield tr("Here x multiplies. For separate rolls, put the count first, as in `3#2d6`.")
    if request.unused_target is not None:
        yield tr(
            "The target {number} was not used. To count dice, type it as in `5d10>=6`. "
            "To compare a sum, type it as in `(2d6)>=6` or `d100<=45`.",
            number=request.unused_target,
        )
    if thrown.value.denominator != 1:
        yield tr("A total's fraction is dropped.")


def _verdict(total: Fraction | int, sign: str, target: Fraction | int) -> str:
    verdicts = _IF_IT_HOLDS if COMPARISONS[sign](total, target) else _IF_IT_FAILS
    return tr(verdicts[sign], total=_decimal(total), target=_decimal(target))


def _notes_on_dice(pool: Pool) -> Iterator[str]:
    for modifier in pool.modifiers:
        if modifier.verb in _SENTENCES:
            yield tr(_SENTENCES[modifier.verb], faces=any_of(map(_faces, modifier.selectors)))
        elif pool.count == 2 and str(modifier) == "kh1":
            yield tr("The higher die is kept.")
        elif pool.count == 2 and str(modifier) == "kl1":
            yield tr("The lower die is kept.")
    if pool.target:
        yield tr("Each die that shows {faces} is a success.", faces=_faces(pool.target))
    if pool.sides == TENS:
        yield tr("Beside a d10, d% is the tens die: 0 to 90.")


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
    """One item in a list of what dice may show."""
    match selector.by:
        case ">=":
            return trc("a die shows", "{face} or more", face=selector.number)
        case ">":
            return trc("a die shows", "more than {face}", face=selector.number)
        case "<=":
            return trc("a die shows", "{face} or less", face=selector.number)
        case "<":
            return trc("a die shows", "less than {face}", face=selector.number)
        case "h":
            # Translators: the {n} highest numbers rolled, as {faces} in "Dice that show {faces} ...".
            return trn("the highest {n}", "the highest {n}", selector.number)
        case "l":
            # Translators: the {n} lowest numbers rolled, as {faces} in "Dice that show {faces} ...".
            return trn("the lowest {n}", "the lowest {n}", selector.number)
    return str(selector.number)


def _decimal(number: Fraction | int) -> str:
    return str(number) if number.denominator == 1 else f"{float(number):g}"
