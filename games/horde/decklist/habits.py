"""Lines that can mean two things are read by the habits of the rest of their list."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from games.horde.banlist import listed_as, mentioned
from games.horde.decklist.counts import Count, Part
from games.horde.decklist.languages import is_basic_land
from games.horde.decklist.names import entry, trimmed
from games.horde.decklist.records import Entry, Item, Note, Remark, Section, Unread

PLAYSET = 4

# Printed names have capitals, so `Here is my list` is talk and `Kill! Maim! Burn!` is not.
_TALK = re.compile(
    r"\b(?:my|here|is|are|this|list|tonight|thanks|please)\b|^(?:Hi|Hey|Hello|Thanks)\b|^[A-Z]{3,}: \w*[a-z]"
)


@dataclass(frozen=True, slots=True)
class CardLine:
    """A line that is no heading, comment or setting."""

    number: int
    text: str
    section: Section
    parts: Sequence[Part]
    marked: bool  # as a card: by a bullet, a label, a printing or the heading Commander

    @property
    def given(self) -> Count:
        return self.parts[0].given


def read_cards(lines: Sequence[CardLine], known: Callable[[str], bool]) -> Iterator[Item]:
    """`known` tells names that are cards for certain, beyond the ban list and the basic lands."""

    def is_card(part: Part) -> bool:
        name = trimmed(part.name)
        return bool(listed_as(name)) or is_basic_land(name) or known(name)

    bare = {line.number: line for line in lines if line.given is Count.NOT_AT_ALL}
    doubtful = {number for number, line in bare.items() if not (line.marked or is_card(line.parts[0]))}
    talk = {number for number in doubtful if _TALK.search(bare[number].text)}
    habits = Counter(line.given for line in lines if line.number not in talk)
    counts_last = habits[Count.BY_A_LAST_NUMBER] > max(1, habits.total() / 2)
    counted = habits[Count.PLAINLY] + (habits[Count.BY_A_LAST_NUMBER] if counts_last else 0)
    # One certain card with no count shows that the writer leaves out the 1.
    omits_ones = any(is_card(line.parts[0]) for line in bare.values()) or counted < habits[Count.NOT_AT_ALL]
    not_cards = talk if omits_ones or not counted else doubtful
    for line in lines:
        first = line.parts[0]
        if line.given is Count.BY_A_LAST_NUMBER and not (counts_last or is_card(first) or _is_playset(first)):
            items = _items(line, [Part(f"{first.name} {first.count}", 1), *line.parts[1:]])
            if isinstance(items[0], Entry):
                yield Remark(line.number, line.text, Note.ONE_CARD)
        else:
            items = _items(line, line.parts)
        if line.number in not_cards and _is_harmless(line, items, is_talk=line.number in talk):
            yield Remark(line.number, line.text)
        elif line.number in not_cards or len(line.parts) > 1:
            yield from (replace(item, card=None) if isinstance(item, Unread) else item for item in items)
        else:
            yield from items


def _is_playset(part: Part) -> bool:
    return (part.count or 0) <= PLAYSET and not part.name.lower().endswith(" no.")


def _is_harmless(line: CardLine, items: Sequence[Item], *, is_talk: bool) -> bool:
    """Nothing in it could be a banned card, mistyped or in another script."""
    unread = [item for item in items if isinstance(item, Unread)]
    if len(line.parts) > 1:
        return False
    return not unread or (is_talk and not unread[0].resembles and not mentioned(line.text))


def _items(line: CardLine, parts: Sequence[Part]) -> list[Item]:
    """A line that cannot be read whole is listed once, and only its banned or restricted cards count."""
    items = [entry(line.number, line.text, part.name, part.count, line.section) for part in parts]
    if unread := [item for item in items if isinstance(item, Unread)]:
        listed = [item for item in items if isinstance(item, Entry) and listed_as(item.name)]
        return [max(unread, key=lambda item: bool(item.resembles)), *listed]
    return items
