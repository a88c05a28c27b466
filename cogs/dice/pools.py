"""What dice and their modifiers mean together."""

import re
from collections.abc import Sequence
from dataclasses import replace

from babel.numbers import format_decimal

from bot.refusal import Refusal
from cogs.dice import refusals
from cogs.dice.spellings import familiar
from cogs.dice.tokens import Token
from cogs.dice.tree import (
    FATE,
    TENS,
    Group,
    Modifier,
    Node,
    Number,
    Operation,
    Pool,
    Selector,
    Verb,
    is_comparison,
)
from games.i18n import language, mark, tr, trn

MOST_SIDES = 1_000_000
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)


def pool_of(dice: Token, *, beside_a_d10: bool) -> Pool:
    digits, _, sides = dice.text.rstrip("'s").partition("d")
    count = int(digits or 1)
    if sides == "f":
        return Pool(count, FATE)
    if sides == "%":  # on a table, it is the tens die that goes with a d10
        return Pool(count, TENS if beside_a_d10 else 100)
    if int(sides) > MOST_SIDES:
        most = format_decimal(MOST_SIDES, locale=language.get())
        raise Refusal(
            trn(
                "A die can have at most {most} side.",
                "A die can have at most {most} sides.",
                MOST_SIDES,
                most=most,
            )
        )
    if int(sides) == 0:
        raise Refusal(tr("I cannot roll a 0-sided die."))
    return Pool(count, int(sides))


def modified(pool: Pool, tokens: Sequence[Token]) -> Pool:
    """As in `d20`, modifiers act from left to right. Successes are counted last."""
    modifiers, target = [], pool.target
    for token in tokens:
        modifier = _suited(pool, token)
        if modifier.verb is not Verb.COUNT:
            modifiers.append(modifier)
        elif target:
            raise refusals.unreadable(token, advice=mark("Dice can have only one target number."))
        else:
            target = modifier.selectors[0]
    return replace(pool, modifiers=pool.modifiers + _merged(modifiers), target=target)


def sifted(group: Group, tokens: Sequence[Token]) -> Group:
    """Keeping and dropping choose among a list's members, and reach through brackets that hold no list."""
    modifiers = [token.modifier for token in tokens if token.modifier and token.modifier.sifts]
    if misfits := [token for token in tokens if token.modifier not in modifiers]:
        raise refusals.misplaced(misfits[0])
    if strays := [token for token in tokens if _is_bare_drop(token)]:  # "(1d4)d6" drops nothing
        raise refusals.unjoined(strays[0])
    if group.is_list or not isinstance(inner := group.members[0], Pool | Group):
        return replace(group, modifiers=group.modifiers + _merged(modifiers))
    if isinstance(inner, Pool):
        return replace(group, members=(modified(inner, tokens),))
    return replace(group, members=(sifted(inner, tokens),))


def compared(left: Node, sign: str, right: Node) -> Node:
    """`7d10>=8` counts dice, since 8 is a face to reach. `2d6>=7` and `d20+5>=15` compare totals."""
    if is_comparison(left):  # `3<d6<5` would set 0 or 1 against 5, and always be true
        raise Refusal(tr("A roll can make one comparison, as in `d20+5>=15`."))
    first = right
    while isinstance(first, Operation):
        first = first.left
    if not (isinstance(left, Pool) and isinstance(first, Number) and first.digits.isdecimal()):
        return Operation(left, sign, right)
    target = Selector(sign, int(first.digits))
    if sign == "!=" or not (isinstance(left.sides, int) and target.divides(left.sides) and _is_several(left)):
        return Operation(left, sign, right)
    label = " ".join(filter(None, (left.label, first.label)))
    counted = replace(left, target=target, target_is_guessed=True, label=label)
    if first is not right:
        raise Refusal(
            tr(
                "Do you count dice or compare totals? Put brackets around `({counted})` "
                "to count, or around `({compared})` to compare.",
                counted=familiar(str(counted)),
                compared=familiar(str(left)),
            )
        )
    return counted


def _is_several(pool: Pool) -> bool:
    """Whether more than one die is left to be counted."""
    keeps_one = any(str(modifier) in ("kh1", "kl1") for modifier in pool.modifiers)
    return pool.count > 1 and not keeps_one and not pool.target


def _suited(pool: Pool, token: Token) -> Modifier:
    modifier = token.modifier
    if modifier is None or (pool.sides == FATE and not modifier.sifts_by_rank):
        raise refusals.unreadable(
            token, advice=mark("Of Fate dice, only the highest or lowest can be chosen.")
        )
    if _could_be_dice(token) or (_is_bare_drop(token) and modifier.selectors[0].number >= pool.count):
        raise refusals.unjoined(token)
    if modifier.sifts and pool.count == 1 and " " in token.text:  # "2d6 + 1d8 drop lowest"
        raise refusals.unreadable(
            token, advice=mark("To choose among unlike dice, list them: `(d6, d6, d8)dl1`.")
        )
    if modifier.selectors:
        return modifier
    highest = pool.sides if isinstance(pool.sides, int) else 90
    return replace(modifier, selectors=(Selector("==", highest),))


def _is_bare_drop(token: Token) -> bool:
    return bool(re.fullmatch(r"d\s*\d+", token.text))


def _could_be_dice(token: Token) -> bool:
    """`5d6 d2` drops two, but `5d6 d4` may want a d4."""
    return _is_bare_drop(token) and token.spaced and int(token.text[1:]) in _USUAL_SIDES


def _merged(modifiers: Sequence[Modifier]) -> tuple[Modifier, ...]:
    """As in `d20`, neighbours of one kind act as one: `kh1kl1` keeps both."""
    merged: list[Modifier] = []
    for modifier in modifiers:
        is_a_bound = modifier.verb in (Verb.AT_LEAST, Verb.AT_MOST)
        if merged and merged[-1].verb is modifier.verb and not is_a_bound:
            merged[-1] = replace(modifier, selectors=merged[-1].selectors + modifier.selectors)
        else:
            merged.append(modifier)
    return tuple(merged)
