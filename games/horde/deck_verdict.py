"""A deck's check in words, for Discord and the command line alike."""

from collections.abc import Callable, Sequence

from games.horde.decklist import Note, Remark, Unread
from games.horde.decks import Check
from games.i18n import shown, tr, trn
from games.text import clipped

Quote = Callable[[str], str]  # makes the file's own text safe to show


def verdict(check: Check, quote: Quote = str) -> list[str]:
    count = [
        trn("{n} card read.", "{n} cards read.", check.cards),
        tr("Only the Horde's ban list is checked, not deck size or other copy limits."),
    ]
    if check.left_out:
        count.insert(1, tr("Left out, as a maybeboard or tokens: {cards}.", cards=check.left_out))
    paragraphs = [
        _ruling(check),
        count,
        _foreign(check.noted(Note.FOREIGN), quote),
        _unread(check.unread, quote),
        _singles(check.noted(Note.ONE_CARD), quote),
        passed_over(check.noted(Note.PASSED_OVER), quote),
    ]
    # Without a blank line, Discord runs a heading into the bullet above it.
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines).split("\n")


def passed_over(remarks: Sequence[Remark], quote: Quote = str) -> list[str]:
    if not remarks:
        return []
    heading = trn(
        "I passed over {n} line that I did not take for cards:",
        "I passed over {n} lines that I did not take for cards:",
        len(remarks),
    )
    return [heading, *(_cited(remark, quote, 40) for remark in remarks)]


def _ruling(check: Check) -> list[str]:
    if check.offends:
        banned = [tr("- {card} is banned.", card=name) for name in check.banned]
        restricted = [
            tr("- {card} is restricted to 1 copy, not {copies}.", card=name, copies=copies)
            for name, copies in check.over_restricted
        ]
        return [tr("Not legal."), *banned, *restricted]
    if check.unread or check.noted(Note.FOREIGN):
        return [tr("Legal only as far as I could read.")]
    # Translators: said of a Magic deck.
    return [tr("Legal.")]


def _foreign(remarks: Sequence[Remark], quote: Quote) -> list[str]:
    if not remarks:
        return []
    heading = trn(
        "Warning: only English names are checked, and this line seems to be in another language:",
        "Warning: only English names are checked, and these lines seem to be in another language:",
        len(remarks),
    )
    return [heading, *(_cited(remark, quote) for remark in remarks)]


def _unread(unread: Sequence[Unread], quote: Quote) -> list[str]:
    if not unread:
        return []
    heading = trn(
        "I could not read {n} line, so check again once mended:",
        "I could not read {n} lines, so check again once mended:",
        len(unread),
    )
    return [heading, *(_cited(line, quote) for line in unread)]


def _singles(remarks: Sequence[Remark], quote: Quote) -> list[str]:
    if not remarks:
        return []
    heading = tr("Each of these is read as one card. If its number is a count, put that first:")
    return [heading, *(_cited(remark, quote) for remark in remarks)]


def _cited(item: Unread | Remark, quote: Quote, length: int = 120) -> str:
    text = quote("".join(char if char.isprintable() else " " for char in clipped(shown(item.text), length)))
    if isinstance(item, Unread) and item.resembles:
        return tr("- Line {line}: {text} (is it {card}?)", line=item.line, text=text, card=item.resembles)
    return tr("- Line {line}: {text}", line=item.line, text=text)
