"""Reading a Magic deck list in whatever form it comes. A line is read or reported, and never dropped."""

import re
from itertools import islice

from games.horde.decklist.decoding import LARGEST_FILE, TOO_LARGE, decode
from games.horde.decklist.markup import read_xml
from games.horde.decklist.records import MOST_LINES, TOO_LONG, Entry, Section, Unread, Unreadable
from games.horde.decklist.tabular import find_header, read_table
from games.horde.decklist.typed import read_lines

__all__ = [
    "LARGEST_FILE",
    "MOST_LINES",
    "TOO_LARGE",
    "Entry",
    "Section",
    "Unread",
    "Unreadable",
    "read_decklist",
]


def read_decklist(data: bytes) -> tuple[list[Entry], list[Unread]]:
    """The form is told from the content. Raises Unreadable."""
    text = decode(data)
    lines = text.split("\n")
    if re.match(r"\s*<[?!A-Za-z]", text):
        items = read_xml(text)
    elif re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"', text):
        raise Unreadable("That file is JSON. Export the deck as text or CSV.")
    elif header := find_header(lines):
        items = list(read_table(lines, header))
    else:
        items = list(islice(read_lines(lines), MOST_LINES + 1))
    if len(items) > MOST_LINES:
        raise Unreadable(TOO_LONG)
    entries = [item for item in items if isinstance(item, Entry) and item.count]
    unread = [item for item in items if isinstance(item, Unread)]
    if not entries:
        hint = f" Line {unread[0].line} is the first that I could not read." if unread else ""
        raise Unreadable(f"I found no cards in that.{hint} Write one on each line, such as “4 Serra Angel”.")
    return entries, unread
