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
    read, foreign = f"{counted(check.cards, 'card')} read", check.noted(Note.FOREIGN)
    if check.offends:
        lines = [f"Not legal: {read}."]
    elif check.unread or foreign:
        lines = [f"Legal only as far as I could read: {read}."]
    else:
        lines = [f"Legal: {read}."]
    lines += [f"- {name} is banned." for name in check.banned]
    lines += [f"- {name} is restricted to 1 copy, not {copies}." for name, copies in check.over_restricted]
    if foreign:
        lines.append(
            "Warning: only English names are checked, and this list seems to be in another language:"
        )
        lines.append(_cited(foreign[0], quote))
    if check.left_out:
        lines.append(f"Left out, as a maybeboard or tokens: {check.left_out}.")
    if check.unread:
        lines.append(f"I could not read {counted(len(check.unread), 'line')}, so check again once mended:")
    for unread in check.unread:
        guess = f" (is it {unread.resembles}?)" if unread.resembles else ""
        lines.append(_cited(unread, quote) + guess)
    if singles := check.noted(Note.ONE_CARD):
        lines.append("Each of these is read as one card. If its number is a count, put that first:")
        lines += [_cited(remark, quote) for remark in singles]
    return lines + passed_over(check.noted(Note.PASSED_OVER), quote)


def passed_over(remarks: Sequence[Remark], quote: Callable[[str], str] = str) -> list[str]:
    if not remarks:
        return []
    heading = f"I passed over {counted(len(remarks), 'line')} that I did not take for cards:"
    return [heading, *(_cited(remark, quote, 40) for remark in remarks)]


def _cited(item: Unread | Remark, quote: Callable[[str], str], length: int = 120) -> str:
    text = "".join(char if char.isprintable() else " " for char in clipped(item.text, length))
    return f"- Line {item.line}: {quote(text)}"
