"""The two uses of a deck list: checking a survivor's deck, and replacing the Horde's."""

from collections import Counter
from dataclasses import dataclass

from games.horde.banlist import BANNED, RESTRICTED, fold
from games.horde.cards import CARDS, Kind
from games.horde.decklist import Section, Unread, read_decklist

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

    @property
    def offends(self) -> bool:
        return bool(self.banned or self.over_restricted)


def check_deck(data: bytes) -> Check:
    """Raises Unreadable."""
    entries, unread = read_decklist(data)
    held = Counter[str]()
    for entry in entries:
        if entry.section not in (Section.MAYBEBOARD, Section.TOKENS):
            held[entry.name] += entry.count
    return Check(
        cards=held.total(),
        banned=tuple(name for name in held if name in BANNED),
        over_restricted=tuple((name, held[name]) for name in held if name in RESTRICTED and held[name] > 1),
        left_out=sum(entry.count for entry in entries) - held.total(),
        unread=tuple(unread),
    )


def read_horde_deck(data: bytes) -> tuple[dict[str, int], list[str]]:
    """Copies by card key, and the names and lines that are not cards of the Horde's. Raises Unreadable."""
    entries, unread = read_decklist(data)
    deck, unknown = Counter[str](), [line.text for line in unread]
    for entry in entries:
        if entry.section in (Section.SIDEBOARD, Section.MAYBEBOARD):
            continue
        if key := _HORDE_NAMES.get(fold(entry.name)):
            deck[key] += entry.count
        else:
            unknown.append(entry.name)
    return dict(deck), list(dict.fromkeys(unknown))
