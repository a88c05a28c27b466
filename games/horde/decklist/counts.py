"""Splitting a typed line into the cards that it names, each with its count."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from games.horde.banlist import listed_as, mentioned
from games.horde.decklist.names import count_of, trimmed

COUNT_FIRST = re.compile(
    r"\(?([xX×]? ?[0-9]{1,3}(?:[.,]00?)?)\)?(?: ?[x×*](?= |[A-Z])| ?X(?= )|X|(?=[A-Z])|[ :-]+) *(.+)"
)
_COUNT_LAST = re.compile(
    r"(.+?)(?: [xX]|[ ]?[×*:=]| -) ?([0-9]+)|(.+?) \(([0-9]{1,2})[xX×]?\)|(.+?) ([0-9]{1,2}) ?[xX×]"
    r"|(.+?) \([xX]([0-9]+)\)"
)
_NUMBER_LAST = re.compile(r"(.+?) ([0-9]{1,2})")
_NUMBERED = re.compile(r"[0-9]+[.)] (.+)")
_LINK = re.compile(r"\[\[([^\[\]]*)\]\]|\[([^\[\]]*)\]\(http[^)]*\)")  # from chat and forums
_NEXT_CARD = re.compile(r"[,;] +(?=[0-9]{1,2}[xX]? (?![aApP]\.[mM]\b)[^\W\d])")  # not Big Apple, 3 a.m.
_CELL = re.compile(r'\s*(?:"([^"]*)"\s*(?=[\t;,]|$)|([^\t;]+))[\t;,]?')
_COMMA_BY_COUNT = re.compile(r'^("?[0-9]+"?) *, *(?![0-9]{2})|, *("?[0-9]{1,2}"?)$')


class Count(Enum):
    """How a line gives its count."""

    PLAINLY = auto()
    BY_A_LAST_NUMBER = auto()  # `Swamp 20`, unless it is `Overseer of Vault 76`
    NOT_AT_ALL = auto()


@dataclass(frozen=True, slots=True)
class Part:
    name: str
    count: int | None  # None if it is no whole number
    given: Count = Count.PLAINLY


def parts(text: str) -> list[Part]:
    text = _LINK.sub(r"\1\2", text)
    return [_part(each) for each in (_NEXT_CARD.split(text) if _NEXT_CARD.search(trimmed(text)) else [text])]


def row(raw: str) -> Part | None:
    """A spreadsheet's row, with no header to go by: its first number, and a listed name or its first text."""
    text = raw.replace("|", ";") if re.match(r"[ |]*[0-9]+ *\|", raw) else raw
    text = _COMMA_BY_COUNT.sub(lambda at: f"{at[1]};" if at[1] else f";{at[2]}", text.strip(" ,;\t"))
    cells = [cell for quoted, bare in _CELL.findall(text) if (cell := (quoted or bare).strip())]
    counts = [count for cell in cells if (count := count_of(cell)) is not None]
    names = [cell for cell in cells if count_of(cell) is None]
    if not counts or not names or (len(names) > 1 and listed_as(" ".join(names))):
        return None
    suspects = [name for name in names if mentioned(name)]
    return Part("; ".join(suspects) or names[0], counts[0])


def _part(text: str) -> Part:
    if wrapped := re.fullmatch(r'(\*\*|["`*])([^"`*]+)\1', text):
        text = wrapped[2]
    if numbered := _NUMBERED.fullmatch(text):
        text = numbered[1]
    if first := COUNT_FIRST.fullmatch(text):
        return Part(first[2], count_of(first[1]))
    for form in (re.sub(r"\)( +[0-9]+)$", ")", text), trimmed(text)):  # a number after a set is no count
        if last := _COUNT_LAST.fullmatch(form):
            name, count = filter(None, last.groups())
            return Part(name, count_of(count))
        if last := _NUMBER_LAST.fullmatch(form):
            return Part(last[1], int(last[2]), Count.BY_A_LAST_NUMBER)
    return Part(text, 1, Count.PLAINLY if numbered else Count.NOT_AT_ALL)
