"""What is said of a roll that cannot be read, or could be read in two ways. Each names the part."""

from bot.refusal import Refusal
from bot.text import clipped, plain
from cogs.dice.tokens import Token, as_typed

HINT = "Try `2d6`, `d20+3`, `4d6kh3` or `3d6!`."
OR_COMMENT = "If it is only a comment, put it at the end, after `#`."


def quoted(*part: Token) -> str:
    return f"“{plain(clipped(as_typed(part), 40))}”"


def unreadable(*part: Token, advice: str = HINT) -> Refusal:
    return Refusal(f"I cannot read {quoted(*part)}. {advice}")


def no_number(*part: Token) -> Refusal:
    return unreadable(*part, advice=f"Type it in digits, as in `2d6+3`. {OR_COMMENT}")


def unjoined(*part: Token) -> Refusal:
    return Refusal(
        f"How does {quoted(*part)} count? Put a sign between the parts of a roll, as in `2d6 + 1d8`, "
        f"or a comma between two rolls. {OR_COMMENT}"
    )


def split_dice(dice: Token) -> Refusal:
    return Refusal(
        f"Is {quoted(dice)} one lot of dice? If so, leave out the space. "
        "For two rolls, put a comma between them, as in `d20+5, d8+3`."
    )


def unclear(*part: Token) -> Refusal:
    return Refusal(
        f"Does {quoted(*part)} count? If so, put it with the dice, as in `d20 + 2 sword`. {OR_COMMENT}"
    )


def misplaced(modifier: Token) -> Refusal:
    return unreadable(modifier, advice=f"It belongs right after its dice, as in `4d6kh3 + 2`. {OR_COMMENT}")
