"""What is said of a roll that cannot be read, or could be read in two ways. Each names the part."""

from bot.refusal import Refusal
from bot.text import clipped, plain
from cogs.dice.tokens import Token, as_typed
from games.i18n import mark, tr

HINT = mark("Try `2d6`, `d20+3`, `4d6kh3` or `3d6!`.")
OR_COMMENT = mark("If it is only a comment, put it at the end, after `#`.")


def quoted(*part: Token) -> str:
    # Translators: quotation marks around some of a roll, as it was typed. It is the {part} of other messages.
    return tr("“{typed}”", typed=plain(clipped(as_typed(part), 40)))


def unreadable(*part: Token, advice: str = HINT) -> Refusal:
    """The advice is a marked message."""
    return _refusal(_cannot_read(*part), tr(advice))


def unreadable_or_comment(*part: Token, advice: str = HINT) -> Refusal:
    """As `unreadable`, for words that may not be meant as part of the roll."""
    return _refusal(_cannot_read(*part), tr(advice), tr(OR_COMMENT))


def no_number(*part: Token) -> Refusal:
    return unreadable_or_comment(*part, advice=mark("Type it in digits, as in `2d6+3`."))


def misplaced(modifier: Token) -> Refusal:
    advice = mark("It belongs right after its dice, as in `4d6kh3 + 2`.")
    return unreadable_or_comment(modifier, advice=advice)


def no_dice(*part: Token) -> Refusal:
    return _refusal(tr("I found no dice in {part}.", part=quoted(*part)), tr(HINT))


def unknown_dice(*part: Token) -> Refusal:
    reason = tr("I cannot read {part}: I know no dice written that way.", part=quoted(*part))
    return _refusal(reason, tr(HINT))


def unjoined(*part: Token) -> Refusal:
    question = tr(
        "How does {part} count? Put a sign between the parts of a roll, as in `2d6 + 1d8`, "
        "or a comma between two rolls.",
        part=quoted(*part),
    )
    return _refusal(question, tr(OR_COMMENT))


def split_dice(dice: Token) -> Refusal:
    return Refusal(
        tr(
            "Is {part} one lot of dice? If so, leave out the space. "
            "For two rolls, put a comma between them, as in `d20+5, d8+3`.",
            part=quoted(dice),
        )
    )


def unclear(*part: Token) -> Refusal:
    question = tr(
        "Does {part} count? If so, put it with the dice, as in `d20 + 2 sword`.", part=quoted(*part)
    )
    return _refusal(question, tr(OR_COMMENT))


def _cannot_read(*part: Token) -> str:
    return tr("I cannot read {part}.", part=quoted(*part))


def _refusal(*sentences: str) -> Refusal:
    return Refusal(" ".join(sentences))
