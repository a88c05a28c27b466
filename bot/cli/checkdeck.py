"""Check a Magic deck against Zombie Horde's ban list. Exits with 0 if legal, 1 if not, 2 if unreadable."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from bot.cli import Failure
from bot.text import clipped, counted
from games.horde.decklist import LARGEST_FILE, Unreadable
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
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(verdict(check)).encode(encoding, "replace").decode(encoding))
    return 1 if check.offends else 2 if check.unread else 0


def verdict(check: Check, quote: Callable[[str], str] = str) -> list[str]:
    """The answer, here and on Discord. `quote` makes the file's own text safe to show."""
    read = f"{counted(check.cards, 'card')} read"
    if check.offends:
        lines = [f"Not legal: {read}."]
    else:
        lines = [f"Legal only as far as I could read: {read}." if check.unread else f"Legal: {read}."]
    lines += [f"- {name} is banned." for name in check.banned]
    lines += [f"- {name} is restricted to 1 copy, not {copies}." for name, copies in check.over_restricted]
    if check.left_out:
        lines.append(f"Left out, as a maybeboard or tokens: {check.left_out}.")
    if check.unread:
        lines.append(f"I could not read {counted(len(check.unread), 'line')}, so check again once mended:")
    for unread in check.unread:
        text = "".join(char if char.isprintable() else " " for char in clipped(unread.text, 120))
        guess = f" (is it {unread.resembles}?)" if unread.resembles else ""
        lines.append(f"- Line {unread.line}: {quote(text)}{guess}")
    return lines
