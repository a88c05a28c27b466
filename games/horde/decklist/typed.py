"""Lists with a card on each line: most exports, and whatever people type."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.horde.banlist import listed_as, mentioned
from games.horde.decklist.names import LONGEST_LINE, count_of, entry, heading, trimmed
from games.horde.decklist.records import Item, Section, Unread

_BULLET = re.compile(r"^(?:[-*•·–>] +|•)+(?:\[[ x]\] )?")
_COMMENT = re.compile(r"//|#|;|--")
_FACT = re.compile(
    r"(?:(?:deck ?)?name|deck|title|format|author|player|description|date|total|layout \w+) ?[:=]|https?://",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(?:total\W*)?[0-9]+ cards?\b[\w ]{0,8}|total\W*[0-9]*", re.IGNORECASE)
_LABELLED = re.compile(r"([A-Za-z ]+): *(\S.*)")  # SB: 1 Moat
_NUMBERED = re.compile(r"[0-9]+[.)] (.+)")
_COUNT_FIRST = re.compile(r"\(?([x×]? ?[0-9]+(?:[.,]00?)?)\)?(?: ?[x×*](?= |[A-Z])|(?=[A-Z])|[ :-]+) *(.+)")
_COUNT_LAST = re.compile(
    r"(.+?)(?: [xX]|[ ]?[×*:=]| -) ?([0-9]+)|(.+?) \(?([0-9]{1,2})[xX×]?\)?|(.+?) \([xX]([0-9]+)\)"
)
_NOT_IN_DECK = re.compile(
    r"\[(?:maybeboard\b|[^,\[\]]*\{nodeck\})", re.IGNORECASE
)  # Archidekt's first category
_NEXT_CARD = re.compile(r"[,;] +(?=[0-9]{1,2}[xX]? [^\W\d])")
_CELL = re.compile(r'\s*(?:"([^"]*)"\s*(?=[\t;,]|$)|([^\t;]+))[\t;,]?')
_COMMA_BY_COUNT = re.compile(r'^("?[0-9]+"?) *, *(?![0-9]{2})|, *("?[0-9]{1,2}"?)$')


def read_lines(lines: Sequence[str]) -> Iterator[Item]:
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t,;|=-_*`~")]
    spaced = all(
        later[0] > earlier[0] + 1 for earlier, later in pairwise(filled)
    )  # every other line is blank
    section, previous, is_fresh = Section.MAIN, 0, True
    for (number, raw), (_, following) in zip(filled, [*filled[1:], (0, "")], strict=False):
        text, after_gap, previous = _plain(raw), number > previous + 1 + spaced, number
        if len(raw) > LONGEST_LINE:
            yield Unread(number, raw.strip())
        elif opened := _opens(text, _plain(following[:LONGEST_LINE])):
            section, is_fresh = opened, True
        elif _COMMENT.match(text) or _is_about_the_deck(text, section):
            continue
        else:
            # A blank line ends a maybeboard, so that no card is left out by mistake.
            if section is Section.ABOUT or (section is Section.MAYBEBOARD and after_gap and not is_fresh):
                section = Section.MAIN
            is_fresh = False
            yield from _cards(number, raw, section)


def _plain(line: str) -> str:
    return _BULLET.sub("", " ".join(line.split())).strip(",; ")


def _opens(text: str, following: str) -> Section | None:
    if _COMMENT.match(text) and _COUNT_FIRST.fullmatch(text.lstrip("/# ")):
        return heading(text)  # `// 24 Lands` opens a section, and a card that is commented out does not
    if (known := heading(text)) or mentioned(text):
        return known
    titled = re.fullmatch(r"(?://|#+ ?|\[|==+ ?|\*\*)\w.*|\D+:", text)
    sized = re.fullmatch(r"\D+ \([0-9]+\)", text) and _COUNT_FIRST.fullmatch(following)
    return Section.MAIN if (titled and not re.match(r"\[.*\].*\w", text)) or sized else None


def _is_about_the_deck(text: str, section: Section) -> bool:
    if section is Section.ABOUT and re.match(r"name |[\w ]+=", text, re.IGNORECASE):
        return True
    if re.match(r"deck: *[0-9]", text, re.IGNORECASE):
        return False
    titled = re.search(r"\bdeck ?(?:list)?$", text, re.IGNORECASE) and not text[0].isdecimal()
    return bool(_FACT.match(text) or (not mentioned(text) and (titled or _TOTAL.fullmatch(text))))


def _cards(number: int, raw: str, section: Section) -> Iterator[Item]:
    text = _plain(raw)
    if (labelled := _LABELLED.fullmatch(text)) and (named := heading(labelled[1])):
        text, section = labelled[2], named
    elif cells := _cells(raw):
        yield entry(number, raw.strip(), *cells, section)
        return
    if _NOT_IN_DECK.search(text):
        section = Section.MAYBEBOARD
    text = re.sub(
        r"\[\[([^\[\]]*)\]\]|\[([^\[\]]*)\]\(http[^)]*\)", r"\1\2", text
    )  # links, from chat and forums
    for part in _NEXT_CARD.split(text) if _NEXT_CARD.search(trimmed(text)) else [text]:
        yield entry(number, raw.strip(), *_counted(part), section)


def _cells(raw: str) -> tuple[str, int | None] | None:
    """A spreadsheet's row, with no header to go by: its first number, and a listed name or its first text."""
    row = raw.replace("|", ";") if re.match(r"[ |]*[0-9]+ *\|", raw) else raw
    row = _COMMA_BY_COUNT.sub(lambda at: f"{at[1]};" if at[1] else f";{at[2]}", row.strip(" ,;\t"))
    cells = [cell for quoted, bare in _CELL.findall(row) if (cell := (quoted or bare).strip())]
    counts = [count for cell in cells if (count := count_of(cell)) is not None]
    names = [cell for cell in cells if count_of(cell) is None]
    if not counts or not names or (len(names) > 1 and listed_as(" ".join(names))):
        return None
    suspects = [name for name in names if mentioned(name)]
    return "; ".join(suspects) or names[0], counts[0]


def _counted(text: str) -> tuple[str, int | None]:
    if wrapped := re.fullmatch(r'(\*\*|["`*])([^"`*]+)\1', text):
        text = wrapped[2]
    if numbered := _NUMBERED.fullmatch(text):
        text = numbered[1]
    if first := _COUNT_FIRST.fullmatch(re.sub(r"^([0-9]*)X", r"\1x", text)):
        return first[2], count_of(first[1])
    for form in (re.sub(r"\)( +[0-9]+)$", ")", text), trimmed(text)):  # a number after a set is no count
        if last := _COUNT_LAST.fullmatch(form):
            name, count = filter(None, last.groups())
            return name, count_of(count)
    return text, 1
