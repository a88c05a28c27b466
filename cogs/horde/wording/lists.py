"""Hordes' lists in words: their names, what they hold, and the lines that were left out."""

from collections.abc import Callable, Sequence

from bot.text import clipped, plain, tidy
from cogs.horde.wording.terms import card_name, few
from games.horde.custom import LONGEST_NAME, card_of
from games.horde.lists import KNUDSON, SHIPPED, STANDARD, Deck, census, lookalike
from games.horde.lists.records import LeftOut, Why
from games.horde.options import HordeOptions
from games.i18n import TranslatedDict, mark, shown, tr, trn

MOST_UNKNOWN = 12  # names
MOST_LISTED, LONGEST_LISTING = 80, 1500  # names, and characters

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
        every = trn("I play it automatically.", "I play all {n} automatically.", count.automatic)
        return " ".join([*sentences, every])
    if count.automatic:
        sentences.append(
            trn("I play {n} card automatically.", "I play {n} cards automatically.", count.automatic)
        )
    else:
        sentences.append(tr("I can play none automatically yet."))
    if count.by_hand:
        sentences.append(trn("You resolve {n} by hand.", "You resolve {n} by hand.", count.by_hand))
    if count.unanswered:
        sentences.append(
            trn(
                "For the {cards} that I do not know, I will ask {n} question during play.",
                "For the {cards} that I do not know, I will ask {n} questions during play.",
                count.questions,
                cards=count.unanswered,
            )
        )
    return " ".join(sentences)


def new_to_me(deck: Deck) -> list[str]:
    """A line that names the unknown cards, if there are any. Those that look like slips come first."""
    guesses = {key: lookalike(card_of(key).name) for key in deck if card_of(key).unanswered}
    keys = sorted(guesses, key=lambda key: guesses[key] is None)
    names = [
        tr("{card} (do you mean **{known}**?)", card=card_name(key), known=known.name)
        if (known := guesses[key])
        else card_name(key)
        for key in keys[:MOST_UNKNOWN]
    ]
    cards = ", ".join(names)
    if rest := len(keys) - len(names):
        cards = trn("{cards} and {n} other", "{cards} and {n} others", rest, cards=cards)
    return [tr("-# New to me: {cards}.", cards=cards)] if keys else []


def listing(deck: Deck) -> str:
    """Its cards, the commonest first, as far as there is room."""
    cards = tuple(sorted(deck.items(), key=lambda each: (-each[1], card_of(each[0]).name.casefold())))
    forms = (few(cards, most) for most in range(min(len(cards), MOST_LISTED), -1, -1))
    return next(form for form in forms if len(form) <= LONGEST_LISTING)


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
