"""Hordes' lists in words: their names, what they hold, and the lines that were left out."""

from collections.abc import Callable, Sequence

from bot.text import clipped, plain, tidy
from games.horde.custom import LONGEST_NAME
from games.horde.lists import KNUDSON, SHIPPED, STANDARD, Deck, census
from games.horde.lists.records import LeftOut, Why
from games.horde.options import HordeOptions
from games.i18n import TranslatedDict, mark, shown, tr, trn

SHIPPED_NAMES = TranslatedDict(
    {STANDARD: mark("The standard Horde"), KNUDSON: mark("Peter Knudson’s original")}
)


def deck_label(options: HordeOptions) -> str:
    size = sum(options.deck.values())
    name = plain(options.deck_name) or shipped_name(options.deck)
    if name:
        return trn("**{horde}**, of {n} card.", "**{horde}**, of {n} cards.", size, horde=name)
    return trn("The Horde plays your list of {n} card.", "The Horde plays your list of {n} cards.", size)


def shipped_name(deck: Deck) -> str:
    return next((SHIPPED_NAMES[name] for name, shipped in SHIPPED.items() if shipped == deck), "")


def contents(deck: Deck) -> str:
    """How much of it the bot plays."""
    count = census(deck)
    sentences = [trn("{n} is a token.", "{n} are tokens.", count.tokens)] if count.tokens else []
    if not (count.by_hand or count.unanswered):
        return " ".join([*sentences, trn("It plays itself.", "All {n} play themselves.", count.automatic)])
    sentences.append(trn("{n} plays itself.", "{n} play themselves.", count.automatic))
    if count.by_hand:
        sentences.append(trn("You resolve {n} by hand.", "You resolve {n} by hand.", count.by_hand))
    if count.unanswered:
        sentences.append(
            trn(
                "For the other {cards}, I will ask {n} question as they come up.",
                "For the other {cards}, I will ask {n} questions as they come up.",
                count.questions,
                cards=count.unanswered,
            )
        )
    return " ".join(sentences)


def brief(deck: Deck) -> str:
    """For a menu."""
    size, questions = sum(deck.values()), census(deck).questions
    parts = [trn("{n} card", "{n} cards", size)]
    if questions:
        parts.append(trn("{n} to be described", "{n} to be described", questions))
    return ", ".join(parts)


def left_out(lines: Sequence[LeftOut], quote: Callable[[str], str] = plain) -> list[str]:
    """A paragraph for each reason."""
    paragraphs = []
    for why in Why:
        if those := [line for line in lines if line.why is why]:
            cited = (
                tr("- Line {line}: {text}", line=each.line, text=quote(clipped(tidy(shown(each.text)), 60)))
                for each in those
            )
            paragraphs.append("\n".join([_heading(why, len(those)), *cited]))
    return paragraphs


def _heading(why: Why, n: int) -> str:
    match why:
        case Why.UNREAD:
            return trn(
                "I could not read {n} line, so it is left out:",
                "I could not read {n} lines, so they are left out:",
                n,
            )
        case Why.LONG_NAME:
            return tr("Left out, as a card’s name has at most {most} characters:", most=LONGEST_NAME)
        case Why.OUTSIDE:
            return tr("Left out, as a sideboard, a maybeboard or extras:")
    return trn(
        "I passed over {n} line that I did not take for cards:",
        "I passed over {n} lines that I did not take for cards:",
        n,
    )
