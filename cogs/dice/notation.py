"""Dice notation as people type it, rolled by `d20` on a budget."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from bot.refusal import Refusal
from cogs.dice.library import d20

LONGEST_EXPRESSION = 100
MOST_ROLLS = 200  # rerolls and explosions count too
MOST_SIDES = 1_000_000

_SIGNS = str.maketrans({**dict.fromkeys("−–—", "-"), "×": "*", "÷": "/"})
_NOTATION = re.compile(r"(?:[0-9\s()+*/%<>=!,.-]|(?:kh|kl|ph|pl|dh|dl|rr|ro|ra|mi|ma|[dkpex])(?![a-z]))*")
_HINT = "Try `2d6`, `d20+3`, `4d6kh3` or `3d6!`."


@dataclass(frozen=True, slots=True)
class Roll:
    working: str  # every die, in markdown
    total: int
    comment: str
    d6: tuple[tuple[int, bool], ...]  # each face and whether it was kept, if all the dice were six-sided


def roll(typed: str) -> Roll:
    expression, comment = _split(unicodedata.normalize("NFKC", typed).strip())
    if len(expression) > LONGEST_EXPRESSION:
        raise Refusal(f"A roll can be at most {LONGEST_EXPRESSION} characters long, before its comment.")
    if "d" not in expression:
        raise Refusal(f"I found no dice in that. {_HINT}")
    if any(int(sides) > MOST_SIDES for sides in re.findall(r"d([0-9]+)", expression)):
        raise Refusal(f"A die can have at most {MOST_SIDES:,} sides.")
    try:
        result = d20.Roller(d20.RollContext(MOST_ROLLS)).roll(expression)  # type: ignore[no-untyped-call]
        working, total = str(result).rpartition(" = ")[0], result.total
    except d20.TooManyRolls:
        raise Refusal(f"That takes more than {MOST_ROLLS} dice, counting rerolls and explosions.") from None
    except d20.RollValueError as error:
        raise Refusal(str(error)) from None
    except (d20.RollError, RecursionError, OverflowError, ValueError):
        raise Refusal(f"I cannot read that roll. {_HINT}") from None
    dice = _dice(result.expr)
    faces = tuple((face.number, die.kept and face.kept) for die in dice for face in die.values)
    all_d6 = all(die.size == 6 for die in dice) and not re.search("m[ia]", expression)
    return Roll(working, total, comment, faces if all_d6 else ())


def _split(text: str) -> tuple[str, str]:
    """The notation in `d20`'s spelling, and the comment after it."""
    lowered = "".join(char.lower() if char.isascii() else char for char in text).translate(_SIGNS)
    end = len(found[0]) if (found := _NOTATION.match(lowered)) else 0
    if 0 < end < len(text) and text[end] not in "#:[" and not text[end - 1].isspace():
        end = max(0, lowered.rfind(" ", 0, end))  # it ran into a word: "2d6 damage", or the typo "2d6+1z"
    notation = lowered[:end].strip(" ,.")
    if re.search(r"[0-9]\s+[0-9]|d[0-9]+\s+d[0-9]", notation):
        raise Refusal("Put a sign between the parts of a roll, as in `2d6 + 1d8`.")
    if re.match(r"\s*[-+*/]?\s*[0-9]", text[end:]) and end:
        raise Refusal(f"I cannot read that roll. {_HINT}")
    notation = "".join(notation.split()).replace("x", "*")
    notation = re.sub(r"k(?=[0-9])", "kh", notation)  # d20 would keep the dice that show that number
    notation = re.sub(r"d([hl])", r"p\1", notation)
    notation = re.sub(r"([kp][hl])(?![0-9])", r"\g<1>1", notation)
    notation = re.sub(r"d([0-9]+)(?:!(?!=)|e(?![0-9<>]))", r"d\1e\1", notation)
    comment = text[end:].strip(" #:")
    return (notation, comment) if notation or re.search("[0-9]", comment) else ("1d6", comment)


def _dice(node: Any) -> list[Any]:
    if isinstance(node, d20.Dice):
        return list(node.values)
    return [die for child in node.children for die in _dice(child)]
