"""Check a Magic deck against Zombie Horde's ban list. Exits with 0 if legal, 1 if not, 2 if unreadable."""

# untranslated: its messages are for the command line

import argparse
import sys
from pathlib import Path

from bot.cli import Failure
from games.horde.deck_verdict import verdict
from games.horde.decklist import LARGEST_FILE, Unreadable
from games.horde.decks import check_deck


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
