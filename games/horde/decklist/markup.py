"""The XML decks of MTGO, Cockatrice and OCTGN."""

import re
from dataclasses import dataclass
from xml.parsers import expat

from games.horde import refusals
from games.horde.decklist.names import count_of, entry, heading
from games.horde.decklist.records import Item, Section, Unread, Unreadable

DEEPEST = 20


@dataclass(slots=True)
class _Element:
    tag: str
    facts: dict[str, str]  # attributes, and the text of children
    line: int
    section: Section
    text: str = ""
    holds_cards: bool = False


def read_xml(text: str) -> list[Item]:
    reader = _Reader()
    try:
        reader.parser.Parse(
            re.sub(r"\A(\s*)<\?xml[^>]*\?>", r"\1", text, flags=re.IGNORECASE), True
        )  # it is decoded already
    except expat.ExpatError as error:
        cause = expat.errors.messages[error.code]
        raise Unreadable(refusals.BROKEN_XML(line=error.lineno, cause=cause)) from None
    return reader.items


class _Reader:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._open: list[_Element] = []
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.StartDoctypeDeclHandler = self._doctype

    def _doctype(self, name: str, system: str | None, _public: str | None, has_subset: bool) -> None:
        self._refuse_html(name)
        if has_subset or system:
            raise Unreadable(refusals.XML_DECLARES())

    def _refuse_html(self, name: str) -> None:
        if name.lower() == "html":
            raise Unreadable(refusals.IS_WEB_PAGE())

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._refuse_html(name)
        if len(self._open) >= DEEPEST:
            raise Unreadable(refusals.XML_TOO_DEEP(most=DEEPEST))
        tag, facts = _local(name), {_local(key): value for key, value in attributes.items()}
        named = heading(facts.get("name", "")) if tag in ("zone", "section") else None
        section = named or (self._open[-1].section if self._open else Section.MAIN)
        self._open.append(_Element(tag, facts, self.parser.CurrentLineNumber, section))

    def _text(self, text: str) -> None:
        self._open[-1].text += text

    def _end(self, _name: str) -> None:
        element = self._open.pop()
        is_card = element.tag in ("card", "cards")
        if self._open:
            self._open[-1].facts.setdefault(element.tag, element.text)
            self._open[-1].holds_cards |= is_card
        if not is_card or element.holds_cards:
            return
        facts = element.facts
        name = " ".join((facts.get("name") or element.text).split())
        count = next((facts[key] for key in ("quantity", "number", "qty", "count") if key in facts), "1")
        section = Section.SIDEBOARD if facts.get("sideboard", "").lower() == "true" else element.section
        if name:
            self.items.append(entry(element.line, f"{count} {name}", name, count_of(count), section))
        else:
            self.items.append(Unread(element.line, refusals.NAMELESS_ELEMENT(tag=element.tag)))


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()
