"""Cards that are not ours, and finding any card by its key.

A custom card's key is its name, a bar and its description: `Hill Giant|creature 3/3 red Giant`. So whatever
holds the key holds the whole card, and no save, event or transcript depends on a list that can be edited.
Until the table has said what it is, little or nothing follows the bar.
"""

import hashlib
import re
from dataclasses import replace
from functools import cached_property, lru_cache
from string import ascii_lowercase

from games.horde.abilities import Keyword, TaskKind, Trigger
from games.horde.banlist import words
from games.horde.cards import CARDS, Card, Kind, hyphenated
from games.horde.description import TYPES, Description, printable, read_description

LONGEST_NAME = 60
BAR = "|"

_LONGEST_WORD = 30  # so that a control's id has room for it
_TAKEN = ("all", "tokens", "attackers", "enchantments", "giant", "able", "first-strike", *Keyword)  # in moves


class CustomCard(Card):
    description: str
    note: str = ""
    annihilator: int = 0

    @cached_property
    def key(self) -> str:
        return f"{self.name}{BAR}{self.description}"

    @cached_property
    def word(self) -> str:
        """Its hyphenated name, unless that could mean anything else. Then some letters of a hash follow."""
        word = hyphenated(self.name)
        is_plain = re.fullmatch(r"[A-Za-z][A-Za-z ,'-]{2,}", self.name) and 2 < len(word) <= _LONGEST_WORD
        if is_plain and word not in _TAKEN and word not in CARDS:
            return word
        digest = hashlib.sha256(self.name.encode()).digest()
        letters = "".join(ascii_lowercase[byte % 26] for byte in digest[:6])
        return f"{word[: _LONGEST_WORD - 7].strip('-') or 'card'}-{letters}"

    @property
    def unanswered(self) -> bool:
        return self.size is None and self.kind in (Kind.UNKNOWN, Kind.CREATURE, Kind.TOKEN)

    def with_description(self, text: str) -> "CustomCard":
        return custom_card(self.name, read_description(text))


def card_of(key: str) -> Card:
    """Raises KeyError."""
    return CARDS.get(key) or _from_key(key)


def is_custom(key: str) -> bool:
    return BAR in key


def tidy_name(name: str) -> str:
    return printable(name.replace(BAR, " "))


def custom_card(name: str, said: Description) -> CustomCard:
    """A creature whose types go unsaid has those in its name, and a Zombie whose colour does is black."""
    if said.size:
        if not any(each.lower() in TYPES for each in said.types):
            said = replace(said, types=[*said.types, *types_in(name)])
        if said.colours is None:
            said = replace(said, colours="B" if "Zombie" in said.types else "")  # untranslated
    on = {Trigger.ATTACKS: [f"annihilate {said.annihilator}"]} if said.annihilator else {}
    if by_hand := bool(said.note) or (not said.size and (said.kind is Kind.SORCERY or not said.lord)):
        on[Trigger.ARRIVES] = ["task"]
    facts = {
        "name": name,
        "description": str(said),
        "kind": said.kind,
        "cost": "" if said.kind is Kind.TOKEN else said.colours or "",  # one symbol of each, for devotion
        "also": said.colours or "",
        "size": said.size,
        "zombie": "Zombie" in said.types,
        "types": said.types,
        "keywords": said.keywords,
        "lord": said.lord,
        "on": on,
        "task": TaskKind.BY_HAND if by_hand else None,
        "standing": by_hand and said.kind in (Kind.ENCHANTMENT, Kind.PERMANENT),
        "note": said.note,
        "annihilator": said.annihilator,
    }
    return CustomCard.model_validate(facts)


def types_in(name: str) -> list[str]:
    return [*dict.fromkeys(TYPES[word] for word in words(name) if word in TYPES)]


@lru_cache(maxsize=4096)
def _from_key(key: str) -> CustomCard:
    name, bar, description = key.partition(BAR)
    if not bar:
        raise KeyError(key)
    return custom_card(name, read_description(description))
