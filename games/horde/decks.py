"""The two uses of a deck list: checking a survivor's deck, and replacing the Horde's."""

from collections import Counter
from dataclasses import dataclass

from games.horde.banlist import BANNED, RESTRICTED, fold
from games.horde.cards import CARDS, Kind
from games.horde.decklist import Entry, Note, Remark, Section, Unread, read_decklist, read_items

_HORDE_NAMES = {
    fold(name + ending): key
    for key, card in CARDS.items()
    for name in (card.name, *card.aliases)
    for ending in (("", "s", " token", " tokens") if card.kind is Kind.TOKEN else ("",))
}


@dataclass(frozen=True, slots=True)
class Check:
    cards: int  # the sideboard included
    banned: tuple[str, ...]
    over_restricted: tuple[tuple[str, int], ...]  # with the copies held
    left_out: int  # a maybeboard's cards, and tokens
    unread: tuple[Unread, ...]
    remarks: tuple[Remark, ...] = ()

    def noted(self, note: Note) -> list[Remark]:
        return [remark for remark in self.remarks if remark.note is note]

    @property
    def offends(self) -> bool:
        return bool(self.banned or self.over_restricted)


def check_deck(data: bytes) -> Check:
    """Raises Unreadable."""
    items = read_items(data)
    entries = [item for item in items if isinstance(item, Entry)]
    held = Counter[str]()
    for entry in entries:
        if entry.section not in (Section.MAYBEBOARD, Section.TOKENS):
            held[entry.name] += entry.count
    return Check(
        cards=held.total(),
        banned=tuple(name for name in held if name in BANNED),
        over_restricted=tuple((name, held[name]) for name in held if name in RESTRICTED and held[name] > 1),
        left_out=sum(entry.count for entry in entries) - held.total(),
        unread=tuple(item for item in items if isinstance(item, Unread)),
        remarks=tuple(item for item in items if isinstance(item, Remark)),
    )


def read_horde_deck(data: bytes) -> tuple[dict[str, int], list[str]]:
    """Copies by card key, and the names and lines that are not cards of the Horde's. Raises Unreadable."""
    entries, unread = read_decklist(data, _is_hordes)
    deck, unknown = Counter[str](), [line.text for line in unread]
    for entry in entries:
        if entry.section in (Section.SIDEBOARD, Section.MAYBEBOARD):
            continue
        if key := _HORDE_NAMES.get(fold(entry.name)):
            deck[key] += entry.count
        else:
            unknown.append(entry.name)
    return dict(deck), list(dict.fromkeys(unknown))


def passed_over_in_horde_deck(data: bytes) -> list[Remark]:
    """The lines that `read_horde_deck` takes for no card at all."""
    items = read_items(data, _is_hordes)
    return [item for item in items if isinstance(item, Remark) and item.note is Note.PASSED_OVER]


def _is_hordes(name: str) -> bool:
    return fold(name) in _HORDE_NAMES
