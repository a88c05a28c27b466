"""The letter x, which repeats in `6x 4d6dl1` and multiplies in `2d6x10`."""

from bot.refusal import Refusal
from cogs.dice import refusals
from cogs.dice.tokens import Kind, Token, operand_at, token_at
from cogs.dice.tree import MOST_SEPARATE
from games.i18n import tr


def is_x(token: Token) -> bool:
    """Or "times". A true multiplication sign only ever multiplies."""
    return token.text == "*" and token.typed.isalpha()


def spelt_out(tokens: list[Token]) -> list[Token]:
    """One roll's tokens, with an x that repeats turned into `6#`. Any that is left multiplies."""
    places = [index for index, token in enumerate(tokens) if is_x(token) and operand_at(tokens, index + 1)]
    for place in places:
        before, after = _notation(tokens[:place]), tokens[place + 1 :]
        last, next_to_last = token_at(before, len(before) - 1), token_at(before, len(before) - 2)
        if not any(token.kind is Kind.DICE for token in before):
            count = token_at(tokens, place - 1)
            if after[0].kind is Kind.NUMBER and token_at(after, 1).kind is Kind.DICE:  # "x6 4d6dl1"
                raise _doubt(tokens[place : place + 2])
            if count.kind is not Kind.NUMBER or after[0].kind not in (Kind.DICE, Kind.OPEN):
                continue
            start, rest = place - 1, [*tokens[: place - 1], *after]
            is_plain = after[0].kind is Kind.DICE and next_to_last.kind not in (Kind.SIGN, Kind.OPEN)
        elif last.kind is Kind.NUMBER and next_to_last.kind is Kind.SIGN and next_to_last.text != "*":
            raise _doubt(tokens[place : place + 2])  # `d8+3 x2` is also a critical hit
        elif last.modifier and last.modifier.sifts:
            count, start, rest = after[0], place, [*tokens[:place], *after[1:]]
            is_plain = not any(token.kind in (Kind.SIGN, Kind.OPEN) for token in rest)
        else:
            continue
        if not (is_plain and len(places) == 1 and _is_a_count(count)) or _has_repeat(rest):
            raise _doubt(tokens[start : start + 2])
        first = min(start, *(index for index, token in enumerate(rest) if token.kind is Kind.DICE))
        return [*rest[:first], Token(Kind.REPEAT, f"{count.text}#", f"{count.typed}x"), *rest[first:]]
    return tokens


def _notation(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind not in (Kind.WORD, Kind.LABEL, Kind.MARK)]


def _is_a_count(token: Token) -> bool:
    return token.text in map(str, range(1, MOST_SEPARATE + 1))


def _has_repeat(tokens: list[Token]) -> bool:
    return any(token.kind is Kind.REPEAT for token in tokens)


def _doubt(part: list[Token]) -> Refusal:
    return Refusal(
        tr(
            "Does {part} repeat or multiply? To repeat, put the count first, "
            "as in `6#4d6dl1`. To multiply, use `*`, as in `(d8+3)*2`.",
            part=refusals.quoted(*part),
        )
    )
