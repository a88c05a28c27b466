"""Reading a Magic deck list in whatever form it comes. A line is read or reported, and never dropped."""

import re
from collections.abc import Callable, Iterator

from games.facts import Fact
from games.horde import refusals
from games.horde.decklist.decoding import LARGEST_FILE, decode
from games.horde.decklist.languages import is_foreign_land
from games.horde.decklist.markup import read_xml
from games.horde.decklist.names import LONGEST_LINE, trimmed
from games.horde.decklist.records import (
    MOST_LINES,
    Entry,
    Item,
    Note,
    Remark,
    Section,
    Unread,
    Unreadable,
)
from games.horde.decklist.tabular import find_header, read_table
from games.horde.decklist.typed import read_lines

__all__ = [
    "LARGEST_FILE",
    "MOST_LINES",
    "Entry",
    "Note",
    "Remark",
    "Section",
    "Unread",
    "Unreadable",
    "read_decklist",
    "read_items",
]


def read_items(data: bytes, known: Callable[[str], bool] = lambda _name: False) -> list[Item]:
    """In the order of their lines. The form is told from the content. Raises Unreadable.

    `known` tells names that are cards for certain, which helps where a line has no count.
    """
    text = decode(data)
    if is_json(text):
        raise Unreadable(refusals.IS_JSON())
    items = read_structured(text)
    if items is None:
        items = sorted(read_lines(text.split("\n"), known), key=lambda item: item.line)
    return [each for item in checked(items) for each in _remarked(item)]


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"', text))


def read_structured(text: str) -> list[Item] | None:
    """XML or a table. None if it is neither."""
    if re.match(r"\s*<[?!A-Za-z]", text):
        return read_xml(text)
    header = find_header(lines := text.split("\n"))
    return list(read_table(lines, header)) if header else None


def checked(items: list[Item]) -> list[Item]:
    """Raises Unreadable if they are too many, or none is a card."""
    if sum(not isinstance(item, Remark) for item in items) > MOST_LINES:
        raise Unreadable(refusals.FILE_TOO_LONG(most=MOST_LINES))
    if not any(isinstance(item, Entry) and item.count for item in items):
        raise Unreadable(_why_no_cards([item for item in items if isinstance(item, Unread)]))
    return items


def read_decklist(
    data: bytes, known: Callable[[str], bool] = lambda _name: False
) -> tuple[list[Entry], list[Unread]]:
    """As `read_items`, without the remarks."""
    items = read_items(data, known)
    entries = [item for item in items if isinstance(item, Entry)]
    return entries, [item for item in items if isinstance(item, Unread)]


def _remarked(item: Item) -> Iterator[Item]:
    if isinstance(item, Entry) and not item.count:
        yield Remark(item.line, f"0 {item.name}")
        return
    yield item
    if name := _foreign_land(item):
        yield Remark(item.line, name, Note.FOREIGN)


def _foreign_land(item: Item) -> str:
    name = item.name if isinstance(item, Entry) else trimmed(item.text[:LONGEST_LINE])
    return name if is_foreign_land(name) else ""


def _why_no_cards(unread: list[Unread]) -> Fact:
    if foreign := next(filter(_foreign_land, unread), None):
        return refusals.NO_ENGLISH_CARDS(line=foreign.line)
    return refusals.NO_READABLE_CARDS(line=unread[0].line) if unread else refusals.NO_CARDS()
