"""Advantage and disadvantage: the word may stand anywhere in a roll, and doubles its d20."""

from dataclasses import replace

from bot.refusal import Refusal
from cogs.dice import refusals
from cogs.dice.tokens import Kind, Token, token_at
from cogs.dice.tree import Modifier, Selector, Verb
from games.i18n import tr

_ONLY_TALK = {"no", "not", "without", "take", "taking", "gain", "the", "an", "to", "for"}
_ADDS_OR_SIFTS = (Verb.KEEP, Verb.DROP, Verb.EXPLODE, Verb.EXPLODE_ONCE)


def spelt_out(tokens: list[Token]) -> list[Token]:
    """One roll's tokens, with `d20 adv` turned into `2d20kh1`."""
    tokens = [
        replace(token, kind=Kind.WORD) if token.kind is Kind.ADVANTAGE and _is_talk(tokens, index) else token
        for index, token in enumerate(tokens)
    ]
    places = [index for index, token in enumerate(tokens) if token.kind is Kind.ADVANTAGE]
    if not places:
        return tokens
    place, word = places[0], tokens[places[0]]
    if len(places) > 1:
        raise Refusal(tr("Name advantage or disadvantage once in a roll. If you have both, they cancel out."))
    before, after = tokens[:place], tokens[place + 1 :]
    leads_a_sum = token_at(after, 0).kind is Kind.SIGN and not _dice_in(before)  # "adv + 1d4"
    if not _d20s_in(tokens) and (leads_a_sum or not _dice_in(tokens)):
        before.append(Token(Kind.DICE, "d20", "d20"))
    elif after and word.spaced:
        after[0] = replace(after[0], spaced=True)
    return _doubled([*before, *after], word)


def _doubled(tokens: list[Token], word: Token) -> list[Token]:
    place, *others = _d20s_in(tokens) or _dice_in(tokens)
    count, _, sides = tokens[place].text.partition("d")
    end = place + 1
    while (modifier := token_at(tokens, end).modifier) and modifier.verb not in _ADDS_OR_SIFTS:
        end += 1
    if others or modifier or (count not in ("", "1") and tokens[place].text != "2d20"):
        raise Refusal(
            # Translators: {part} is the word that was typed for advantage or disadvantage.
            tr(
                "Which die is {part} for? It suits a roll with one d20. "
                "For other dice, say which to keep, as in `3d6kh2`.",
                part=refusals.quoted(word),
            )
        )
    keep = Modifier(Verb.KEEP, (Selector("l" if "dis" in word.text else "h", 1),))
    pair = replace(tokens[place], text=f"2d{sides}")
    kept = Token(Kind.MODIFIER, str(keep), word.typed, modifier=keep)
    return [*tokens[:place], pair, *tokens[place + 1 : end], kept, *tokens[end:]]


def _is_talk(tokens: list[Token], index: int) -> bool:
    """Such as "no advantage", or "2d6 for a tactical advantage"."""
    before, after = token_at(tokens, index - 1), token_at(tokens, index + 1)
    if before.text in _ONLY_TALK or after.text == "of":
        return True
    in_a_sentence = before.kind is Kind.WORD and tokens[index].text in ("advantage", "disadvantage")
    return in_a_sentence and bool(_dice_in(tokens)) and not _d20s_in(tokens)


def _dice_in(tokens: list[Token]) -> list[int]:
    return [index for index, token in enumerate(tokens) if token.kind is Kind.DICE]


def _d20s_in(tokens: list[Token]) -> list[int]:
    return [index for index in _dice_in(tokens) if tokens[index].text.endswith("d20")]
