"""Check a Magic deck against Zombie Horde's ban list. Exits with 0 if legal, 1 if not, 2 if unreadable."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from bot.cli import Failure
from bot.text import clipped, counted
from games.horde.decklist import LARGEST_FILE, Note, Remark, Unread, Unreadable
from games.horde.decks import Check, check_deck


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a deck list as text, CSV or XML; - for standard input")


def main(args: argparse.Namespace) -> int:
    try:
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as file:
            check = check_deck(file.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Failure(f"Cannot open {args.file}: {error.strerror}.") from None
    except Unreadable as error:
        raise Failure(f"{args.file}: {error}") from None
    print("\n".join(verdict(check)))
    return 1 if check.offends else 2 if check.unread else 0


def verdict(check: Check, quote: Callable[[str], str] = str) -> list[str]:
    """The answer, here and on Discord. `quote` makes the file's own text safe to show."""
    count = [
        f"{counted(check.cards, 'card')} read.",
        "Only the Horde's ban list is checked, not deck size or other copy limits.",
    ]
    if check.left_out:
        count.insert(1, f"Left out, as a maybeboard or tokens: {check.left_out}.")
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


def _ruling(check: Check) -> list[str]:
    if check.offends:
        return [
            "Not legal.",
            *(f"- {name} is banned." for name in check.banned),
            *(f"- {name} is restricted to 1 copy, not {copies}." for name, copies in check.over_restricted),
        ]
    if check.unread or check.noted(Note.FOREIGN):
        return ["Legal only as far as I could read."]
    return ["Legal."]


def _foreign(remarks: Sequence[Remark], quote: Callable[[str], str]) -> list[str]:
    if not remarks:
        return []
    which = "this line seems" if len(remarks) == 1 else "these lines seem"
    heading = f"Warning: only English names are checked, and {which} to be in another language:"
    return [heading, *(_cited(remark, quote) for remark in remarks)]


def _unread(unread: Sequence[Unread], quote: Callable[[str], str]) -> list[str]:
    if not unread:
        return []
    lines = [f"I could not read {counted(len(unread), 'line')}, so check again once mended:"]
    for line in unread:
        guess = f" (is it {line.resembles}?)" if line.resembles else ""
        lines.append(_cited(line, quote) + guess)
    return lines


def _singles(remarks: Sequence[Remark], quote: Callable[[str], str]) -> list[str]:
    if not remarks:
        return []
    heading = "Each of these is read as one card. If its number is a count, put that first:"
    return [heading, *(_cited(remark, quote) for remark in remarks)]


def passed_over(remarks: Sequence[Remark], quote: Callable[[str], str] = str) -> list[str]:
    if not remarks:
        return []
    heading = f"I passed over {counted(len(remarks), 'line')} that I did not take for cards:"
    return [heading, *(_cited(remark, quote, 40) for remark in remarks)]


def _cited(item: Unread | Remark, quote: Callable[[str], str], length: int = 120) -> str:
    text = "".join(char if char.isprintable() else " " for char in clipped(item.text, length))
    return f"- Line {item.line}: {quote(text)}"
