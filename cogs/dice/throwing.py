"""Throwing the dice of a tree. `d20` rolls and modifies them; the arithmetic is in exact fractions."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from bot.refusal import Refusal
from bot.text import clipped, plain
from cogs.dice.library import d20
from cogs.dice.tree import (
    COMPARISONS,
    FATE,
    Group,
    Modifier,
    Node,
    Number,
    Operation,
    Pool,
    Selector,
    Signed,
    Verb,
)
from games.i18n import tr, trn

MOST_ROLLS = 200  # rerolls and explosions count too
LONGEST_SHOWN_LABEL = 100

_OPERATIONS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    **COMPARISONS,
}
_FATE_FACES = {1: "−", 2: "0", 3: "+"}  # a Fate die is a d3, less 2


class Face(NamedTuple):
    number: int
    kept: bool


@dataclass(frozen=True, slots=True)
class Thrown:
    value: Fraction
    working: str  # every die, in markdown
    faces: tuple[Face, ...] = ()
    operands: tuple[Fraction, ...] = ()  # of the last operation


class Cup:
    """Throws one command's rolls, which share one budget of dice."""

    def __init__(self) -> None:
        self._budget = d20.RollContext(MOST_ROLLS)

    def throw(self, node: Node) -> Thrown:
        match node:
            case Signed(sign, operand):
                inner = self.throw(operand)
                value = -inner.value if sign == "-" else inner.value
                return Thrown(value, sign + inner.working, inner.faces)
            case Operation(left, sign, right):
                return _operated(self.throw(left), sign, self.throw(right))
            case Number(digits):
                thrown = Thrown(Fraction(digits), digits)
            case Pool():
                thrown = self._pool(node)
            case Group():
                thrown = self._group(node)
        if not node.label:
            return thrown
        label = plain(clipped(node.label, LONGEST_SHOWN_LABEL))
        return replace(thrown, working=f"{thrown.working} [{label}]")

    def _pool(self, pool: Pool) -> Thrown:
        try:
            dice = d20.Dice.new(pool.count, 3 if pool.sides == FATE else pool.sides, self._budget)
            _modify(dice, pool.modifiers)
        except d20.TooManyRolls:
            too_many = trn(
                "That takes more than {n} die, counting rerolls and explosions.",
                "That takes more than {n} dice, counting rerolls and explosions.",
                MOST_ROLLS,
            )
            raise Refusal(too_many) from None
        rolls = [(roll, die.kept and roll.kept) for die in dice.values for roll in die.values]
        faces = tuple(Face(roll.number, kept) for roll, kept in rolls)
        shown = [_shown(pool, roll) if kept else _struck(_shown(pool, roll)) for roll, kept in rolls]
        value = sum(_worth(pool, face.number) for face in faces if face.kept)
        between = " " if pool.sides == FATE else ", "
        return Thrown(Fraction(value), f"{pool} ({between.join(shown)})", faces)

    def _group(self, group: Group) -> Thrown:
        members = [self.throw(member) for member in group.members]
        totals = d20.Set([d20.Literal(member.value) for member in members])
        _modify(totals, group.modifiers)
        members = [
            member if total.kept else _dropped(member)
            for member, total in zip(members, totals.values, strict=True)
        ]
        return Thrown(
            sum((member.value for member in members), Fraction(0)),
            f"({', '.join(member.working for member in members)}){''.join(map(str, group.modifiers))}",
            tuple(face for member in members for face in member.faces),
        )


def _operated(left: Thrown, sign: str, right: Thrown) -> Thrown:
    try:
        value = Fraction(_OPERATIONS[sign](left.value, right.value))
    except ZeroDivisionError:
        raise Refusal(tr("I cannot divide by zero.")) from None
    working = f"{left.working} {sign} {right.working}"
    return Thrown(value, working, left.faces + right.faces, (left.value, right.value))


def _modify(dice: Any, modifiers: Sequence[Modifier]) -> None:
    for modifier in modifiers:
        action = d20.SetOperator(modifier.verb, [_selector(each) for each in modifier.selectors])
        if modifier.verb is Verb.KEEP:  # d20's own would select afresh for each die, which takes seconds
            for die in set(dice.keptset) - action.select(dice):
                die.drop()
        else:
            action.operate(dice)


def _selector(selector: Selector) -> Any:
    """`d20` has no "or equal", and no sign for "equal"."""
    by, shift = {"==": (None, 0), ">=": (">", -1), "<=": ("<", 1)}.get(selector.by, (selector.by, 0))
    return d20.SetSelector(by, selector.number + shift)


def _worth(pool: Pool, face: int) -> int:
    if pool.target:
        return 1 if pool.target.takes(face) else 0
    return face - 2 if pool.sides == FATE else face


def _shown(pool: Pool, roll: Any) -> str:
    """Successes are bold, or else a die's highest and lowest faces are."""
    if pool.sides == FATE:
        return _FATE_FACES[roll.number]
    text = str(roll.number) if len(roll.values) == 1 else f"{roll.values[0]} -> {roll.number}"
    if roll.exploded:
        text += "!"
    stands_out = pool.target.takes(roll.number) if pool.target else roll.number in (1, pool.sides)
    return f"**{text}**" if stands_out else text


def _dropped(member: Thrown) -> Thrown:
    faces = tuple(Face(face.number, kept=False) for face in member.faces)
    return Thrown(Fraction(0), _struck(member.working), faces)


def _struck(working: str) -> str:
    return f"~~{working.replace('~~', '')}~~"
