"""Checking a survivor's deck against the ban list."""

from collections import Counter
from dataclasses import dataclass

from games.horde.banlist import BANNED, RESTRICTED
from games.horde.decklist import Entry, Note, Remark, Section, Unread, read_items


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
