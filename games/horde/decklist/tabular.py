"""CSV with a header row, under any of the usual separators."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.horde import refusals
from games.horde.banlist import fold, listed_as, mentioned
from games.horde.decklist.names import LONGEST_LINE, count_of, entry, heading
from games.horde.decklist.records import Item, Remark, Section, Unread, Unreadable

HEADER_WITHIN = 30  # lines

# Headers as `fold` gives them, the likeliest first.
_NAME = ("cardname", "name", "card", "cards", "englishname", "productname", "title")
_COUNT = ("quantity", "count", "qty", "quantityx", "amount", "copies", "totalqty", "number", "num", "")
_SECTION = ("board", "section", "zone", "category", "categories")
_OTHERS = (
    "set",
    "setcode",
    "edition",
    "collectornumber",
    "foil",
    "rarity",
    "condition",
    "price",
    "scryfallid",
)


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    separator: str
    columns: tuple[str, ...]

    def cell(self, row: Sequence[str], names: Sequence[str]) -> str:
        place = next((self.columns.index(name) for name in names if name in self.columns), len(row))
        return row[place].strip() if place < len(row) else ""


def find_header(lines: Sequence[str]) -> Header | None:
    """Raises Unreadable if the only header has no column of names."""
    nameless = None
    for number, line in enumerate(lines[:HEADER_WITHIN], 1):
        for separator in ",;\t|":
            columns = tuple(_column(cell) for cell in _split(line, separator))
            alone = number == 1 and columns in (("name",), ("cardname",))
            if set(columns) & set(_NAME) and (alone or sum(column != "-" for column in columns) > 1):
                return Header(number, separator, columns)
            if nameless is None and _is_header_of_other_columns(columns):
                nameless = number
    if nameless:
        raise Unreadable(refusals.NO_NAME_COLUMN(line=nameless))
    return None


def read_table(lines: Sequence[str], header: Header) -> Iterator[Item]:
    if not any(fold(header.cell(cells(line, header), _NAME)) for line in lines[header.line :]):
        raise Unreadable(refusals.EMPTY_NAME_COLUMN())
    for number, line in enumerate(lines[: header.line - 1], 1):  # a title, unless it looks like a card
        suspect, count = mentioned(line[:LONGEST_LINE]), count_of(line.strip().partition(" ")[0])
        if suspect or count in range(100):
            yield Unread(number, line.strip(), suspect)
        elif fold(line):
            yield Remark(number, line.strip())
    number = header.line
    while number < len(lines):
        text, number = lines[number], number + 1
        first = number
        if text.count('"') % 2:  # a cell of several lines, if its quote closes before another card's row
            rest = lines[number : number + 20]
            end = next((place for place, line in enumerate(rest, 1) if line.count('"') % 2), 0)
            if not any(mentioned(line[:LONGEST_LINE]) for line in rest[:end]):
                text, number = " ".join([text, *rest[:end]]), number + end
        if item := _row(first, text, header):
            yield item


def _row(number: int, text: str, header: Header) -> Item | None:
    row = cells(text, header)
    filled = [folded for cell in row if (folded := fold(cell))]
    if row and (not filled or tuple(map(_column, row)) == header.columns):
        return None
    name, count = header.cell(row, _NAME), header.cell(row, _COUNT)
    is_total = filled[:1] in (["total"], ["sum"]) and fold(name) in ("", filled[0])
    is_aside = is_total or (text.lstrip().startswith("#") and len(row) < len(header.columns))
    if is_aside and not mentioned(text[:LONGEST_LINE]):
        return Remark(number, text.strip())
    overflows = any(cell.strip() for cell in row[len(header.columns) :])
    if not name or overflows or len(row) < 2 <= len(header.columns) or _is_cut_at_a_comma(name, row):
        return Unread(number, text.strip(), mentioned(text[:LONGEST_LINE]))
    if set(header.columns).isdisjoint(_COUNT) and any(count_of(cell) is not None for cell in row):
        raise Unreadable(refusals.NO_COUNT_COLUMN(line=number))
    maybe = fold(header.cell(row, ["maybeboard"])) in ("true", "yes", "1")
    category = header.cell(row, _SECTION).partition(",")[0]
    section = Section.MAYBEBOARD if maybe else heading(category) or Section.MAIN
    return entry(number, text.strip(), name, count_of(count) if count else 1, section)


def _is_header_of_other_columns(columns: Sequence[str]) -> bool:
    """One word such as `foil` is not enough, since a typed line may end with it."""
    telling = any(column and column in _COUNT for column in columns) or len(set(columns) & set(_OTHERS)) > 1
    has_data = any(column[:1].isdecimal() for column in columns)
    return telling and len(columns) > 1 and not has_data


def cells(text: str, header: Header) -> list[str]:
    return _split(text, header.separator) if len(header.columns) > 1 else [text.strip('"')]


def _is_cut_at_a_comma(name: str, row: Sequence[str]) -> bool:
    """An unquoted `Teysa, Envoy of Ghosts` spills into the next column."""
    texts = [cell.strip() for cell in row]
    following = "".join(texts[texts.index(name) + 1 :][:1])
    return bool(fold(following) and not listed_as(name) and listed_as(name + following))


def _column(cell: str) -> str:
    return "" if cell.strip() == "#" else fold(cell) or "-"


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True)) or [""]
    except csv.Error:
        return []
