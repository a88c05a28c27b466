"""Lists with a card on each line: most exports, and whatever people type."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from games.horde import refusals
from games.horde.banlist import listed_as, mentioned
from games.horde.decklist import counts
from games.horde.decklist.counts import COUNT_FIRST
from games.horde.decklist.habits import CardLine, read_cards
from games.horde.decklist.languages import foreign_heading
from games.horde.decklist.names import LONGEST_LINE, heading, trimmed
from games.horde.decklist.records import MOST_LINES, Item, Note, Remark, Section, Unread, Unreadable

_BULLET = re.compile(r"^(?:[-*•·–>] +|•|>)+(?:\[[ x]\] )?")
_COMMENT = re.compile(r"//|#|;|--")
_FACT = re.compile(
    r"(?:(?:deck ?)?name|deck|title|format|author|player|description|date|total|layout \w+) ?[:=]|https?://",
    re.IGNORECASE,
)
_DETAIL = re.compile(
    r"(?:event|place|record|round|rank|price|budget|source|colou?rs?|notes?) ?[:=]", re.IGNORECASE
)
_SETTING = re.compile(r"([\w ]+)=")
_TOTAL = re.compile(r"(?:total\W*)?[0-9]+ cards?\b[\w ]{0,8}|total\W*[0-9]*", re.IGNORECASE)
_LABELLED = re.compile(r"([A-Za-z ]+): *(\S.*)")  # SB: 1 Moat
_LEADER = re.compile(r"\W*(?:commander|companion)s?\W*", re.IGNORECASE)
_NOT_IN_DECK = re.compile(
    r"\[(?:maybeboard\b|[^,\[\]]*\{nodeck\})", re.IGNORECASE
)  # Archidekt's first category


def read_lines(lines: Sequence[str], known: Callable[[str], bool] = lambda _name: False) -> Iterator[Item]:
    """Not in the order of the lines. `known` tells names that are cards for certain."""
    cards, named = [], 0
    for found in _sorted_out(lines):
        if isinstance(found, CardLine):
            cards.append(found)
            named += len(found.parts)
            if named > MOST_LINES:
                raise Unreadable(refusals.FILE_TOO_LONG(most=MOST_LINES))
        else:
            yield found
    yield from read_cards(cards, known)


def _sorted_out(lines: Sequence[str]) -> Iterator[Item | CardLine]:
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(" \t,;|=-_*`~")]
    spaced = all(
        later[0] > earlier[0] + 1 for earlier, later in pairwise(filled)
    )  # every other line is blank
    forge_main = next((number for number, line in filled if line.strip().lower() == "[main]"), 0)
    unquoted = any(COUNT_FIRST.fullmatch(line.strip()[:LONGEST_LINE]) for _, line in filled)
    section, title, previous = Section.MAIN, "", 0
    for (number, raw), (_, following) in zip(filled, [*filled[1:], (0, "")], strict=False):
        text, after_gap = _plain(raw[:LONGEST_LINE]), number - previous > (2 if spaced else 1)
        previous = number
        if (unquoted and _is_description(raw, text)) or (number < forge_main and _is_setting(text)):
            yield Remark(number, raw.strip())
        elif len(raw) > LONGEST_LINE:
            is_aside = _COMMENT.match(text) or _states_a_fact(text, section)
            yield Remark(number, raw.strip()) if is_aside else Unread(number, raw.strip())
        elif opened := _opens(text, _plain(following[:LONGEST_LINE])):
            section, title = opened, text
            if not heading(text):
                yield Remark(number, raw.strip(), Note.FOREIGN if foreign_heading(text) else Note.PASSED_OVER)
        elif _COMMENT.match(text) or _states_a_fact(text, section) or _is_about_the_deck(text):
            yield Remark(number, raw.strip())
        else:
            # A blank line ends a maybeboard, so that no card is left out by mistake.
            if section is Section.ABOUT or (section is Section.MAYBEBOARD and after_gap and not title):
                section = Section.MAIN
            yield _card_line(number, raw, section, leads=bool(_LEADER.fullmatch(title)))
            title = ""


def _plain(line: str) -> str:
    return _BULLET.sub("", " ".join(line.split())).strip(",; ")


def _opens(text: str, following: str) -> Section | None:
    if _COMMENT.match(text) and COUNT_FIRST.fullmatch(text.lstrip("/# ")):
        return heading(text)  # `// 24 Lands` opens a section, and a card that is commented out does not
    if (known := heading(text) or foreign_heading(text)) or mentioned(text):
        return known
    titled = re.fullmatch(r"(?://|#+ ?|\[|==+ ?|\*\*)\w.*|\D+:", text)
    if titled and text.startswith("**") and COUNT_FIRST.fullmatch(text.strip("*")):  # a card in bold
        return None
    sized = re.fullmatch(r"\D+ \([0-9]+\)", text) and COUNT_FIRST.fullmatch(following)
    return Section.MAIN if (titled and not re.match(r"\[.*\].*\w", text)) or sized else None


def _is_description(raw: str, text: str) -> bool:
    """Magarena's begins with `>`, as does a card that is quoted in a chat."""
    if not raw.lstrip().startswith(">") or (raw.lstrip().startswith("> ") and COUNT_FIRST.fullmatch(text)):
        return False
    return not any(listed_as(trimmed(part.name)) for part in counts.parts(text))


def _is_setting(text: str) -> bool:
    setting = _SETTING.match(text)
    return setting is not None and not mentioned(setting[1])


def _states_a_fact(text: str, section: Section) -> bool:
    if section is Section.ABOUT and (text.lower().startswith("name ") or _is_setting(text)):
        return True
    return bool(_FACT.match(text)) and not re.match(r"deck: *[0-9]", text, re.IGNORECASE)


def _is_about_the_deck(text: str) -> bool:
    titled = re.search(r"\bdeck ?(?:list)?$", text, re.IGNORECASE) and not re.match(
        r"(?i:deck: *)?[0-9]", text
    )
    return bool(titled or _TOTAL.fullmatch(text) or _DETAIL.match(text)) and not mentioned(text)


def _card_line(number: int, raw: str, section: Section, *, leads: bool) -> CardLine:
    text = _plain(raw)
    marked = leads or bool(_BULLET.match(raw.strip()) or re.search(r"[(\[|][A-Z0-9]{3}\b|\[\[", text))
    if (labelled := _LABELLED.fullmatch(text)) and (named := heading(labelled[1])):
        text, section, marked = labelled[2], named, True
    elif cells := counts.row(raw):
        return CardLine(number, raw.strip(), section, [cells], marked)
    if _NOT_IN_DECK.search(text):
        section = Section.MAYBEBOARD
    return CardLine(number, raw.strip(), section, counts.parts(text), marked)
